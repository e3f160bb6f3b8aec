// The parts of a rulebook that a house rule can take over, so as to change them.
import { LIMITS } from "../../problem/limits.js";
import { BUILT_IN } from "../../rulebook/built-in.js";
import { type RulebookShelf, shelved } from "../rules/shelf.js";
import { fits, type Outlined, outlineOf, type Path, startsWith, topText } from "./outline.js";

const PARTS = [
  "falls|tactic|turns",
  "stats|state|checks|conditions|situation|rulings|tables|decks|formulas.*",
  "triggers.*.when",
  "actions|triggers.*.cost|aims|targets|times|attempts|always|effects|afterwards",
  "actions|triggers.*.requires|rolls|steps|choices|outcomes.*",
];
const INDENT = 2;

interface Base {
  readonly text: string;
  readonly entries: readonly Outlined[];
}

/** A base's text without the lines of the parts that it lists as later than the format of its heir. */
function asOf(text: string, format: number): string {
  const { entries } = outlineOf(text);
  const lists = entries.filter(({ path }) => fits("since.*", path) && Number(path[1]) > format);
  const written = lists.flatMap(({ line }) => (line ? linesOf(text, line) : [])).join(" ");
  const later = (written.match(/\p{L}[^\s,\]]*/gu) ?? []).flatMap(
    (path) => entryAt(entries, path.split("."))?.line ?? [],
  );
  const dropped = new Set(later.flatMap((line) => linesOf(text, line).map((_, at) => line.number - 1 + at)));
  return text
    .split("\n")
    .filter((_, at) => !dropped.has(at))
    .join("\n");
}

/** The rulebooks that these entries extend, the nearest first, without the parts that their heirs don't get. */
export function basesOf(heir: readonly Outlined[], shelf: RulebookShelf, depth = 1): Base[] {
  const name = topText(heir, "extends") ?? "";
  const found = BUILT_IN.get(name) ?? (name === "" ? undefined : shelved(shelf, name)[0]);
  if (!found || depth >= LIMITS.extendsChain) return [];
  const text = asOf(found.text, Number(topText(heir, "format") ?? 1));
  const { entries } = outlineOf(text);
  return [{ text, entries }, ...basesOf(entries, shelf, depth + 1)];
}

function entryAt(entries: readonly Outlined[], path: Path): Outlined | undefined {
  return entries.find((each) => each.path.length === path.length && startsWith(each.path, path));
}

/** Those that the text has not taken over yet. */
export function inheritedParts(text: string, shelf: RulebookShelf = []): Path[] {
  const own = outlineOf(text).entries;
  // No line can go under a key whose value stands beside it.
  const closed = own.filter(({ value }) => /^[^\s#]/.test(value));
  const isFree = (path: Path): boolean => !entryAt(own, path) && !closed.some((each) => startsWith(path, each.path));
  const parts = basesOf(own, shelf)
    .flatMap(({ entries }) => entries)
    .filter(({ path, line }) => line && PARTS.some((pattern) => fits(pattern, path)) && isFree(path));
  return [...new Map(parts.map(({ path }) => [path.join("."), path])).values()];
}

/** An entry's lines, without its own indent. */
function linesOf(text: string, { number, indent }: NonNullable<Outlined["line"]>): string[] {
  const [first = "", ...rest] = text.split("\n").slice(number - 1);
  const end = rest.findIndex((line) => line.search(/\S/) !== -1 && line.search(/\S/) <= indent);
  const lines = [first, ...(end < 0 ? rest : rest.slice(0, end))];
  return lines
    .map((line) => line.slice(indent))
    .join("\n")
    .trimEnd()
    .split("\n");
}

/** The text with the original's wording of a part, under the keys that lead to it. `line` is where the part starts. */
export function withPart(text: string, path: Path, shelf: RulebookShelf = []): { text: string; line: number } {
  const own = outlineOf(text).entries;
  const base = basesOf(own, shelf).find(({ entries }) => entryAt(entries, path));
  const original = base && entryAt(base.entries, path)?.line;
  const taken = entryAt(own, path);
  if (!original || taken) return { text, line: taken?.line?.number ?? 1 };
  const parent = own.findLast((each) => each.line && startsWith(path, each.path));
  const depth = parent?.path.length ?? 0;
  const sibling = own.find((each) => each.path.length === depth + 1 && startsWith(each.path, path.slice(0, depth)));
  const indent = sibling?.line?.indent ?? (parent?.line ? parent.line.indent + INDENT : 0);
  const keys = path.slice(depth, -1);
  const indented = (line: string, level: number): string => line && " ".repeat(indent + level * INDENT) + line;
  const added = [
    ...keys.map((key, level) => indented(`${key}:`, level)),
    ...linesOf(base.text, original).map((line) => indented(line, keys.length)),
  ];
  const lines = parent ? text.split("\n") : `${text.trimEnd()}\n\n`.split("\n");
  const at = parent?.line?.number ?? lines.length - 1;
  return { text: lines.toSpliced(at, 0, ...added).join("\n"), line: at + keys.length + 1 };
}
