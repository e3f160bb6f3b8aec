import type { Distribution } from "../../chance/distribution.js";
import { fractionToFloat } from "../../chance/fraction.js";
import type { Random } from "../../chance/random.js";

const WORD = 2 ** 32;

/**
 * Draws from a distribution with one random word, however many values it has: Walker's alias method, built in Vose's
 * way. Each value has a column of equal width, and leaves what it doesn't fill of it to one other value.
 */
export class Sampler<T> {
  /** For each column, its own value and then the other. */
  readonly #values: T[];
  /** For each column, where the other value begins, on a line on which column `i` runs from `i` to `i + 1`. */
  readonly #borders: number[];
  readonly #scale: number;

  constructor({ values, weights, total }: Distribution<T>) {
    const widths = weights.map((numerator) => values.length * fractionToFloat({ numerator, denominator: total }));
    const widthOf = (column: number): number => widths[column] as number;
    const narrow = [...widths.keys()].filter((column) => widthOf(column) < 1);
    const wide = [...widths.keys()].filter((column) => widthOf(column) >= 1);
    this.#values = values.flatMap((value) => [value, value]);
    this.#borders = widths.map((width, column) => column + width);
    this.#scale = values.length / WORD;
    while (narrow.length > 0 && wide.length > 0) {
      const [column, giver] = [narrow.pop() as number, wide.pop() as number];
      this.#values[2 * column + 1] = values[giver] as T;
      this.#borders[column] = column + widthOf(column);
      widths[giver] = widthOf(giver) + widthOf(column) - 1;
      (widthOf(giver) < 1 ? narrow : wide).push(giver);
    }
  }

  draw(random: Random): T {
    const point = random.uint32() * this.#scale;
    const column = point | 0;
    return this.#values[2 * column + Number(point >= (this.#borders[column] as number))] as T;
  }
}
