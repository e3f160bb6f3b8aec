import { add, compare, divide, floor, multiply, type Num, negate, subtract } from "../chance/number.js";
import { parseNumber } from "../document/literals.js";
import { scalar } from "../document/tree.js";
import { type Plain, toPlain } from "../formula/value.js";
import { LIMITS } from "../problem/limits.js";
import { unknownName } from "../problem/names.js";
import { inContext, Refusal, refuse } from "../problem/problem.js";
import type { FieldReader, Given } from "../rulebook/given.js";
import { labelsOf } from "../rulebook/phrases.js";
import type { Field } from "../rulebook/rulebook.js";

/** One thing to vary, as a person writes it. */
export interface Variation {
  /** `attacker.STAT`, `target.STAT`, a ruling or a situation field. */
  readonly name: string;
  /** A list, or text such as `1..20`, `0..100:10` or `1d6,1d8`. Without it: every option, or the field's whole range. */
  readonly values?: string | readonly Plain[];
}

export type Subject = "attacker" | "target" | "rulings" | "situation";

export interface ResolvedAxis {
  readonly subject: Subject;
  readonly field: Field;
  /** A value such as `3+1` gives two fields. */
  readonly points: readonly { readonly value: Plain; readonly given: Given }[];
}

const ROLES = ["attacker", "target"] as const;
const SETTINGS = ["rulings", "situation"] as const;
const RUN = /^(.+?)\.{2,3}(.+?)(?::(.+))?$/;

export function nameOf({ subject, field }: Pick<ResolvedAxis, "subject" | "field">): string {
  return subject === "attacker" || subject === "target" ? `${subject}.${field.name}` : field.name;
}

/** `otherNames` are suggested too. */
export function findStat(reader: FieldReader, name: string, otherNames: readonly string[] = []): Field {
  const { stats } = reader.rulebook;
  const field = reader.find("stats", name);
  if (field) return field;
  const known = [...stats.map((each) => each.name), ...otherNames];
  throw new Refusal([unknownName("unknown-stat", name, known, { labels: labelsOf(stats) })]);
}

function findField(reader: FieldReader, name: string): Pick<ResolvedAxis, "subject" | "field"> {
  const { rulings, situation } = reader.rulebook;
  const role = ROLES.find((each) => name.startsWith(`${each}.`));
  if (role) return { subject: role, field: findStat(reader, name.slice(role.length + 1)) };
  for (const subject of SETTINGS) {
    const field = reader.find(subject, name);
    if (field) return { subject, field };
  }
  if (reader.find("stats", name)) refuse("sweep-whose-stat", { name });
  const known = [...rulings, ...situation].map((field) => field.name);
  throw new Refusal([
    unknownName("sweep-unknown-field", name, known, { labels: labelsOf([...rulings, ...situation]) }),
  ]);
}

export function checkCellCount(count: number): void {
  if (count > LIMITS.sweepCells) refuse("sweep-too-many-cells", { count, limit: LIMITS.sweepCells });
}

/** From one number to another, upward or downward. */
function numbersBetween(from: Num, to: Num, size: Num): Plain[] {
  const step = compare(from, to) > 0 ? negate(size) : size;
  const count = floor(divide(subtract(to, from), step)) + 1;
  checkCellCount(count);
  return Array.from({ length: count }, (_, index) => toPlain(add(from, multiply(step, index))));
}

function everyValue({ type, range }: Field, name: string): Plain[] {
  if (type.kind === "boolean") return [false, true];
  if (type.kind === "word") return [...type.words];
  if (range?.from === undefined || range.to === undefined) return refuse("sweep-needs-values", { name });
  return numbersBetween(range.from, range.to, 1);
}

function valuesOfItem(item: string): Plain[] {
  const [, ...parts] = RUN.exec(item) ?? [];
  if (parts.length === 0 && !item.includes("..")) return [item];
  const [from, to, step] = [parts[0] ?? "", parts[1] ?? "", parts[2] ?? "1"].map(parseNumber);
  const isSound = from !== undefined && to !== undefined && step !== undefined && compare(step, 0) > 0;
  return isSound ? numbersBetween(from, to, step) : refuse("sweep-bad-range", { text: item });
}

/** Semicolons part a list whose items hold commas. A comma between brackets, as in `max(1d4, 2)`, parts nothing. */
export function splitList(text: string): string[] {
  if (text.includes(";")) return text.split(";").flatMap((item) => item.trim() || []);
  const items = [""];
  let depth = 0;
  for (const character of text) {
    depth += Number(character === "(") - Number(character === ")");
    if (character === "," && depth === 0) items.push("");
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim());
}

function valuesIn(text: string): Plain[] {
  const values: Plain[] = [];
  for (const item of splitList(text)) checkCellCount(values.push(...valuesOfItem(item)));
  return values;
}

/** The values of a variation, one by one and as yet unread. */
export function writtenValues({ name, values }: Variation, otherwise: () => readonly Plain[]): readonly Plain[] {
  const written =
    typeof values === "string" ? inContext({ within: name }, () => valuesIn(values)) : (values ?? otherwise());
  if (written.length === 0 || written.includes("")) refuse("sweep-needs-values", { name });
  checkCellCount(written.length);
  return written;
}

export function readPoints(reader: FieldReader, field: Field, variation: Variation): ResolvedAxis["points"] {
  return writtenValues(variation, () => everyValue(field, variation.name)).map((text) => {
    const given = new Map(reader.read(field, scalar(String(text))));
    return { value: given.size === 1 ? toPlain(given.get(field) ?? text) : text, given };
  });
}

export function readAxis(reader: FieldReader, variation: Variation): ResolvedAxis {
  const { subject, field } = findField(reader, variation.name);
  return { subject, field, points: readPoints(reader, field, variation) };
}

/** Where `3+1` is a value, `3` has no bonus, whatever the combatant's own is. The other axis may vary the bonus, though. */
export function withoutOwnBonus(
  reader: FieldReader,
  axis: ResolvedAxis,
  other: ResolvedAxis | undefined,
): ResolvedAxis {
  const bonus = axis.field.bonus === undefined ? undefined : reader.find("stats", axis.field.bonus);
  if (!bonus || (other?.subject === axis.subject && other.field === bonus)) return axis;
  return {
    ...axis,
    points: axis.points.map(({ value, given }) => ({ value, given: new Map([[bonus, 0], ...given]) })),
  };
}
