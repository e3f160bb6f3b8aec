import { toFloat } from "../../chance/number.js";
import { type Shape, shapesIn } from "../../formula/expression.js";
import type { Sheet } from "../../formula/frame.js";
import { reachableShapes, statsRead } from "../../rulebook/reads.js";
import { type Action, type Field, ROLES, type Rulebook } from "../../rulebook/rulebook.js";
import { changingFields } from "../../rulebook/sheet.js";
import { keyOf } from "../keys.js";

/** By role: the indexes of the stats that something reads. */
export type Reads = readonly (readonly number[])[];

export function readsIn({ stats }: Rulebook, shapes: readonly Shape[]): Reads {
  return ROLES.map((_, role) => [...statsRead(stats, shapes, role)]);
}

export function unionOf(all: readonly Reads[]): Reads {
  return ROLES.map((_, role) => [...new Set(all.flatMap((reads) => reads[role] ?? []))]);
}

/** What decides whether an action can be taken, at how many targets and how often. */
function reachShapes({ slots, requires, targets, times }: Action): Shape[] {
  const formulas = [...requires, targets, times].flatMap((formula) => formula?.expression ?? []);
  return reachableShapes(slots, formulas);
}

/** What decides which action a combatant takes. */
export function tacticShapes({ tactic }: Rulebook): Shape[] {
  return tactic.flatMap(({ action, when }) => [...(when ? shapesIn(when.expression) : []), ...reachShapes(action)]);
}

/** A guess for a number that changes, unless it starts higher or has a range. */
const USUAL_SPAN = 10;

function spanOf({ type, range, index }: Field, sheets: readonly Sheet[]): number {
  if (type.kind === "word") return type.words.size;
  if (type.kind !== "number") return 2;
  const highest = Math.max(...sheets.map(({ values }) => Math.abs(toFloat((values[index] ?? 0) as number))));
  const whole =
    range?.from !== undefined && range.to !== undefined ? toFloat(range.to) - toFloat(range.from) : Infinity;
  return 1 + Math.min(whole, Math.max(USUAL_SPAN, highest));
}

/** A guess at how many distinct values of what is read a simulation will meet, from the starting sheets alone. */
export function guessCases(rulebook: Rulebook, reads: Reads, sheets: readonly Sheet[]): number {
  const factors = reads.flatMap((stats) => [
    new Set(sheets.map(({ values }) => keyOf(values, stats))).size,
    ...changingFields(rulebook).flatMap((field) => (stats.includes(field.index) ? spanOf(field, sheets) : [])),
  ]);
  return factors.reduce((product, factor) => product * factor, 1);
}
