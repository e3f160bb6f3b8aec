import type { Dice } from "../chance/dice.js";
import type { Num } from "../chance/number.js";
import { refuse } from "../problem/problem.js";
import { DICE, type Expression, expression, NUMBER, type Type } from "./expression.js";
import { constantDice } from "./notation.js";
import { placeOf, type Span, textOf } from "./syntax.js";
import type { Table, ValueType } from "./table.js";
import { refuseDiceFromElsewhere } from "./unrolled.js";
import type { Value } from "./value.js";

/** A cell such as `×2`, `50%` or `12C` was meant as a number, but made its whole column words. */
function wordWithDigits(type: Type): string | undefined {
  if (type.kind !== "word") return undefined;
  const [cells, other] = type.table?.columnTypes ?? [type];
  return cells?.kind === "word" && !other ? [...cells.words].find((word) => /\d/.test(word)) : undefined;
}

export function wrongType(found: Type, wanted: Type["kind"] | "value", at: Span): never {
  const details = { place: placeOf(at) };
  if (isDiceLike(found) && wanted === "number") refuse("unrolled-dice", { formula: textOf(at) }, details);
  const word = wanted === "number" ? wordWithDigits(found) : undefined;
  if (word !== undefined) refuse("word-for-number", { formula: textOf(at), word }, details);
  return refuse(
    "wrong-type",
    { formula: textOf(at), found: isSomeone(found) ? "combatant" : found.kind, wanted },
    details,
  );
}

/** Options with one number each, such as ranks, count as that number in arithmetic. Those with dice count as the dice. */
function amountsOf(type: Type, kind: "number" | "dice"): Table | undefined {
  const table = type.kind === "word" ? type.table : undefined;
  const hasAmounts = table?.columnTypes.length === 1 && table.columnTypes[0]?.kind === kind;
  return hasAmounts && table.cells.every(([cell]) => cell !== undefined) ? table : undefined;
}

function amountOf<T extends Value>(option: Expression, table: Table): Expression<T> {
  const { run, exists } = option;
  const amounts = new Map([...table.rows.words].map(([word, row]) => [word, table.cells[row]?.[0]]));
  return expression({
    type: table.columnTypes[0] as ValueType,
    shape: { kind: "cell", table, column: 0 },
    parts: [option],
    run: (frame) => amounts.get(run(frame) as string) as T,
    exists,
  });
}

export function isNumeric(type: Type): boolean {
  return type.kind === "number" || type.kind === "roll" || amountsOf(type, "number") !== undefined;
}

export function isDiceLike(type: Type): boolean {
  return type.kind === "dice" || amountsOf(type, "dice") !== undefined;
}

export function asNumber(given: Expression, at: Span): Expression<Num> {
  const { type } = given;
  if (type.kind === "number") return given as Expression<Num>;
  if (type.kind === "roll") return type.total() as Expression<Num>;
  refuseDiceFromElsewhere(given, at);
  return amountOf(given, amountsOf(type, "number") ?? wrongType(type, "number", at));
}

export function asBoolean(given: Expression, at: Span): Expression<boolean> {
  return given.type.kind === "boolean" ? (given as Expression<boolean>) : wrongType(given.type, "boolean", at);
}

/** A plain number serves wherever dice do. */
export function asDice(given: Expression, at: Span): Expression<Dice> {
  if (given.type.kind === "dice") return given as Expression<Dice>;
  const table = amountsOf(given.type, "dice");
  if (table) return amountOf(given, table);
  const number = isNumeric(given.type) ? asNumber(given, at) : wrongType(given.type, "dice", at);
  const { run, exists } = number;
  return expression({ type: DICE, parts: [number], run: (frame) => constantDice(run(frame)), exists });
}

/** A combatant, or one that a condition remembers. */
export function isSomeone(type: Type): boolean {
  return type.kind === "combatant" || (type.kind === "word" && type.isIdentity === true);
}

export function asIdentity(given: Expression, at: Span): Expression {
  if (given.type.kind === "combatant") return given.type.identity(at);
  return isSomeone(given.type) ? given : wrongType(given.type, "combatant", at);
}

/** Something that can be stored, shown or chosen between. A roll stands for its total. */
export function asValue(given: Expression, at: Span): Expression & { readonly type: ValueType } {
  const { kind } = given.type;
  const isValue = kind === "number" || kind === "boolean" || kind === "dice" || kind === "list" || kind === "word";
  if (!isValue && kind !== "roll") wrongType(given.type, "value", at);
  return (isValue ? given : asNumber(given, at)) as Expression & { readonly type: ValueType };
}

/** The one type that holds values of both, if there is one. Numbers widen to dice. */
export function commonType(a: ValueType, b: ValueType): ValueType | undefined {
  if (isSomeone(a) || isSomeone(b)) return isSomeone(a) && isSomeone(b) ? a : undefined;
  if (a.kind === "word" && b.kind === "word") {
    const words = new Set([...a.words, ...b.words]);
    const table = [a.table, b.table].find((known) => known && [...words].every((word) => known.rows.words.has(word)));
    return !table && isNumeric(a) && isNumeric(b) ? NUMBER : { kind: "word", words, table };
  }
  if (a.kind === b.kind) return a;
  if (isNumeric(a) && isNumeric(b)) return NUMBER;
  return [a, b].every((type) => isDiceLike(type) || isNumeric(type)) ? DICE : undefined;
}

export function asType(given: Expression, wanted: ValueType, at: Span): Expression {
  if (wanted.kind === "number") return asNumber(given, at);
  if (wanted.kind === "dice") return asDice(given, at);
  if (isSomeone(wanted)) return asIdentity(given, at);
  if (isSomeone(given.type)) return wrongType(given.type, wanted.kind, at);
  return given.type.kind === wanted.kind ? given : wrongType(given.type, wanted.kind, at);
}
