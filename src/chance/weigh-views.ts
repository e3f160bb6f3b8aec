import type { Budget } from "../problem/budget.js";
import { LIMITS } from "../problem/limits.js";
import { STATE_COST } from "./cost.js";
import type { Dice, Pool } from "./dice.js";
import { certain, combine, type Distribution, mapDistribution } from "./distribution.js";
import { BINARY, type Num, printNumber, UNARY } from "./number.js";
import { totalOf } from "./polynomial.js";
import { poolsOf } from "./pool.js";
import { sumPool } from "./sum-pool.js";
import { summarisePool } from "./summarise-pool.js";
import { emptySummary, mergeSummaries, type Summary, seenIn } from "./summary.js";
import { worth } from "./tally.js";
import { chainOf, type ExplodedDie } from "./throws.js";
import type { View } from "./view.js";
import { type Viewed, viewedKey, weighGroup } from "./weigh-group.js";

type Views = readonly View<number>[];

interface Question {
  readonly views: Views;
  readonly withTotal: boolean;
  /** Whether the pool is the only one in its expression. */
  readonly alone: boolean;
}

/** The joint odds of what each view sees in the kept dice of the whole expression. Without `withTotal`, `total` is 0. */
export function weighViews(
  dice: Dice,
  views: Views,
  withTotal: boolean,
  budget: Budget,
  explosionDepth: number = LIMITS.explosionDepth,
): Distribution<{ readonly total: Num; readonly seen: readonly number[] }> {
  const alone = poolsOf(dice).length === 1;

  const weigh = (part: Dice, isTotalled: boolean): Distribution<Viewed> => {
    switch (part.kind) {
      case "constant":
        return certain({ total: isTotalled ? part.value : 0, summary: emptySummary(views) });
      case "pool":
        return viewPool(part, chainOf(part, explosionDepth, budget), { views, withTotal: isTotalled, alone }, budget);
      case "group": {
        // Which members are kept depends on their totals, whether or not the group's own is wanted.
        const weighed = weighGroup(part, (member) => weigh(member, true), views, budget);
        return isTotalled ? weighed : mapDistribution(weighed, (old) => ({ ...old, total: 0 }), viewedKey);
      }
      case "labelled":
        return weigh(part.operand, isTotalled);
      case "unary": {
        const operand = weigh(part.operand, isTotalled);
        budget.spend(operand.values.length * STATE_COST);
        return mapDistribution(operand, (old) => ({ ...old, total: UNARY[part.operator](old.total) }), viewedKey);
      }
      case "binary": {
        const join = (a: Viewed, b: Viewed): Viewed => ({
          total: isTotalled ? BINARY[part.operator](a.total, b.total) : 0,
          summary: mergeSummaries(views, a.summary, b.summary),
        });
        return combine(weigh(part.left, isTotalled), weigh(part.right, isTotalled), join, viewedKey, budget);
      }
    }
  };
  return mapDistribution(
    weigh(dice, withTotal),
    ({ total, summary }) => ({ total, seen: seenIn(summary) }),
    ({ total, seen }) => `${printNumber(total)}|${seen}`,
  );
}

/** A pool's total is one more sum over its dice. */
function viewPool(
  pool: Pool,
  chain: ExplodedDie,
  { views, withTotal, alone }: Question,
  budget: Budget,
): Distribution<Viewed> {
  const all: Views = [{ fold: "sum", score: (value) => (withTotal ? worth(pool, value) : 0) }, ...views];
  const summaries = sumTogether(pool, chain, all, budget) ?? summarisePool(pool, chain, all, alone, budget);
  return { ...summaries, values: summaries.values.map(([total, ...summary]) => ({ total: total?.[0] ?? 0, summary })) };
}

/** Where every view is a sum, writes the scores as the digits of one number, and weighs the sum of that. */
function sumTogether(pool: Pool, chain: ExplodedDie, views: Views, budget: Budget): Distribution<Summary> | undefined {
  if (views.some(({ fold }) => fold !== "sum")) return undefined;
  const digits = views.map(({ score }) => {
    const { least, most } = boundsOfSum(pool, chain, score);
    return { score, least, base: most - least + 1 };
  });
  if (!Number.isSafeInteger(digits.reduce((product, { base }) => product * base, 2))) return undefined;
  const pack = (digit: (of: (typeof digits)[number]) => number): number =>
    digits.reduceRight((packed, of) => packed * of.base + digit(of), 0);

  const sum = sumPool(pool, chain, (value) => pack(({ score }) => score(value)), budget);
  if (!sum) return undefined;
  budget.spend(sum.values.length * 2 * STATE_COST);
  const origin = pack(({ least }) => least);
  const unpack = (packed: number): Summary => {
    let rest = packed - origin;
    return digits.map(({ least, base }) => {
      const digit = rest % base;
      rest = (rest - digit) / base;
      return [least + digit];
    });
  };
  return { values: sum.values.map(unpack), weights: sum.weights, total: totalOf(sum) };
}

/** Bounds on the sum of the scores of any of the pool's dice, kept or not. */
function boundsOfSum(
  pool: Pool,
  chain: ExplodedDie,
  score: (value: number) => number,
): { least: number; most: number } {
  const extreme = (pick: (a: number, b: number) => number): number =>
    chain.reduceRight((rest, { stops, continues }) => {
      const stopping = stops.values.reduce((found, value) => pick(found, score(value)), 0);
      return continues.values.reduce((found, value) => pick(found, score(value) + rest), stopping);
    }, 0);
  return { least: pool.count * extreme(Math.min), most: pool.count * extreme(Math.max) };
}
