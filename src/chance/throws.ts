import type { Budget } from "../problem/budget.js";
import type { Pool } from "./dice.js";
import { gcd } from "./fraction.js";
import { filterValues, mapValues, type Polynomial, plus, scale, times, totalOf, ZERO } from "./polynomial.js";
import { clamp, explodes, faceRange, rerolls } from "./pool.js";

/** The values that one die can settle on, rerolls included, by whether another die follows it. */
export interface Throw {
  readonly stops: Polynomial;
  readonly continues: Polynomial;
  readonly total: bigint;
}

/** One die of a pool, then each die that it can explode into. */
export type ExplodedDie = readonly [Throw, ...Throw[]];

const FACE_COST = 45;

/** A compounding die is a chain of one, since the pool sees it as a single die. */
export function chainOf(pool: Pool, explosionDepth: number, budget: Budget): ExplodedDie {
  const { lowest, highest } = faceRange(pool);
  const sides = highest - lowest + 1;
  const depth = pool.explode ? explosionDepth : 0;
  budget.spend(sides * (depth + 1) * FACE_COST * (pool.reroll ? 4 : 1));
  const values = Array.from({ length: sides }, (_, index) => lowest + index);
  const faces = { values, weights: values.map(() => 1n) };

  const thrown = (shown: Polynomial, mayExplode: boolean): Throw => ({
    stops: mayExplode ? filterValues(shown, (value) => !explodes(pool, value)) : shown,
    continues: mayExplode ? filterValues(shown, (value) => explodes(pool, value)) : ZERO,
    total: BigInt(sides),
  });
  const clamped = mapValues(faces, (face) => clamp(pool, face));
  const first = thrown(clamped, depth > 0);
  const length = first.continues.values.length > 0 ? depth : 0;
  const later = Array.from({ length }, (_, index) => penetrated(pool, thrown(faces, index + 1 < depth)));

  if (!pool.explode?.compound) {
    return [rerolled(pool, faces, first), ...later.map((next) => rerolled(pool, faces, next))];
  }
  const stops = sumOfChain([first, ...later], (value) => value, budget);
  return [rerolled(pool, faces, { stops, continues: ZERO, total: totalOf(stops) })];
}

/** A further throw explodes by its face, and only then loses its point. */
function penetrated(pool: Pool, before: Throw): Throw {
  if (!pool.explode?.penetrates) return before;
  const lessOne = (part: Polynomial): Polynomial => mapValues(part, (face) => face - 1);
  return { ...before, stops: lessOne(before.stops), continues: lessOne(before.continues) };
}

function rerolled(pool: Pool, faces: Polynomial, before: Throw): Throw {
  if (!pool.reroll) return before;
  const stands = (value: number): boolean => !rerolls(pool, value);
  // Rerolling until a face stands is one throw of a die that has only those faces.
  const replacement = pool.reroll.once ? faces : filterValues(faces, stands);
  const sides = BigInt(replacement.values.length);
  const replace = (part: Polynomial): Polynomial => {
    const standing = filterValues(part, stands);
    return plus(scale(standing, sides), scale(replacement, totalOf(part) - totalOf(standing)));
  };
  return inLowestTerms({
    stops: replace(before.stops),
    continues: replace(before.continues),
    total: before.total * sides,
  });
}

function inLowestTerms({ stops, continues, total }: Throw): Throw {
  const divisor = [...stops.weights, ...continues.weights].reduce(gcd, total);
  const divided = (part: Polynomial): Polynomial => ({
    ...part,
    weights: part.weights.map((weight) => weight / divisor),
  });
  return { stops: divided(stops), continues: divided(continues), total: total / divisor };
}

/** The sum of the scores of a die and of all that it explodes into. */
export function sumOfChain(chain: ExplodedDie, score: (value: number) => number, budget: Budget): Polynomial {
  let rest = ZERO;
  let totalOfRest = 1n;
  for (const { stops, continues, total } of chain.toReversed()) {
    rest = plus(scale(mapValues(stops, score), totalOfRest), times(mapValues(continues, score), rest, budget));
    totalOfRest *= total;
  }
  return rest;
}
