import type { Dice } from "../chance/dice.js";
import { add, compare, isComparator, type Num, printNumber } from "../chance/number.js";
import { partsOf, poolsOf } from "../chance/pool.js";
import { parseNumber, parseRange, parseYesNo } from "../document/literals.js";
import type { Scalar } from "../document/tree.js";
import { BOOLEAN, DICE, NUMBER, type ValueType } from "../formula/expression.js";
import { constantDice, parseDice } from "../formula/notation.js";
import type { Axis, Range, Table } from "../formula/table.js";
import { isDice, type Value } from "../formula/value.js";
import { inContext, refuse, unlessRefused } from "../problem/problem.js";
import { NO_CELL, readGrid, type TableCell } from "./table-grid.js";

type KeyedRange = Range & { readonly index: number; readonly cell: TableCell };

const EMPTY = /^[\p{Pd}−]*$/u;

function within<T>(cell: TableCell, read: () => T): T {
  try {
    return read();
  } catch (error) {
    return inContext({ place: cell.place() }, () => {
      throw error;
    });
  }
}

function byStart(a: Range, b: Range): number {
  return a.from === undefined ? -1 : b.from === undefined ? 1 : compare(a.from, b.from);
}

/** A list of single numbers, such as die sizes, may skip some. Ranges are meant to cover everything. */
function checkCoverage(ranges: readonly KeyedRange[]): void {
  const hasSpans = ranges.some(({ from, to }) => from === undefined || to === undefined || compare(from, to) !== 0);
  ranges.forEach(({ from, to, cell }, position) => {
    const isBackwards = from !== undefined && to !== undefined && compare(from, to) > 0;
    if (isBackwards) refuse("backwards-range", { range: cell.text }, { place: cell.place() });
    const before = ranges[position - 1];
    if (!before) return;
    const pair = { first: before.cell.text, second: cell.text };
    if (before.to === undefined || from === undefined || compare(before.to, from) >= 0) {
      refuse("ranges-overlap", pair, { place: cell.place() });
    }
    const next = add(before.to, 1);
    if (hasSpans && compare(next, from) < 0)
      refuse("ranges-gap", { ...pair, missing: printNumber(next) }, { place: cell.place() });
  });
}

/** A heading is a word, a number or a range, or several of them: `thief / bard`, `1, 3`. */
function readAxis(cells: readonly TableCell[]): Axis {
  const words = new Map<string, number>();
  const ranges: KeyedRange[] = [];
  cells.forEach((cell, index) => {
    if (cell.text === "") refuse("empty-heading", {}, { place: cell.place() });
    const isOneKey = within(cell, () => parseRange(cell.text)) !== undefined;
    for (const key of isOneKey ? [cell.text] : cell.text.split(/ \/ |(?<=\d), (?=\d)/).map((part) => part.trim())) {
      const range = within(cell, () => parseRange(key));
      if (range) ranges.push({ ...range, index, cell });
      else if (words.has(key)) refuse("repeated-key", { name: key }, { place: cell.place() });
      else words.set(key, index);
    }
  });
  checkCoverage(ranges.sort(byStart));
  return {
    headings: cells.map(({ text }) => text),
    words,
    ranges: ranges.map(({ from, to, index }) => ({ from, to, index })),
  };
}

function diceIn(text: string): Value | undefined {
  const dice = unlessRefused(() => (/\d/.test(text) ? parseDice(text) : undefined));
  // `1-3` and `2/5` in a cell are more likely labels than sums.
  return dice && poolsOf(dice).length > 0 ? dice : undefined;
}

/** The first release read such a cell as a word, so it must not turn a column of words into dice with a slip in it. */
function wasOnceAWord(amount: Value | undefined): boolean {
  const isLater = (part: Dice): boolean =>
    part.kind === "pool"
      ? part.explode?.penetrates === true || (part.dropLowest !== undefined && part.dropHighest !== undefined)
      : part.kind === "group" || part.kind === "labelled" || (part.kind === "binary" && isComparator(part.operator));
  return amount !== undefined && isDice(amount) && partsOf(amount).some(isLater);
}

/** A column is numbers, dice or yes and no if most of its cells are, so that a slip in one cell is reported there. */
function readColumn(cells: readonly TableCell[]): { type: ValueType; values: (Value | undefined)[] } {
  const filled = cells.filter(({ text }) => !EMPTY.test(text) && text.toLowerCase() !== "none");
  const numbers = new Map(filled.map((cell) => [cell, within(cell, () => parseNumber(cell.text))]));
  const amounts = new Map(filled.map((cell) => [cell, numbers.get(cell) ?? diceIn(cell.text)]));
  const strays = filled.filter((cell) => amounts.get(cell) === undefined);
  const words = strays.length + [...amounts.values()].filter(wasOnceAWord).length;
  if (words * 2 < filled.length || strays.length === 0) {
    const [stray] = strays;
    if (stray) refuse("stray-cell", { value: stray.text }, { place: stray.place() });
    if (filled.every((cell) => numbers.get(cell) !== undefined))
      return { type: NUMBER, values: cells.map((cell) => numbers.get(cell)) };
    const asDice = (cell: TableCell): Value | undefined =>
      numbers.get(cell) === undefined ? amounts.get(cell) : constantDice(numbers.get(cell) as Num);
    return { type: DICE, values: cells.map(asDice) };
  }
  if (filled.every(({ text }) => parseYesNo(text) !== undefined)) {
    return { type: BOOLEAN, values: cells.map(({ text }) => parseYesNo(text) ?? false) };
  }
  const values = cells.map(({ text }) => (EMPTY.test(text) ? undefined : text));
  return { type: { kind: "word", words: new Set(values.filter((word) => word !== undefined)) }, values };
}

export function tableOf(name: string, header: readonly TableCell[], rows: readonly (readonly TableCell[])[]): Table {
  const [corner = NO_CELL, ...headings] = header;
  const cellsAt = (column: number): TableCell[] => rows.map((row) => row[column] ?? NO_CELL);
  const columns = headings.map((_, column) => readColumn(cellsAt(column + 1)));
  return {
    name,
    corner: corner.text,
    rows: readAxis(cellsAt(0)),
    columns: readAxis(headings),
    columnTypes: columns.map(({ type }) => type),
    cells: rows.map((_, row) => columns.map(({ values }) => values[row])),
  };
}

/** Options such as `[d4, d6]` or `[4, 6]` are words that count as what they say. Other lists have no table. */
export function tableOfAmounts(
  name: string,
  header: readonly TableCell[],
  cells: readonly TableCell[],
): Table | undefined {
  if (cells.some((cell) => (within(cell, () => parseNumber(cell.text)) ?? diceIn(cell.text)) === undefined))
    return undefined;
  const table = tableOf(
    name,
    header,
    cells.map((cell) => [cell, cell]),
  );
  return { ...table, rows: { ...table.rows, words: new Map(cells.map(({ text }, row) => [text, row])), ranges: [] } };
}

export function readTable(name: string, text: Scalar): Table {
  const { header, rows } = readGrid(text);
  return tableOf(name, header, rows);
}
