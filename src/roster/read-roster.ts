import type { Combatant, Encounter } from "../encounter/encounter.js";
import { readCombatantList } from "../encounter/read-encounter.js";
import { type CombatantData, entryData } from "../encounter/write-encounter.js";
import type { Values } from "../formula/value.js";
import { type Place, type Problem, problem, problemsOf, refuse } from "../problem/problem.js";
import { FieldReader, type Synonyms } from "../rulebook/given.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import { type Column, readColumns } from "./columns.js";
import { EntryWriter, type RosterEntry } from "./entries.js";
import { Findings } from "./findings.js";
import { cellAt, columnLetters, type Row } from "./grid.js";
import { Headings } from "./headings.js";
import { readListings } from "./lines.js";
import { reportSideless, reportSimilarSides } from "./sides.js";
import { type Origin, type RosterSource, SourceReader } from "./source.js";

export interface RosterOptions {
  readonly rulebook: Rulebook;
  /** Those of the encounter that the roster will join. By default, the rulebook's own. */
  readonly rulings?: Values;
  readonly synonyms?: Synonyms;
  /** The side of those who name none. Without it, each of them is a side of its own. */
  readonly side?: string;
}

/** A roster as far as it could be read. In a problem's place, the line is the row. */
export interface Roster extends Readonly<Origin> {
  /** Which column became what. */
  readonly columns: readonly Column[];
  /** The rows under the headings, as they were written. */
  readonly rows: readonly Row[];
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
  /** Absent if there is any error. */
  readonly encounter?: Encounter;
  /** The same combatants as an encounter file lists them, with each `count` as it was written. */
  readonly entries: readonly CombatantData[];
}

type Found = Pick<Roster, "columns" | "rows" | "encounter" | "entries">;
type Progress = { -readonly [Key in keyof Found]: Found[Key] };

function findHeader(rows: readonly Row[], headings: Headings, file: string | undefined): Row {
  const place = rows[0]?.cells[0]?.place ?? refuse("empty-file", {}, { place: { file, line: 1, column: 1 } });
  if (headings.isSideways(rows)) refuse("roster-sideways", {}, { place });
  return headings.findRow(rows).row ?? refuse("no-headings", {}, { place });
}

/** A lone cell above the headings is a title. Anything more could be a combatant. */
function reportRowsAbove(rows: readonly Row[], header: Row, findings: Findings): void {
  for (const { cells } of rows) {
    const [first, second] = cells;
    const isUpperHeading = cellAt(header, first?.place.column)?.isMerged;
    if (first && second && !isUpperHeading)
      findings.warn("row-above-headings", { text: first.text }, { place: first.place });
  }
}

function asWritten(entries: readonly RosterEntry[], combatants: readonly Combatant[]): CombatantData[] {
  const copies = new Map<Place | undefined, { combatant: Combatant; count: number }>();
  for (const combatant of combatants)
    copies.set(combatant.place, { combatant, count: (copies.get(combatant.place)?.count ?? 0) + 1 });
  return entries.flatMap(({ name, hasCount, tree }) => {
    const found = copies.get(tree.place);
    return found ? [entryData({ ...found.combatant, name }, hasCount ? found.count : undefined)] : [];
  });
}

/** Leads an error with its cell as a spreadsheet names it. */
function withAddress(found: Problem): Problem {
  const { place, within } = found;
  return place && within ? { ...found, within: [columnLetters(place.column) + place.line, ...within] } : found;
}

/** Reads CSV, TSV, xlsx or pasted cells. Bad input is never thrown: it is in `errors`, all at once. */
export async function readRoster(source: RosterSource, options: RosterOptions): Promise<Roster> {
  const { rulebook, synonyms } = options;
  const side = options.side?.trim() || undefined;
  const reader = new FieldReader(rulebook, synonyms);
  const rulings = options.rulings ?? reader.settings("rulings", undefined);
  const headings = new Headings(reader, synonyms);
  const findings = new Findings();
  const sourceReader = new SourceReader(source, headings, findings);
  const progress: Progress = { columns: [], rows: [], entries: [] };
  let errors: readonly Problem[] = [];
  try {
    const rows = await sourceReader.rows();
    const header = findHeader(rows, headings, source.file);
    const place = header.cells[0]?.place;
    reportRowsAbove(rows.slice(0, rows.indexOf(header)), header, findings);
    progress.rows = rows.slice(rows.indexOf(header) + 1);
    progress.columns = readColumns(header, progress.rows, headings, findings);
    if (!progress.columns.some(({ meaning }) => meaning === "name")) refuse("no-name-column", {}, { place });
    const listings = readListings(header, progress.rows, progress.columns, findings);
    if (listings.length === 0) findings.errors.add(problem("no-rows", {}, { place }));
    else if (side === undefined) reportSideless(listings, findings);
    reportSimilarSides(listings, findings);
    const writer = new EntryWriter(findings, side);
    const entries = listings.map((listing) => writer.write(listing));
    const trees = entries.map(({ tree }) => tree);
    const combatants = readCombatantList(reader, rulings, trees, findings.errors);
    findings.errors.throwIfAny();
    progress.encounter = { rulebook, rulings, combatants };
    progress.entries = asWritten(entries, combatants);
  } catch (error) {
    errors = [...new Set([...findings.errors.all, ...problemsOf(error)])].map(withAddress);
  }
  return { ...sourceReader.origin, ...progress, errors, warnings: findings.warnings };
}
