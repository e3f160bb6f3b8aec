import type { Sheet } from "../../formula/frame.js";
import { Budget } from "../../problem/budget.js";
import { unlessRefused } from "../../problem/problem.js";
import type { Scene } from "../../resolve/scene.js";
import { weigh } from "../../resolve/weigh.js";
import { resultShapes } from "../../rulebook/reads.js";
import type { Action, Rulebook } from "../../rulebook/rulebook.js";
import { keyOf, remembered } from "../keys.js";
import type { Footprint } from "./footprint.js";
import { guessCases, type Reads, readsIn } from "./reads.js";
import { Sampler } from "./sampler.js";
import type { Impact, States } from "./states.js";

/** The work that a simulation may spend on weighing one action, shared out among the cases that it expects to meet. */
const WEIGHING_WORK = 200_000_000;
const MOST_WORK_A_CASE = 5_000_000;
/** With less than this, hardly any weighing would finish, so none is begun. */
const LEAST_WORK_A_CASE = 20_000;

/**
 * Weighs an action once for each distinct value of the stats that it reads. The budget is the same for every case, so
 * whether one is weighed never depends on which were weighed before.
 */
export class Weighings {
  /** What its answers depend on. */
  readonly reads: Reads;
  readonly #action: Action;
  readonly #work: number;
  readonly #footprint: Footprint;
  readonly #samplers = new Map<string, Sampler<Impact> | undefined>();

  /** `sheets` are those of everyone at the start. */
  constructor(rulebook: Rulebook, action: Action, sheets: readonly Sheet[], footprint: Footprint) {
    const reads = readsIn(rulebook, resultShapes(action));
    this.#action = action;
    this.#work = Math.min(MOST_WORK_A_CASE, WEIGHING_WORK / guessCases(rulebook, reads, sheets));
    this.reads = this.#work < LEAST_WORK_A_CASE ? reads.map(() => []) : reads;
    this.#footprint = footprint;
  }

  /** Without a sampler, the action must be played. */
  samplerFor(scene: Scene, states: States): Sampler<Impact> | undefined {
    if (this.#work < LEAST_WORK_A_CASE) return undefined;
    const keys = scene.sheets.map((sheet, role) => (sheet ? keyOf(sheet.values, this.reads[role] ?? []) : "absent"));
    return remembered(this.#samplers, keys.join(";"), () => this.#weigh(scene, states));
  }

  #weigh(scene: Scene, states: States): Sampler<Impact> | undefined {
    // Weighing may fail where playing doesn't: for want of work, or on a roll that no fight will ever see.
    const weighed = unlessRefused(() => weigh(this.#action, scene, new Budget(this.#work)));
    // A fight follows exploding dice as far as they go, and weighing doesn't.
    if (!weighed || weighed.isCutOff) return undefined;
    this.#footprint.add(9 * weighed.values.length);
    return new Sampler({ ...weighed, values: weighed.values.map(({ changes }) => states.impactOf(changes)) });
  }
}
