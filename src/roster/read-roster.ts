import type { Combatant, Encounter } from "../encounter/encounter.js";
import { readCombatantList } from "../encounter/read-encounter.js";
import { type CombatantData, entryData } from "../encounter/write-encounter.js";
import type { Values } from "../formula/value.js";
import { LIMITS } from "../problem/limits.js";
import { type Place, type Problem, problem, problemsOf, refuse } from "../problem/problem.js";
import { FieldReader, type Synonyms } from "../rulebook/given.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import { type RosterChoices, withMended } from "./choices.js";
import { type Column, readColumns } from "./columns.js";
import { EntryWriter, type RosterEntry } from "./entries.js";
import { Findings, groupedErrors } from "./findings.js";
import { addressOf, cellAt, type Row } from "./grid.js";
import { Headings } from "./headings.js";
import { readListings } from "./lines.js";
import { reportDefaults } from "./notices.js";
import { reportSideless, reportSimilarSides } from "./sides.js";
import { type RosterSource, type SourceFacts, SourceReader } from "./source.js";

export interface RosterOptions extends RosterChoices {
  readonly rulebook: Rulebook;
  /** Those of the encounter that the roster will join. By default, the rulebook's own. */
  readonly rulings?: Values;
  readonly synonyms?: Synonyms;
  /** The side of those who name none. Without it, each of them is a side of its own. */
  readonly side?: string;
}

/** A roster as far as it could be read. In a problem's place, the line is the row. */
export interface Roster extends Readonly<SourceFacts> {
  /** Which column became what. */
  readonly columns: readonly Column[];
  /** The rows under the headings, as they were written or mended. */
  readonly rows: readonly Row[];
  /** What stops the import: the first hundred. */
  readonly errors: readonly Problem[];
  /** Every error that leaving its row out would cure, whether that was done or not. */
  readonly rowErrors: readonly Problem[];
  readonly warnings: readonly Problem[];
  /** Absent if there is any error. */
  readonly encounter?: Encounter;
  /** The same combatants as an encounter file lists them, with each `count` as it was written. */
  readonly entries: readonly CombatantData[];
}

type Reading = Omit<Roster, keyof SourceFacts>;
type Progress = { -readonly [Key in keyof Reading]: Reading[Key] };

/** Leaving out a weapon's row can bring out an error in its owner's, and nothing goes further. */
const PASSES = 3;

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
      findings.warn("row-above-headings", { text: first.text }, { place: first.place, subject: first.text });
  }
}

/** One combatant for each row, under the row's name, and how many the row stands for. */
function byRow(entries: readonly RosterEntry[], combatants: readonly Combatant[]): [Combatant, number | undefined][] {
  const copies = new Map<Place | undefined, { combatant: Combatant; count: number }>();
  for (const combatant of combatants)
    copies.set(combatant.place, { combatant, count: (copies.get(combatant.place)?.count ?? 0) + 1 });
  return entries.flatMap(({ name, hasCount, tree }) => {
    const found = copies.get(tree.place);
    return found ? [[{ ...found.combatant, name }, hasCount ? found.count : undefined]] : [];
  });
}

/** Reads the rows of a source as combatants. What it has found so far stays in `progress`, even if it then refuses. */
class TableReader {
  readonly progress: Progress = { columns: [], rows: [], entries: [], errors: [], rowErrors: [], warnings: [] };
  readonly headings: Headings;
  /** Those of the latest pass. */
  findings = new Findings();
  readonly #options: RosterOptions;
  readonly #reader: FieldReader;

  constructor(options: RosterOptions) {
    this.#options = options;
    this.#reader = new FieldReader(options.rulebook, options.synonyms);
    this.headings = new Headings(this.#reader, options.synonyms);
  }

  read(header: Row, body: readonly Row[]): void {
    const { progress } = this;
    const leftOut = new Set(this.#options.leftOut);
    const bodyRows = new Set(body.map(({ number }) => number));
    const isInRow = ({ place }: Problem): boolean =>
      place !== undefined && place.file === header.cells[0]?.place.file && bodyRows.has(place.line);
    for (let pass = 1; pass <= PASSES; pass++) {
      this.findings = new Findings();
      this.#readOnce(header, body, leftOut);
      const errors = this.findings.errors.all;
      const rowErrors = errors.filter(isInRow);
      progress.rowErrors = [...progress.rowErrors, ...rowErrors];
      if (!this.#options.skipsBadRows || errors.length === 0 || rowErrors.length < errors.length) break;
      for (const { place } of rowErrors) leftOut.add(place?.line ?? 0);
    }
    this.findings.errors.throwIfAny();
  }

  #readOnce(header: Row, body: readonly Row[], leftOut: ReadonlySet<number>): void {
    const { progress, findings } = this;
    const { rulebook, dropsExtras, rollsHp } = this.#options;
    const place = header.cells[0]?.place;
    const found = readColumns(header, body, this.headings, this.#options, findings);
    const columns = dropsExtras ? found.map((column) => ({ ...column, isExtra: false })) : found;
    progress.columns = columns;
    progress.rows = withMended(
      body,
      columns.map(({ number }) => number),
      this.#options,
    );
    if (!columns.some(({ meaning }) => meaning === "name")) refuse("no-name-column", {}, { place });
    const listings = readListings(header, progress.rows, columns, leftOut, findings);
    const side = this.#options.side?.trim() || undefined;
    if (listings.length === 0)
      findings.errors.add(problem(leftOut.size > 0 ? "no-rows-left" : "no-rows", {}, { place }));
    else if (side === undefined) reportSideless(listings, findings);
    reportSimilarSides(listings, findings);
    const writer = new EntryWriter(findings, { hp: rulebook.hp, columns, listings, side, rollsHp });
    const entries = listings.map((listing) => writer.write(listing));
    const rulings = this.#options.rulings ?? this.#reader.settings("rulings", undefined);
    const combatants = readCombatantList(
      this.#reader,
      rulings,
      entries.map(({ tree }) => tree),
      findings.errors,
    );
    if (findings.errors.all.length > 0) return;
    const listed = byRow(entries, combatants);
    reportDefaults({ rulebook, rulings, combatants: listed.map(([combatant]) => combatant) }, findings);
    progress.encounter = { rulebook, rulings, combatants };
    progress.entries = listed.map(([combatant, count]) => entryData(combatant, count));
  }
}

/** Leads an error with its cell as a spreadsheet names it. */
function withAddress(found: Problem): Problem {
  const { place, within } = found;
  return place && within ? { ...found, within: [addressOf(place), ...within] } : found;
}

/** Reads CSV, TSV, Markdown, xlsx, JSON or pasted cells. Bad input is never thrown: it is in `errors`, all at once. */
export async function readRoster(source: RosterSource, options: RosterOptions): Promise<Roster> {
  const table = new TableReader(options);
  const ofSource = new Findings();
  const sourceReader = new SourceReader(source, table.headings, ofSource);
  let errors: readonly Problem[] = [];
  try {
    const rows = await sourceReader.rows();
    const header = sourceReader.origin.isList
      ? (rows[0] ?? refuse("no-creatures"))
      : findHeader(rows, table.headings, source.file);
    reportRowsAbove(rows.slice(0, rows.indexOf(header)), header, ofSource);
    table.read(header, rows.slice(rows.indexOf(header) + 1));
  } catch (error) {
    errors = [...new Set([...table.findings.errors.all, ...problemsOf(error)])];
  }
  const { origin } = sourceReader;
  const addressed = (found: Problem): Problem => (origin.isList ? found : withAddress(found));
  return {
    ...origin,
    ...table.progress,
    errors: errors.slice(0, LIMITS.problems).map(addressed),
    rowErrors: table.progress.rowErrors.map(addressed),
    warnings: [...ofSource.warnings, ...table.findings.warnings],
  };
}

/** For a shell that shows no table: the rows that were skipped are among the warnings, and places are those of the file. */
export function findingsOf(roster: Roster, { skipsBadRows }: RosterChoices): Pick<Roster, "errors" | "warnings"> {
  const skipped = skipsBadRows
    ? roster.rowErrors.filter((found) => !roster.errors.some((error) => error.place === found.place))
    : [];
  const count = new Set(skipped.map(({ place }) => place?.line)).size;
  const told = [
    ...groupedErrors(skipped).slice(0, LIMITS.problems),
    ...(count > 0 ? [problem("rows-skipped", { count })] : []),
  ];
  const placed = (found: Problem): Problem => (roster.isList ? { ...found, place: undefined } : found);
  return { errors: roster.errors.map(placed), warnings: [...roster.warnings, ...told].map(placed) };
}
