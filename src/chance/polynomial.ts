import type { Budget } from "../problem/budget.js";
import { LOOKUP_COST, productCost, storageCost, wordsOf } from "./cost.js";
import { safe } from "./number.js";

/**
 * Whole numbers, ascending, with weights that aren't zero. Read as exponents and coefficients they make a polynomial,
 * and adding independent rolls is multiplying their polynomials.
 */
export interface Polynomial {
  readonly values: readonly number[];
  readonly weights: readonly bigint[];
}

export const ZERO: Polynomial = { values: [], weights: [] };

export function term(value: number, weight: bigint): Polynomial {
  return weight === 0n ? ZERO : { values: [safe(value)], weights: [weight] };
}

export const lowestOf = ({ values }: Polynomial): number => values[0] ?? 0;
export const spreadOf = ({ values }: Polynomial): number => (values.at(-1) ?? 0) - (values[0] ?? 0);

export function totalOf({ weights }: Polynomial): bigint {
  return weights.reduce((sum, weight) => sum + weight, 0n);
}

/** The size of the largest weight, in machine words. */
function widthOf({ weights }: Polynomial): number {
  let largest = 0n;
  for (const weight of weights) if (weight > largest) largest = weight;
  return wordsOf(largest);
}

/** `dense` holds the weights of `lowest`, `lowest + step` and so on. */
export function fromDense(lowest: number, dense: readonly bigint[], step = 1): Polynomial {
  const values: number[] = [];
  const weights: bigint[] = [];
  for (let index = 0; index < dense.length; index++) {
    const weight = dense[index] ?? 0n;
    if (weight === 0n) continue;
    values.push(safe(lowest + safe(index * step)));
    weights.push(weight);
  }
  return { values, weights };
}

function fromMap(sums: ReadonlyMap<number, bigint>): Polynomial {
  const values = [...sums.keys()].sort((a, b) => a - b).map(safe);
  return { values, weights: values.map((value) => sums.get(value) ?? 0n) };
}

export function mapValues({ values, weights }: Polynomial, change: (value: number) => number): Polynomial {
  const changed = values.map((value) => safe(change(value)));
  if (changed.every((value, index) => index === 0 || value > (changed[index - 1] ?? value))) {
    return { values: changed, weights };
  }
  const sums = new Map<number, bigint>();
  changed.forEach((value, index) => {
    sums.set(value, (sums.get(value) ?? 0n) + (weights[index] ?? 0n));
  });
  return fromMap(sums);
}

export function filterValues({ values, weights }: Polynomial, holds: (value: number) => boolean): Polynomial {
  const held = values.map((value) => holds(value));
  return { values: values.filter((_, index) => held[index]), weights: weights.filter((_, index) => held[index]) };
}

export function scale({ values, weights }: Polynomial, factor: bigint): Polynomial {
  return factor === 0n ? ZERO : { values, weights: weights.map((weight) => weight * factor) };
}

export function plus(a: Polynomial, b: Polynomial): Polynomial {
  if (a.values.length === 0) return b;
  if (b.values.length === 0) return a;
  const values: number[] = [];
  const weights: bigint[] = [];
  for (let inA = 0, inB = 0; inA < a.values.length || inB < b.values.length; ) {
    const ofA = inA < a.values.length ? (a.values[inA] ?? 0) : Infinity;
    const ofB = inB < b.values.length ? (b.values[inB] ?? 0) : Infinity;
    const weight = (ofA <= ofB ? (a.weights[inA++] ?? 0n) : 0n) + (ofB <= ofA ? (b.weights[inB++] ?? 0n) : 0n);
    if (weight === 0n) continue;
    values.push(Math.min(ofA, ofB));
    weights.push(weight);
  }
  return { values, weights };
}

/** The polynomial times 1 − x. A run of equal weights, such as a fair die, leaves only its two ends. */
export function differences(polynomial: Polynomial): Polynomial {
  const { values, weights } = polynomial;
  return plus(polynomial, { values: values.map((value) => value + 1), weights: weights.map((weight) => -weight) });
}

export function times(a: Polynomial, b: Polynomial, budget: Budget): Polynomial {
  if (a.values.length < b.values.length) return times(b, a, budget);
  if (b.values.length === 0) return ZERO;
  const [wordsOfA, wordsOfB] = [widthOf(a), widthOf(b)];
  const cost = productCost(wordsOfA, wordsOfB);
  const pairs = a.values.length * b.values.length;
  const span = spreadOf(a) + spreadOf(b) + 1;
  budget.spend(Math.min(span, pairs) * storageCost(wordsOfA + wordsOfB));
  if (span > 4 * pairs) {
    budget.spend(pairs * (cost + 2 * LOOKUP_COST));
    return timesSparse(a, b);
  }
  const steps = differences(b);
  const bySteps = steps.values.length * a.values.length + span < pairs;
  budget.spend(span + a.values.length * (bySteps ? steps : b).values.length * cost);
  const dense = timesDense(a, bySteps ? steps : b);
  if (bySteps) accumulate(dense);
  return fromDense(safe(lowestOf(a) + lowestOf(b)), dense);
}

function timesSparse(a: Polynomial, b: Polynomial): Polynomial {
  const sums = new Map<number, bigint>();
  b.values.forEach((shift, inB) => {
    const factor = b.weights[inB] ?? 0n;
    a.values.forEach((value, inA) => {
      sums.set(value + shift, (sums.get(value + shift) ?? 0n) + (a.weights[inA] ?? 0n) * factor);
    });
  });
  return fromMap(sums);
}

function timesDense(a: Polynomial, b: Polynomial): bigint[] {
  const { values, weights } = a;
  const lowest = lowestOf(a);
  const dense = new Array<bigint>(spreadOf(a) + spreadOf(b) + 1).fill(0n);
  for (let inB = 0; inB < b.values.length; inB++) {
    const shift = (b.values[inB] ?? 0) - lowestOf(b);
    const factor = b.weights[inB] ?? 0n;
    for (let inA = 0; inA < values.length; inA++) {
      const place = (values[inA] ?? 0) - lowest + shift;
      const weight = weights[inA] ?? 0n;
      dense[place] = (dense[place] ?? 0n) + (factor === 1n ? weight : weight * factor);
    }
  }
  return dense;
}

/** Undoes `differences`, in place. */
function accumulate(dense: bigint[]): void {
  let sum = 0n;
  for (let index = 0; index < dense.length; index++) {
    sum += dense[index] ?? 0n;
    dense[index] = sum;
  }
}
