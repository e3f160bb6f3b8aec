import fc from "fast-check";
import { expect } from "vitest";
import type { Dice, Pool, PoolOf } from "../../src/chance/dice.js";
import type { Distribution } from "../../src/chance/distribution.js";
import { type Fraction, fraction, printFraction } from "../../src/chance/fraction.js";
import { makeGroup } from "../../src/chance/group.js";
import { ratio } from "../../src/chance/number.js";
import { faceRange, makePool, poolsOf, rerolls } from "../../src/chance/pool.js";
import { type Die, type Rolled, rollDice } from "../../src/chance/roll.js";
import type { View } from "../../src/chance/view.js";
import { problemsOf } from "../../src/problem/problem.js";

/** The code of the problem that `work` refuses with, if it does. */
export function refusalOf(work: () => unknown): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    return problemsOf(error)[0].code;
  }
}

const sometimes = <T>(arbitrary: fc.Arbitrary<T>, oneIn = 3): fc.Arbitrary<T | undefined> =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: oneIn - 1 }, { arbitrary, weight: 1 });

const faces = fc.constantFrom(-1, 0, 1, 2, 2, 3, 3, 4, 5);
const comparators = fc.constantFrom("=", "<>", "<", "<=", ">", ">=");
const faceTests = fc.record({ comparator: comparators, face: faces });
const selections = fc.record({
  end: fc.constantFrom("highest", "lowest"),
  count: fc.constantFrom(0, 1, 1, 2, 2, 3, 5),
});

const drops = fc.constantFrom(0, 1, 1, 2, 3);
const tallies = {
  keep: sometimes(selections),
  dropLowest: sometimes(drops),
  dropHighest: sometimes(drops),
  success: sometimes(faceTests, 4),
  failure: sometimes(faceTests, 2),
};

export const anyPool: fc.Arbitrary<Pool> = fc
  .record({
    count: fc.constantFrom(0, 1, 2, 2, 3, 3, 4),
    sides: fc.constantFrom(1, 2, 3, 3, 4, 5, "F"),
    atLeast: sometimes(faces, 5),
    atMost: sometimes(faces, 5),
    explode: sometimes(fc.record({ compound: fc.boolean(), penetrates: fc.boolean(), when: sometimes(faceTests) }), 2),
    reroll: sometimes(fc.record({ once: fc.boolean(), when: sometimes(faceTests, 2) })),
    ...tallies,
  })
  .map((spec): PoolOf<number> => ({ ...spec, failure: spec.success && spec.failure }))
  .filter((spec) => refusalOf(() => makePool(spec)) === undefined)
  .map(makePool);

export function anyGroup(members: fc.Arbitrary<Dice>): fc.Arbitrary<Dice> {
  return fc
    .tuple(fc.array(members, { minLength: 2, maxLength: 4 }), fc.record(tallies))
    .map(([all, tally]) => makeGroup(all, { ...tally, failure: tally.success && tally.failure }));
}

/** Trees of arithmetic over `pools`. */
export function anyDice(pools: fc.Arbitrary<Dice> = anyPool): fc.Arbitrary<Dice> {
  const constants = fc
    .tuple(fc.integer({ min: -4, max: 9 }), fc.constantFrom(1, 1, 2, 3))
    .map(([top, bottom]): Dice => ({ kind: "constant", value: ratio(top, bottom) }));
  const grow = (parts: fc.Arbitrary<Dice>): fc.Arbitrary<Dice> =>
    fc.oneof(
      parts,
      fc.record({ kind: fc.constant("labelled"), label: fc.constantFrom("fire", "off-hand d6"), operand: parts }),
      fc.record({
        kind: fc.constant("unary"),
        operator: fc.constantFrom("negate", "floor", "ceil", "round", "abs"),
        operand: parts,
      }),
      fc.record({
        kind: fc.constant("binary"),
        operator: fc.constantFrom("+", "-", "*", "/", "min", "max"),
        left: parts,
        right: parts,
      }),
    );
  const leaves = grow(fc.oneof(pools, pools, constants));
  const comparisons = fc.record({
    kind: fc.constant("binary"),
    operator: comparators,
    left: leaves,
    right: fc.oneof(pools, constants),
  });
  const checks = comparisons.filter((dice) => poolsOf(dice).length > 0);
  return grow(fc.oneof(leaves, leaves, leaves, checks, anyGroup(fc.oneof(pools, constants))));
}

/** Views that score an item by looking its `index` up in a table. */
export function anyViews<Item>(index: (item: Item) => number): fc.Arbitrary<View<Item>[]> {
  const view = fc
    .tuple(
      fc.constantFrom("sum", "sum", "sum", "highest", "lowest", "matches"),
      fc.array(fc.integer({ min: -3, max: 4 }), { minLength: 7, maxLength: 7 }),
    )
    .map(([fold, scores]): View<Item> => ({ fold, score: (item) => scores.at(index(item) % 7) ?? 0 }));
  return fc.array(view, { maxLength: 3 });
}

export type Odds = Record<string, string>;

/** Checks that a distribution is well formed, and gives its probabilities by key. */
export function oddsOf<T>({ values, weights, total }: Distribution<T>, key: (value: T) => string): Odds {
  expect(weights.reduce((sum, weight) => sum + weight, 0n)).toBe(total);
  expect(weights.every((weight) => weight > 0n)).toBe(true);
  expect(new Set(values.map(key)).size).toBe(weights.length);
  return Object.fromEntries(
    values.map((value, index) => [key(value), printFraction(fraction(weights[index] ?? 0n, total))]),
  );
}

function facesOf(pool: Pool): number[] {
  const { lowest, highest } = faceRange(pool);
  return Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
}

/** The faces that the next throw can show. Rerolling until a face stands has no end, so only those that stand are tried. */
function optionsAfter(previous: Die | undefined, pool: Pool): number[] {
  const isReplacement = previous?.rerolled && !(previous.exploded && pool.explode?.compound);
  return facesOf(pool).filter((face) => !(isReplacement && !pool.reroll?.once && rerolls(pool, face)));
}

/** Rolls the dice in every way that they can fall, and skips the test case if there are too many. */
export function oddsByRolling(dice: Dice, depth: number, key: (rolled: Rolled) => string, mostRolls = 1_500): Odds {
  const sums = new Map<string, Fraction>();
  const waiting: number[][] = [[]];
  let rolls = 0;
  for (let start = waiting.pop(); start; start = waiting.pop()) {
    fc.pre(++rolls <= mostRolls);
    const path = start;
    const pools: Pool[] = [];
    const source = (pool: Pool): number =>
      path[pools.push(pool) - 1] ?? facesOf(pool).find((face) => !rerolls(pool, face)) ?? 1;
    const rolled = rollDice(dice, source, depth);
    let ways = 1n;
    pools.forEach((pool, index) => {
      const options = optionsAfter(rolled.dice[index - 1], pool);
      ways *= BigInt(options.length);
      if (index < path.length) return;
      const before = rolled.dice.slice(0, index).map(({ face }) => face);
      for (const face of options) if (face !== rolled.dice[index]?.face) waiting.push([...before, face]);
    });
    const { numerator, denominator } = sums.get(key(rolled)) ?? fraction(0n, 1n);
    sums.set(key(rolled), fraction(numerator * ways + denominator, denominator * ways));
  }
  return Object.fromEntries([...sums].map(([value, sum]) => [value, printFraction(sum)]));
}
