/** What one cached object takes with its key, in words of memory. */
const OBJECT_WORDS = 40;
/** About 32 MB. */
const MOST_WORDS = 4_000_000;

/** Roughly how much memory a simulator's caches hold. They are dropped together when it is too much. */
export class Footprint {
  #words = 0;

  get isTooLarge(): boolean {
    return this.#words > MOST_WORDS;
  }

  /** Counts an object that holds lists of this many items. */
  add(items: number): void {
    this.#words += OBJECT_WORDS + items;
  }

  /** Puts an item in a list, and counts the gap before it too. */
  store<T>(list: T[], index: number, item: T): T {
    this.#words += Math.max(0, index + 1 - list.length);
    list[index] = item;
    return item;
  }
}
