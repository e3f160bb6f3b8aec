import { LIMITS } from "../problem/limits.js";
import { foldName } from "../problem/names.js";
import { type Place, refuse } from "../problem/problem.js";

/** A cell that holds something. Its place has the row for a line, and the number of the column. */
export interface Cell {
  readonly text: string;
  readonly place: Place;
  /** What a workbook knows that the text doesn't show. A formula is `uncomputed` if no result was saved with it. */
  readonly kind?: "date" | "error" | "uncomputed";
  readonly formula?: string;
  /** It repeats the cell above, with which it is merged. */
  readonly isMerged?: boolean;
}

export interface Row {
  readonly number: number;
  /** From left to right. A file gives no row without any. */
  readonly cells: readonly Cell[];
  /** In a text file, how many cells were written, empty ones included. */
  readonly width?: number;
  readonly isHidden?: boolean;
}

/** `A` for 1, `AA` for 27. */
export function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + ((column - 1) % 26));
  return column > 26 ? columnLetters(Math.floor((column - 1) / 26)) + last : last;
}

/** As a spreadsheet names a cell: `C7`. */
export function addressOf({ line, column }: Place): string {
  return columnLetters(column) + line;
}

export function cellAt(row: Row, column: number | undefined): Cell | undefined {
  return row.cells.find(({ place }) => place.column === column);
}

export function repeatsHeader(row: Row, header: Row): boolean {
  const isHeading = ({ text, place }: Cell): boolean =>
    foldName(text) === foldName(cellAt(header, place.column)?.text ?? "");
  return row.cells.length > 1 && row.cells.every(isHeading);
}

/** Bounds what one file may hold, over all of its sheets. Empty rows and cells cost nothing. */
export class GridBudget {
  #rows = 0;
  #cells = 0;
  #characters = 0;

  spendCell({ text, place }: Cell): void {
    this.#cells++;
    this.#characters += text.length;
    if (text.length > LIMITS.cellLength) refuse("cell-too-long", { limit: LIMITS.cellLength }, { place });
    if (this.#cells > LIMITS.rosterCells) refuseSize("cells", LIMITS.rosterCells, place);
    if (this.#characters > LIMITS.rosterLength) refuseSize("characters", LIMITS.rosterLength, place);
  }

  spendRow({ cells }: Row): void {
    if (++this.#rows > LIMITS.rosterRows) refuseSize("rows", LIMITS.rosterRows, cells[0]?.place);
    if (cells.length > LIMITS.rosterColumns) refuseSize("columns", LIMITS.rosterColumns, cells[0]?.place);
  }
}

export function refuseSize(
  what: "bytes" | "unpacked" | "rows" | "columns" | "cells" | "characters" | "sheets",
  limit: number,
  place?: Place,
): never {
  return refuse("roster-too-large", { what, limit }, { place });
}
