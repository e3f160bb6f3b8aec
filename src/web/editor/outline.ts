// The shape of a YAML text, told from its indents and braces alone, so that it can be told while the text is broken.
import { LIMITS } from "../../problem/limits.js";

/** The keys that lead to something, its own last. Lists leave no trace. */
export type Path = readonly string[];

export interface Outlined {
  readonly path: Path;
  /** Absent within braces. Lines count from 1. */
  readonly line?: { readonly number: number; readonly indent: number };
  /** What follows its colon, with the lines of a `|` or `>` block. */
  value: string;
}

/** Where a text ends: in the value under `path`, or where a key of that mapping may start. */
interface Spot {
  readonly path: Path;
  readonly isKey: boolean;
}

const LINE = /^(\s*(?:-\s+)*)(?:("[^"]*"|[^\s#{["][^#{]*?):(?:\s+|$))?(.*)$/s;
const FLOW_TOKEN = /"(?:[^"\\]|\\.)*"?:?|:(?=\s|$)|[{}[\](),]|[^"{}[\](),:]+|:/g;

/** Without its quotation marks, or else without its comment. */
function unquoted(text: string): string {
  const [, double, single] = /^\s*(?:"((?:[^"\\]|\\.)*)"|'((?:[^']|'')*)')/.exec(text) ?? [];
  return double?.replace(/\\(["\\])/g, "$1") ?? single?.replaceAll("''", "'") ?? text.replace(/(^|\s)#.*/, "").trim();
}

/** Follows the `{ key: value, … }` of one line. */
function followBraces(text: string, outer: Path, entries: Outlined[]): Spot {
  const open: { key: string; entry?: Outlined; brackets: number }[] = [];
  const path = (): Path => open.findLast(({ entry }) => entry)?.entry?.path ?? outer;
  for (const [token] of text.matchAll(FLOW_TOKEN)) {
    const pair = open.at(-1);
    if (token === "{") open.push({ key: "", brackets: 0 });
    else if (token === "}") open.pop();
    else if (!pair || open.length > LIMITS.nesting) break;
    else if (token === "," && pair.brackets <= 0) open.splice(-1, 1, { key: "", brackets: 0 });
    else if (pair.entry) {
      pair.brackets += Number("[(".includes(token)) - Number("])".includes(token));
      pair.entry.value += token;
    } else if (token.endsWith(":")) {
      pair.entry = { path: [...path(), unquoted(pair.key + token.slice(0, -1))], value: "" };
      entries.push(pair.entry);
    } else pair.key += token;
  }
  return { path: path(), isKey: open.length > 0 && !open.at(-1)?.entry };
}

export function outlineOf(text: string): { entries: Outlined[]; end: Spot } {
  const entries: Outlined[] = [];
  const lines = text.split("\n");
  let open: Required<Outlined>[] = [];
  let end: Spot = { path: [], isKey: true };
  for (const [index, line] of lines.entries()) {
    if (index < lines.length - 1 && /^\s*(#|$)/.test(line)) continue;
    const [, lead = "", key, rest = ""] = LINE.exec(line) ?? [];
    open = open.filter((entry) => entry.line.indent < lead.length);
    const parent = open.at(-1);
    if (parent && /^[|>]/.test(parent.value)) {
      parent.value += `\n${line.trim()}`;
      end = { path: parent.path, isKey: false };
      continue;
    }
    const outer = parent?.path ?? [];
    const path = key === undefined ? outer : [...outer, unquoted(key)];
    if (key !== undefined) {
      const entry = { path, value: rest, line: { number: index + 1, indent: lead.length } };
      entries.push(entry);
      open.push(entry);
    }
    end = rest.startsWith("{") ? followBraces(rest, path, entries) : { path, isKey: key === undefined };
  }
  return { entries, end };
}

/** The plain text under a top-level key. Where it is given in several languages, the first. */
export function topText(entries: readonly Outlined[], key: string): string | undefined {
  const found = entries.find(({ path, value }) => path[0] === key && /^\s*[^\s{]/.test(value));
  return (found && unquoted(found.value.replace(/^[|>].*/, "").replaceAll("\n", " "))) || undefined;
}

/** In a pattern, `*` is any key and `a|b` is either. */
export function fits(pattern: string, path: Path): boolean {
  const parts = pattern === "" ? [] : pattern.split(".");
  return (
    parts.length === path.length && parts.every((part, at) => part === "*" || part.split("|").includes(path[at] ?? ""))
  );
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((key, at) => key === path[at]);
}
