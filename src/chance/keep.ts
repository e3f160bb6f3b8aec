import type { Budget } from "../problem/budget.js";
import { LOOKUP_COST, productCost } from "./cost.js";
import { sumOfPowers } from "./horner.js";
import { safe } from "./number.js";
import { mapValues, type Polynomial, plus, term, ZERO } from "./polynomial.js";

/** A value that a die can show, with what it adds to the sum. */
interface Face {
  readonly score: number;
  readonly weight: bigint;
}

/**
 * The sum of the scores of the best `kept` of `count` dice, where `faces` run from best to worst.
 *
 * It sums over the face of the worst die kept. Given that threshold and the number of dice above it, those dice are
 * a plain sum, and the other kept dice all show the threshold.
 */
export function sumOfBest(faces: readonly Face[], count: number, kept: number, budget: Budget): Polynomial {
  let worse = faces.reduce((sum, { weight }) => sum + weight, 0n);
  const words = Math.ceil((count * Math.log2(Number(worse) + 1)) / 64);
  budget.spend(faces.length * (kept + 4) * 4 * productCost(words, words));
  let better = ZERO;
  let sum = ZERO;
  for (const { score, weight } of faces) {
    worse -= weight;
    const ways = waysByDiceAbove(count, kept, weight, worse);
    budget.spend(better.values.length * LOOKUP_COST);
    const above = mapValues(better, (value) => value - score);
    const excess = sumOfPowers(ways, above, words, budget);
    if (kept > 1) better = plus(better, term(score, weight));
    budget.spend((sum.values.length + excess.values.length) * productCost(words, 0));
    sum = plus(
      sum,
      mapValues(excess, (value) => value + safe(kept * score)),
    );
  }
  return sum;
}

/**
 * For each number of dice above the threshold, from 0 to `kept` − 1: the ways to choose them, times the weight of
 * the other dice falling on or below the threshold with no more of them below it than are dropped.
 */
function waysByDiceAbove(count: number, kept: number, on: bigint, below: bigint): bigint[] {
  const dropped = count - kept;
  const ways: bigint[] = [];
  let allowed = (on + below) ** BigInt(dropped);
  // The weight of exactly `dropped` dice below the threshold, where one more would be too many.
  let atBrink = below ** BigInt(dropped);
  for (let others = dropped + 1; others <= count; others++) {
    allowed = allowed * (on + below) - atBrink * below;
    atBrink = (atBrink * on * BigInt(others)) / BigInt(others - dropped);
    ways.push(allowed);
  }
  let choices = 1n;
  return ways.reverse().map((weight, above) => {
    if (above > 0) choices = (choices * BigInt(count - above + 1)) / BigInt(above);
    return weight * choices;
  });
}
