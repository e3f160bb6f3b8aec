import { LIMITS } from "../problem/limits.js";
import { type Place, refuse } from "../problem/problem.js";
import { type Cell, GridBudget, type Row, refuseSize } from "./grid.js";
import { isMarkdownTable, splitMarkdown } from "./markdown.js";
import { splitRows } from "./split-rows.js";

const DELIMITERS = [",", ";", "\t", "|"];
const SEPARATOR_LINE = /^"?sep=([^"\n])"?[,;\t ]*(?=\n|$)/i;
/** The start of a file, in which its headings are looked for. */
const SAMPLE_LENGTH = 32_000;
const SAMPLE_ROWS = 100;

/** Rates the first rows of a file. The delimiter with the best rating is the file's. */
export type Rating = (rows: readonly Row[]) => number;

function tidy(text: string): string {
  return text.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
}

/** The rows that hold something. */
function* rowsOf(text: string, delimiter: string, file?: string): Generator<Row & { readonly broken?: Place }> {
  let line = 0;
  const isMarkdown = delimiter === "|" && isMarkdownTable(text);
  for (const { texts, brokenAt } of isMarkdown ? splitMarkdown(text) : splitRows(text, delimiter)) {
    line++;
    const cells: Cell[] = [];
    texts.forEach((written, index) => {
      if (/[^\s\p{Cf}]/u.test(written)) cells.push({ text: written.trim(), place: { file, line, column: index + 1 } });
    });
    const broken = brokenAt === undefined ? undefined : { file, line, column: brokenAt + 1 };
    if (cells.length > 0) yield { number: line, cells, width: texts.length, broken };
  }
}

function bestDelimiter(text: string, rate: Rating): { delimiter: string; rating: number } {
  const named = SEPARATOR_LINE.exec(text)?.[1];
  const sample = text.slice(0, SAMPLE_LENGTH).replace(SEPARATOR_LINE, "");
  const rated = (named ? [named] : DELIMITERS).map((delimiter) => {
    const rows: Row[] = [];
    for (const row of rowsOf(sample, delimiter)) if (rows.push(row) === SAMPLE_ROWS) break;
    return { delimiter, rating: rate(rows), width: Math.max(0, ...rows.map(({ cells }) => cells.length)) };
  });
  return rated.reduce((best, next) => ((next.rating - best.rating || next.width - best.width) > 0 ? next : best));
}

/** The rating of a text under the delimiter that suits it best. */
export function rateDelimited(text: string, rate: Rating): number {
  return bestDelimiter(tidy(text.slice(0, SAMPLE_LENGTH)), rate).rating;
}

/** Reads CSV, TSV or a table with pipes. */
export function readDelimited(written: string, rate: Rating, file?: string): Row[] {
  if (written.length > LIMITS.rosterLength) refuseSize("characters", LIMITS.rosterLength);
  const whole = tidy(written);
  const { delimiter } = bestDelimiter(whole, rate);
  const budget = new GridBudget();
  return Array.from(rowsOf(whole.replace(SEPARATOR_LINE, ""), delimiter, file), ({ broken, ...row }) => {
    if (broken) refuse("broken-quotes", {}, { place: broken });
    budget.spendRow(row);
    for (const cell of row.cells) budget.spendCell(cell);
    return row;
  });
}
