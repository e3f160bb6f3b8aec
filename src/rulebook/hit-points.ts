import type { Dice } from "../chance/dice.js";
import { mean } from "../chance/distribution.js";
import { BINARY, floor, type Num } from "../chance/number.js";
import type { Random } from "../chance/random.js";
import { randomFaces, rollDice } from "../chance/roll.js";
import { weighDice } from "../chance/weigh-dice.js";
import { plainSigns } from "../document/literals.js";
import { textIn } from "../document/read.js";
import { scalar, type Tree } from "../document/tree.js";
import { parseDice } from "../formula/notation.js";
import { type Plain, toPlain } from "../formula/value.js";
import { Budget } from "../problem/budget.js";
import { inContext, refuse } from "../problem/problem.js";
import type { Field } from "./rulebook.js";
import { isLowestTerms, readValue } from "./values.js";
import { HAS_DIE, routineIn } from "./written-dice.js";

/** The dice behind a creature's hit points. */
export interface HpRoll {
  readonly dice: Dice;
  /** No number was given, so their average stands in until they are rolled. */
  readonly isDue: boolean;
}

/** Hit points as they are written: `12`, `12/24`, `2d8+2` or `45 (6d10+12)`. */
export interface HitPoints {
  readonly now: Num;
  readonly full?: Num;
  readonly roll?: HpRoll;
}

const NOW_AND_FULL = /^(-?\d+(?:[.,]\d+)?) ?\/ ?(\d+(?:[.,]\d+)?)$/;
const NUMBER_AND_DICE = /^([-+\d.,/ ]*\d) ?\((.+)\)$/;

/** Nobody joins a fight fallen, or outside the stat's range. */
export function fittedHp({ range }: Field, rolled: Num): Num {
  const raised = BINARY.max(floor(rolled), BINARY.max(1, range?.from ?? 1));
  return BINARY.min(raised, range?.to ?? raised);
}

export function rollHp(hp: Field, dice: Dice, random: Random): Num {
  return fittedHp(hp, rollDice(dice, randomFaces(random)).total);
}

/** Rounded down, as stat blocks print it. */
function averageHp(hp: Field, dice: Dice): Num {
  const { numerator, denominator } = mean(weighDice(dice, new Budget()));
  return fittedHp(hp, Number(numerator / denominator));
}

/** Where hit points can be fractions, `1/2` and `22/3` are fractions, and `12/24` still isn't. */
function isFraction(hp: Field, top: number, bottom: number): boolean {
  return hp.allowsFractions && isLowestTerms(top, bottom) && (bottom <= 4 || top > bottom);
}

function readAmounts(hp: Field, text: string): HitPoints {
  const read = (amount: string): Num => readValue(hp, scalar(amount)) as Num;
  const [, now, full] = NOW_AND_FULL.exec(text) ?? [];
  if (!now || !full || isFraction(hp, Math.abs(Number(now)), Number(full))) return { now: read(text) };
  return { now: read(now), full: read(full) };
}

function readDice(text: string): Dice {
  return routineIn(text) ? refuse("several-values", { value: text }) : parseDice(text);
}

export function readHitPoints(hp: Field, tree: Tree): HitPoints {
  return inContext({ place: tree.place }, () => {
    const text = textIn(tree);
    // A sign such as ½ is a fraction, though it has a slash once it is made plain.
    if (!HAS_DIE.test(text)) return readAmounts(hp, text.replace(/^[\p{Pd}−]/u, "-"));
    const [, amounts, dice] = NUMBER_AND_DICE.exec(plainSigns(text)) ?? [];
    if (amounts && dice) return { ...readAmounts(hp, amounts), roll: { dice: readDice(dice), isDue: false } };
    const roll = { dice: readDice(text), isDue: true };
    return { now: averageHp(hp, roll.dice), roll };
  });
}

/** The reverse of reading them, but for the full hit points, which have a key of their own. */
export function printHitPoints(now: Plain | undefined, { dice, isDue }: HpRoll): string {
  return isDue ? String(toPlain(dice)) : `${now} (${toPlain(dice)})`;
}
