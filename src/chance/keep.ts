import type { Budget } from "../problem/budget.js";
import { LOOKUP_COST, productCost, storageCost } from "./cost.js";
import { safe } from "./number.js";
import { differences, fromDense, lowestOf, mapValues, type Polynomial, plus, term, times, ZERO } from "./polynomial.js";

/** A value that a die can show, with what it adds to the sum. */
interface Face {
  readonly score: number;
  readonly weight: bigint;
}

/** One face as the worst that is kept. With n dice above it, the sum is `base` plus n rolls of `above`, in `ways[n]` ways. */
interface Threshold {
  /** The sum if every kept die showed this face. */
  readonly base: number;
  /** What a die on a better face adds to that. */
  readonly above: Polynomial;
  readonly ways: readonly bigint[];
}

/**
 * The sum of the scores of the best `kept` of `count` dice, where `faces` run from best to worst.
 *
 * It sums over the face of the worst die kept. Given that threshold and the number of dice above it, those dice are
 * a plain sum, and the other kept dice all show the threshold.
 */
export function sumOfBest(faces: readonly Face[], count: number, kept: number, budget: Budget): Polynomial {
  const total = faces.reduce((sum, { weight }) => sum + weight, 0n);
  const words = Math.ceil((count * Math.log2(Number(total) + 1)) / 64);
  budget.spend(faces.length * (kept + 4) * 4 * productCost(words, words));
  if (kept > 1) budget.spend(faces.length ** 2 * LOOKUP_COST);

  const lowest = faces.reduce((least, { score }) => Math.min(least, score), Infinity);
  const spread = faces.reduce((most, { score }) => Math.max(most, score - lowest), 0);
  const thresholds = thresholdsOf(faces, total, count, kept);
  if (spread > 4 * faces.length) return sumSparsely(thresholds, words, budget);
  return sumDensely(thresholds, { lowest: safe(kept * lowest), length: kept * spread + 1, kept, words }, budget);
}

function* thresholdsOf(faces: readonly Face[], total: bigint, count: number, kept: number): Generator<Threshold> {
  let better = ZERO;
  let worse = total;
  for (const { score, weight } of faces) {
    worse -= weight;
    const above = mapValues(better, (value) => value - score);
    yield { base: safe(kept * score), above, ways: waysByDiceAbove(count, kept, weight, worse) };
    if (kept > 1) better = plus(better, term(score, weight));
  }
}

/** For scores so far apart that most sums between the extremes can't occur. */
function sumSparsely(thresholds: Iterable<Threshold>, words: number, budget: Budget): Polynomial {
  let sum = ZERO;
  for (const { base, above, ways } of thresholds) {
    const share = ways.reduceRight((rest, weight) => plus(times(rest, above, budget), term(base, weight)), ZERO);
    budget.spend((sum.values.length + share.values.length) * productCost(words, 0));
    sum = plus(sum, share);
  }
  return sum;
}

/**
 * Works with the differences of `above`, which for a fair die are two terms, so that their powers stay short.
 * The nth power then needs n running sums to undo that, and all the thresholds share those.
 */
function sumDensely(
  thresholds: Iterable<Threshold>,
  { lowest, length, kept, words }: Readonly<Record<"lowest" | "length" | "kept" | "words", number>>,
  budget: Budget,
): Polynomial {
  budget.spend(kept * length * (storageCost(words) + 2 * productCost(words, 0)));
  const byDiceAbove = Array.from({ length: kept }, () => new Array<bigint>(length).fill(0n));
  for (const { base, above, ways } of thresholds) {
    const steps = differences(above);
    const timesSteps = steps.values.length === 2 ? timesBinomial : times;
    let power = term(base - lowest, 1n);
    byDiceAbove.forEach((dense, dice) => {
      if (dice > 0) power = timesSteps(power, steps, budget);
      budget.spend(power.values.length * productCost(words, words / 2));
      addInto(dense, power, ways[dice] ?? 0n);
    });
  }
  return fromDense(lowest, byDiceAbove.reduceRight(addRunningSums));
}

function addRunningSums(steps: readonly bigint[], into: bigint[]): bigint[] {
  let sum = 0n;
  for (let index = 0; index < steps.length; index++) {
    sum += steps[index] ?? 0n;
    into[index] = (into[index] ?? 0n) + sum;
  }
  return into;
}

/** From one power of a polynomial with two terms to the next, as from one row of Pascal's triangle to the next. */
function timesBinomial(power: Polynomial, { values: shifts, weights: factors }: Polynomial): Polynomial {
  const [low = 0, high = 0] = shifts;
  const [ofLow = 0n, ofHigh = 0n] = factors;
  const values = [lowestOf(power) + low];
  const weights: bigint[] = [];
  let carried = 0n;
  for (let index = 0; index < power.values.length; index++) {
    const weight = power.weights[index] ?? 0n;
    values.push((power.values[index] ?? 0) + high);
    weights.push(weight * ofLow + carried);
    carried = weight * ofHigh;
  }
  weights.push(carried);
  return { values, weights };
}

/** Terms past the end are left out: running sums never carry them back. */
function addInto(dense: bigint[], { values, weights }: Polynomial, factor: bigint): void {
  for (let index = 0; index < values.length; index++) {
    const place = values[index] ?? 0;
    if (place < dense.length) dense[place] = (dense[place] ?? 0n) + (weights[index] ?? 0n) * factor;
  }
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
