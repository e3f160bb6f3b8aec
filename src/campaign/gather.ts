// An encounter file that draws on two others: a bestiary and a party. Trees are merged before they are read, so that
// a mistake is still placed in the file that holds it.
import { checkFormat, entriesOf, itemsOf, required, textIn } from "../document/read.js";
import { isBlank, type Mapping, type Pair, scalar, type Tree } from "../document/tree.js";
import { ENCOUNTER_FORMAT, type Encounter } from "../encounter/encounter.js";
import { readName } from "../encounter/names.js";
import { type EncounterOptions, readCombatantList, readEncounter } from "../encounter/read-encounter.js";
import { type CombatantData, combatantData } from "../encounter/write-encounter.js";
import type { Values } from "../formula/value.js";
import { foldName, NameIndex, unknownName } from "../problem/names.js";
import { inContext, Refusal, refuse } from "../problem/problem.js";
import { ProblemList } from "../problem/problem-list.js";
import { FieldReader } from "../rulebook/given.js";
import type { CreatureList } from "./campaign.js";

export interface GatherOptions extends EncounterOptions {
  /** The tree of a file that the encounter names, if it is at hand. By default none is. */
  readonly openFile?: (name: string) => Tree | undefined;
}

/** The sides of those who name none. */
const [PARTY_SIDE, FOES_SIDE] = ["heroes", "foes"];

/** What an entry may say of a creature without describing one. */
const PLACING_KEYS = new Set(["name", "count", "side", "hidden", "notes"]);

/** Any other `party` is the name of a side. */
const FILE_NAME = /\.(ya?ml|json|csv|tsv|xlsx)$/i;
const SPREADSHEET = /\.(csv|tsv|xlsx)$/i;

function valueAt(tree: Tree, name: string): Tree | undefined {
  return entriesOf(tree).find(({ key, value }) => foldName(key.text) === name && !isBlank(value))?.value;
}

function without(tree: Tree, ...names: readonly string[]): Pair[] {
  return entriesOf(tree).filter(({ key }) => !names.includes(foldName(key.text)));
}

function mapping({ place }: Tree, entries: readonly Pair[], added: Readonly<Record<string, Tree>> = {}): Mapping {
  const more = Object.entries(added).map(([name, value]) => ({ key: scalar(name, place), value }));
  return { kind: "mapping", entries: [...entries, ...more], place };
}

function nameIn(entry: Tree): string {
  return readName(required(valueAt(entry, "name"), "name", entry));
}

/** An exported roster gives one who has no side its own name for one. */
function sideIn(entry: Tree): Tree | undefined {
  const side = valueAt(entry, "side");
  return side && readName(side) !== nameIn(entry) ? side : undefined;
}

/** Those of an encounter file, or of a bare list. */
function entriesIn(tree: Tree): readonly Tree[] {
  if (tree.kind === "list") return tree.items;
  checkFormat(tree, ENCOUNTER_FORMAT);
  return itemsOf(required(valueAt(tree, "combatants"), "combatants", tree));
}

/** For a campaign, whatever rules the file names. A count makes several heroes, but one creature of a bestiary. */
export function creaturesInFile(tree: Tree, reader: FieldReader, rulings: Values, list: CreatureList): CombatantData[] {
  const entries = entriesIn(tree).map((entry) => (list === "party" ? entry : mapping(entry, without(entry, "count"))));
  const problems = new ProblemList();
  const combatants = readCombatantList(reader, rulings, entries, problems);
  problems.throwIfAny();
  return combatants.map(combatantData);
}

function treeOfFile(name: Tree, { openFile }: GatherOptions): Tree {
  const file = textIn(name);
  const { place } = name;
  if (SPREADSHEET.test(file)) refuse("spreadsheet-not-imported", { file }, { place });
  return inContext({ place }, () => openFile?.(file) ?? refuse("file-not-at-hand", { file }));
}

class Bestiary {
  readonly #reader: FieldReader;
  readonly #creatures: NameIndex<readonly Tree[]>;

  constructor(reader: FieldReader, entries: readonly Tree[]) {
    const byName = new Map<string, Tree[]>();
    for (const entry of entries) byName.set(nameIn(entry), [...(byName.get(nameIn(entry)) ?? []), entry]);
    this.#reader = reader;
    this.#creatures = new NameIndex(byName);
  }

  /** The entry laid over the creature that it names. One that describes a creature of its own stays as it is. */
  filledIn(entry: Tree): Tree {
    const asked = entry.kind === "scalar" ? mapping(entry, [], { name: entry }) : entry;
    const wanted = valueAt(asked, "creature") ?? required(valueAt(asked, "name"), "name", asked);
    const name = readName(wanted);
    const [creature, namesake] = this.#creatures.find(name) ?? [];
    if (namesake) refuse("repeated-combatant", { name }, { place: namesake.place });
    if (creature) return this.#laidOver(creature, asked);
    if (!valueAt(asked, "creature") && without(asked, ...PLACING_KEYS).length > 0) return asked;
    throw new Refusal([unknownName("unknown-creature", name, this.#creatures.names(), { place: wanted.place })]);
  }

  #laidOver(creature: Tree, asked: Tree): Tree {
    const own = without(asked, "creature").filter(({ value }) => !isBlank(value));
    const replaced = new Set(own.flatMap(({ key }) => this.#settledBy(key.text)));
    const kept = without(creature, "count", "side").filter(({ key }) => !replaced.has(this.#meaningOf(key.text)));
    const side = sideIn(creature) ?? scalar(FOES_SIDE);
    return mapping(asked, [...kept, ...own], replaced.has("side") ? {} : { side });
  }

  #meaningOf(key: string): string {
    return foldName(this.#reader.find("stats", key)?.name ?? key);
  }

  /** Hit dice of `2` leave nothing of a `4+1`, one damage nothing of a routine, and new weapons nothing of the old. */
  #settledBy(key: string): string[] {
    const meaning = this.#meaningOf(key);
    const { bonus, several } = this.#reader.find("stats", key) ?? {};
    const companions = meaning === "weapons" ? ["wields"] : [bonus, several];
    return [meaning, ...companions.flatMap((name) => (name === undefined ? [] : foldName(name)))];
  }
}

/** Those who name no side join the first that is named. */
function mustered(heroes: readonly Tree[]): { side: Tree; heroes: Tree[] } {
  const side = heroes.map(sideIn).find(Boolean) ?? scalar(PARTY_SIDE);
  return { side, heroes: heroes.map((hero) => (sideIn(hero) ? hero : mapping(hero, without(hero, "side"), { side }))) };
}

/** As `readEncounter`, but `bestiary` and `party` may name files. */
export function gatherEncounter(tree: Tree, options: GatherOptions): Encounter {
  const [bestiaryFile, party] = [valueAt(tree, "bestiary"), valueAt(tree, "party")];
  const partyFile = party && FILE_NAME.test(textIn(party)) ? party : undefined;
  if (!bestiaryFile && !partyFile) return readEncounter(tree, options);
  const { rulebook } = readEncounter(mapping(tree, without(tree, "bestiary", "party", "combatants", "cards")), options);
  const reader = new FieldReader(rulebook, options.synonyms);
  const bestiary = bestiaryFile && new Bestiary(reader, entriesIn(treeOfFile(bestiaryFile, options)));
  const partyTree = partyFile && treeOfFile(partyFile, options);
  const { side, heroes } = mustered(partyTree ? entriesIn(partyTree) : []);
  const cards = partyTree?.kind === "mapping" && !valueAt(tree, "cards") && valueAt(partyTree, "cards");
  const problems = new ProblemList();
  const others = itemsOf(valueAt(tree, "combatants")).map(
    (entry) => problems.attempt(() => bestiary?.filledIn(entry)) ?? entry,
  );
  problems.throwIfAny();
  const gathered = mapping(tree, without(tree, "bestiary", "combatants", ...(partyFile ? ["party"] : [])), {
    combatants: { kind: "list", items: [...heroes, ...others] },
    ...(cards && { cards }),
  });
  const encounter = readEncounter(gathered, { ...options, findRules: () => rulebook });
  return partyFile ? { ...encounter, party: readName(side) } : encounter;
}
