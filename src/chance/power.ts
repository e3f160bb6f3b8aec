import type { Budget } from "../problem/budget.js";
import { productCost, storageCost, wordsOf } from "./cost.js";
import { bitLength, gcd } from "./fraction.js";
import { safe } from "./number.js";
import { differences, fromDense, lowestOf, type Polynomial, spreadOf, term, times, totalOf } from "./polynomial.js";

/** Gives weight `m` of a power from the weight `back` places before it: that one, times `factor − (m − back) × slope`. */
interface Tap {
  readonly back: number;
  readonly factor: bigint;
  readonly slope: bigint;
}

const TAP_COST = 400;
const SLOT_COST = 50;
/** Firefox has no BigInt above 2²⁰ bits. */
const MOST_PACKED_WORDS = 16_000;

/** The sum of `count` independent rolls of `die`. */
export function power(die: Polynomial, count: number, budget: Budget): Polynomial {
  if (count === 0) return term(0, 1n);
  if (count === 1) return die;
  budget.spend(die.values.length * TAP_COST);
  const lowest = lowestOf(die);
  const step = Number(die.values.reduce((divisor, value) => gcd(divisor, BigInt(value) - BigInt(lowest)), 0n)) || 1;
  const length = (count * spreadOf(die)) / step + 1;
  if (length > count * multisets(die.values.length, count)) return byMultiplying(die, count, budget);

  const compact = { values: die.values.map((value) => (value - lowest) / step), weights: die.weights };
  const total = totalOf(die);
  const words = Math.ceil((count * Math.min(bitLength(total), Math.log2(Number(total)))) / 64);
  budget.spend(length * storageCost(words));
  const taps = tapsOf(compact, count);
  const computed = isSymmetric(compact) ? Math.ceil(length / 2) : length;
  const recurrenceCost = computed * (taps.length + 3) * (4 + productCost(words, wordsOf(total)));
  const packedWords = length * (words + 1);
  const packingCost = packedWords <= MOST_PACKED_WORDS ? packedWords ** 1.5 / 2 + length * SLOT_COST : Infinity;
  budget.spend(Math.min(recurrenceCost, packingCost));
  if (packingCost < recurrenceCost) return fromDense(safe(lowest * count), byPacking(compact, count, length), step);
  const dense = byRecurrence(die.weights[0] ?? 1n, count, taps, computed);
  for (let index = computed; index < length; index++) dense.push(dense[length - 1 - index] ?? 0n);
  return fromDense(safe(lowest * count), dense, step);
}

/** The ways to choose `count` of `kinds` with repeats: the most values that a power can have. */
function multisets(kinds: number, count: number): number {
  let ways = 1;
  for (let chosen = 1; chosen <= count; chosen++) ways *= (kinds - 1 + chosen) / chosen;
  return ways;
}

function isSymmetric(die: Polynomial): boolean {
  const { values, weights } = die;
  return values.every(
    (value, index) =>
      value + (values.at(-1 - index) ?? 0) === spreadOf(die) && weights[index] === weights.at(-1 - index),
  );
}

/** For values so far apart that most sums between the extremes can't occur. */
function byMultiplying(die: Polynomial, count: number, budget: Budget): Polynomial {
  let product = die;
  for (let rolled = 1; rolled < count; rolled++) product = times(product, die, budget);
  return product;
}

/** Writes the weights as the digits of one BigInt, too wide to carry, and lets the engine raise that to the power. */
function byPacking(die: Polynomial, count: number, length: number): bigint[] {
  const bits = bitLength(totalOf(die) ** BigInt(count));
  const packed = die.weights.reduce(
    (sum, weight, index) => sum + (weight << BigInt(bits * (die.values[index] ?? 0))),
    0n,
  );
  const width = bits / 4;
  const digits = (packed ** BigInt(count)).toString(16).padStart(length * width, "0");
  const dense: bigint[] = [];
  for (let end = digits.length; end > 0; end -= width) dense.push(BigInt(`0x${digits.slice(end - width, end)}`));
  return dense;
}

/**
 * Q = Pⁿ satisfies Q′P = nP′Q, which gives each weight of Q from those before it (J. C. P. Miller's recurrence).
 * Multiplying both sides by (1 − x)² leaves three taps for a fair die, however many sides it has.
 */
function tapsOf(die: Polynomial, count: number): Tap[] {
  const derived = {
    ...die,
    weights: die.weights.map((weight, index) => weight * BigInt(count * (die.values[index] ?? 0))),
  };
  const plain = tapsBetween(die, derived);
  const smoothed = tapsBetween(differences(differences(die)), differences(differences(derived)));
  return smoothed.length < plain.length ? smoothed : plain;
}

/** The taps of xQ′ × `left` = Q × `right`. */
function tapsBetween(left: Polynomial, right: Polynomial): Tap[] {
  const slopes = new Map(left.values.map((back, index) => [back, left.weights[index] ?? 0n]));
  const factors = new Map(right.values.map((back, index) => [back, right.weights[index] ?? 0n]));
  return [...new Set([...left.values, ...right.values])]
    .filter((back) => back > 0)
    .sort((a, b) => a - b)
    .map((back) => ({ back, factor: factors.get(back) ?? 0n, slope: slopes.get(back) ?? 0n }));
}

function byRecurrence(first: bigint, count: number, taps: readonly Tap[], length: number): bigint[] {
  const dense = [first ** BigInt(count)];
  const backs = taps.map(({ back }) => back);
  const slopes = taps.map(({ slope }) => slope);
  const factors = taps.map(({ factor }) => factor);
  let divisor = 0n;
  for (let index = 1; index < length; index++) {
    let sum = 0n;
    for (let tap = 0; tap < backs.length && (backs[tap] ?? 0) <= index; tap++) {
      const factor = factors[tap] ?? 0n;
      sum += (dense[index - (backs[tap] ?? 0)] ?? 0n) * factor;
      factors[tap] = factor - (slopes[tap] ?? 0n);
    }
    divisor += first;
    dense.push(sum / divisor);
  }
  return dense;
}
