import type { AnalysedAction, Query, Reading } from "../../combat/analysis.js";
import type { Setting } from "../../combat/battlefield.js";
import type { InPlay } from "../../combat/in-play.js";
import type { Scene } from "../../resolve/scene.js";
import { remembered } from "../keys.js";
import { Case } from "./case.js";
import type { Footprint } from "./footprint.js";
import { Looks } from "./looks.js";
import { Memory } from "./memory.js";
import { States } from "./states.js";

export interface CacheOptions<Weighing> {
  readonly setting: Setting;
  readonly inPlay: InPlay;
  readonly footprint: Footprint;
  /** Fields that the forecast itself reads. */
  readonly alsoRead?: Iterable<number>;
  /** Weighs an attempt, and gives the odds in the form that the forecast needs. */
  weigh(action: AnalysedAction, scene: Scene, which: Case): Weighing;
}

/**
 * The rules of one forecast, remembered: each query is put to the rulebook once for each way that things can look to
 * it. No answer depends on what was asked before, so a new cache can take over at any moment and change no result.
 */
export class Cache<Weighing> {
  readonly setting: Setting;
  readonly inPlay: InPlay;
  readonly footprint: Footprint;
  readonly looks: Looks;
  readonly states: States;
  /** By query. One that reads groups has none. */
  readonly answers: (Memory<unknown> | undefined)[];
  /** By action. */
  readonly weighings: (Memory<Weighing> | undefined)[];
  readonly #weigh: CacheOptions<Weighing>["weigh"];
  readonly #cases = new Map<string, Weighing>();

  constructor({ setting, inPlay, footprint, alsoRead = [], weigh }: CacheOptions<Weighing>) {
    const { analysis } = inPlay;
    this.setting = setting;
    this.inPlay = inPlay;
    this.footprint = footprint;
    this.#weigh = weigh;
    this.looks = new Looks(setting, inPlay, footprint);
    this.states = new States(setting, inPlay, alsoRead, this.looks, footprint);
    const asked = new Set<Query<unknown>>([...inPlay.queries, analysis.hasFallen]);
    this.answers = analysis.queries.map((query) => {
      const memory = asked.has(query) ? this.newMemory([query]) : undefined;
      return memory?.readsGroups ? undefined : memory;
    });
    this.weighings = analysis.actions.map((action) =>
      inPlay.actions.includes(action) ? this.newMemory<Weighing>([action.result], action.usesAlly) : undefined,
    );
  }

  newMemory<T>(readings: readonly Reading[], usesAlly = false): Memory<T> {
    return new Memory(readings, this, usesAlly);
  }

  /** Scenes that look different may still be one case, which is weighed once. */
  weighingIn(action: AnalysedAction, scene: Scene): Weighing {
    const which = new Case(action.result, scene);
    this.footprint.add(3 * which.size);
    return remembered(this.#cases, `${action.index} ${which.key}`, () => this.#weigh(action, scene, which));
  }
}
