import type { Distribution } from "../../chance/distribution.js";
import { toFloat } from "../../chance/number.js";
import { canExplode } from "../../chance/pool.js";
import type { Random } from "../../chance/random.js";
import { weighDice } from "../../chance/weigh-dice.js";
import { goesOn } from "../../encounter/attempts.js";
import { chooseAction } from "../../encounter/tactic.js";
import { rollInitiative } from "../../encounter/turns.js";
import { shapesIn } from "../../formula/expression.js";
import { Budget } from "../../problem/budget.js";
import { LIMITS } from "../../problem/limits.js";
import { problemsOf } from "../../problem/problem.js";
import { play } from "../../resolve/play.js";
import { reachOf, type Scene } from "../../resolve/scene.js";
import { weigh } from "../../resolve/weigh.js";
import type { Action, Rulebook } from "../../rulebook/rulebook.js";
import { frameOf } from "../../rulebook/scope.js";
import { remembered } from "../keys.js";
import { Footprint } from "./footprint.js";
import { Memo, type Question, Viewpoint } from "./memo.js";
import type { SimulationPlan } from "./plan.js";
import { guessCases, type Reads, reachShapes, readsIn, resultShapes, tacticShapes } from "./reads.js";
import { Sampler } from "./sampler.js";
import { type Impact, type State, States } from "./states.js";

/** The work that a simulation may spend on weighing one thing, shared out among the cases that it expects to meet. */
const WEIGHING_WORK = 200_000_000;
const MOST_WORK_A_CASE = 5_000_000;
/** With less than this, hardly any weighing would finish, so none is begun. */
const LEAST_WORK_A_CASE = 20_000;

/** Without a sampler, the dice are rolled each time. */
interface Weighing<T> {
  readonly sampler: Sampler<T> | undefined;
}

/** An action, with what has been learnt about it. */
export interface Move {
  readonly action: Action;
  readonly results: Memo<Weighing<Impact>>;
  /** The answers of `goesOn`, by how far the turn has got. */
  readonly sequels: Memo<Map<number, boolean>>;
}

/** What a combatant does with a turn. Without a move, it waits. */
export interface Intent {
  readonly move: Move | undefined;
  readonly targets: number;
}

/** A turn that is under way: who takes part, as they are now. */
export interface Cast {
  readonly attacker: State;
  readonly target: State | undefined;
  readonly ally: State | undefined;
}

/** Weighing may fail where playing doesn't: for want of work, or on a roll that no fight will ever see. */
function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    problemsOf(error);
    return undefined;
  }
}

/**
 * The rules of one simulation, remembered: each question is put to the rulebook once. Every answer depends on the
 * states alone, never on what was asked before, so a new playbook can take over at any moment and change no result.
 */
export class Playbook {
  readonly footprint = new Footprint();
  readonly states: States;
  readonly intents: Memo<Intent>;
  readonly #rulebook: Rulebook;
  readonly #plan: SimulationPlan;
  readonly #initiatives: Memo<Weighing<number>>;
  readonly #viewpoints = new Map<string, Viewpoint>();
  readonly #moves = new Map<Action, Move>();

  constructor(rulebook: Rulebook, plan: SimulationPlan) {
    this.#rulebook = rulebook;
    this.#plan = plan;
    this.states = new States(rulebook, plan.rulings, this.footprint);
    this.intents = this.#memo(readsIn(rulebook, tacticShapes(rulebook)), (...cast) =>
      this.#intentIn(this.#sceneOf(...cast)),
    );
    const { initiative } = rulebook.turns;
    const reads = readsIn(rulebook, initiative ? shapesIn(initiative.expression) : []);
    this.#initiatives = this.#weighings(reads, ({ sheets: [sheet], rulings }, budget) => {
      const dice = initiative?.expression.run(frameOf(sheet, rulings));
      if (!dice || canExplode(dice)) return undefined;
      const totals = weighDice(dice, budget);
      return { ...totals, values: totals.values.map(toFloat) };
    });
  }

  initiative(state: State, random: Random): number | undefined {
    const { sampler } = this.#initiatives.get(state, undefined, undefined);
    return sampler ? sampler.draw(random) : rollInitiative(this.#rulebook, state.sheet, this.#plan.rulings, random);
  }

  attempt(move: Move, attacker: State, target: State | undefined, ally: State | undefined, random: Random): Impact {
    const { sampler } = move.results.get(attacker, target, ally);
    return sampler ? sampler.draw(random) : this.#play(move.action, this.#sceneOf(attacker, target, ally), random);
  }

  /** See `goesOn`. */
  goesOn(move: Move, { attacker, target, ally }: Cast, position: number, time: number, isDying: boolean): boolean {
    const flags = 4 * Number(isDying) + 2 * Number(attacker.isStanding) + Number(target?.isStanding ?? false);
    const key = 8 * (position * (LIMITS.attempts + 1) + time) + flags;
    const answers = move.sequels.get(attacker, target, ally);
    let answer = answers.get(key);
    if (answer === undefined) {
      answer = goesOn(move.action, this.#sceneOf(attacker, target, ally), position, time, isDying);
      answers.set(key, answer);
      this.footprint.add(0);
    }
    return answer;
  }

  #play(action: Action, scene: Scene, random: Random): Impact {
    return this.states.impactOf(play(action, scene, { random }).changes);
  }

  #sceneOf(attacker: State, target: State | undefined, ally: State | undefined): Scene {
    const { situation, rulings } = this.#plan;
    return { rulebook: this.#rulebook, situation, rulings, sheets: [attacker.sheet, target?.sheet, ally?.sheet] };
  }

  #intentIn(scene: Scene): Intent {
    const action = chooseAction(scene);
    return {
      move: action && remembered(this.#moves, action, () => this.#moveOf(action)),
      targets: action?.hasTarget ? reachOf(action, scene).targets : 0,
    };
  }

  #moveOf(action: Action): Move {
    const results = this.#weighings(readsIn(this.#rulebook, resultShapes(action)), (scene, budget) => {
      const weighed = weigh(action, scene, budget);
      // A fight follows exploding dice as far as they go, and weighing doesn't.
      if (weighed.isCutOff) return undefined;
      return { ...weighed, values: weighed.values.map(({ changes }) => this.states.impactOf(changes)) };
    });
    return { action, results, sequels: this.#memo(readsIn(this.#rulebook, reachShapes(action)), () => new Map()) };
  }

  #weighings<T>(
    reads: Reads,
    weighCase: (scene: Scene, budget: Budget) => Distribution<T> | undefined,
  ): Memo<Weighing<T>> {
    const sheets = this.#plan.entrants.map(({ sheet }) => sheet);
    const work = Math.min(MOST_WORK_A_CASE, WEIGHING_WORK / guessCases(this.#rulebook, reads, sheets));
    if (work < LEAST_WORK_A_CASE) return this.#memo([[], [], []], () => ({ sampler: undefined }));
    return this.#memo(reads, (...cast) => {
      const distribution = unlessRefused(() => weighCase(this.#sceneOf(...cast), new Budget(work)));
      this.footprint.add(9 * (distribution?.values.length ?? 0));
      return { sampler: distribution && new Sampler(distribution) };
    });
  }

  #memo<T extends object>(reads: Reads, question: Question<T>): Memo<T> {
    const viewpoints = reads.map((stats) =>
      remembered(this.#viewpoints, stats.join(), () => new Viewpoint(this.#viewpoints.size, stats, this.footprint)),
    );
    return new Memo(viewpoints, question, this.footprint);
  }
}
