import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import type { Dice, Pool, RollGroup } from "./dice.js";
import { add, BINARY, compare, type Num, safe, UNARY } from "./number.js";
import { clamp, explodes, faceRange, rerolls } from "./pool.js";
import { printDice } from "./print-dice.js";
import type { Random } from "./random.js";
import { keptRanks, selects, worth } from "./tally.js";

/** Gives the face of the next die thrown. */
export type FaceSource = (pool: Pool) => number;

/** One throw of one die. */
export interface Die {
  readonly face: number;
  /** The face after clamping or penetrating. */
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

/** Up to here, comparing every pair of dice is quicker than setting up a sort. */
const SMALL_POOL = 16;

/** From the lowest. Of equal values, the earlier ranks lower. */
function rankOf(values: readonly number[], index: number): number {
  const value = values[index] ?? 0;
  let rank = 0;
  for (let other = 0; other < values.length; other++) {
    const rival = values[other] ?? 0;
    if (other < index ? rival <= value : rival < value) rank++;
  }
  return rank;
}

/** `rankOf` for every value at once. */
function ranksOf(values: readonly number[]): number[] {
  const order = [...values.keys()].sort((a, b) => (values[a] ?? 0) - (values[b] ?? 0));
  const ranks = values.map(() => 0);
  for (const [rank, index] of order.entries()) ranks[index] = rank;
  return ranks;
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
      case "group":
        return this.#rollGroup(dice);
      case "labelled":
        return this.total(dice.operand);
      case "unary":
        return UNARY[dice.operator](this.total(dice.operand));
      case "binary":
        return BINARY[dice.operator](this.total(dice.left), this.total(dice.right));
    }
  }

  #rollGroup(group: RollGroup): Num {
    const members = group.members.map((member) => {
      const [firstThrow, firstKept] = [this.throws.length, this.kept.length];
      const total = this.total(member);
      return { total, throws: this.throws.slice(firstThrow), kept: this.kept.splice(firstKept) };
    });
    const { from, to } = keptRanks(group, members.length);
    const counted = new Set(members.toSorted((a, b) => compare(a.total, b.total)).slice(from, to));
    let sum: Num = 0;
    for (const member of members) {
      if (counted.has(member)) {
        sum = add(sum, worth(group, member.total));
        for (const value of member.kept) this.kept.push(value);
      } else for (const die of member.throws) die.counted = false;
    }
    return sum;
  }

  #rollPool(pool: Pool): Num {
    const { kept } = this;
    const first = kept.length;
    if (selects(pool)) this.#rollAndSelect(pool);
    else for (let die = 0; die < pool.count; die++) this.#rollDie(pool, kept);
    let total = 0;
    for (let index = first; index < kept.length; index++) total = safe(total + worth(pool, kept[index] ?? 0));
    return total;
  }

  #rollAndSelect(pool: Pool): void {
    const values: number[] = [];
    let next = this.throws.length;
    for (let die = 0; die < pool.count; die++) this.#rollDie(pool, values);
    const { from, to } = keptRanks(pool, values.length);
    const ranks = values.length > SMALL_POOL ? ranksOf(values) : undefined;
    for (let index = 0; index < values.length; index++) {
      const rank = ranks?.[index] ?? rankOf(values, index);
      const isKept = rank >= from && rank < to;
      if (isKept) this.kept.push(values[index] ?? 0);
      next = this.#settle(pool, next, isKept);
    }
  }

  /** Passes over the throws that made one value, uncounts them unless it is kept, and gives the index after them. */
  #settle(pool: Pool, start: number, isKept: boolean): number {
    for (let index = start; ; ) {
      const die = this.throws[index++];
      if (die && !isKept) die.counted = false;
      if (!(die?.rerolled || (die?.exploded && pool.explode?.compound))) return index;
    }
  }

  /**
   * Adds to `values` the value of one die, and of each that it explodes into.
   * Modifiers apply in order, so only the first throw is clamped, and a replacement doesn't explode.
   */
  #rollDie(pool: Pool, values: number[]): void {
    let start = this.throws.length;
    let carried = 0;
    for (let depth = 0; ; depth++) {
      const face = this.#nextFace(pool);
      const shown = depth === 0 ? clamp(pool, face) : face;
      const value = depth > 0 && pool.explode?.penetrates ? shown - 1 : shown;
      const exploded = explodes(pool, shown) && depth < this.#explosionDepth;
      this.throws.push(exploded ? { face, value, counted: true, exploded } : { face, value, counted: true });
      if (exploded && pool.explode?.compound) {
        carried = safe(carried + value);
        continue;
      }
      const sum = carried === 0 ? value : safe(carried + value);
      values.push(pool.reroll ? this.#reroll(pool, sum, start) : sum);
      if (!exploded) return;
      start = this.throws.length;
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
      value = this.#nextFace(pool);
      this.throws.push({ face: value, value, counted: true });
      if (pool.reroll?.once) break;
    }
    return value;
  }

  #nextFace(pool: Pool): number {
    return this.throws.length < LIMITS.throws
      ? this.#source(pool)
      : refuse("too-many-throws", { limit: LIMITS.throws });
  }
}

/** A die that has exploded `explosionDepth` times explodes no more. */
export function rollDice(dice: Dice, source: FaceSource, explosionDepth = Infinity): Rolled {
  const roller = new Roller(source, explosionDepth);
  const total = roller.total(dice);
  return { total, dice: roller.throws, kept: roller.kept };
}

export function randomFaces(random: Random): FaceSource {
  return ({ sides }) => (typeof sides === "number" ? random.below(sides) + 1 : random.below(3) - 1);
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
