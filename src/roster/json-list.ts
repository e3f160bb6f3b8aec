// A JSON or YAML list of creatures, laid out as the table that it stands for: a key is a heading, and a creature a row.
import { isBlank, type Mapping, type Tree, treeOf } from "../document/tree.js";
import { readYaml } from "../document/yaml.js";
import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import type { Field } from "../rulebook/rulebook.js";
import { HAS_DIE } from "../rulebook/written-dice.js";
import { type Cell, GridBudget, type Row, refuseSize } from "./grid.js";
import type { Headings, Meaning } from "./headings.js";
import { bareWord } from "./words.js";

/** The cells of a row, under their headings. */
type Texts = Map<string, string>;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One document, or one on each line. The YAML reader forgives a trailing comma, and can say where a mistake is. */
function treeIn(text: string, file: string | undefined): Tree {
  const whole = parsed(text);
  if (whole !== undefined) return treeOf(whole);
  const lines = text.trim().split(/\s*\n\s*/, LIMITS.rosterRows + 1);
  if (lines.every((line) => parsed(line) !== undefined)) return treeOf(lines.map(parsed));
  return text.length > LIMITS.fileLength ? refuse("broken-json") : readYaml(text, file);
}

const isMapping = (tree: Tree): tree is Mapping => tree.kind === "mapping";

function partsOf(tree: Tree): readonly Tree[] {
  if (tree.kind === "scalar") return [];
  return tree.kind === "list" ? tree.items : tree.entries.map(({ value }) => value);
}

/** The texts in a tree, without its keys. */
function leavesOf(tree: Tree): string[] {
  return tree.kind === "scalar" ? [tree.text.trim()].filter(Boolean) : partsOf(tree).flatMap(leavesOf);
}

/** Any tree as words, for the notes. */
function told(tree: Tree): string {
  if (tree.kind === "scalar")
    return tree.text.replace(/<\/p>\s*<p>|<br ?\/?>/g, "\n").replace(/<\/?(?:p|em|strong|b|i)>/g, "");
  if (tree.kind === "list")
    return tree.items
      .map(told)
      .filter(Boolean)
      .join(tree.items.some(isMapping) ? "; " : ", ");
  return tree.entries.flatMap(({ key, value }) => (told(value) ? [`${key.text} ${told(value)}`] : [])).join(", ");
}

const isNumber = (text: string): boolean => /^[+-]?[\d.]+$/.test(text);

/** `{ average: 45, formula: "6d10+12" }` as `45 (6d10+12)`, and `{ value: 12, max: 24 }` as `12/24`. */
function numberIn(tree: Tree, isHp: boolean): string {
  if (tree.kind === "list") return tree.items.map((item) => numberIn(item, isHp)).join("; ");
  if (tree.kind === "scalar") return tree.text;
  const under = (keys: RegExp): string | undefined =>
    leavesOf(tree.entries.find(({ key }) => keys.test(key.text))?.value ?? treeOf(""))[0];
  const leaves = leavesOf(tree);
  const full = isHp ? under(/^max(imum)?$/i) : undefined;
  const value = under(/^(value|average|avg|current|total)$/i) ?? full ?? leaves.find(isNumber);
  const dice = leaves.filter((leaf) => HAS_DIE.test(leaf));
  if (value === undefined) return (isHp && dice[0]) || told(tree);
  const rest = isHp ? dice.slice(0, 1) : leaves.filter((_, at) => at !== leaves.indexOf(value));
  return value + (full && full !== value ? `/${full}` : "") + (rest.length > 0 ? ` (${rest.join(", ")})` : "");
}

class ListReader {
  readonly #headings: Headings;

  constructor(headings: Headings) {
    this.#headings = headings;
  }

  /** They may stand under a key such as `monsters`, or each under its own name. */
  creaturesIn(tree: Tree, depth = 0): Mapping[] {
    if (tree.kind === "list") return tree.items.filter(isMapping);
    if (tree.kind === "scalar" || depth > 2) return [];
    const lists = partsOf(tree).map((part) =>
      this.creaturesIn(part, depth + 1).filter((each) => this.#statsIn(each) > 0),
    );
    if (this.#statsIn(tree) > 0 || (this.#hasName(tree) && lists.every((list) => list.length === 0))) return [tree];
    const named = tree.entries.flatMap(({ key, value }) => {
      if (!isMapping(value) || this.#statsIn(value) === 0) return [];
      const name = { key: { ...key, text: "name" }, value: key };
      return [this.#hasName(value) ? value : { ...value, entries: [name, ...value.entries] }];
    });
    const plain = partsOf(tree).flatMap((part) => (part.kind === "list" ? [part.items.filter(isMapping)] : []));
    const longest = (all: Mapping[][]): Mapping[] => all.reduce((a, b) => (b.length > a.length ? b : a), []);
    const best = longest([named, ...lists]);
    return best.length > 0 ? best : longest(plain);
  }

  /** The creature's own row, and one for each attack that it lists with dice. */
  rowsOf(creature: Mapping): Texts[] {
    const own: Texts = new Map();
    const weapons = new Map<string, Texts>();
    const entries = creature.entries.flatMap((entry) =>
      isMapping(entry.value) && this.#isSheet(entry.key.text, entry.value) ? entry.value.entries : [entry],
    );
    for (const { key, value } of entries) {
      const meaning = this.#meaningOf(key.text);
      const listed = this.#weaponsIn(value, meaning === "weapons");
      for (const [name, texts] of listed) if (!weapons.has(name)) weapons.set(name, texts);
      // A list of attacks is no value of a stat such as `attacks`, but what it says is kept.
      const heading = listed.length > 0 && meaning ? `${key.text} list` : key.text;
      if (!own.has(heading)) own.set(heading, listed.length > 0 ? told(value) : this.#textOf(value, meaning));
    }
    return [own, ...[...weapons].map(([name, texts]) => new Map([["weapons", name], ...texts]))];
  }

  #meaningOf(key: string): Meaning | undefined {
    return this.#headings.match(key)?.meaning;
  }

  #hasName({ entries }: Mapping): boolean {
    return entries.some(({ key, value }) => this.#meaningOf(key.text) === "name" && value.kind === "scalar");
  }

  #statsIn({ entries }: Mapping): number {
    return entries.filter(({ key }) => typeof this.#meaningOf(key.text) === "object").length;
  }

  /** A section such as `stats: { hp, ac }`, whose keys are the creature's own. */
  #isSheet(key: string, section: Mapping): boolean {
    if (this.#meaningOf(key) || this.#hasName(section)) return false;
    return this.#statsIn(section) > 1 || /^(stats|attributes)$/i.test(key);
  }

  #textOf(tree: Tree, meaning: Meaning | undefined): string {
    if (tree.kind === "scalar" || typeof meaning !== "object") return told(tree);
    if (meaning.type.kind === "number") return numberIn(tree, meaning === this.#headings.hp);
    const dice = leavesOf(tree).filter((leaf) => HAS_DIE.test(leaf));
    if (tree.kind === "list" && !tree.items.some(isMapping)) return leavesOf(tree).join("/");
    return dice.length > 0 ? dice.join(", ") : told(tree);
  }

  #weaponsIn(tree: Tree, isArmoury: boolean): [string, Texts][] {
    const keys = isMapping(tree) ? tree.entries.map(({ key }) => key.text) : [];
    return partsOf(tree).flatMap((item, at): [string, Texts][] => {
      if (!isMapping(item)) return [];
      const given = item.entries.find(({ key }) => this.#meaningOf(key.text) === "name")?.value;
      const name = given ? told(given) : isArmoury ? keys[at] : undefined;
      const texts = this.#weaponStats(item);
      const hasDice = [...texts.values()].some((text) => HAS_DIE.test(text) || /^\d+-\d/.test(text));
      return name && (hasDice || isArmoury) ? [[name, texts]] : [];
    });
  }

  /** `damage_dice: 1d6` beside `damage_bonus: 2` is `1d6+2`. */
  #weaponStats({ entries }: Mapping): Texts {
    const bonusOf = ({ name }: Field): string => {
      const isBonus = (key: string): boolean => bareWord(key) === bareWord(`${name} bonus`) && !this.#meaningOf(key);
      const [bonus = ""] = entries.filter(({ key }) => isBonus(key.text)).flatMap(({ value }) => leavesOf(value));
      return isNumber(bonus) && Number(bonus) !== 0 ? bonus.replace(/^(?=\d)/, "+") : "";
    };
    return new Map(
      entries.flatMap(({ key, value }): [string, string][] => {
        const field = this.#meaningOf(key.text);
        if (typeof field !== "object" || field === this.#headings.hp || isBlank(value)) return [];
        return [[field.name, this.#textOf(value, field) + (field.type.kind === "dice" ? bonusOf(field) : "")]];
      }),
    );
  }
}

/** The first row holds the keys. Two spellings of one stat share a column, as long as no creature has both. */
function tableOf(rows: readonly Texts[], headings: Headings, file: string | undefined): Row[] {
  const keys = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  if (keys.length > LIMITS.rosterColumns) refuseSize("columns", LIMITS.rosterColumns);
  const sharesWith = (key: string, other: string): boolean =>
    headings.match(key) !== undefined &&
    headings.match(key)?.meaning === headings.match(other)?.meaning &&
    !rows.some((row) => row.has(key) && row.has(other));
  const columns: string[][] = [];
  for (const key of keys) {
    const shared = columns.find((others) => others.every((other) => sharesWith(key, other)));
    if (shared) shared.push(key);
    else columns.push([key]);
  }
  const budget = new GridBudget();
  const header: Texts = new Map(keys.map((key) => [key, key]));
  return [header, ...rows].flatMap((texts, at) => {
    const cells = columns.flatMap((spellings, column): Cell[] => {
      const text = spellings.map((key) => texts.get(key)?.trim()).find(Boolean);
      return text ? [{ text, place: { file, line: at + 1, column: column + 1 } }] : [];
    });
    const row = { number: at + 1, cells };
    budget.spendRow(row);
    for (const cell of cells) budget.spendCell(cell);
    return cells.length > 0 ? [row] : [];
  });
}

/** Without a Markdown code fence, or lines of comments. The lines keep their numbers. */
export function withoutWrapping(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/^(?:```\w*[ \t]*|[ \t]*\/\/.*)$/gm, "");
}

export function readJsonList(text: string, headings: Headings, file?: string): Row[] {
  const reader = new ListReader(headings);
  const creatures = reader.creaturesIn(treeIn(text, file));
  if (creatures.length === 0) refuse("no-creatures");
  if (creatures.length > LIMITS.rosterRows) refuseSize("rows", LIMITS.rosterRows);
  return tableOf(
    creatures.flatMap((creature) => reader.rowsOf(creature)),
    headings,
    file,
  );
}
