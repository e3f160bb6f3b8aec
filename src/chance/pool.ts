import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import type { Dice, FaceTest, Pool, PoolOf, Selection } from "./dice.js";
import { COMPARISONS } from "./number.js";
import { printDice } from "./print-dice.js";

/** Checks a pool. Every pool gets every field, so that the code that rolls them sees one shape. */
export function makePool(spec: PoolOf<number>): Pool {
  const { count, sides, atLeast, atMost, explode, reroll, keep, drop, success, failure } = spec;
  const pool: Pool = { kind: "pool", count, sides, atLeast, atMost, explode, reroll, keep, drop, success, failure };
  checkSize(pool);
  checkSelection(keep);
  checkSelection(drop);
  if (explode && matchesEveryFace(pool, explodes)) refuse("endless-explosion", { dice: printDice(pool) });
  if (reroll && !reroll.once && matchesEveryFace(pool, rerolls)) refuse("endless-reroll", { dice: printDice(pool) });
  return pool;
}

function checkSize({ count, sides }: Pool): void {
  if (count > LIMITS.dice) refuse("too-many-dice", { count, limit: LIMITS.dice });
  if (!Number.isInteger(count) || count < 0) refuse("bad-dice-count", { count });
  if (sides === "F") return;
  if (sides > LIMITS.sides) refuse("too-many-sides", { sides, limit: LIMITS.sides });
  if (!Number.isInteger(sides) || sides < 1) refuse("bad-sides", { sides });
}

function checkSelection(selection: Selection | undefined): void {
  if (selection && !(Number.isInteger(selection.count) && selection.count >= 0)) {
    refuse("bad-keep-count", { count: selection.count });
  }
}

function matchesEveryFace(pool: Pool, matches: (pool: Pool, value: number) => boolean): boolean {
  const { lowest, highest } = faceRange(pool);
  if (!matches(pool, lowest) || !matches(pool, highest)) return false;
  for (let face = lowest + 1; face < highest; face++) if (!matches(pool, face)) return false;
  return true;
}

export function faceRange({ sides }: Pool): { lowest: number; highest: number } {
  return sides === "F" ? { lowest: -1, highest: 1 } : { lowest: 1, highest: sides };
}

function passes(test: FaceTest, value: number): boolean {
  return COMPARISONS[test.comparator](value - test.face);
}

export function clamp({ atLeast, atMost }: Pool, face: number): number {
  const raised = atLeast !== undefined && face < atLeast ? atLeast : face;
  return atMost !== undefined && raised > atMost ? atMost : raised;
}

export function explodes({ explode, sides }: Pool, value: number): boolean {
  if (explode === undefined) return false;
  return explode.when === undefined ? value === (typeof sides === "number" ? sides : 1) : passes(explode.when, value);
}

export function rerolls(pool: Pool, value: number): boolean {
  if (!pool.reroll) return false;
  return pool.reroll.when ? passes(pool.reroll.when, value) : value === faceRange(pool).lowest;
}

/** What a kept die adds to the total: its value, or 1, 0 or −1 where successes are counted. */
export function worth({ success, failure }: Pool, value: number): number {
  if (!success && !failure) return value;
  if (success && passes(success, value)) return 1;
  return failure && passes(failure, value) ? -1 : 0;
}

/** Which of `size` dice count, by rank from the lowest: `from` up to but not `to`. Keep and drop each look at all the dice. */
export function keptRanks({ keep, drop }: Pool, size: number): { from: number; to: number } {
  let from = 0;
  let to = size;
  if (keep?.end === "highest") from = Math.max(from, size - keep.count);
  if (keep?.end === "lowest") to = Math.min(to, keep.count);
  if (drop?.end === "lowest") from = Math.max(from, drop.count);
  if (drop?.end === "highest") to = Math.min(to, size - drop.count);
  return from < to ? { from, to } : { from: 0, to: 0 };
}

/** From left to right. */
export function poolsOf(dice: Dice): Pool[] {
  const pools: Pool[] = [];
  mapPools(dice, (pool) => {
    pools.push(pool);
    return pool;
  });
  return pools;
}

/** Before any explode. */
export function countDice(dice: Dice): number {
  switch (dice.kind) {
    case "constant":
      return 0;
    case "pool":
      return dice.count;
    case "unary":
      return countDice(dice.operand);
    case "binary":
      return countDice(dice.left) + countDice(dice.right);
  }
}

export function mapPools(dice: Dice, change: (pool: Pool) => Dice): Dice {
  switch (dice.kind) {
    case "constant":
      return dice;
    case "pool":
      return change(dice);
    case "unary":
      return { ...dice, operand: mapPools(dice.operand, change) };
    case "binary":
      return { ...dice, left: mapPools(dice.left, change), right: mapPools(dice.right, change) };
  }
}

export function canExplode(dice: Dice): boolean {
  return poolsOf(dice).some((pool) => pool.explode !== undefined);
}
