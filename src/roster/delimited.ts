import Papa from "papaparse";
import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import { type Cell, GridBudget, type Row, refuseSize } from "./grid.js";

const DELIMITERS = [",", ";", "\t", "|"];
const SEPARATOR_LINE = /^"?sep=([^"\n])"?[,;\t ]*(?=\n|$)/i;
/** The line under the headings of a Markdown table. */
const TABLE_RULE = /^(?=.*\|)[-:| ]+$/m;
/** The start of a file, in which its headings are looked for. */
const SAMPLE_LENGTH = 32_000;
/** Papa Parse can't switch quotes off, so it gets one that no text holds. */
const NO_QUOTE = "\0";

/** Rates the first rows of a file. The delimiter with the best rating is the file's. */
export type Rating = (rows: readonly Row[]) => number;

function tidy(text: string): string {
  return text.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
}

/** People type `a, "b, c"`, but a quote counts only right after the delimiter. */
function withoutSpaceBeforeQuotes(text: string, delimiter: string): string {
  return text.replace(/"[^"]*"| +/g, (found, at: number) => {
    const isLeading = at === 0 || text[at - 1] === delimiter || text[at - 1] === "\n";
    return found[0] === " " && isLeading && text[at + found.length] === '"' ? "" : found;
  });
}

/** Gives each row that holds something to `take`, until that returns false. */
function scan(
  text: string,
  { delimiter, quoteChar, file }: { delimiter: string; quoteChar: string; file?: string },
  take: (row: Row, hasBadQuote: boolean) => boolean,
): void {
  let line = 0;
  Papa.parse<string[]>(withoutSpaceBeforeQuotes(text, delimiter), {
    delimiter,
    quoteChar,
    newline: "\n",
    fastMode: false,
    step: ({ data, errors }, parser) => {
      line++;
      const cells: Cell[] = [];
      data.forEach((written, index) => {
        if (/[^\s\p{Cf}]/u.test(written))
          cells.push({ text: written.trim(), place: { file, line, column: index + 1 } });
      });
      if (cells.length > 0 && !take({ number: line, cells, width: data.length }, errors.length > 0)) parser.abort();
    },
  });
}

function bestDelimiter(text: string, rate: Rating): { delimiter: string; rating: number } {
  const named = SEPARATOR_LINE.exec(text)?.[1];
  const sample = text.slice(0, SAMPLE_LENGTH).replace(SEPARATOR_LINE, "");
  const rated = (named ? [named] : DELIMITERS).map((delimiter) => {
    const rows: Row[] = [];
    // Without quotes too, since one stray quote in a title would swallow the headings.
    const ratings = ['"', NO_QUOTE].map((quoteChar) => {
      rows.length = 0;
      scan(sample, { delimiter, quoteChar }, (row) => rows.push(row) < 100);
      return rate(rows);
    });
    return { delimiter, rating: Math.max(...ratings), width: Math.max(0, ...rows.map(({ cells }) => cells.length)) };
  });
  return rated.reduce((best, next) => ((next.rating - best.rating || next.width - best.width) > 0 ? next : best));
}

/** The rating of a text under the delimiter that suits it best. */
export function rateDelimited(text: string, rate: Rating): number {
  return bestDelimiter(tidy(text.slice(0, SAMPLE_LENGTH)), rate).rating;
}

function readRows(text: string, delimiter: string, quoteChar: string, file?: string): { rows: Row[]; broken?: Row } {
  const budget = new GridBudget();
  const rows: Row[] = [];
  let broken: Row | undefined;
  scan(text, { delimiter, quoteChar, file }, (row, hasBadQuote) => {
    if (hasBadQuote) broken = row;
    else {
      budget.spendRow(row);
      for (const cell of row.cells) budget.spendCell(cell);
      rows.push(row);
    }
    return !hasBadQuote;
  });
  return { rows, broken };
}

/** Reads CSV, TSV or a table with pipes. */
export function readDelimited(written: string, rate: Rating, file?: string): Row[] {
  if (written.length > LIMITS.rosterLength) refuseSize("characters", LIMITS.rosterLength);
  const whole = tidy(written);
  const { delimiter } = bestDelimiter(whole, rate);
  const text = (delimiter === "|" ? whole.replace(TABLE_RULE, "") : whole).replace(SEPARATOR_LINE, "");
  const { rows, broken } = readRows(text, delimiter, '"', file);
  if (!broken) return rows;
  // A spreadsheet copies `"Lucky" Luke` to the clipboard as it stands, and a wiki's table has no quoting at all.
  if (delimiter === "\t" || delimiter === "|") return readRows(text, delimiter, NO_QUOTE, file).rows;
  return refuse("broken-quotes", {}, { place: broken.cells.at(-1)?.place });
}
