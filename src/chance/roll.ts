import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import type { Dice, Pool } from "./dice.js";
import { add, BINARY, type Num, UNARY } from "./number.js";
import { clamp, explodes, faceRange, keptRanks, rerolls, worth } from "./pool.js";
import { printDice } from "./print-dice.js";
import type { Random } from "./random.js";

/** Gives the face of the next die thrown. */
export type FaceSource = (pool: Pool) => number;

/** One throw of one die. */
export interface Die {
  readonly face: number;
  /** The face after clamping. */
  readonly value: number;
  /** False for a die that was dropped or rerolled. */
  readonly counted: boolean;
  readonly exploded?: true;
  readonly rerolled?: true;
}

export interface Rolled {
  readonly total: Num;
  /** In the order thrown: an explosion or a replacement comes straight after the die that caused it. */
  readonly dice: readonly Die[];
  /** The values of the dice that count. A compounded die is one value. */
  readonly kept: readonly number[];
}

type Throw = { -readonly [Field in keyof Die]: Die[Field] };

/** A die as keep and drop see it. Its throws are those from `start` up to but not `end`. */
interface Settled {
  readonly value: number;
  readonly start: number;
  readonly end: number;
  kept: boolean;
}

class Roller {
  readonly throws: Throw[] = [];
  readonly kept: number[] = [];
  readonly #source: FaceSource;
  readonly #explosionDepth: number;

  constructor(source: FaceSource, explosionDepth: number) {
    this.#source = source;
    this.#explosionDepth = explosionDepth;
  }

  total(dice: Dice): Num {
    switch (dice.kind) {
      case "constant":
        return dice.value;
      case "pool":
        return this.#rollPool(dice);
      case "unary":
        return UNARY[dice.operator](this.total(dice.operand));
      case "binary":
        return BINARY[dice.operator](this.total(dice.left), this.total(dice.right));
    }
  }

  #rollPool(pool: Pool): Num {
    const settled: Settled[] = [];
    for (let index = 0; index < pool.count; index++) this.#rollDie(pool, settled);
    if (pool.keep || pool.drop) this.#select(pool, settled);
    let total: Num = 0;
    for (const { value, kept } of settled) {
      if (!kept) continue;
      this.kept.push(value);
      total = add(total, worth(pool, value));
    }
    return total;
  }

  /** Modifiers apply in order, so only the first throw is clamped, and a replacement doesn't explode. */
  #rollDie(pool: Pool, settled: Settled[]): void {
    let start = this.throws.length;
    let value = 0;
    for (let depth = 0; ; depth++) {
      const die = this.#throw(pool);
      if (depth === 0) die.value = clamp(pool, die.face);
      if (depth < this.#explosionDepth && explodes(pool, die.value)) die.exploded = true;
      value += die.value;
      if (die.exploded && pool.explode?.compound) continue;
      if (pool.reroll) value = this.#reroll(pool, value, start);
      settled.push({ value, start, end: this.throws.length, kept: true });
      if (!die.exploded) return;
      start = this.throws.length;
      value = 0;
    }
  }

  #reroll(pool: Pool, first: number, start: number): number {
    let value = first;
    let replaced = start;
    while (rerolls(pool, value)) {
      for (const die of this.throws.slice(replaced)) {
        die.counted = false;
        die.rerolled = true;
      }
      replaced = this.throws.length;
      value = this.#throw(pool).value;
      if (pool.reroll?.once) break;
    }
    return value;
  }

  #select(pool: Pool, settled: readonly Settled[]): void {
    const { from, to } = keptRanks(pool, settled.length);
    settled
      .toSorted((a, b) => a.value - b.value)
      .forEach((die, rank) => {
        if (rank >= from && rank < to) return;
        die.kept = false;
        for (const thrown of this.throws.slice(die.start, die.end)) thrown.counted = false;
      });
  }

  #throw(pool: Pool): Throw {
    if (this.throws.length >= LIMITS.throws) refuse("too-many-throws", { limit: LIMITS.throws });
    const face = this.#source(pool);
    const die: Throw = { face, value: face, counted: true };
    this.throws.push(die);
    return die;
  }
}

/** A die that has exploded `explosionDepth` times explodes no more. */
export function rollDice(dice: Dice, source: FaceSource, explosionDepth = Infinity): Rolled {
  const roller = new Roller(source, explosionDepth);
  const total = roller.total(dice);
  return { total, dice: roller.throws, kept: roller.kept };
}

export function randomFaces(random: Random): FaceSource {
  return ({ sides }) => (sides === "F" ? random.below(3) - 1 : random.below(sides) + 1);
}

function typedFaces(faces: readonly number[], runOut: (pool: Pool) => never): FaceSource {
  let next = 0;
  return (pool) => {
    const face = faces[next++] ?? runOut(pool);
    const { lowest, highest } = faceRange(pool);
    if (Number.isInteger(face) && face >= lowest && face <= highest) return face + 0;
    return refuse("impossible-face", { face, die: `d${pool.sides}`, lowest, highest });
  };
}

/** Reads real dice: `faces` are as they fell, left to right, and must be exactly those that the roll needs. */
export function rollTyped(dice: Dice, faces: readonly number[]): Rolled {
  const given = faces.length;
  const rolled = rollDice(
    dice,
    typedFaces(faces, (pool) => refuse("too-few-faces", { dice: printDice(dice), given, die: `d${pool.sides}` })),
  );
  const needed = rolled.dice.length;
  return needed < given ? refuse("too-many-faces", { dice: printDice(dice), given, needed }) : rolled;
}

/** Stops a roll at the first die that has no face yet. */
class Unthrown {
  readonly pool: Pool;

  constructor(pool: Pool) {
    this.pool = pool;
  }
}

/** The pool whose die a person throws next, or `undefined` once `faces` complete the roll. */
export function nextDie(dice: Dice, faces: readonly number[]): Pool | undefined {
  const source = typedFaces(faces, (pool) => {
    throw new Unthrown(pool);
  });
  try {
    rollDice(dice, source);
    return undefined;
  } catch (stop) {
    if (stop instanceof Unthrown) return stop.pool;
    throw stop;
  }
}
