import Papa from "papaparse";

/** What a spreadsheet would run as a formula. Some skip leading spaces, and some take the full-width signs too. */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** Rows as CSV, with no line break at the end. An apostrophe keeps text that looks like a formula from being run. */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  return Papa.unparse(
    rows.map((row) => [...row]),
    { newline: "\n", escapeFormulae: FORMULA },
  );
}
