import { foldName, unknownName } from "../problem/names.js";
import { Refusal } from "../problem/problem.js";
import { COMBATANT_KEYS } from "../rulebook/rulebook.js";
import { addressOf, type Cell, type Row } from "./grid.js";
import type { Headings, Meaning } from "./headings.js";

/** What a person has decided about a roster, having seen it. */
export interface RosterChoices {
  /** What columns hold, by their heading or their number: a stat, one of a combatant's keys, or nothing. */
  readonly meanings?: ReadonlyMap<string | number, string>;
  /** New texts for cells, by their address, such as `C7`. */
  readonly mended?: ReadonlyMap<string, string>;
  /** The numbers of the rows that are not wanted. */
  readonly leftOut?: ReadonlySet<number>;
  /** Rows with errors are left out, and the rest are imported. */
  readonly skipsBadRows?: boolean;
  /** Hit points that have both a number and dice are rolled for each copy. */
  readonly rollsHp?: boolean;
  /** Columns that match nothing are left out, and not kept in the notes. */
  readonly dropsExtras?: boolean;
}

/** By the number of the column. `undefined` leaves one out. */
export function chosenMeanings(
  header: Row,
  { meanings }: RosterChoices,
  headings: Headings,
): Map<number, Meaning | undefined> {
  const numberOf = (column: string | number): number => {
    if (typeof column === "number") return column;
    const cell = header.cells.find(({ text }) => foldName(text) === foldName(column));
    if (cell || /^[1-9]\d*$/.test(column)) return cell?.place.column ?? Number(column);
    throw new Refusal([
      unknownName(
        "unknown-heading",
        column,
        header.cells.map(({ text }) => text),
      ),
    ]);
  };
  const meaningOf = (name: string): Meaning | undefined => {
    const meaning = headings.match(name)?.meaning;
    if (meaning || name === "") return meaning;
    throw new Refusal([
      unknownName("unknown-stat", name, [...headings.stats.map((field) => field.name), ...COMBATANT_KEYS]),
    ]);
  };
  return new Map([...(meanings ?? [])].map(([column, name]) => [numberOf(column), meaningOf(name)]));
}

/** The rows with their mended cells. One that has been emptied has none. */
export function withMended(
  rows: readonly Row[],
  columns: readonly number[],
  { mended }: RosterChoices,
): readonly Row[] {
  if (!mended?.size) return rows;
  return rows.map((row) => {
    const file = row.cells[0]?.place.file;
    const changed = columns.flatMap((column): Cell[] => {
      const place = { file, line: row.number, column };
      const text = mended.get(addressOf(place))?.trim();
      return text === undefined ? [] : [{ text, place }];
    });
    const kept = row.cells.filter(({ place }) => !changed.some((cell) => cell.place.column === place.column));
    const cells = [...kept, ...changed.filter(({ text }) => text !== "")];
    return { ...row, cells: cells.sort((a, b) => a.place.column - b.place.column) };
  });
}
