import { noticeableCutOff } from "../chance/cut-off.js";
import type { Dice } from "../chance/dice.js";
import { type Distribution, mean, printProbabilities } from "../chance/distribution.js";
import { printFraction } from "../chance/fraction.js";
import { type Num, toFloat } from "../chance/number.js";
import { canExplode } from "../chance/pool.js";
import { Random } from "../chance/random.js";
import { type Rolled, randomFaces, rollDice, rollTyped } from "../chance/roll.js";
import { weighDice } from "../chance/weigh-dice.js";
import { parseDice } from "../formula/notation.js";
import { toPlain } from "../formula/value.js";
import { Budget } from "../problem/budget.js";
import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import { cutOffErrorNotes, readingNotes } from "../report/dice-notes.js";
import type { Language } from "../report/language.js";
import { answering } from "./error.js";
import { seedFrom } from "./seed.js";

/** Exact probabilities in lowest terms, such as `"3/8"`. What can't happen is left out. */
export type Chances = Readonly<Record<string, string>>;

export interface DiceRequest {
  readonly notation: string;
  readonly lang?: Language;
}

export interface DiceAnswer {
  readonly min: number;
  readonly max: number;
  readonly mean: string;
  readonly distribution: Chances;
  /** With exploding dice: how many explosions of each die were followed. */
  readonly depth?: number;
  /** How the notation was read, where it could mean something else, and what a large cut-off has cost. */
  readonly notes?: readonly string[];
}

export interface RollRequest extends DiceRequest {
  readonly seed?: string;
  /** Real dice as they fell, left to right. */
  readonly faces?: readonly number[];
}

export interface RollAnswer {
  readonly total: number;
  /** Every die that was thrown, in order. */
  readonly faces: readonly number[];
  /** Absent when the faces were given. */
  readonly seed?: string;
  /** How the notation was read, where it could mean something else. */
  readonly notes?: readonly string[];
}

function notationIn({ notation }: DiceRequest): string {
  if (typeof notation === "string" || typeof notation === "number") return String(notation);
  return notation === undefined
    ? refuse("missing-key", { name: "notation" })
    : refuse("expected-text", {}, { within: ["notation"] });
}

export function chancesOf(distribution: Distribution<Num>): Chances {
  const printed = printProbabilities(distribution);
  return Object.fromEntries(distribution.values.map((value, index) => [toPlain(value), printed[index]]));
}

export function diceAnswer(parsed: Dice, distribution: Distribution<Num>, notes: readonly string[]): DiceAnswer {
  const { values } = distribution;
  return {
    min: toFloat(values[0] ?? 0),
    max: toFloat(values.at(-1) ?? 0),
    mean: printFraction(mean(distribution)),
    distribution: chancesOf(distribution),
    ...(canExplode(parsed) && { depth: LIMITS.explosionDepth }),
    ...(notes.length > 0 && { notes }),
  };
}

/** The exact distribution of some dice. */
export function dice(request: DiceRequest): DiceAnswer {
  return answering(request, (voice) => {
    const notation = notationIn(request);
    const parsed = parseDice(notation);
    const distribution = weighDice(parsed, new Budget());
    const notes = [...readingNotes(voice, notation, parsed), ...cutOffErrorNotes(voice, noticeableCutOff([parsed]))];
    return diceAnswer(parsed, distribution, notes);
  });
}

export function rollAnswer(
  { total, dice: thrown }: Rolled,
  seed: string | undefined,
  notes: readonly string[],
): RollAnswer {
  return { total: toFloat(total), faces: thrown.map(({ face }) => face), seed, ...(notes.length > 0 && { notes }) };
}

/** Not everything that a program can pass has a JSON form. */
function printStray(face: unknown): string {
  if (typeof face === "string") return JSON.stringify(face);
  return typeof face === "object" && face !== null ? "[…]" : String(face);
}

/** Rolls some dice, or adds up real ones. */
export function roll(request: RollRequest): RollAnswer {
  return answering(request, (voice) => {
    const notation = notationIn(request);
    const parsed = parseDice(notation);
    const notes = readingNotes(voice, notation, parsed);
    const { faces } = request;
    if (Array.isArray(faces)) {
      const stray = faces.findIndex((face) => typeof face !== "number");
      return stray < 0
        ? rollAnswer(rollTyped(parsed, faces), undefined, notes)
        : refuse("not-a-face", { value: printStray(faces[stray]) });
    }
    if (faces !== undefined && faces !== null) refuse("expected-list", { name: "faces" });
    const seed = seedFrom(request.seed);
    return rollAnswer(rollDice(parsed, randomFaces(Random.fromSeed(seed))), seed, notes);
  });
}
