// What a heat map varies when nobody has said.
import { type Num, toFloat } from "../../chance/number.js";
import { plainSigns } from "../../document/literals.js";
import { type Measure, type Sweep, sweep } from "../../forecast/sweep.js";
import { nameOf, type Subject } from "../../forecast/sweep-axis.js";
import { type Plain, toPlain } from "../../formula/value.js";
import { ATTACKER, type Field, TARGET } from "../../rulebook/rulebook.js";
import { changingFields, statValue } from "../../rulebook/sheet.js";
import type { StagedLineup } from "./lineup.js";
import { statsBehind } from "./mattered.js";

/** A range of at most this many numbers is taken whole. Of a longer one, `SPAN` are. */
const WHOLE_RANGE = 12;
const SPAN = 10;
const MOST_TRIED = 8;
export const USUAL_DICE = ["1d4", "1d6", "1d8", "1d10", "1d12"];

export interface AxisOption {
  /** Such as `attacker.level`. */
  readonly name: string;
  readonly subject: Subject;
  readonly field: Field;
}

export function variablesOf({ rulebook }: Pick<StagedLineup, "rulebook">): AxisOption[] {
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

function presentValue({ scene }: StagedLineup, { subject, field }: AxisOption): Plain | undefined {
  const sheet = scene.sheets[subject === "attacker" ? ATTACKER : TARGET];
  const isStat = subject === "attacker" || subject === "target";
  const value = isStat ? sheet && statValue(sheet, field, scene.rulings) : scene[subject][field.index];
  return value === undefined ? undefined : toPlain(value);
}

/** The row and the column of a map that have the values as they are now. Either is -1 if none has. */
export function presentCell(stage: StagedLineup, { axes }: Sweep): number[] {
  const variables = axes.map(({ name }) => findVariable(stage, name, "attacker"));
  const written = (variable: AxisOption): string => {
    const bonus = variablesOf(stage).find(
      ({ subject, field }) => subject === variable.subject && field.name === variable.field.bonus,
    );
    const added = bonus && !axes.some(({ name }) => name === bonus.name) ? Number(presentValue(stage, bonus) ?? 0) : 0;
    return `${presentValue(stage, variable)}${added > 0 ? "+" : ""}${added || ""}`;
  };
  const unspaced = (value: Plain): string => plainSigns(String(value)).replaceAll(" ", "");
  return variables.map((variable, at) => axes[at]?.values.map(unspaced).indexOf(unspaced(written(variable))) ?? -1);
}

/** The step keeps a map of percentages or hit points from covering only a sliver of them. */
function numbersAround({ range }: Field, value: number, isCounted: boolean): number[] {
  const bound = (end: Num | undefined, otherwise: number): number => (end === undefined ? otherwise : toFloat(end));
  const floor = isCounted ? 1 : value >= 0 ? 0 : -Infinity;
  const [least, most] = [Math.ceil(bound(range?.from, floor)), Math.floor(bound(range?.to, Infinity))];
  if (most - least < WHOLE_RANGE) return Array.from({ length: most - least + 1 }, (_, at) => least + at);
  const step = Math.abs(value) < 4 * SPAN ? 1 : 10 ** Math.floor(Math.log10(Math.abs(value))) / 2;
  const near = Array.from({ length: 2 * SPAN + 1 }, (_, at) => Math.round(value) + (at - SPAN) * step);
  const allowed = near.filter((each) => each >= least && each <= most);
  const start = Math.max(0, Math.min(allowed.indexOf(Math.round(value)) - SPAN / 2, allowed.length - SPAN));
  return allowed.slice(start, start + SPAN);
}

/** Every option, some common dice, or numbers around the present one. */
export function usualValues(stage: StagedLineup, variable: AxisOption): Plain[] {
  const { field } = variable;
  const value = presentValue(stage, variable);
  if (field.type.kind === "word") return [...field.type.words];
  if (field.type.kind === "dice") return [...new Set([...USUAL_DICE, value ?? "1d6"])];
  if (field.type.kind !== "number") return [false, true];
  return numbersAround(field, typeof value === "number" ? value : 0, field === stage.rulebook.hp);
}

/** One role's stats that the rules read, the likeliest to make a good map first. Hit points are always among them. */
function candidatesOf(stage: StagedLineup, role: "attacker" | "target"): AxisOption[] {
  const { rulebook } = stage;
  const rank = (field: Field): number => {
    const { type, isMain, isOptional, computed } = field;
    const isMinor = !isMain && (field.default !== undefined || isOptional || computed !== undefined);
    const isUnwieldy = type.kind === "boolean" || (type.kind === "word" && type.words.size > WHOLE_RANGE);
    const flaws = [changingFields(rulebook).includes(field), isUnwieldy, isMinor, type.kind !== "number"];
    return flaws.reduce((sum, isFlawed) => 2 * sum + Number(isFlawed), 0);
  };
  const fields = [...new Set([...statsBehind(stage, role), rulebook.hp])].sort((a, b) => rank(a) - rank(b));
  return fields.map((field) => ({ name: nameOf({ subject: role, field }), subject: role, field }));
}

/** The variable of that name, or else a guess that costs nothing. */
export function findVariable(stage: StagedLineup, name: string, role: "attacker" | "target"): AxisOption {
  return variablesOf(stage).find((each) => each.name === name) ?? (candidatesOf(stage, role)[0] as AxisOption);
}

/** The first of a role's likely stats that moves the measure, as a few trial cells show. `taken` is the other axis. */
export function tellingVariable(
  stage: StagedLineup,
  role: "attacker" | "target",
  measure: Measure,
  taken?: AxisOption,
): AxisOption {
  const moves = (variable: AxisOption): boolean => {
    const all = usualValues(stage, variable);
    const values = [...new Set([all[0], all[all.length >> 1], all.at(-1)])].filter((value) => value !== undefined);
    if (values.length < 2) return false;
    const { cells } = sweep(stage, [{ name: variable.name, values }], measure === "duel" ? "damage" : measure);
    return new Set(cells.flat().flatMap((cell) => ("value" in cell ? [cell.value] : []))).size > 1;
  };
  const isFree = ({ name }: AxisOption): boolean => name !== taken?.name;
  const candidates = candidatesOf(stage, role).filter(isFree);
  return (
    candidates.slice(0, MOST_TRIED).find(moves) ?? candidates[0] ?? (variablesOf(stage).find(isFree) as AxisOption)
  );
}
