import type { Distribution } from "../../chance/distribution.js";
import { fractionToFloat } from "../../chance/fraction.js";
import type { Random } from "../../chance/random.js";

/**
 * Draws from a distribution with one random word, however many values it has: Walker's alias method, built in Vose's
 * way. Each value has a column of equal height, and leaves what it doesn't fill of it to one other value.
 * The word's high bits choose a column, and its low bits a height, so each border is right to 2⁻³².
 */
export class Sampler<T> {
  /** For each column: the last height that is its own value's, that value, and the other. One fetch from memory has all. */
  readonly #cells: (number | T)[];
  readonly #heightBits: number;

  constructor({ values, weights, total }: Distribution<T>) {
    const columnBits = Math.max(2, Math.ceil(Math.log2(values.length)));
    const columns = Array.from({ length: 2 ** columnBits }, (_, column) => column);
    const fills = columns.map(
      (at) => columns.length * fractionToFloat({ numerator: weights[at] ?? 0n, denominator: total }),
    );
    const fillOf = (column: number): number => fills[column] as number;
    const short = columns.filter((column) => fillOf(column) < 1);
    const tall = columns.filter((column) => fillOf(column) >= 1);
    this.#heightBits = 32 - columnBits;
    this.#cells = columns.flatMap((column) => [0, values[column] as T, values[column] as T]);
    while (short.length > 0 && tall.length > 0) {
      const [column, giver] = [short.pop() as number, tall.pop() as number];
      this.#cells[3 * column + 2] = values[giver] as T;
      this.#cells[3 * column] = (Math.round(fillOf(column) * 2 ** this.#heightBits) - 1) | 0;
      fills[giver] = fillOf(giver) + fillOf(column) - 1;
      (fillOf(giver) < 1 ? short : tall).push(giver);
    }
  }

  draw(random: Random): T {
    const word = random.uint32();
    const column = word >>> this.#heightBits;
    const height = word ^ (column << this.#heightBits);
    // The sign bit takes the place of a branch that no processor could predict.
    const isAbove = ((this.#cells[3 * column] as number) - height) >>> 31;
    return this.#cells[3 * column + 1 + isAbove] as T;
  }
}
