import type { Budget } from "../problem/budget.js";
import { LOOKUP_COST, productCost, STATE_COST, storageCost, wordsOf } from "./cost.js";
import { type Fraction, fraction, lcm } from "./fraction.js";
import { Reducer } from "./lowest-terms.js";
import { compare, denominatorOf, type Num, numeratorOf, printNumber, toFloat } from "./number.js";

/** Each value has the probability `weight / total`. No weight is zero, and they sum to `total`. Numbers ascend. */
export interface Distribution<T> {
  readonly values: readonly T[];
  readonly weights: readonly bigint[];
  readonly total: bigint;
}

export function certain<T>(value: T): Distribution<T> {
  return { values: [value], weights: [1n], total: 1n };
}

function forEachValue<T>({ values, weights }: Distribution<T>, visit: (value: T, weight: bigint) => void): void {
  values.forEach((value, index) => {
    visit(value, weights[index] ?? 0n);
  });
}

/** Sums probabilities whose denominators differ. Values with the same key merge, and keep the order of first sight. */
export class Mixture<T> {
  readonly #places = new Map<string | number, number>();
  readonly #values: T[] = [];
  /** For each denominator, the weights by the place of their value. */
  readonly #groups = new Map<bigint, bigint[]>();
  #latest: { readonly total: bigint; readonly weights: bigint[] } | undefined;

  /** How many distinct values there are so far. */
  get size(): number {
    return this.#values.length;
  }

  add(key: string | number, value: T, weight: bigint, total: bigint): void {
    if (weight === 0n) return;
    let place = this.#places.get(key);
    if (place === undefined) {
      place = this.#values.push(value) - 1;
      this.#places.set(key, place);
    }
    if (this.#latest?.total !== total) {
      this.#latest = { total, weights: this.#groups.get(total) ?? [] };
      this.#groups.set(total, this.#latest.weights);
    }
    const { weights } = this.#latest;
    weights[place] = (weights[place] ?? 0n) + weight;
  }

  /** What was added must come to a probability of 1. */
  finish(): Distribution<T> {
    const total = [...this.#groups.keys()].reduce(lcm, 1n);
    const weights = this.#values.map(() => 0n);
    for (const [own, group] of this.#groups) {
      const scale = total / own;
      group.forEach((weight, place) => {
        weights[place] = (weights[place] ?? 0n) + weight * scale;
      });
    }
    return { values: [...this.#values], weights, total };
  }
}

/** Values whose keys are equal merge. */
export function mapDistribution<T, U>(
  distribution: Distribution<T>,
  change: (value: T) => U,
  key: (value: U) => string | number,
): Distribution<U> {
  const mixture = new Mixture<U>();
  forEachValue(distribution, (value, weight) => {
    const changed = change(value);
    mixture.add(key(changed), changed, weight, distribution.total);
  });
  return mixture.finish();
}

/** Two independent distributions, taken together. Values whose keys are equal merge. */
export function combine<A, B, U>(
  first: Distribution<A>,
  second: Distribution<B>,
  join: (a: A, b: B) => U,
  key: (value: U) => string | number,
  budget: Budget,
): Distribution<U> {
  const pairs = first.values.length * second.values.length;
  budget.spend(pairs * (LOOKUP_COST + productCost(wordsOf(first.total), wordsOf(second.total))));
  const mixture = new Mixture<U>();
  const total = first.total * second.total;
  const keepingCost = STATE_COST + storageCost(wordsOf(total));
  forEachValue(first, (a, weightOfA) => {
    forEachValue(second, (b, weightOfB) => {
      const joined = join(a, b);
      const [found, known] = [key(joined), mixture.size];
      mixture.add(found, joined, weightOfA * weightOfB, total);
      // What the results cost is known only as they come.
      if (typeof found === "string") budget.spend(STATE_COST / 2 + 10 * found.length);
      if (mixture.size > known) budget.spend(keepingCost);
    });
  });
  return mixture.finish();
}

export function numberKey(value: Num): string | number {
  return typeof value === "number" ? value : printNumber(value);
}

export function sortNumbers({ values, weights, total }: Distribution<Num>): Distribution<Num> {
  // Rounding keeps order, so the slow exact comparison is needed only where two floats are equal.
  const floats = values.map(toFloat);
  const order = values
    .map((_, index) => index)
    .sort((a, b) => (floats[a] ?? 0) - (floats[b] ?? 0) || compare(values[a] ?? 0, values[b] ?? 0));
  return {
    values: order.map((index) => values[index] ?? 0),
    weights: order.map((index) => weights[index] ?? 0n),
    total,
  };
}

export function mapNumbers<T>(distribution: Distribution<T>, change: (value: T) => Num): Distribution<Num> {
  return sortNumbers(mapDistribution(distribution, change, numberKey));
}

export function chanceOf<T>(distribution: Distribution<T>, holds: (value: T) => boolean): Fraction {
  let sum = 0n;
  forEachValue(distribution, (value, weight) => {
    if (holds(value)) sum += weight;
  });
  return fraction(sum, distribution.total);
}

export function mean(distribution: Distribution<Num>): Fraction {
  const sums = new Map<number, bigint>();
  forEachValue(distribution, (value, weight) => {
    const denominator = denominatorOf(value);
    sums.set(denominator, (sums.get(denominator) ?? 0n) + BigInt(numeratorOf(value)) * weight);
  });
  const common = [...sums.keys()].map(BigInt).reduce(lcm, 1n);
  let sum = 0n;
  for (const [denominator, part] of sums) sum += part * (common / BigInt(denominator));
  return new Reducer(common * distribution.total, distribution.values.length).reduce(sum);
}

/** Most sums of dice are symmetric, so the second half can reuse the results of the first. */
function mapWeights<U>(weights: readonly bigint[], change: (weight: bigint) => U): U[] {
  const results: U[] = [];
  weights.forEach((weight, index) => {
    const mirror = weights.length - 1 - index;
    results.push((weights[mirror] === weight ? results[mirror] : undefined) ?? change(weight));
  });
  return results;
}

/** The probability of each value, in lowest terms. */
export function probabilities<T>({ weights, total }: Distribution<T>): Fraction[] {
  const reducer = new Reducer(total, weights.length);
  return mapWeights(weights, (weight) => reducer.reduce(weight));
}

/** The same as printing each of `probabilities`, and several times faster when they are huge. */
export function printProbabilities<T>({ weights, total }: Distribution<T>): string[] {
  const reducer = new Reducer(total, weights.length);
  return mapWeights(weights, (weight) => reducer.print(weight));
}
