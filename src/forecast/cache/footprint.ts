/** What one cached object takes with its key, in words of memory. */
const OBJECT_WORDS = 40;
/** About 32 MB, and 200 MB. */
const [USUAL_WORDS, MOST_WORDS] = [4_000_000, 25_000_000];
/** A cache that has grown by less than this for each attempt is being used again and again. */
const WORDS_AN_ATTEMPT = 150;

/** Roughly how much memory a cache holds. A simulator drops it all when that is too much, and a duel counts it as work. */
export class Footprint {
  #words = 0;
  readonly #onGrowth: ((words: number) => void) | undefined;

  constructor(onGrowth?: (words: number) => void) {
    this.#onGrowth = onGrowth;
  }

  /** For a cache that has served so many attempts. */
  isTooLargeFor(attempts: number): boolean {
    return this.#words > USUAL_WORDS && this.#words > Math.min(MOST_WORDS, WORDS_AN_ATTEMPT * attempts);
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
