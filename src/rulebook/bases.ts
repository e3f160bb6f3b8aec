// Where the rulebook that another extends is found, and how it travels with it.

import { stringify } from "yaml";
import { asScalar, checkFormat, entriesOf, textIn } from "../document/read.js";
import { isBlank, type Tree } from "../document/tree.js";
import { LIMITS } from "../problem/limits.js";
import { foldName, unknownName } from "../problem/names.js";
import { inContext, Refusal, refuse } from "../problem/problem.js";
import { BUILT_IN, readSource } from "./built-in.js";
import { RULEBOOK_FORMAT, type RulebookSource } from "./rulebook.js";

/** Finds one of the user's own rulebooks by what `extends` calls it. `heir` is the rulebook that says so. */
export type FindBase = (name: string, heir: RulebookSource) => RulebookSource | undefined;

function isWholeText(extended: string): boolean {
  return /\n|^\{/.test(extended);
}

function extendedBy(source: RulebookSource): Tree | undefined {
  const tree = readSource(source);
  checkFormat(tree, RULEBOOK_FORMAT);
  return entriesOf(tree).find(({ key, value }) => foldName(key.text) === "extends" && !isBlank(value))?.value;
}

function baseNamed(extended: Tree, heir: RulebookSource, find: FindBase | undefined): RulebookSource {
  const name = textIn(extended);
  if (isWholeText(name)) return { text: asScalar(extended).text, file: "extends" };
  const { place } = extended;
  const found = BUILT_IN.get(name) ?? inContext({ place }, () => find?.(name, heir));
  if (found) return found;
  throw new Refusal([unknownName("unknown-base", name, BUILT_IN.keys(), { place })]);
}

/** The source with all that it extends, so that it needs nothing else. A base that it already has stands. */
export function withBases(source: RulebookSource, find?: FindBase, heirs: readonly string[] = []): RulebookSource {
  const { text, file } = source;
  const extended = extendedBy(source);
  if (!extended) return { text, file };
  const base = source.base ?? baseNamed(extended, source, find);
  const chain = [...heirs, text];
  const details = { place: extended.place };
  if (chain.includes(base.text)) refuse("extends-itself", {}, details);
  if (chain.length >= LIMITS.extendsChain) refuse("extends-too-deep", { limit: LIMITS.extendsChain }, details);
  return { text, file, base: withBases(base, find, chain) };
}

const EXTENDS_LINE = /^extends:[^\S\n]+\S.*$/m;

/** One text that needs no other: `extends` holds the whole of a base that isn't built in. */
export function wholeText(source: RulebookSource): string {
  const { text, base } = source;
  const extended = base && extendedBy(source);
  if (!base || !extended || BUILT_IN.has(textIn(extended)) || isWholeText(textIn(extended))) return text;
  const inner = `${wholeText(base).trimEnd()}\n`;
  if (EXTENDS_LINE.test(text))
    return text.replace(EXTENDS_LINE, () => stringify({ extends: inner }, { lineWidth: 0 }).trimEnd());
  const { line = 1, column = 1, length = 0 } = extended.place ?? {};
  const lines = text.split("\n");
  const own = lines[line - 1] ?? "";
  return lines
    .with(line - 1, own.slice(0, column - 1) + JSON.stringify(inner) + own.slice(column - 1 + length))
    .join("\n");
}
