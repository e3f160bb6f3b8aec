/** What one cached object takes with its key, in words of memory. */
const OBJECT_WORDS = 40;
/** About 32 MB. */
const MOST_WORDS = 4_000_000;

/** Roughly how much memory a cache holds. A simulator drops it all when that is too much, and a duel counts it as work. */
export class Footprint {
  #words = 0;
  readonly #onGrowth: ((words: number) => void) | undefined;

  constructor(onGrowth?: (words: number) => void) {
    this.#onGrowth = onGrowth;
  }

  get isTooLarge(): boolean {
    return this.#words > MOST_WORDS;
  }

  /** Counts an object that holds lists of this many items. */
  add(items: number): void {
    this.#grow(OBJECT_WORDS + items);
  }

  /** Puts an item in a list, and counts the gap before it too. */
  store<T>(list: T[], index: number, item: T): T {
    if (index >= list.length) this.#grow(index + 1 - list.length);
    list[index] = item;
    return item;
  }

  #grow(words: number): void {
    this.#words += words;
    this.#onGrowth?.(words);
  }
}
