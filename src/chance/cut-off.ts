// How far the odds are from the truth, given that they follow only so many explosions of a die.

import { Budget } from "../problem/budget.js";
import { LIMITS } from "../problem/limits.js";
import { refuse, unlessRefused } from "../problem/problem.js";
import type { Dice, Pool } from "./dice.js";
import { mean } from "./distribution.js";
import { fractionToFloat } from "./fraction.js";
import { toFloat } from "./number.js";
import { totalOf } from "./polynomial.js";
import { clamp, explodes, faceRange, poolsOf } from "./pool.js";
import { selects, worth } from "./tally.js";
import { chainOf, type Throw } from "./throws.js";
import { weighDice } from "./weigh-dice.js";

/** Less than this doesn't show in a percentage. */
const NOTICEABLE = 0.001;
/** Cutting this rarely leaves a mean right to three figures. */
const NEGLIGIBLE = 0.000_1;
const DEPTHS = [LIMITS.explosionDepth, 15, 20, 30, 45, 70, 100, 150, 250, 500, 1000];

export interface CutOff {
  readonly dice: Dice;
  /** The chance that a roll has a die which the odds cut short. */
  readonly chance: number;
  /** The mean of the dice as they are really rolled. Absent where it would take too long to work out. */
  readonly trueMean?: number;
}

/** The share of its faces on which a die explodes: at its first throw, which is clamped, and at each later one. */
function explosiveness(pool: Pool): { count: number; first: number; later: number } {
  const { lowest, highest } = faceRange(pool);
  let [first, later] = [0, 0];
  for (let face = lowest; face <= highest; face++) {
    first += Number(explodes(pool, clamp(pool, face)));
    later += Number(explodes(pool, face));
  }
  const sides = highest - lowest + 1;
  return { count: pool.count, first: first / sides, later: later / sides };
}

/** Gives the chance that some die would explode more often than a depth. */
function chanceOfCut(dice: Dice): (depth: number) => number {
  const pools = poolsOf(dice)
    .filter(({ explode }) => explode)
    .map(explosiveness);
  return (depth) =>
    1 - pools.reduce((whole, { count, first, later }) => whole * (1 - first * later ** depth) ** count, 1);
}

/** A depth at which the chance that any of these rolls is cut short is below `chance`, if there is one. */
export function depthBelow(rolls: readonly Dice[], chance: number): number | undefined {
  const chances = [...new Set(rolls)].map(chanceOfCut);
  return DEPTHS.find((depth) => chances.reduce((sum, chanceAt) => sum + chanceAt(depth), 0) < chance);
}

/** Where every throw counts by itself, the further throws make a geometric series. */
function meanOfThrows(pool: Pool, budget: Budget): number {
  const [first, later] = chainOf({ ...pool, explode: { ...pool.explode, compound: false } }, 2, budget);
  const goesOn = ({ continues, total }: Throw): number => Number(totalOf(continues)) / Number(total);
  const meanOf = ({ stops, continues, total }: Throw): number =>
    [stops, continues]
      .flatMap(({ values, weights }) => values.map((value, at) => worth(pool, value) * Number(weights[at])))
      .reduce((sum, part) => sum + part, 0) / Number(total);
  return pool.count * (meanOf(first) + (later ? (goesOn(first) * meanOf(later)) / (1 - goesOn(later)) : 0));
}

/** Exactly where means can be added and multiplied, and elsewhere by following many more explosions. */
function trueMean(dice: Dice, budget: Budget): number {
  const of = (part: Dice): number => trueMean(part, budget);
  if (dice.kind === "labelled") return of(dice.operand);
  if (dice.kind === "binary") {
    const { operator, left, right } = dice;
    if (operator === "+") return of(left) + of(right);
    if (operator === "-") return of(left) - of(right);
    if (operator === "*") return of(left) * of(right);
    if (operator === "/" && right.kind === "constant") return of(left) / toFloat(right.value);
  }
  if (dice.kind === "pool" && dice.explode && !selects(dice)) {
    if (!dice.explode.compound || !(dice.reroll || dice.success)) return meanOfThrows(dice, budget);
  }
  const chanceAt = chanceOfCut(dice);
  const depth = DEPTHS.find((each) => chanceAt(each) < NEGLIGIBLE) ?? refuse("too-much-work");
  return fractionToFloat(mean(weighDice(dice, budget, depth)));
}

/** That of the roll which is most often cut short, if it makes a difference to see. Give only dice that were weighed. */
export function noticeableCutOff(rolls: readonly Dice[]): CutOff | undefined {
  const [worst] = rolls
    .map((dice) => ({ dice, chance: chanceOfCut(dice)(LIMITS.explosionDepth) }))
    .filter(({ chance }) => chance >= NOTICEABLE)
    .sort((a, b) => b.chance - a.chance);
  return worst && { ...worst, trueMean: unlessRefused(() => trueMean(worst.dice, new Budget())) };
}
