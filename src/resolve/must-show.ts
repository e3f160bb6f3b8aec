import type { Dice, Pool } from "../chance/dice.js";
import { faceRange } from "../chance/pool.js";
import { printDice } from "../chance/print-dice.js";
import { type Rolled, rollTyped } from "../chance/roll.js";
import type { Value } from "../formula/value.js";
import { unlessRefused } from "../problem/problem.js";
import type { Action, Slot } from "../rulebook/rulebook.js";
import { layoutOf } from "./layout.js";
import { seenBy } from "./play.js";
import { ActionFrame, type Scene, Unrolled } from "./scene.js";
import type { ValueLine } from "./trace.js";

type Known = Readonly<ActionFrame["known"]>;

/** Each way that the dice can fall is tried in turn, so a larger roll goes without the line. */
const MOST_SUMS = 200;

/** The value, or the roll that it waits for. */
function orUnrolled<T>(work: () => T): T | Unrolled {
  try {
    return work();
  } catch (stop) {
    if (stop instanceof Unrolled) return stop;
    throw stop;
  }
}

export function sumOfFaces({ kept }: Rolled): number {
  return kept.reduce((sum, face) => sum + face, 0);
}

function poolsIn(dice: Dice): Pool[] {
  if (dice.kind === "binary") return [...poolsIn(dice.left), ...poolsIn(dice.right)];
  if (dice.kind === "unary") return poolsIn(dice.operand);
  return dice.kind === "pool" ? [dice] : [];
}

/** The roll's dice, if they are all alike and nothing but the sum of their faces counts. */
function plainPoolOf(action: Action, roll: Slot, dice: Dice): Pool | undefined {
  const [pool, other] = poolsIn(dice);
  if (!pool || other || pool.count < 1) return undefined;
  const { atLeast, atMost, explode, reroll, success, failure } = pool;
  const isModified = [atLeast, atMost, explode, reroll, success, failure].some((each) => each !== undefined);
  const isSeenSingly = pool.count > 1 && layoutOf(action).slots.get(roll.index)?.views.length !== 0;
  return isModified || isSeenSingly ? undefined : pool;
}

/** One throw for every sum, from the lowest: each raises one die of the throw before it by one. */
function risingThrows(dice: Dice, pool: Pool): Rolled[] {
  const { lowest, highest } = faceRange(pool);
  const length = pool.count * (highest - lowest) + 1;
  const facesAt = (raises: number): number[] =>
    Array.from({ length: pool.count }, (_, die) => lowest + Math.floor((raises + die) / pool.count));
  return length > MOST_SUMS ? [] : Array.from({ length }, (_, raises) => rollTyped(dice, facesAt(raises)));
}

/** Stops at a question that is still open, as it does at a roll: a reaction to the die is no part of what it must show. */
class OpenFrame extends ActionFrame {
  override step(index: number): Value {
    const { choice } = this.slotAt(index);
    if (choice && this.known[index] === undefined && choice.options(this).length > 0) throw new Unrolled(index);
    return super.step(index);
  }
}

/** The frame just before the first roll, and that roll. Questions until then have their answers, or else the usual ones. */
function upToFirstRoll(action: Action, scene: Scene, answers: Known): [ActionFrame, Slot | undefined] {
  const frame = new OpenFrame(action, scene);
  for (;;) {
    const stop = orUnrolled(() => frame.outcome());
    const slot = stop instanceof Unrolled ? frame.slotAt(stop.slot) : undefined;
    if (!slot?.choice) return [frame, slot];
    const answer = answers[slot.index] ?? orUnrolled(() => slot.expression.run(frame));
    if (answer instanceof Unrolled) return [frame, undefined];
    frame.known[slot.index] = answer;
  }
}

/** Whether a hit is among the outcomes that the later rolls and choices may still give. */
function canHit(frame: ActionFrame): boolean {
  for (const { when, isHit } of frame.action.outcomes) {
    const holds = orUnrolled(() => when?.expression.run(frame) ?? true);
    if (holds === true || (holds !== false && isHit)) return isHit;
  }
  return false;
}

function findThreshold(action: Action, scene: Scene, answers: Known): ValueLine | undefined {
  const [start, slot] = upToFirstRoll(action, scene, answers);
  if (!slot || slot.deck) return undefined;
  const dice = orUnrolled(() => slot.expression.run(start) as Dice);
  if (dice instanceof Unrolled) return undefined;
  const pool = plainPoolOf(action, slot, dice);
  if (!pool) return undefined;
  const tries = risingThrows(dice, pool).map((rolled) => {
    const frame = new OpenFrame(action, scene, start.known.slice());
    frame.known[slot.index] = seenBy(frame, { slot, origin: "typed", dice, rolled });
    return { sum: sumOfFaces(rolled), hits: canHit(frame) };
  });
  const turns = tries.filter(({ hits }, at) => at > 0 && hits !== tries[at - 1]?.hits);
  const [turn] = turns;
  if (!turn || turns.length > 1) return undefined;
  const value = turn.hits ? turn.sum : turn.sum - 1;
  const isAlone = tries.every(({ sum, hits }) => !hits || sum === value);
  const bound = isAlone ? "only" : turn.hits ? "least" : "most";
  return { kind: "value", key: slot.key, value, mustShow: { dice: printDice(pool), bound } };
}

/**
 * What the first dice of an action must show for a hit, with every bonus and every special face counted in. It is found
 * by trying them, so it holds whatever the formulas look like. There is none unless one number parts hits from misses.
 */
export function mustShowLine(action: Action, scene: Scene, answers: Known = []): ValueLine | undefined {
  // A face that never came up may lead the rules off a table.
  return unlessRefused(() => findThreshold(action, scene, answers));
}
