import { problem } from "../problem/problem.js";
import { isDash } from "./cells.js";
import type { Column } from "./columns.js";
import type { Findings } from "./findings.js";
import { type Cell, type Row, repeatsHeader } from "./grid.js";
import type { Meaning } from "./headings.js";
import { isTotalWord } from "./words.js";

/** The cells of a row by what they mean. */
export type RosterLine = ReadonlyMap<Meaning, Cell>;

/** A combatant's own row, and the rows of its further weapons. */
export interface Listing {
  readonly name: Cell;
  readonly line: RosterLine;
  readonly weapons: RosterLine[];
  /** The cells of all those rows that are kept in the notes. */
  readonly extras: Cell[];
}

function lineOf(row: Row, meanings: ReadonlyMap<number, Meaning | undefined>): Map<Meaning, Cell> {
  const line = new Map<Meaning, Cell>();
  for (const cell of row.cells) {
    const meaning = meanings.get(cell.place.column);
    if (meaning && !isDash(cell)) line.set(meaning, cell);
  }
  return line;
}

/** A combatant may be called Total, but then it has a side, or something else that can't be added up. */
function isTotals({ cells }: Row, line: RosterLine, isLast: boolean): boolean {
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
  leftOut: ReadonlySet<number>,
  findings: Findings,
): Listing[] {
  const meanings = new Map(columns.map(({ number, meaning }) => [number, meaning]));
  const rows = body.filter((row) => !row.cells.every(isDash) && !repeatsHeader(row, header));
  const hasFullRows = rows.some((row) => lineOf(row, meanings).size > 1);
  const extraColumns = new Set(columns.filter(({ isExtra }) => isExtra).map(({ number }) => number));
  const listings: Listing[] = [];
  // The weapons of one who is left out go with it, not to the combatant above.
  let owner: Listing | "none" | "left out" = "none";
  for (const row of rows) {
    const line = lineOf(row, meanings);
    const name = line.get("name");
    const own = row.cells.filter(({ isMerged }) => !isMerged);
    const { place, text = "" } = own[0] ?? {};
    const extrasIn = (cells: readonly Cell[]): Cell[] =>
      cells.filter((cell) => extraColumns.has(cell.place.column) && !isDash(cell));
    const isWeapon: boolean = owner !== "none" && line.has("weapons") && (!name || name.isMerged === true);
    if (leftOut.has(row.number) || (isWeapon && owner === "left out")) owner = isWeapon ? owner : "left out";
    else if (overflows(row, header))
      findings.errors.add(problem("row-too-long", {}, { place: row.cells.at(-1)?.place }));
    else if (isWeapon && typeof owner === "object") {
      owner.weapons.push(new Map([...line].filter(([, cell]) => !cell.isMerged)));
      owner.extras.push(...extrasIn(own));
    } else if (isTotals(row, line, row === rows.at(-1))) findings.warn("totals-row", {}, { place });
    else if (line.size === 0 || (hasFullRows && row.cells.length === 1))
      findings.warn("stray-row", { text }, { place, subject: text });
    else if (!name) findings.errors.add(problem("row-without-name", {}, { place }));
    else {
      if (row.isHidden) findings.warn("hidden-row", { name: name.text }, { place, subject: name.text });
      owner = { name, line, weapons: [], extras: extrasIn(row.cells) };
      listings.push(owner);
    }
  }
  return listings;
}
