import { type Fraction, fractionToFloat, printFraction } from "../chance/fraction.js";
import { overriding, sheetOf } from "../encounter/encounter.js";
import type { Sheet } from "../formula/frame.js";
import type { Plain } from "../formula/value.js";
import { LIMITS } from "../problem/limits.js";
import { type Problem, problemsOf, refuse } from "../problem/problem.js";
import { oddsOf } from "../resolve/odds.js";
import type { Scene } from "../resolve/scene.js";
import { FieldReader, type Given, type Synonyms } from "../rulebook/given.js";
import type { Action } from "../rulebook/rulebook.js";
import { type Pairing, solveDuel } from "./duel/duel.js";
import { Meter } from "./duel/meter.js";
import {
  checkCellCount,
  nameOf,
  type ResolvedAxis,
  readAxis,
  type Subject,
  type Variation,
  withoutOwnBonus,
} from "./sweep-axis.js";

/** The chance to hit, the mean damage, the chance to fell the target, or the attacker's chance to win a duel. */
export const MEASURES = ["hit", "damage", "fell", "duel"] as const;
export type Measure = (typeof MEASURES)[number];

/** What every cell starts from. The combatants are not sheets yet, because their defaults may follow what is varied. */
export interface SweepBase extends Pairing {
  /** A duel has none. */
  readonly ally?: Sheet;
  /** Another action than `attack`. A duel follows the tactic instead. */
  readonly action?: Action;
}

export interface SweepOptions {
  readonly synonyms?: Synonyms;
  /** Called after each cell. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface SweepAxis {
  /** Such as `attacker.level`. */
  readonly name: string;
  readonly subject: Subject;
  /** The field's position among the rulebook's stats, rulings or situation. */
  readonly index: number;
  readonly values: readonly Plain[];
}

/** A chance is 0 or 1 only when that is certain. `exact` is a fraction, which a duel doesn't have. */
export type SweepFigure = { readonly value: number; readonly exact?: string } | { readonly problem: Problem };

export interface Sweep {
  readonly measure: Measure;
  readonly axes: readonly SweepAxis[];
  /** A row for each value of the first axis, with a cell for each value of the second, or with one cell. */
  readonly cells: readonly (readonly SweepFigure[])[];
  /** Some dice could explode, and were followed only to the depth in `LIMITS`. */
  readonly isCutOff: boolean;
}

/** Making the two sheets, and setting a weighing up. */
const CELL_COST = 10_000;

function varied(base: SweepBase, { subject }: ResolvedAxis, given: Given): SweepBase {
  if (subject === "attacker" || subject === "target") return { ...base, [subject]: overriding(base[subject], given) };
  return { ...base, [subject]: base.rulebook[subject].map((field) => given.get(field) ?? base[subject][field.index]) };
}

function chanceCell(chance: Fraction): SweepFigure {
  const share = fractionToFloat(chance);
  const value = chance.denominator === 1n ? share : Math.min(1 - Number.EPSILON, Math.max(Number.MIN_VALUE, share));
  return { value, exact: printFraction(chance) };
}

function measured(base: SweepBase, measure: Measure, meter: Meter): { cell: SweepFigure; isCutOff: boolean } {
  const { rulebook, situation, rulings, action = rulebook.attack } = base;
  try {
    if (measure === "duel") {
      const { attackerWins, isCutOff } = solveDuel(base, { meter });
      return { cell: { value: attackerWins }, isCutOff };
    }
    const sheets = [sheetOf(base, base.attacker), sheetOf(base, base.target), base.ally];
    const scene: Scene = { rulebook, situation, rulings, sheets };
    const { hits, fellsTarget, damage, isCutOff } = oddsOf(action, scene, meter);
    if (measure !== "damage") return { cell: chanceCell(measure === "hit" ? hits : fellsTarget), isCutOff };
    return { cell: { value: fractionToFloat(damage.mean), exact: printFraction(damage.mean) }, isCutOff };
  } catch (error) {
    return { cell: { problem: problemsOf(error)[0] }, isCutOff: false };
  }
}

function readAxes(reader: FieldReader, variations: readonly Variation[]): [ResolvedAxis, ResolvedAxis?] {
  const [rows, columns] = variations.slice(0, 2).map((variation) => readAxis(reader, variation));
  if (!rows || variations.length > 2) return refuse("sweep-axes");
  if (columns && nameOf(rows) === nameOf(columns)) refuse("sweep-same-axis", { name: nameOf(rows) });
  return [withoutOwnBonus(reader, rows, columns), columns && withoutOwnBonus(reader, columns, rows)];
}

function plainAxis(axis: ResolvedAxis): SweepAxis {
  const { subject, field, points } = axis;
  return { name: nameOf(axis), subject, index: field.index, values: points.map(({ value }) => value) };
}

/** One measure across one or two stats, rulings or situation fields. A cell that can't be worked out holds the reason. */
export function sweep(
  base: SweepBase,
  variations: readonly Variation[],
  measure: Measure,
  { synonyms, onProgress }: SweepOptions = {},
): Sweep {
  const [rows, columns] = readAxes(new FieldReader(base.rulebook, synonyms), variations);
  const total = rows.points.length * (columns?.points.length ?? 1);
  checkCellCount(total);
  const mostInCell = measure === "duel" ? LIMITS.duelWork : LIMITS.weighingWork;
  let [done, spent, isCutOff] = [0, 0, false];
  const cellOf = (own: SweepBase): SweepFigure => {
    // A sweep that is on course to pass its limit is refused now rather than then.
    if (spent > LIMITS.duelWork / 2 + (LIMITS.sweepWork * done) / total) refuse("sweep-too-much-work");
    const meter = new Meter(mostInCell);
    const found = measured(own, measure, meter);
    spent += CELL_COST + meter.spent;
    isCutOff ||= found.isCutOff;
    done++;
    onProgress?.(done, total);
    return found.cell;
  };
  const cells = rows.points.map(({ given }) => {
    const row = varied(base, rows, given);
    return columns ? columns.points.map((point) => cellOf(varied(row, columns, point.given))) : [cellOf(row)];
  });
  return { measure, axes: (columns ? [rows, columns] : [rows]).map(plainAxis), cells, isCutOff };
}
