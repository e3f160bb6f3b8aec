import { LIMITS } from "../problem/limits.js";
import { type Place, problem } from "../problem/problem.js";
import { HAS_DIE } from "../rulebook/written-dice.js";
import { chosenMeanings, type RosterChoices } from "./choices.js";
import { doubtAbout } from "./doubtful-columns.js";
import type { Findings } from "./findings.js";
import { type Cell, columnLetters, type Row, refuseSize, repeatsHeader } from "./grid.js";
import { BY_CHOICE, BY_GUESS, type Headings, keyOf, type Meaning } from "./headings.js";
import { isHeadingOf } from "./words.js";

/** A column that has a heading or holds something. */
export interface Column {
  /** From 1. */
  readonly number: number;
  /** As it was written, or empty. */
  readonly heading: string;
  /** Absent where it gives no key and no stat. */
  readonly meaning?: Meaning;
  /** It has no meaning, but is kept in the notes, under its heading. */
  readonly isExtra?: boolean;
}

interface Candidate extends Column {
  readonly place: Place;
  readonly looseness: number;
  readonly cells: readonly Cell[];
  /** The warning that says why its heading was not believed. */
  readonly doubt?: string;
}

function candidatesOf(header: Row, body: readonly Row[], headings: Headings): Candidate[] {
  const found = new Map<number, Candidate & { cells: Cell[] }>();
  for (const { text: heading, place } of header.cells) {
    const match = headings.match(heading);
    found.set(place.column, { number: place.column, heading, place, cells: [], looseness: Infinity, ...match });
  }
  for (const cell of body.flatMap((row) => (repeatsHeader(row, header) ? [] : row.cells))) {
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

/** Reports a column that gives no key and no stat. False if there is nothing in it to keep. */
function reportUnread(
  column: Candidate,
  rival: Candidate | undefined,
  suggestion: string | undefined,
  findings: Findings,
): boolean {
  const { heading, place, doubt, meaning } = column;
  const details = { place, subject: heading };
  if (rival && addsNothing(column, rival)) return false;
  if (column.looseness === BY_CHOICE && !rival) return meaning === "notes";
  const isHpDice = !meaning && isHeadingOf("hpDice", heading) && column.cells.some(({ text }) => HAS_DIE.test(text));
  if (meaning === "notes" || isHpDice) return true;
  if (rival) {
    const args = { heading, other: rival.heading, column: columnLetters(rival.number) };
    if (rival.looseness === column.looseness) findings.errors.add(problem("repeated-column", args, { place }));
    else findings.warn("outranked-column", args, details);
  } else if (doubt) findings.warn(doubt, { heading }, details);
  else if (heading !== "") findings.warn("unknown-column", { heading }, { ...details, suggestion });
  else {
    const letters = columnLetters(column.number);
    findings.warn("unheaded-column", { column: letters }, { place, subject: letters });
  }
  return heading !== "";
}

/** A table often leaves its corner empty, or heads its names with a word of its own, such as "Villains". */
function withNameColumn(candidates: Candidate[], findings: Findings): Candidate[] {
  if (candidates.some(({ meaning }) => meaning === "name")) return candidates;
  const first = candidates.find(({ cells, doubt }) => !doubt && cells.some(({ text }) => /\p{L}/u.test(text)));
  if (!first || first.meaning || first.looseness === BY_CHOICE) return candidates;
  findings.warn("names-assumed", { column: columnLetters(first.number) }, { place: first.place });
  return candidates.map((column) => (column === first ? { ...column, meaning: "name" } : column));
}

/** Beside "Current HP", a plain "HP" is the full hit points. */
function withFullHpColumn(candidates: Candidate[], { hp }: Headings): Candidate[] {
  const ofHp = candidates.filter(({ meaning }) => meaning === hp);
  const others = ofHp.filter(({ heading }) => !isHeadingOf("currentHp", heading));
  const isPair = ofHp.length === 2 && others.length === 1 && ofHp.every(({ looseness }) => looseness !== BY_CHOICE);
  if (!isPair || candidates.some(({ meaning }) => meaning === "fullHp")) return candidates;
  return candidates.map((column) => (column === others[0] ? { ...column, meaning: "fullHp" } : column));
}

/** Some books have no column of damage, and write `2 × claw (1d4)` where others count the attacks. */
function withDiceColumn(candidates: Candidate[], { stats, hp }: Headings): Candidate[] {
  const dice = stats.find(({ type, isMain }) => isMain && type.kind === "dice");
  if (!dice || candidates.some(({ meaning }) => meaning === dice)) return candidates;
  const found = candidates.find(({ meaning, looseness, cells }) => {
    const isCount = typeof meaning === "object" && meaning.type.kind === "number" && meaning !== hp && !meaning.bonus;
    const described = cells.filter(({ text }) => HAS_DIE.test(text) && /\p{L}{3}/u.test(text));
    return isCount && looseness !== BY_CHOICE && described.length * 2 > cells.length;
  });
  return candidates.map((column) => (column === found ? { ...column, meaning: dice, looseness: BY_GUESS } : column));
}

/** Gives each meaning to one column, and reports every column that has none. */
export function readColumns(
  header: Row,
  body: readonly Row[],
  headings: Headings,
  choices: RosterChoices,
  findings: Findings,
): Column[] {
  const told = chosenMeanings(header, choices, headings);
  const judged = candidatesOf(header, body, headings).map((column): Candidate => {
    const { number, meaning, heading, cells } = column;
    if (told.has(number)) return { ...column, meaning: told.get(number), looseness: BY_CHOICE };
    const doubt = meaning && doubtAbout(meaning, heading, cells, headings);
    return doubt ? { ...column, meaning: undefined, doubt } : column;
  });
  const candidates = withDiceColumn(withFullHpColumn(withNameColumn(judged, findings), headings), headings);
  const chosen = new Map<Meaning | undefined, Candidate>();
  const isEmpty = ({ cells }: Candidate): number => Number(cells.length === 0);
  for (const column of candidates.toSorted((a, b) => isEmpty(a) - isEmpty(b) || a.looseness - b.looseness)) {
    // Whatever a person sends to the notes keeps its heading there.
    const isSentToNotes = column.meaning === "notes" && column.looseness === BY_CHOICE;
    if (column.meaning && !isSentToNotes && !chosen.has(column.meaning)) chosen.set(column.meaning, column);
  }
  const taken = new Set(chosen.keys());
  return candidates.map((column) => {
    const { number, heading, meaning, place } = column;
    if (!meaning || chosen.get(meaning) !== column) {
      const isKept = reportUnread(column, chosen.get(meaning), headings.nearest(heading, taken), findings);
      return { number, heading, isExtra: isKept };
    }
    if (column.looseness === BY_GUESS) {
      const name = keyOf(meaning);
      findings.warn("column-assumed", { heading, name }, { place, subject: `${heading} → ${name}` });
    }
    return { number, heading, meaning };
  });
}
