// The parts of a built-in rulebook that a house rule can take over, so as to change them.
import { BUILT_IN } from "../../rulebook/built-in.js";
import { fits, type Outlined, outlineOf, type Path, startsWith, topText } from "./outline.js";

const PARTS = [
  "falls|tactic|turns",
  "stats|state|checks|situation|rulings|tables|decks|formulas.*",
  "actions.*.targets|times|always",
  "actions.*.requires|rolls|steps|outcomes.*",
];
const INDENT = 2;

/** The text of the built-in rulebook that these entries extend, or nothing. */
export function baseText(entries: readonly Outlined[]): string {
  return BUILT_IN.get(topText(entries, "extends") ?? "")?.text ?? "";
}

function entryAt(entries: readonly Outlined[], path: Path): Outlined | undefined {
  return entries.find((each) => each.path.length === path.length && startsWith(each.path, path));
}

/** Those that the text has not taken over yet. */
export function inheritedParts(text: string): Path[] {
  const own = outlineOf(text).entries;
  // No line can go under a key whose value stands beside it.
  const closed = own.filter(({ value }) => /^[^\s#]/.test(value));
  const isFree = (path: Path): boolean => !entryAt(own, path) && !closed.some((each) => startsWith(path, each.path));
  return outlineOf(baseText(own)).entries.flatMap(({ path, line }) =>
    line && PARTS.some((pattern) => fits(pattern, path)) && isFree(path) ? [path] : [],
  );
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
export function withPart(text: string, path: Path): { text: string; line: number } {
  const own = outlineOf(text).entries;
  const base = baseText(own);
  const original = entryAt(outlineOf(base).entries, path)?.line;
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
    ...linesOf(base, original).map((line) => indented(line, keys.length)),
  ];
  const lines = parent ? text.split("\n") : `${text.trimEnd()}\n\n`.split("\n");
  const at = parent?.line?.number ?? lines.length - 1;
  return { text: lines.toSpliced(at, 0, ...added).join("\n"), line: at + keys.length + 1 };
}
