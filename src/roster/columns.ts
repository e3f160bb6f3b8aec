import { LIMITS } from "../problem/limits.js";
import { type Place, problem } from "../problem/problem.js";
import type { Findings } from "./findings.js";
import { type Cell, columnLetters, type Row, refuseSize } from "./grid.js";
import { type Headings, keyOf, type Meaning, WITHOUT_BRACKETS } from "./headings.js";

/** A column that has a heading or holds something. */
export interface Column {
  /** From 1. */
  readonly number: number;
  /** As it was written, or empty. */
  readonly heading: string;
  /** Absent where the column is left out. */
  readonly meaning?: Meaning;
}

interface Candidate extends Column {
  readonly place: Place;
  readonly looseness: number;
  readonly cells: readonly Cell[];
}

function candidatesOf(header: Row, body: readonly Row[], headings: Headings): Candidate[] {
  const found = new Map<number, Candidate & { cells: Cell[] }>();
  for (const { text: heading, place } of header.cells) {
    const match = headings.match(heading);
    found.set(place.column, { number: place.column, heading, place, cells: [], looseness: Infinity, ...match });
  }
  for (const cell of body.flatMap(({ cells }) => cells)) {
    const { place } = cell;
    const column = found.get(place.column);
    if (column) column.cells.push(cell);
    else found.set(place.column, { number: place.column, heading: "", place, cells: [cell], looseness: Infinity });
    if (found.size > LIMITS.rosterColumns) refuseSize("columns", LIMITS.rosterColumns, place);
  }
  return [...found.values()].sort((a, b) => a.number - b.number);
}

/** Whether a column says nothing that another doesn't. */
function addsNothing(column: Candidate, other: Candidate): boolean {
  const texts = new Map(other.cells.map(({ text, place }) => [place.line, text]));
  return column.cells.every(({ text, place }) => texts.get(place.line) === text);
}

function reportLeftOut(column: Candidate, rival: Candidate | undefined, headings: Headings, findings: Findings): void {
  const { heading, place } = column;
  if (rival) {
    if (addsNothing(column, rival)) return;
    const args = { heading, other: rival.heading, column: columnLetters(rival.number) };
    if (rival.looseness === column.looseness) findings.errors.add(problem("repeated-column", args, { place }));
    else findings.warn("outranked-column", args, { place });
  } else if (heading === "") findings.warn("unheaded-column", { column: columnLetters(column.number) }, { place });
  else findings.warn("unknown-column", { heading }, { place, suggestion: headings.nearest(heading) });
}

/** A table often leaves its corner empty, or heads its names with a word of its own, such as "Villains". */
function withNameColumn(candidates: Candidate[], findings: Findings): Candidate[] {
  if (candidates.some(({ meaning }) => meaning === "name")) return candidates;
  const first = candidates.find(({ cells }) => cells.some(({ text }) => /\p{L}/u.test(text)));
  if (!first || first.meaning) return candidates;
  findings.warn("names-assumed", { column: columnLetters(first.number) }, { place: first.place });
  return candidates.map((column) => (column === first ? { ...column, meaning: "name" } : column));
}

/** Gives each meaning to one column, and reports every column that is left out. */
export function readColumns(header: Row, body: readonly Row[], headings: Headings, findings: Findings): Column[] {
  const candidates = withNameColumn(candidatesOf(header, body, headings), findings);
  const chosen = new Map<Meaning | undefined, Candidate>();
  const isEmpty = ({ cells }: Candidate): number => Number(cells.length === 0);
  for (const column of candidates.toSorted((a, b) => isEmpty(a) - isEmpty(b) || a.looseness - b.looseness)) {
    if (column.meaning && !chosen.has(column.meaning)) chosen.set(column.meaning, column);
  }
  return candidates.map((column) => {
    const { number, heading, meaning, place } = column;
    if (!meaning || chosen.get(meaning) !== column) {
      reportLeftOut(column, chosen.get(meaning), headings, findings);
      return { number, heading };
    }
    if (column.looseness === WITHOUT_BRACKETS)
      findings.warn("column-assumed", { heading, name: keyOf(meaning) }, { place });
    return { number, heading, meaning };
  });
}
