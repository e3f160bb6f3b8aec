import { STATE_COST } from "../../chance/cost.js";
import { mapDistribution } from "../../chance/distribution.js";
import { fractionToFloat } from "../../chance/fraction.js";
import { type AnalysedAction, analysisOf, type Query } from "../../combat/analysis.js";
import type { Setting } from "../../combat/battlefield.js";
import { type InPlay, inPlayOf } from "../../combat/in-play.js";
import type { Budget } from "../../problem/budget.js";
import type { Change, Result } from "../../resolve/change.js";
import { type Fork, isFork, type Leg, legOf } from "../../resolve/forks.js";
import type { Scene } from "../../resolve/scene.js";
import { type Weighed, weigh } from "../../resolve/weigh.js";
import { ATTACKER, TARGET } from "../../rulebook/parts/action.js";
import { Cache } from "../cache/cache.js";
import { Case } from "../cache/case.js";
import { Footprint } from "../cache/footprint.js";
import type { Memory } from "../cache/memory.js";
import { memberKey, type Probes, probesOf } from "../cache/probes.js";
import type { Shift, State } from "../cache/states.js";
import { changesKey, keyOf, remembered } from "../keys.js";

/** What an attempt can come to. There is one object for each. */
export interface Upshot extends Pick<Result, "changes" | "carried"> {
  readonly key: string;
}

/** The odds of one attempt, with only the changes that matter to a duel. */
export interface Weighing {
  /** Of the upshots, and then of the forks. */
  readonly chances: Float64Array;
  readonly upshots: readonly Upshot[];
  /** The choices that it can come to, in an arena that leaves them open. */
  readonly forks: readonly Fork[];
  /** By the roles that a duellist has, a bit for each: what each upshot does to it. */
  readonly shifts: (readonly Shift[])[];
}

/** A smaller chance is raised to this, so that what is possible never underflows into what is not. */
export const LEAST_CHANCE = 1e-100;
/** Setting a weighing up and keeping what it found, beyond what it charges for itself. */
const WEIGHING_COST = 10 * STATE_COST;
const WORD_COST = 3;

/** All that is known of the rules of one duel, whoever strikes first. */
export class Arena {
  readonly cache: Cache<Weighing>;
  /** What the work at hand is counted against. */
  budget: Budget;
  /** Some dice could explode, and were followed only to the depth in `LIMITS`. */
  isCutOff = false;
  /** The names of the actions that have been weighed. */
  readonly taken = new Set<string>();
  readonly #upshots = new Map<string, Upshot>();
  readonly #asked: Memory<never>;
  readonly #probes: Probes;
  readonly #isOpen: boolean;
  readonly #legs = new Map<Leg | string, Weighing>();

  /** With `open`, decisions are left open, and may come to all of that. Otherwise the tactic makes them. */
  constructor(setting: Setting, budget: Budget, open?: InPlay) {
    const inPlay = open ?? inPlayOf(analysisOf(setting.rulebook));
    this.#isOpen = open !== undefined;
    const footprint = new Footprint((words) => this.budget.spend(WORD_COST * words));
    this.budget = budget;
    this.cache = new Cache({ setting, inPlay, footprint, weigh: (action, scene) => this.#weigh(action, scene) });
    // Only an action that may be aimed at anyone can have two candidates to rank.
    const unranked = new Set<Query<unknown> | undefined>(
      [...inPlay.analysis.tactic, ...inPlay.actions.map((action) => ({ action, at: action.aim }))].flatMap(
        ({ action, at }) => (action.action.aim?.at === "anyone" ? [] : [at.rank]),
      ),
    );
    const queries = inPlay.queries.filter((query) => !unranked.has(query));
    this.#asked = this.cache.newMemory(queries);
    this.#probes = probesOf(queries);
  }

  /** Two states have the same key when neither the machine nor the tactic can tell them apart. */
  gistOf({ look, guise, sheet }: State): string {
    const { setting, inPlay } = this.cache;
    const views = [ATTACKER, TARGET].map((role) => this.#asked.viewOf(look, role));
    // The tactic tries each weapon on the combatant itself.
    const own = guise.canRearm ? keyOf(sheet.values, [...(inPlay.reads[ATTACKER] ?? [])]) : "";
    return `${guise.key} ${look.isStanding} ${look.hasFallen} ${views} ${own} ${memberKey(this.#probes, sheet, setting)}`;
  }

  shiftsOf(weighing: Weighing, roles: number): readonly Shift[] {
    const isOwn = ({ effect }: Change): boolean => (roles & (1 << effect.sheet)) !== 0;
    weighing.shifts[roles] ??= weighing.upshots.map(({ changes }) => this.cache.states.shiftOf(changes.filter(isOwn)));
    return weighing.shifts[roles];
  }

  /** Legs of different attempts are often one case, as a hit's damage is whatever it took to hit. */
  weighingOf(leg: Leg): Weighing {
    return remembered(this.#legs, leg, () => {
      const { result, index } = this.cache.inPlay.actions.find(
        ({ action }) => action === leg.start.action,
      ) as AnalysedAction;
      const which = new Case(result, leg.scene, leg.start.known);
      this.cache.footprint.add(3 * which.size);
      return remembered(this.#legs, `${index} ${which.key}`, () => this.#kept(leg.weigh(this.budget)));
    });
  }

  #weigh({ action }: AnalysedAction, scene: Scene): Weighing {
    this.taken.add(action.name);
    return this.#kept(this.#isOpen ? legOf(action, scene).weigh(this.budget) : weigh(action, scene, this.budget));
  }

  #kept(weighed: Weighed<Result | Fork>): Weighing {
    this.budget.spend(WEIGHING_COST + 2 * STATE_COST * weighed.values.length);
    this.isCutOff ||= weighed.isCutOff;
    const upshotOf = ({ changes: all, carried }: Result): Upshot => {
      const changes = this.cache.states.telling(all);
      const key = changesKey(changes) + (carried ? JSON.stringify(carried) : "");
      return remembered(this.#upshots, key, () => ({ key, changes, carried }));
    };
    const { values, weights, total } = mapDistribution(
      weighed,
      (end) => (isFork(end) ? end : upshotOf(end)),
      ({ key }) => key,
    );
    const weightsOf = (forks: boolean): bigint[] =>
      weights.filter((_, at) => isFork(values[at] as Upshot | Fork) === forks);
    const chanceOf = (numerator: bigint): number =>
      Math.max(LEAST_CHANCE, fractionToFloat({ numerator, denominator: total }));
    return {
      chances: Float64Array.from([...weightsOf(false), ...weightsOf(true)], chanceOf),
      upshots: values.filter((end): end is Upshot => !isFork(end)),
      forks: values.filter(isFork),
      shifts: [],
    };
  }
}
