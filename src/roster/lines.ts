import { foldName } from "../problem/names.js";
import { problem } from "../problem/problem.js";
import { isDash } from "./cells.js";
import type { Column } from "./columns.js";
import type { Findings } from "./findings.js";
import { type Cell, cellAt, type Row } from "./grid.js";
import type { Meaning } from "./headings.js";
import { isTotalWord } from "./words.js";

/** The cells of a row by what they mean. */
export type Line = ReadonlyMap<Meaning, Cell>;

/** A combatant's own row, and the rows of its further weapons. */
export interface Listing {
  readonly name: Cell;
  readonly line: Line;
  readonly weapons: Line[];
}

function lineOf(row: Row, meanings: ReadonlyMap<number, Meaning | undefined>): Map<Meaning, Cell> {
  const line = new Map<Meaning, Cell>();
  for (const cell of row.cells) {
    const meaning = meanings.get(cell.place.column);
    if (meaning && !isDash(cell)) line.set(meaning, cell);
  }
  return line;
}

function repeatsHeader(row: Row, header: Row): boolean {
  const isHeading = ({ text, place }: Cell): boolean =>
    foldName(text) === foldName(cellAt(header, place.column)?.text ?? "");
  return row.cells.length > 1 && row.cells.every(isHeading);
}

/** A combatant may be called Total, but then it has a side, or something else that can't be added up. */
function isTotals({ cells }: Row, line: Line, isLast: boolean): boolean {
  const words = cells.filter(({ text, kind }) => kind !== "uncomputed" && /\p{L}/u.test(text));
  if (words.length === 0) return isLast && !line.has("name");
  return words.length === 1 && isTotalWord(words[0]?.text ?? "") && !(line.has("name") && line.has("side"));
}

/** An unquoted `7,5` or `Orc, big` pushes the cells after it past the last heading. */
function overflows(row: Row, header: Row): boolean {
  return (row.cells.at(-1)?.place.column ?? 0) > (header.width ?? Infinity);
}

/** Sorts the rows under the headings into combatants, their weapons, and what is neither. */
export function readListings(
  header: Row,
  body: readonly Row[],
  columns: readonly Column[],
  findings: Findings,
): Listing[] {
  const meanings = new Map(columns.map(({ number, meaning }) => [number, meaning]));
  const rows = body.filter((row) => !row.cells.every(isDash) && !repeatsHeader(row, header));
  const hasFullRows = rows.some((row) => lineOf(row, meanings).size > 1);
  const listings: Listing[] = [];
  for (const row of rows) {
    const line = lineOf(row, meanings);
    const name = line.get("name");
    const own = row.cells.filter(({ isMerged }) => !isMerged);
    const { place, text = "" } = own[0] ?? {};
    const owner = listings.at(-1);
    if (overflows(row, header)) findings.errors.add(problem("row-too-long", {}, { place: row.cells.at(-1)?.place }));
    else if (owner && line.has("weapons") && (!name || name.isMerged))
      owner.weapons.push(new Map([...line].filter(([, cell]) => !cell.isMerged)));
    else if (isTotals(row, line, row === rows.at(-1))) findings.warn("totals-row", {}, { place });
    else if (line.size === 0 || (hasFullRows && row.cells.length === 1))
      findings.warn("stray-row", { text }, { place });
    else if (!name) findings.errors.add(problem("row-without-name", {}, { place }));
    else {
      if (row.isHidden) findings.warn("hidden-row", { name: name.text }, { place });
      listings.push({ name, line, weapons: [] });
    }
  }
  return listings;
}
