import type { Num } from "../chance/number.js";
import { NameIndex, unknownName } from "../problem/names.js";
import { Refusal, refuse } from "../problem/problem.js";
import { asNumber, commonType, isNumeric, wrongType } from "./coerce.js";
import type { Context } from "./context.js";
import { type Expression, expression } from "./expression.js";
import type { Frame } from "./frame.js";
import { itemOf } from "./members.js";
import { constantDice } from "./notation.js";
import { checkWords } from "./operators.js";
import { placeOf, type Span, type Syntax, type SyntaxOf } from "./syntax.js";
import { type Axis, indexOn, type Table, type ValueType } from "./table.js";
import { isDice, toPlain, type Value } from "./value.js";

type Key = Expression<Num | string>;

function compileKey(axis: Axis, syntax: Syntax, context: Context): Key {
  const key = context.compile(syntax);
  if (key.type.kind === "word" && (axis.words.size > 0 || !isNumeric(key.type))) {
    checkWords(key.type.words, axis.words, syntax);
    return key as Key;
  }
  return axis.ranges.length > 0 ? asNumber(key, syntax) : wrongType(key.type, "word", syntax);
}

/** The one type of the columns that a key can lead to. */
function typeUnder(table: Table, column: Key, at: Span): ValueType {
  const indexes =
    column.type.kind === "word"
      ? [...column.type.words].map((word) => table.columns.words.get(word))
      : table.columns.ranges.map(({ index }) => index);
  return table.columnTypes
    .filter((_, index) => indexes.includes(index))
    .reduce((a, b) => commonType(a, b) ?? refuse("mixed-columns", { table: table.name }, { place: placeOf(at) }));
}

/** `column` is a key, or the index of a column that is known beforehand. */
function cell(table: Table, row: Key, column: Key | number, at: Span): Expression {
  const isFixed = typeof column === "number";
  const type = isFixed ? (table.columnTypes[column] as ValueType) : typeUnder(table, column, at);
  const keys = isFixed ? [row] : [row, column];
  const find = (frame: Frame): Value | undefined => {
    const columnIndex = isFixed ? column : indexOn(table.columns, column.run(frame));
    return table.cells[indexOn(table.rows, row.run(frame)) ?? -1]?.[columnIndex ?? -1];
  };
  const missing = (frame: Frame): never => {
    const values = keys.map((key) => key.run(frame));
    const details = { place: placeOf(at) };
    [table.rows, table.columns].forEach((axis, index) => {
      const key = values[index];
      if (key === undefined || indexOn(axis, key) !== undefined) return;
      const [first = "", last = ""] = [axis.headings[0], axis.headings.at(-1)];
      refuse("off-the-table", { table: table.name, key: String(toPlain(key)), first, last }, details);
    });
    return refuse("empty-cell", { table: table.name, keys: values.map(toPlain).join(", ") }, details);
  };
  return expression({
    type,
    shape: { kind: "cell", table, column: isFixed ? column : undefined },
    parts: keys,
    run: (frame) => {
      const value = find(frame) ?? missing(frame);
      return type.kind === "dice" && !isDice(value) ? constantDice(value as Num) : value;
    },
    exists: (frame) => keys.every((key) => key.exists?.(frame) ?? true) && find(frame) !== undefined,
  });
}

/** One column of the row that a key leads to, as in `attacker.weapon.range`. */
export function columnOf(table: Table, row: Expression, name: string, at: Span): Expression {
  const column = new NameIndex(table.columns.words).find(name);
  if (column !== undefined) return cell(table, row as Key, column, at);
  throw new Refusal([unknownName("unknown-column-of-table", name, table.columns.words.keys(), { place: placeOf(at) })]);
}

/** `table[row]`, `table[row, column]`, or with `member`, `table[row].column`. */
export function lookup(syntax: SyntaxOf<"lookup">, context: Context, member?: SyntaxOf<"member">): Expression {
  const looked = context.compile(syntax.table);
  const { type } = looked;
  const [position, second] = syntax.keys;
  if (type.kind === "list" && position && !second && !member)
    return itemOf(looked, asNumber(context.compile(position), position), syntax);
  if (type.kind !== "table") return wrongType(type, "table", syntax.table);
  const { table } = type;
  const [rowSyntax, columnSyntax, extra] = syntax.keys;
  const hasColumn = columnSyntax !== undefined || member !== undefined || table.columnTypes.length === 1;
  if (!rowSyntax || extra || !hasColumn) return refuse("key-count", { table: table.name }, { place: placeOf(syntax) });
  const row = compileKey(table.rows, rowSyntax, context);
  if (member) return columnOf(table, row, member.name, member);
  return cell(table, row, columnSyntax ? compileKey(table.columns, columnSyntax, context) : 0, syntax);
}
