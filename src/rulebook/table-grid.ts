import { type Scalar, scalar } from "../document/tree.js";
import { LIMITS } from "../problem/limits.js";
import { type Place, refuse } from "../problem/problem.js";

/** A cell's text. Its place is worked out only if a problem needs it. */
export interface TableCell {
  readonly text: string;
  place(): Place | undefined;
}

const RULE = /^[\s|:+=\p{Pd}]*$/u;

export function cellOf(tree: Scalar): TableCell {
  return { text: tree.text.trim(), place: () => tree.place };
}

export const NO_CELL: TableCell = cellOf(scalar(""));

function splitLine(source: Scalar, line: string, offset: number, separator: string): TableCell[] {
  let start = offset;
  const cells = line.split(separator).map((written): TableCell => {
    const from = start + written.length - written.trimStart().length;
    const text = written.trim().replace(/^(\*\*|__)(.*)\1$/, "$2");
    start += written.length + 1;
    return { text, place: () => source.placeAt(from, from + text.length) };
  });
  if (separator !== "|") return cells;
  return cells.slice(line.trimStart().startsWith("|") ? 1 : 0, line.trimEnd().endsWith("|") ? -1 : undefined);
}

function withoutEmptyEnd(row: readonly TableCell[]): TableCell[] {
  return row.slice(0, row.findLastIndex(({ text }) => text !== "") + 1);
}

/** Splits a table as it was pasted into a header and rows of equal width. Rules and a title row are left out. */
export function readGrid(source: Scalar): { header: TableCell[]; rows: TableCell[][] } {
  const separator = ["|", "\t", ";"].find((sign) => source.text.includes(sign)) ?? "|";
  const lines: TableCell[][] = [];
  let [offset, count] = [0, 0];
  for (const line of source.text.split("\n")) {
    const cells = RULE.test(line) ? [] : splitLine(source, line, offset, separator);
    count += cells.length;
    if (count > LIMITS.tableCells) refuse("table-too-large", { limit: LIMITS.tableCells }, { place: source.place });
    if (cells.some(({ text }) => text !== "")) lines.push(cells);
    offset += line.length + 1;
  }
  const headerAt = lines.findIndex((line) => withoutEmptyEnd(line).length > 1);
  const header = withoutEmptyEnd(lines[headerAt] ?? []);
  if (headerAt < 0 || headerAt === lines.length - 1) refuse("table-too-small", {}, { place: source.place });
  if (header.length * lines.length > LIMITS.tableCells * 2)
    refuse("table-too-large", { limit: LIMITS.tableCells }, { place: source.place });
  const rows = lines.slice(headerAt + 1).map((row) => {
    // Editors trim the tabs at a line's end, so only a row of pipes can be too short.
    if (withoutEmptyEnd(row).length > header.length || (separator === "|" && row.length < header.length)) {
      refuse("row-width", { count: row.length, wanted: header.length }, { place: row[0]?.place() });
    }
    return header.map((_, column) => row[column] ?? NO_CELL);
  });
  return { header, rows };
}
