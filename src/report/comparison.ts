import type { Distribution } from "../chance/distribution.js";
import { type Fraction, fractionToFloat } from "../chance/fraction.js";
import { type Num, toFloat } from "../chance/number.js";
import { type Bar, barsOf } from "./chart.js";

/** Whole numbers that can't come up get a bar too, so that the axis is even, while there are at most this many. */
const LONGEST_EVEN_AXIS = 20_000;
/** The bars are chosen from weights of this precision. */
const SCALE = 2n ** 40n;

/** It is 0 or 1 only when that is certain. */
export function chanceToFloat(chance: Fraction): number {
  if (chance.numerator === 0n || chance.numerator === chance.denominator) return Number(chance.numerator > 0n);
  return Math.min(1 - Number.EPSILON, Math.max(Number.MIN_VALUE, fractionToFloat(chance)));
}

function axisOf(distributions: readonly Distribution<Num>[]): number[] {
  const values = [...new Set(distributions.flatMap((each) => each.values.map(toFloat)))].sort((a, b) => a - b);
  const [least = 0, most = 0] = [values[0], values.at(-1)];
  const isEven = values.every(Number.isInteger) && most - least < LONGEST_EVEN_AXIS;
  return isEven ? Array.from({ length: most - least + 1 }, (_, step) => least + step) : values;
}

/** The bars of all the distributions mixed, so that no tail is merged in which one of them has weight. */
function sharedBars(distributions: readonly Distribution<Num>[], most: number): Bar[] {
  const mixed = new Map(axisOf(distributions).map((value) => [value, 0n]));
  for (const { values, weights, total } of distributions) {
    for (const [at, value] of values.map(toFloat).entries())
      mixed.set(value, (mixed.get(value) ?? 0n) + ((weights[at] ?? 0n) * SCALE) / total);
  }
  const weights = [...mixed.values()];
  return barsOf({ values: [...mixed.keys()], weights, total: weights.reduce((sum, each) => sum + each) }, most);
}

function barsLike(shared: readonly Bar[], { values, weights, total }: Distribution<Num>): Bar[] {
  const share = (numerator: bigint): number => chanceToFloat({ numerator, denominator: total });
  let [next, reached] = [0, 0n];
  return shared.map(({ from, to }) => {
    const below = reached;
    for (; next < values.length && toFloat(values[next] ?? 0) <= to; next++) reached += weights[next] ?? 0n;
    return { from, to, exactly: share(reached - below), atLeast: share(total - below), atMost: share(reached) };
  });
}

/** For each distribution, at most `most` bars. They all have the same bars, so that they can share a chart. */
export function comparedBars(distributions: readonly Distribution<Num>[], most: number): Bar[][] {
  const shared = distributions.length > 0 ? sharedBars(distributions, most) : [];
  return distributions.map((distribution) => barsLike(shared, distribution));
}
