import type { Footprint } from "./footprint.js";
import { ABSENT, type Look, type State } from "./states.js";

/** Those who take part in an attempt, as they are just then. */
export type Cast = readonly [attacker: State, target: State | undefined, ally: State | undefined];

/** Holds an item for each way that a cast can look. Finding one takes three array reads. */
export class CastTable<T> {
  readonly #footprint: Footprint;
  readonly #items: T[][][] = [];

  constructor(footprint: Footprint) {
    this.#footprint = footprint;
  }

  get(attacker: Look, target: Look | undefined, ally: Look | undefined): T | undefined {
    return this.#items[ally?.asAlly ?? ABSENT]?.[attacker.asAttacker]?.[target?.asTarget ?? ABSENT];
  }

  set([attacker, target, ally]: Cast, item: T): T {
    const footprint = this.#footprint;
    const listAt = <Item>(lists: Item[][], index: number): Item[] => lists[index] ?? footprint.store(lists, index, []);
    const row = listAt(listAt(this.#items, ally?.look.asAlly ?? ABSENT), attacker.look.asAttacker);
    footprint.add(0);
    return footprint.store(row, target?.look.asTarget ?? ABSENT, item);
  }
}
