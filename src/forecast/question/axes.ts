// What a heat map varies when nobody has said.
import { type Num, toFloat } from "../../chance/number.js";
import { type Plain, toPlain } from "../../formula/value.js";
import { ATTACKER, type Field, TARGET } from "../../rulebook/rulebook.js";
import { statValue } from "../../rulebook/sheet.js";
import { nameOf, type Subject } from "../sweep-axis.js";
import type { Stage } from "./matchup.js";
import { statsBehind } from "./mattered.js";
import type { AxisChoice } from "./question.js";

/** A range of at most this many numbers is taken whole. Of a longer one, `SPAN` are. */
const WHOLE_RANGE = 12;
const SPAN = 10;
const USUAL_DICE = ["1d4", "1d6", "1d8", "1d10", "1d12"];

export interface Variable {
  /** Such as `attacker.level`. */
  readonly name: string;
  readonly subject: Subject;
  readonly field: Field;
}

export function variablesOf({ rulebook }: Pick<Stage, "rulebook">): Variable[] {
  const { stats, situation, rulings } = rulebook;
  const groups = [
    ["attacker", stats],
    ["target", stats],
    ["situation", situation],
    ["rulings", rulings],
  ] as const;
  return groups.flatMap(([subject, fields]) =>
    fields.map((field) => ({ name: nameOf({ subject, field }), subject, field })),
  );
}

export function presentValue({ scene }: Stage, { subject, field }: Variable): Plain | undefined {
  const sheet = scene.sheets[subject === "attacker" ? ATTACKER : TARGET];
  const isStat = subject === "attacker" || subject === "target";
  const value = isStat ? sheet && statValue(sheet, field, scene.rulings) : scene[subject][field.index];
  return value === undefined ? undefined : toPlain(value);
}

function numbersAround({ range }: Field, value: number, isCounted: boolean): string {
  const bound = (end: Num | undefined, otherwise: number): number => (end === undefined ? otherwise : toFloat(end));
  const floor = isCounted ? 1 : value >= 0 ? 0 : -Infinity;
  const [least, most] = [Math.ceil(bound(range?.from, floor)), Math.floor(bound(range?.to, Infinity))];
  if (most - least < WHOLE_RANGE) return `${least}..${most}`;
  const from = Math.max(least, Math.min(Math.round(value) - SPAN / 2, most - SPAN + 1));
  return `${from}..${from + SPAN - 1}`;
}

/** Blank for a field with options, which a sweep takes all of. */
export function usualValues(stage: Stage, variable: Variable): string {
  const { field } = variable;
  const value = presentValue(stage, variable);
  if (field.type.kind === "dice") return [...new Set([...USUAL_DICE, value ?? "1d6"])].join(", ");
  if (field.type.kind !== "number") return "";
  return numbersAround(field, typeof value === "number" ? value : 0, field === stage.rulebook.hp);
}

/** The stat that most likely decides a hit: a main one before the rest, then a number before options, and those before dice. */
function usualVariable(stage: Stage, role: "attacker" | "target"): string {
  const { hp } = stage.rulebook;
  const rank = (field: Field): number => {
    const isMain = field.isMain || (field.default === undefined && !field.isOptional && !field.computed);
    const kind = ["number", "word", "dice", "boolean"].indexOf(field.type.kind);
    return field === hp ? 7 : kind + (isMain && kind < 2 ? 0 : 2) + (field.group === "state" ? 8 : 0);
  };
  const [field = hp] = statsBehind(stage, role).toSorted((a, b) => rank(a) - rank(b));
  return nameOf({ subject: role, field });
}

/** The variable of the rows, which are the attacker's unless chosen, or of the columns, which are the target's. */
export function chosenVariable(stage: Stage, choice: AxisChoice, role: "attacker" | "target"): Variable {
  const variables = variablesOf(stage);
  const named = (wanted: string): Variable | undefined => variables.find(({ name }) => name === wanted);
  return named(choice.name) ?? (named(usualVariable(stage, role)) as Variable);
}
