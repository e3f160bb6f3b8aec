import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import type { Dice, Pool, PoolOf } from "./dice.js";
import { isComparator } from "./number.js";
import { printDice } from "./print-dice.js";
import { checkTally, passes } from "./tally.js";

/** Checks a pool. Every pool gets every field, so that the code that rolls them sees one shape. */
export function makePool(spec: PoolOf<number>): Pool {
  const { count, sides, atLeast, atMost, explode, reroll, keep, dropLowest, dropHighest, success, failure } = spec;
  const pool: Pool = {
    kind: "pool",
    count,
    sides,
    atLeast,
    atMost,
    explode,
    reroll,
    keep,
    dropLowest,
    dropHighest,
    success,
    failure,
  };
  checkSize(pool);
  checkTally(pool);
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

function matchesEveryFace(pool: Pool, matches: (pool: Pool, value: number) => boolean): boolean {
  const { lowest, highest } = faceRange(pool);
  if (!matches(pool, lowest) || !matches(pool, highest)) return false;
  for (let face = lowest + 1; face < highest; face++) if (!matches(pool, face)) return false;
  return true;
}

export function faceRange({ sides }: Pool): { lowest: number; highest: number } {
  return sides === "F" ? { lowest: -1, highest: 1 } : { lowest: 1, highest: sides };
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

function operandsOf(dice: Dice): readonly Dice[] {
  if (dice.kind === "group") return dice.members;
  if (dice.kind === "binary") return [dice.left, dice.right];
  return "operand" in dice ? [dice.operand] : [];
}

/** The dice themselves and everything in them, from left to right. */
export function partsOf(dice: Dice, found: Dice[] = []): Dice[] {
  found.push(dice);
  for (const operand of operandsOf(dice)) partsOf(operand, found);
  return found;
}

export function poolsOf(dice: Dice): Pool[] {
  return partsOf(dice).filter((part) => part.kind === "pool");
}

/** Before any explode. */
export function countDice(dice: Dice): number {
  if (dice.kind === "pool") return dice.count;
  let count = 0;
  for (const operand of operandsOf(dice)) count += countDice(operand);
  return count;
}

export function mapPools(dice: Dice, change: (pool: Pool) => Dice): Dice {
  switch (dice.kind) {
    case "constant":
      return dice;
    case "pool":
      return change(dice);
    case "group":
      return { ...dice, members: dice.members.map((member) => mapPools(member, change)) };
    case "labelled":
    case "unary":
      return { ...dice, operand: mapPools(dice.operand, change) };
    case "binary":
      return { ...dice, left: mapPools(dice.left, change), right: mapPools(dice.right, change) };
  }
}

export function canExplode(dice: Dice): boolean {
  return poolsOf(dice).some((pool) => pool.explode !== undefined);
}

/** Whether the dice ask a question, as `1d20+5>=15` does. Their total is then 1 for yes, and their mean its chance. */
export function isCheck(dice: Dice): dice is Dice & { readonly kind: "binary" } {
  return dice.kind === "binary" && isComparator(dice.operator);
}
