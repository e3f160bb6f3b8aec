import Papa from "papaparse";
import { NEEDS_GUARD } from "../roster/formula-guard.js";

/** Rows as CSV, with no line break at the end. An apostrophe keeps text that looks like a formula from being run. */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  return Papa.unparse(
    rows.map((row) => [...row]),
    { newline: "\n", escapeFormulae: NEEDS_GUARD },
  );
}
