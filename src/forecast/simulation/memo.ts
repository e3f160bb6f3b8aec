import { keyOf, remembered } from "../keys.js";
import type { Footprint } from "./footprint.js";
import type { State } from "./states.js";

/** The look of a target or an ally who isn't there. */
const ABSENT = 0;

/** Sees only some of a combatant's stats, and numbers the looks that states have when seen so. */
export class Viewpoint {
  readonly #id: number;
  readonly #stats: readonly number[];
  readonly #footprint: Footprint;
  readonly #looks = new Map<string, number>();

  constructor(id: number, stats: readonly number[], footprint: Footprint) {
    this.#id = id;
    this.#stats = stats;
    this.#footprint = footprint;
  }

  lookOf(state: State | undefined): number {
    return state === undefined ? ABSENT : (state.looks[this.#id] ?? this.#examine(state));
  }

  #examine(state: State): number {
    const look = remembered(this.#looks, keyOf(state.sheet.values, this.#stats), () => {
      this.#footprint.add(this.#stats.length);
      return this.#looks.size + 1;
    });
    return this.#footprint.store(state.looks, this.#id, look);
  }
}

/** Works something out for those who take part in an action. */
export type Question<T> = (attacker: State, target: State | undefined, ally: State | undefined) => T;

/** Asks a question once for each distinct value of the stats that it reads. Asking again costs a few array reads. */
export class Memo<T extends object> {
  readonly #attacker: Viewpoint;
  readonly #target: Viewpoint;
  readonly #ally: Viewpoint;
  readonly #question: Question<T>;
  readonly #footprint: Footprint;
  /** By the looks of the ally, the attacker and the target. */
  readonly #answers: T[][][] = [];

  /** `viewpoints` has one for each role. */
  constructor(viewpoints: readonly Viewpoint[], question: Question<T>, footprint: Footprint) {
    [this.#attacker, this.#target, this.#ally] = viewpoints as [Viewpoint, Viewpoint, Viewpoint];
    this.#question = question;
    this.#footprint = footprint;
  }

  get(attacker: State, target: State | undefined, ally: State | undefined): T {
    const row = this.#answers[this.#ally.lookOf(ally)]?.[this.#attacker.lookOf(attacker)];
    return row?.[this.#target.lookOf(target)] ?? this.#ask(attacker, target, ally);
  }

  #ask(attacker: State, target: State | undefined, ally: State | undefined): T {
    const footprint = this.#footprint;
    const listAt = <Item>(lists: Item[][], index: number): Item[] => lists[index] ?? footprint.store(lists, index, []);
    const row = listAt(listAt(this.#answers, this.#ally.lookOf(ally)), this.#attacker.lookOf(attacker));
    footprint.add(0);
    return footprint.store(row, this.#target.lookOf(target), this.#question(attacker, target, ally));
  }
}
