import type { Budget } from "../problem/budget.js";
import type { Pool } from "./dice.js";
import { sumOfBest } from "./keep.js";
import { type Polynomial, term } from "./polynomial.js";
import { power } from "./power.js";
import { keptRanks, selects } from "./tally.js";
import { type ExplodedDie, sumOfChain } from "./throws.js";

/** The quick ways to weigh the sum of the kept dice's scores. It is `undefined` for a pool that none of them fits. */
export function sumPool(
  pool: Pool,
  chain: ExplodedDie,
  score: (value: number) => number,
  budget: Budget,
): Polynomial | undefined {
  const { count } = pool;
  const sumOfAll = (): Polynomial => power(sumOfChain(chain, score, budget), count, budget);
  if (chain.length > 1) return selects(pool) ? undefined : sumOfAll();

  const { from, to } = keptRanks(pool, count);
  if (from === to) return term(0, 1n);
  if (from === 0 && to === count) return sumOfAll();
  if (from > 0 && to < count) return undefined;
  const { values, weights } = chain[0].stops;
  const faces = values.map((value, index) => ({ score: score(value), weight: weights[index] ?? 0n }));
  return sumOfBest(from === 0 ? faces : faces.reverse(), count, to - from, budget);
}
