import { entriesOf, itemsOf, textIn } from "../document/read.js";
import { isBlank, type Mapping, type Pair, type Scalar, scalar, scalarsIn, type Tree } from "../document/tree.js";
import { foldName, unknownName } from "../problem/names.js";
import { Refusal } from "../problem/problem.js";
import { readSource } from "./built-in.js";
import { SHORT_FOR } from "./keys.js";
import { RULEBOOK_FORMAT, type RulebookSource } from "./rulebook.js";

/** A rulebook's file, merged over what it extends. */
export interface Merged {
  readonly id: string;
  /** The id that translations of its words may be filed under: that of what it extends, unless its own begins so. */
  readonly book: string;
  readonly tree: Mapping;
  readonly source: RulebookSource;
  /** The id of the rulebook that each inherited scalar came from. */
  readonly inherited: ReadonlyMap<Scalar, string>;
}

const NOT_INHERITED = new Set(["id", "examples", "since", "format"]);
const REPLACED_WHOLE = new Set(["options", "label", "note", "say", "title", "about", "ranks", "suits"]);

/** Sections whose members have sections of their own, and sections that have some themselves. */
const OWNERS = new Set(["actions", "triggers", "conditions"]);
const NESTING = new Set(["turns", "ends"]);

function mappingOf(entries: readonly Pair[], like: Tree): Mapping {
  return { kind: "mapping", entries, place: like.place };
}

function isRemoval(tree: Tree): boolean {
  return tree.kind === "scalar" && tree.text === "remove";
}

/** Cases that were written without their dashes. */
function isCaseList({ entries: [first] }: Mapping): boolean {
  return /^if\b/.test(first?.key.text ?? "");
}

/** Writes short forms out, so that replacing a step's formula keeps its label. */
function spellOut(owner: Tree): Mapping {
  const section = (name: string, tree: Tree): Tree => {
    const key = SHORT_FOR.get(name);
    if (name === "requires" && tree.kind === "scalar" && !isBlank(tree) && !isRemoval(tree)) {
      return section(name, mappingOf([{ key: scalar("able", tree.place), value: tree }], tree));
    }
    if (tree.kind === "mapping" && NESTING.has(name)) return spellOut(tree);
    if (tree.kind !== "mapping" || (!key && !OWNERS.has(name))) return tree;
    const member = (value: Tree): Tree => {
      if (value.kind === "mapping" && !(key && isCaseList(value))) return key ? value : spellOut(value);
      return key && !isRemoval(value) ? mappingOf([{ key: scalar(key, value.place), value }], value) : value;
    };
    return mappingOf(
      tree.entries.map((entry) => ({ key: entry.key, value: member(entry.value) })),
      tree,
    );
  };
  return mappingOf(
    entriesOf(owner).map(({ key, value }) => ({ key, value: section(foldName(key.text), value) })),
    owner,
  );
}

/** Mappings merge by key. Anything else is replaced. */
function merge(base: Tree, own: Tree, section: string): Tree {
  if (base.kind !== "mapping" || own.kind !== "mapping" || REPLACED_WHOLE.has(section)) return own;
  // A formula is found by its name, whatever its parameters are called.
  const nameOf = ({ key }: Pair): string => (section === "formulas" ? key.text.replace(/\(.*/, "").trim() : key.text);
  const added = new Map(own.entries.map((entry) => [nameOf(entry), entry]));
  const kept = base.entries.flatMap((entry): Pair[] => {
    const replacement = added.get(nameOf(entry));
    added.delete(nameOf(entry));
    if (!replacement) return [entry];
    if (isRemoval(replacement.value)) return [];
    return [{ key: replacement.key, value: merge(entry.value, replacement.value, entry.key.text) }];
  });
  for (const { key, value } of added.values()) {
    if (isRemoval(value))
      throw new Refusal([unknownName("nothing-to-remove", key.text, base.entries.map(nameOf), { place: key.place })]);
  }
  // The first outcome that holds is taken, so a new one goes before those that it is an exception to.
  return mappingOf(section === "outcomes" ? [...added.values(), ...kept] : [...kept, ...added.values()], own);
}

function valueAt(tree: Mapping, name: string): Tree | undefined {
  return tree.entries.find(({ key, value }) => foldName(key.text) === name && !isBlank(value))?.value;
}

function without(tree: Tree, [name, ...deeper]: readonly string[]): Tree {
  if (tree.kind !== "mapping") return tree;
  const entries = tree.entries.flatMap((entry): Pair[] => {
    if (entry.key.text !== name) return [entry];
    return deeper.length > 0 ? [{ ...entry, value: without(entry.value, deeper) }] : [];
  });
  return mappingOf(entries, tree);
}

/** A rulebook as it was for one written in an older format: without the parts that `since` says came later. */
function asOf(tree: Mapping, format: number): Mapping {
  const later = entriesOf(valueAt(tree, "since")).filter(({ key }) => Number(key.text) > format);
  const paths = later.flatMap(({ value }) => itemsOf(value).map((path) => textIn(path).split(".")));
  return paths.reduce(without, tree as Tree) as Mapping;
}

/** The source must have its bases. `heir` is the format of the rulebook that extends it, and `format` overrides its own. */
export function readMerged(source: RulebookSource, heir = RULEBOOK_FORMAT, format?: number): Merged {
  const tree = asOf(spellOut(readSource(source)), heir);
  const givenId = valueAt(tree, "id");
  const id = givenId ? textIn(givenId) : "house-rules";
  if (!source.base) return { id, book: id, tree, source, inherited: new Map() };
  const base = readMerged(source.base, format ?? Number(textIn(valueAt(tree, "format") ?? scalar("1"))));
  const heritage = mappingOf(
    base.tree.entries.filter(({ key }) => !NOT_INHERITED.has(key.text)),
    base.tree,
  );
  return {
    id,
    book: id.startsWith(`${base.book}-`) ? id : base.book,
    tree: merge(heritage, tree, "") as Mapping,
    source,
    inherited: new Map(scalarsIn(heritage).map((each) => [each, base.inherited.get(each) ?? base.id])),
  };
}
