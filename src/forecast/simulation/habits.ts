import { type Activity, type Combat, copyOf, NONE, newCombat } from "../../combat/combat.js";
import type { InPlay } from "../../combat/in-play.js";
import { type Counts, Machine, NO_COUNTS } from "../../combat/machine.js";
import { Tactician } from "../../combat/tactic.js";
import type { CachedBattlefield, Participant } from "../battlefield.js";
import { activityOf } from "../branching.js";
import { type Impact, type Shift, UNCHANGED } from "../cache/states.js";
import { remembered } from "../keys.js";
import { DecisionTrees, type Root } from "./decision-trees.js";
import type { Playbook } from "./playbook.js";
import type { Draw } from "./weighings.js";
import { MOST_PARTICIPANTS, Witness } from "./witness.js";

/** A moment of a turn, apart from the combatants and the order. There is one object for each. */
interface Cue {
  readonly combat: Combat;
  readonly counts: Counts;
  /** What the machine does from here. */
  readonly habit: Root;
  /** Where it waits for an attempt: by the gist of the impact, the cue that follows. */
  readonly settled: Cue[];
}

/** What the machine comes to next: an attempt, an adjustment, or with no cue, the end of the turn. */
interface Step {
  readonly cue: Cue | undefined;
  readonly activity: Activity | undefined;
  readonly participant: Participant | undefined;
  readonly shift: Shift;
}

const END_OF_TURN: Step = { cue: undefined, activity: undefined, participant: undefined, shift: UNCHANGED };
const NO_ORDER = newCombat(NONE);
/** Learning a step costs several times what the machine takes for it, so only one is learnt for so many attempts. */
const ATTEMPTS_A_LESSON = 20;

/**
 * The shortcut for whole turns. It watches the machine take a turn, and does the same whenever things look the same.
 * It draws the same random numbers as the machine would, so it may take any turn or none.
 */
export class Habits {
  readonly #playbook: Playbook;
  readonly #battlefield: CachedBattlefield<Draw>;
  readonly #attempt: (activity: Activity) => Impact;
  readonly #witness: Witness;
  readonly #machine: Machine;
  readonly #tactician: Tactician;
  readonly #trees = new DecisionTrees<Combat, Step>();
  readonly #steps = new Map<string, Step>();
  readonly #cues = new Map<string, Cue>();
  /** For each combatant, and each way that it can come to its turn. */
  readonly #openings: Cue[] = [];
  readonly #attemptsBefore: number;
  #lessons = 0;

  /** Who joins in an action depends on the whole order of turns. */
  static suit({ analysis }: InPlay, { listed }: CachedBattlefield<Draw>): boolean {
    return listed.length <= MOST_PARTICIPANTS && analysis.tactic.every(({ action }) => !action.together);
  }

  /** `attempt` makes one, with its changes. */
  constructor(playbook: Playbook, battlefield: CachedBattlefield<Draw>, attempt: (activity: Activity) => Impact) {
    const { setting } = playbook.cache;
    this.#playbook = playbook;
    this.#battlefield = battlefield;
    this.#attempt = attempt;
    this.#attemptsBefore = playbook.attempts;
    this.#witness = new Witness(battlefield, playbook.gists);
    this.#machine = new Machine(setting.rulebook, this.#witness, NO_ORDER);
    this.#tactician = new Tactician(setting, this.#witness);
  }

  /** If a turn is about to open, this may take all of it. */
  takeTurn(combat: Combat): void {
    if (combat.stage !== "opening" || combat.joined.length > 0) return;
    if (this.#lessons * ATTEMPTS_A_LESSON > this.#playbook.attempts - this.#attemptsBefore) return;
    for (let cue = this.#openingOf(combat); ; ) {
      const step = this.#trees.walk(cue.habit, combat) ?? this.#learn(cue, combat);
      if (step.cue === undefined) break;
      cue = step.cue;
      if (step.activity) cue = this.#settled(cue, this.#attempt(step.activity));
      else this.#battlefield.shift(step.participant as Participant, step.shift);
    }
    combat.stage = "between";
    combat.isDying = false;
  }

  #openingOf(combat: Combat): Cue {
    const at = 4 * combat.current + (combat.mayAct ? 2 : 0) + (combat.isDying ? 1 : 0);
    this.#openings[at] ??= this.#cueOf(combat, NO_COUNTS);
    return this.#openings[at];
  }

  #settled(cue: Cue, impact: Impact): Cue {
    const gist = impact.gist || this.#playbook.gists.ofImpact(impact, this.#battlefield);
    return cue.settled[gist] ?? this.#playbook.cache.footprint.store(cue.settled, gist, this.#settle(cue, impact));
  }

  #settle({ combat, counts }: Cue, impact: Impact): Cue {
    const after = copyOf(combat);
    this.#lessons++;
    this.#machine.load(after);
    this.#machine.settle(activityOf(after), impact);
    return this.#cueOf(after, counts);
  }

  #learn(cue: Cue, real: Combat): Step {
    const { footprint } = this.#playbook.cache;
    const combat = copyOf(cue.combat);
    combat.turnOrder = real.turnOrder;
    combat.marks = real.marks;
    this.#lessons++;
    this.#machine.load(combat, cue.counts);
    this.#witness.start(real, this.#trees.sights);
    const step = this.#rehearse();
    const { glances, sights } = this.#witness;
    const { size } = this.#trees;
    this.#trees.graft(cue.habit, glances, sights, step);
    footprint.add(this.#trees.size - size);
    return step;
  }

  #rehearse(): Step {
    const machine = this.#machine;
    const { combat } = machine;
    while (combat.stage !== "between" || combat.agenda.length > 0) {
      const need = machine.step();
      if (need?.kind === "over") break;
      if (need?.kind === "target") machine.aim(need.activity, this.#tactician.target(need.activity));
      if (need?.kind === "move") {
        const move = this.#tactician.move(combat);
        if (move) machine.begin(move);
        else machine.endTurn();
      }
      if (need?.kind === "attempt") return this.#stepTo(undefined, UNCHANGED);
      if (need?.kind === "adjustment") {
        this.#noteTimings();
        machine.adjusted();
        return this.#stepTo(
          this.#battlefield.participant(need.who),
          this.#playbook.cache.states.shiftOfAdjustment(need),
        );
      }
    }
    return END_OF_TURN;
  }

  /** Without a participant, it is to an attempt. */
  #stepTo(participant: Participant | undefined, shift: Shift): Step {
    const cue = this.#cueOf(this.#machine.combat, this.#machine.counts);
    const activity = participant ? undefined : activityOf(cue.combat);
    return remembered(this.#steps, `${cue.habit} ${participant?.index} ${shift}`, () => ({
      cue,
      activity,
      participant,
      shift,
    }));
  }

  /** A new timer depends on who has acted in this round. */
  #noteTimings(): void {
    const { participants } = this.#battlefield;
    for (const task of this.#machine.combat.agenda) {
      if (task.kind !== "adjustment" || task.do !== "time") continue;
      for (const { index, name } of participants)
        if (index === task.who || name === task.source) this.#witness.noteHasActed(index);
    }
  }

  #cueOf({ stage, current, mayAct, isDying, left, agenda }: Combat, counts: Counts): Cue {
    const turn = { stage, current, mayAct, isDying, left, agenda };
    const key = JSON.stringify([turn, counts]);
    return remembered(this.#cues, key, () => {
      this.#playbook.cache.footprint.add(key.length / 4);
      return { combat: copyOf({ ...NO_ORDER, ...turn }), counts, habit: this.#trees.plant(), settled: [] };
    });
  }
}
