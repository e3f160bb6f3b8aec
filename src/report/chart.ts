import type { Distribution } from "../chance/distribution.js";
import { type Fraction, fractionToFloat } from "../chance/fraction.js";
import { type Num, toFloat } from "../chance/number.js";

/** One bar of a chart: one value, or a run of values where there are too many to draw. */
export interface Bar {
  readonly from: number;
  readonly to: number;
  /** These are floats, but exactly 0 or 1 only when certain. */
  readonly exactly: number;
  readonly atLeast: number;
  readonly atMost: number;
}

/** Below this, a chart's two tails are each drawn as one bar. */
const TAIL = 1e-4;

function shareOf(chance: Fraction): number {
  if (chance.numerator === chance.denominator) return 1;
  return Math.min(1 - Number.EPSILON, Math.max(Number.MIN_VALUE, fractionToFloat(chance)));
}

/** The positions at which bars start. */
function startsOf({ values, weights, total }: Distribution<Num>, most: number): number[] {
  if (values.length <= most) return [...values.keys()];
  const tailLength = (order: readonly bigint[]): number => {
    let sum = 0n;
    return order.findIndex((weight) => {
      sum += weight;
      return sum * BigInt(1 / TAIL) > total;
    });
  };
  const [first, end] = [tailLength(weights), values.length - tailLength(weights.toReversed())];
  const step = Math.ceil((end - first) / (most - 2));
  const middle = Array.from({ length: Math.ceil((end - first) / step) }, (_, bar) => first + bar * step);
  return [...new Set([0, ...middle, end])].filter((start) => start < values.length);
}

export function barsOf(distribution: Distribution<Num>, most: number): Bar[] {
  const { values, weights, total } = distribution;
  const starts = startsOf(distribution, most);
  let below = 0n;
  return starts.map((start, bar) => {
    const end = starts[bar + 1] ?? values.length;
    const own = weights.slice(start, end).reduce((sum, weight) => sum + weight, 0n);
    const [exactly = 0, atLeast = 0, atMost = 0] = [own, total - below, below + own].map((numerator) =>
      shareOf({ numerator, denominator: total }),
    );
    below += own;
    return { from: toFloat(values[start] ?? 0), to: toFloat(values[end - 1] ?? 0), exactly, atLeast, atMost };
  });
}
