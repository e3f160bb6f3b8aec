import type { Place } from "../problem/problem.js";
import type { Cell, GridBudget, Row } from "./grid.js";
import { type Attribute, isSet, unescapeText, visitXml } from "./xml.js";
import { refuseWorkbook } from "./zip.js";

export type NumberStyle = "plain" | "date" | "percent";

/** What the sheets of a workbook share. */
interface Shared {
  readonly file?: string;
  readonly strings: readonly string[];
  readonly styles: readonly NumberStyle[];
  readonly countsFrom1904: boolean;
  readonly budget: GridBudget;
}

/** A cell as the file holds it. */
interface Stored {
  readonly place: Place;
  readonly type: string;
  readonly style: number;
  value?: string;
  formula?: string;
}

type OpenRow = Omit<Row, "cells"> & { readonly cells: Cell[] };

const DAY = 86_400_000;

function parseAddress(address: string): { line: number; column: number } {
  const [, letters = "", digits] = /^\$?([A-Z]{1,3})\$?(\d{1,7})$/.exec(address.toUpperCase()) ?? refuseWorkbook();
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return { line: Number(digits), column };
}

/** To 15 digits, as a spreadsheet shows it: a sum may be stored as 6.999999999999999. */
function shown(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
}

function numberContent(value: number, style: NumberStyle | undefined, shared: Shared): Pick<Cell, "text" | "kind"> {
  if (style !== "date") return { text: style === "percent" ? `${shown(value * 100)}%` : shown(value) };
  const date = new Date((shared.countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30)) + value * DAY);
  return { text: date.toJSON()?.slice(0, 10) ?? shown(value), kind: "date" };
}

function contentOf({ type, style, value, formula }: Stored, shared: Shared): Pick<Cell, "text" | "kind"> {
  const isEmptyText = type === "str" && value === "";
  if (!value) return formula === undefined || isEmptyText ? { text: "" } : { text: `=${formula}`, kind: "uncomputed" };
  if (type === "s") return { text: shared.strings[Number(value)] ?? refuseWorkbook() };
  if (type === "b") return { text: isSet(value) ? "TRUE" : "FALSE" };
  if (type === "e") return { text: value, kind: "error" };
  if (type === "d") return { text: value.slice(0, 10), kind: "date" };
  if (type !== "n" || !Number.isFinite(Number(value))) return { text: value };
  return numberContent(Number(value), shared.styles[style], shared);
}

class WorksheetReader {
  readonly rows = new Map<number, OpenRow>();
  readonly #shared: Shared;
  #row: OpenRow = { number: 0, cells: [] };
  #cell: Stored | undefined;

  constructor(shared: Shared) {
    this.#shared = shared;
  }

  open(name: string, attribute: Attribute): void {
    if (name === "c") this.#openCell(attribute);
    else if (name === "mergeCell") this.#merge(attribute("ref") ?? "");
    else if (name === "row") {
      const number = Number(attribute("r") ?? this.#row.number + 1);
      if (!Number.isInteger(number) || number <= this.#row.number) refuseWorkbook();
      this.#row = { number, cells: [], isHidden: isSet(attribute("hidden")) };
      this.#cell = undefined;
    }
  }

  close(name: string, text: string, parent: string | undefined): void {
    const cell = this.#cell;
    if (!cell) return;
    if (name === "v" || (name === "t" && parent !== "rPh")) cell.value = (cell.value ?? "") + text;
    else if (name === "f") cell.formula = text;
    else if (name === "c") this.#closeCell(cell);
    else if (name === "row" && this.#row.cells.length > 0) {
      this.#shared.budget.spendRow(this.#row);
      this.rows.set(this.#row.number, this.#row);
    }
  }

  #openCell(attribute: Attribute): void {
    const address = attribute("r");
    const previous = this.#cell?.place.column ?? 0;
    const column = address === undefined ? previous + 1 : parseAddress(address).column;
    if (column <= previous) refuseWorkbook();
    const place = { file: this.#shared.file, line: this.#row.number, column };
    this.#cell = { place, type: attribute("t") ?? "n", style: Number(attribute("s") ?? 0) };
  }

  #closeCell(stored: Stored): void {
    const { place, formula } = stored;
    const { text, kind } = contentOf(stored, this.#shared);
    if (text === "") return;
    this.#shared.budget.spendCell({ text, place });
    if (/[^\s\p{Cf}]/u.test(text)) this.#row.cells.push({ text: unescapeText(text).trim(), place, kind, formula });
  }

  /**
   * A cell that is merged downwards, such as one side beside several names, holds for each of its rows. The cells that
   * a merge covers may keep their old values in the file, which nobody can see.
   */
  #merge(range: string): void {
    const [from, to = from] = range.split(":").map(parseAddress);
    if (!from || !to) return;
    const top = this.rows.get(from.line)?.cells.find(({ place }) => place.column === from.column);
    const last = top ? to.line : Math.min(to.line, this.#row.number);
    for (let line = from.line; line <= last; line++) {
      const place = { file: this.#shared.file, line, column: from.column };
      this.#shared.budget.spendCell({ text: top?.text ?? "", place });
      const row = this.rows.get(line);
      if (!row) continue;
      const before = row.cells.filter((cell) => cell.place.column < from.column);
      const after = row.cells.filter((cell) => cell.place.column > to.column);
      const shown = top && (line === from.line ? top : { ...top, place, isMerged: true });
      this.rows.set(line, { ...row, cells: [...before, ...(shown ? [shown] : []), ...after] });
    }
  }
}

/** The rows of one sheet that hold something. A formula gives the result that was saved with it. */
export function readWorksheet(part: Uint8Array, shared: Shared): Row[] {
  const reader = new WorksheetReader(shared);
  visitXml(part, { open: reader.open.bind(reader), close: reader.close.bind(reader) });
  return [...reader.rows.values()].filter(({ cells }) => cells.some(({ isMerged }) => !isMerged));
}
