import type { Budget } from "../problem/budget.js";
import { productCost, storageCost, wordsOf } from "./cost.js";
import { safe } from "./number.js";
import { differences, fromDense, lowestOf, type Polynomial, plus, term, times, totalOf, ZERO } from "./polynomial.js";

/** `factors[0] + factors[1] × base + factors[2] × base² + …`, by Horner's rule. `words` bounds the size of its weights. */
export function sumOfPowers(factors: readonly bigint[], base: Polynomial, words: number, budget: Budget): Polynomial {
  const lowest = Math.min(0, lowestOf(base));
  const spread = Math.max(0, base.values.at(-1) ?? 0) - lowest;
  if (spread >= 4 * base.values.length) {
    return factors.reduceRight((sum, factor) => plus(times(sum, base, budget), term(0, factor)), ZERO);
  }

  const steps = differences(base);
  const weights = factors.length * (spread * (factors.length / 2) + 1);
  const cost = productCost(words, wordsOf(totalOf(base)));
  budget.spend(weights * (steps.values.length + 1) * cost + factors.length * spread * storageCost(words));
  const backs = steps.values.map((value) => value - lowest);
  let dense = [factors.at(-1) ?? 0n];
  for (let degree = 1; degree < factors.length; degree++) {
    dense = timesSteps(dense, backs, steps.weights, dense.length + spread);
    dense[-lowest * degree] = (dense[-lowest * degree] ?? 0n) + (factors.at(-1 - degree) ?? 0n);
  }
  return fromDense(safe(lowest * (factors.length - 1)), dense);
}

/** Multiplies by a polynomial given as its differences. For a fair die this is a sliding window: one weight in, one out. */
function timesSteps(
  dense: readonly bigint[],
  backs: readonly number[],
  steps: readonly bigint[],
  length: number,
): bigint[] {
  const product: bigint[] = [];
  let window = 0n;
  for (let index = 0; index < length; index++) {
    for (let tap = 0; tap < backs.length; tap++) {
      const from = index - (backs[tap] ?? 0);
      if (from < 0 || from >= dense.length) continue;
      const step = steps[tap] ?? 0n;
      const weight = dense[from] ?? 0n;
      if (step === 1n) window += weight;
      else if (step === -1n) window -= weight;
      else window += weight * step;
    }
    product.push(window);
  }
  return product;
}
