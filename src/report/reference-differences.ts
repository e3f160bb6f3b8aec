import type { Reference } from "./reference.js";
import type { Described } from "./reference-fields.js";
import type { TableReference } from "./reference-tables.js";
import type { Voice } from "./voice.js";

/** One rule that a house rule has added, changed or removed. */
export interface Difference {
  readonly kind: "added" | "changed" | "removed";
  readonly key: string;
  readonly label: string;
  /** The lines that only the original has, and those that only the house rule has. */
  readonly was: readonly string[];
  readonly now: readonly string[];
}

/** How a house rule differs from the rulebook that it extends. */
export interface Differences {
  /** The title of the original. */
  readonly original: string;
  readonly rules: readonly Difference[];
  /** Those of their lines that take a formula to say. */
  readonly formulas: ReadonlySet<string>;
  /** By a table's key: its cells that the original has otherwise or lacks, as `row column`, counted with the headings. */
  readonly cells: ReadonlyMap<string, ReadonlySet<string>>;
}

/** A rule as the lines that state it, under its key. */
type Statements = Map<string, { readonly label: string; readonly lines: readonly string[] }>;

/** More changed rows than this are shown in their table alone. */
const MOST_LINES = 6;

function isTable(part: object): part is TableReference {
  return "header" in part;
}

function isDescribed(part: unknown): part is Described {
  return typeof part === "object" && part !== null && "key" in part && "label" in part;
}

/** Every named rule in some part of a reference, with those within it. */
function rulesIn(part: unknown): Described[] {
  if (typeof part !== "object" || part === null) return [];
  return [...(isDescribed(part) ? [part] : []), ...Object.values(part).flatMap(rulesIn)];
}

/** The texts that a rule holds itself, which a rule within it does not. */
function linesOf({ key, name, ...rule }: Described): string[] {
  const rows = isTable(rule) ? [rule.header, ...rule.rows].map((row) => row.join(" | ")) : [];
  const texts = Object.entries(rule).flatMap(([part, value]) => (part === "header" ? [] : value));
  return [...texts.filter((text) => typeof text === "string").flatMap((text) => text.split("\n")), ...rows];
}

/** The parts of a rule that hold formulas. An action's facts do too, since its summary has the words. */
const FORMULA_PARTS = ["formula", "when", "effects", "always", "afterwards"];

function formulaLinesIn(reference: Reference): string[] {
  const ofRules = rulesIn(reference).flatMap((rule) =>
    Object.entries(rule).flatMap(([part, value]) =>
      FORMULA_PARTS.includes(part) || (part === "facts" && "summary" in rule) ? (value ?? []) : [],
    ),
  );
  // Only some of a tactic's lines would mislead, so they fold together.
  const isPlain = reference.tactic.every((line) => reference.tacticOutline.includes(line));
  return [...ofRules, ...(isPlain ? [] : reference.tactic)].flatMap((text: string) => text.split("\n"));
}

function statementsOf(voice: Voice, reference: Reference): Statements {
  const { tactic, rest, notes, assumptions } = reference;
  const general = assumptions.flatMap(({ label, text }) => (label === undefined ? [text] : []));
  const unnamed = Object.entries({ tactic, rest, notes, assumptions: general });
  return new Map([
    ...rulesIn(reference).map((rule) => [rule.key, { label: rule.label, lines: linesOf(rule) }] as const),
    ...unnamed.map(([key, lines]) => [key, { label: voice.text(`reference-${key}`), lines }] as const),
  ]);
}

function differenceAt(key: string, own: Statements, original: Statements): Difference[] {
  const [after, before] = [own.get(key), original.get(key)];
  const label = (after ?? before)?.label ?? "";
  if (!after || !before) return [{ kind: after ? "added" : "removed", key, label, was: [], now: [] }];
  if (after.lines.join("\n") === before.lines.join("\n")) return [];
  const onlyIn = (lines: readonly string[], others: ReadonlySet<string>): string[] =>
    lines.filter((line) => !others.has(line));
  const [was, now] = [onlyIn(before.lines, new Set(after.lines)), onlyIn(after.lines, new Set(before.lines))];
  const isBrief = was.length <= MOST_LINES && now.length <= MOST_LINES && !key.startsWith("printed.");
  return [{ kind: "changed", key, label, was: isBrief ? was : [], now: isBrief ? now : [] }];
}

/** What is new needs no more than its name, and so does what is gone: each kind of them shares one entry. */
export function gathered(rules: readonly Difference[]): Difference[] {
  const together = (["added", "removed"] as const).flatMap((kind) => {
    const labels = rules.flatMap((rule) => (rule.kind === kind ? [rule.label] : []));
    return labels.length > 0 ? [{ kind, key: kind, label: [...new Set(labels)].join(", "), was: [], now: [] }] : [];
  });
  return [...together, ...rules.filter(({ kind }) => kind === "changed")];
}

function changedCells(table: TableReference, original: TableReference): Set<string> {
  const rows = new Map(original.rows.map((row) => [row[0], row]));
  const columns = table.header.map((heading, at) => (at === 0 ? 0 : original.header.indexOf(heading, 1)));
  return new Set(
    table.rows.flatMap((cells, row) =>
      cells.flatMap((cell, column) =>
        rows.get(cells[0])?.[columns[column] ?? -1] === cell ? [] : [`${row} ${column}`],
      ),
    ),
  );
}

/** Compares what the two pages say, so that a table which only follows from a changed formula is marked too. */
export function differencesBetween(voice: Voice, own: Reference, original: Reference): Differences {
  const [after, before] = [statementsOf(voice, own), statementsOf(voice, original)];
  const tables = new Map(
    rulesIn(original)
      .filter(isTable)
      .map((table) => [table.key, table]),
  );
  const all = [...new Set([...after.keys(), ...before.keys()])].flatMap((key) => differenceAt(key, after, before));
  // A new action's rolls and outcomes go without saying.
  const wholes = new Set(all.flatMap(({ kind, key }) => (kind === "changed" ? [] : [key])));
  const isPartOfWhole = (key: string): boolean => wholes.has(key.split(".").slice(0, -2).join("."));
  return {
    original: original.title,
    rules: all.filter(({ key }) => !isPartOfWhole(key)),
    formulas: new Set([own, original].flatMap(formulaLinesIn)),
    cells: new Map(
      rulesIn(own)
        .filter(isTable)
        .flatMap((table) => {
          const was = tables.get(table.key);
          return was ? [[table.key, changedCells(table, was)]] : [];
        }),
    ),
  };
}
