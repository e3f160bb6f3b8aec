import { NameIndex, unknownName } from "../problem/names.js";
import { problem, Refusal, refuse } from "../problem/problem.js";
import type { ProblemList } from "../problem/problem-list.js";
import { parseYesNo } from "./literals.js";
import { isBlank, type Pair, type Scalar, type Tree } from "./tree.js";

/** The known keys of a mapping. One that was left blank counts as not given. */
export type Keyed<Key extends string> = { readonly [K in Key]?: Tree };

export function asScalar(tree: Tree): Scalar {
  return tree.kind === "scalar" ? tree : refuse("expected-text", {}, { place: tree.place });
}

export function textIn(tree: Tree): string {
  return asScalar(tree).text.trim();
}

export function entriesOf(tree: Tree | undefined): readonly Pair[] {
  if (!tree || isBlank(tree)) return [];
  if (tree.kind === "mapping") return tree.entries;
  // To YAML, a lone `flanking:false` is one word.
  const glued = tree.kind === "scalar" && !tree.isQuoted ? /^\p{L}[\p{L}\p{N}_]*:(?=\S)/u.exec(tree.text)?.[0] : "";
  return refuse(
    "expected-mapping",
    {},
    { place: tree.place, suggestion: glued ? textIn(tree).replace(glued, "$& ") : undefined },
  );
}

/** One item may stand for a list of one. */
export function itemsOf(tree: Tree | undefined): readonly Tree[] {
  if (!tree || isBlank(tree)) return [];
  return tree.kind === "list" ? tree.items : [tree];
}

/** Reads a mapping whose keys are fixed. An unknown key joins `problems`, and the rest is still read. */
export function readKeys<Key extends string>(
  tree: Tree | undefined,
  keys: readonly Key[],
  problems: ProblemList,
): Keyed<Key> {
  const known = new NameIndex(keys.map((key) => [key, key] as const));
  const found: { [K in Key]?: Tree } = {};
  for (const { key, value } of problems.attempt(() => entriesOf(tree)) ?? []) {
    const name = known.find(key.text);
    if (!name) problems.add(unknownName("unknown-key", key.text, keys, { place: key.place }));
    else if (found[name]) problems.add(problem("repeated-key", { name }, { place: key.place }));
    else if (!isBlank(value)) found[name] = value;
  }
  return found;
}

export function required(tree: Tree | undefined, name: string, parent: Tree): Tree {
  return tree ?? refuse("missing-key", { name }, { place: parent.place });
}

export function readYesNo(tree: Tree): boolean {
  return parseYesNo(textIn(tree)) ?? refuse("expected-yes-no", { value: textIn(tree) }, { place: tree.place });
}

export function readFlag(tree: Tree | undefined): boolean {
  return tree !== undefined && readYesNo(tree);
}

export function readOneOf<Word extends string>(tree: Tree, words: readonly Word[]): Word {
  const word = new NameIndex(words.map((each) => [each, each] as const)).find(textIn(tree));
  if (word) return word;
  throw new Refusal([unknownName("unknown-option", textIn(tree), words, { place: tree.place })]);
}

/** Refuses a file of a later release, before its content can be misread. */
export function checkFormat(tree: Tree, newest: number): void {
  const given = entriesOf(tree).find(({ key }) => key.text.toLowerCase() === "format")?.value;
  if (!given || isBlank(given)) return;
  const format = Number(textIn(given));
  if (Number.isInteger(format) && format >= 1 && format <= newest) return;
  refuse("unknown-format", { format: textIn(given), newest }, { place: given.place });
}

/** Refuses two keys of which only one may be given. */
export function checkOneOf<Key extends string>(keys: Keyed<Key>, one: Key, other: Key): void {
  if (keys[one] && keys[other]) refuse("one-or-other", { one, other }, { place: keys[other].place });
}
