// What may be written at a spot in a rulebook.
import { FUNCTION_NAMES } from "../../formula/functions.js";
import { KEYWORDS } from "../../formula/syntax.js";
import { BUILT_IN } from "../../rulebook/built-in.js";
import { KEYS } from "../../rulebook/keys.js";
import { ROLES } from "../../rulebook/rulebook.js";
import { OWNERS } from "../rules/formula-tokens.js";
import { baseText } from "./inheritance.js";
import { fits, type Outlined, outlineOf, type Path, startsWith } from "./outline.js";

type NameKind =
  | "key"
  | "word"
  | "stat"
  | "situation"
  | "ruling"
  | "roll"
  | "step"
  | "table"
  | "column"
  | "deck"
  | "formula"
  | "function"
  | "combatant";

export interface Suggestion {
  readonly name: string;
  readonly kind: NameKind;
  /** It is a key, so a colon must follow. */
  readonly isKey?: boolean;
}

/** Characters before a name that can bear on it. */
const LONGEST_LOOK = 500;

const FIELD = "stats|state|situation|rulings.*";

const KEYS_AT: readonly (readonly [string, readonly string[]])[] = [
  ["", KEYS.rulebook],
  [FIELD, KEYS.field],
  ["tables.*", KEYS.table],
  ["printed.*", KEYS.printed],
  ["decks.*", KEYS.deck],
  ["decks.*.cards.*", KEYS.card],
  ["checks.*", KEYS.requirement],
  ["formulas.*", KEYS.slot],
  ["actions.*", KEYS.action],
  ["actions.*.requires.*", KEYS.requirement],
  ["actions.*.rolls|steps.*", KEYS.slot],
  ["actions.*.outcomes.*", KEYS.outcome],
  ["turns", KEYS.turns],
  ["examples", KEYS.example],
];

const WORDS_AT: readonly (readonly [string, readonly string[]])[] = [
  ["extends", [...BUILT_IN.keys()]],
  [`${FIELD}.type`, ["number", "decimal", "boolean", "dice"]],
  [`${FIELD}.optional|main|perWeapon`, ["true", "false"]],
  ["actions.*.outcomes.*.hit", ["true", "false"]],
  ["turns.first", ["highest", "lowest"]],
  ["turns.by", ["combatant", "side"]],
  ["turns.each", ["fight", "round"]],
  ["turns.ties", ["listed", "simultaneous"]],
];

/** Where names that stand elsewhere in the rulebook are wanted: as keys, and as values. */
const NAMES_AT: Readonly<Record<"key" | "value", readonly (readonly [string, string, NameKind])[]>> = {
  key: [
    ["examples.attacker|target|ally", "stats|state.*", "stat"],
    ["examples.changes.*", "stats|state.*", "stat"],
    ["examples.situation", "situation.*", "situation"],
    ["examples.rulings", "rulings.*", "ruling"],
    ["examples.rolls", "actions.*.rolls.*", "roll"],
    ["examples.values", "actions.*.steps.*", "step"],
    ["examples.odds", "actions.*.outcomes.*", "word"],
  ],
  value: [
    [`${FIELD}.options`, "tables.*", "table"],
    [`${FIELD}.bonus`, "stats.*", "stat"],
    ["examples.outcome", "actions.*.outcomes.*", "word"],
    ["examples.action", "actions.*", "word"],
  ],
};

/** A path that starts so leads into a formula, or into its cases. */
const FORMULAS_AT = [
  "falls|tactic",
  `${FIELD}.default`,
  "checks|formulas.*",
  "turns.initiative|simultaneous",
  "actions.*.requires|targets|times|show|always",
  "actions.*.rolls|steps.*",
  "actions.*.outcomes.*.when|effects",
];

export function isFormula(path: Path): boolean {
  const isProse = path.slice(2).some((key) => ["label", "note", "assumed", "say"].includes(key));
  return !isProse && FORMULAS_AT.some((pattern) => fits(pattern, path.slice(0, pattern.split(".").length)));
}

function suggesting(kind: NameKind, names: Iterable<string>): Suggestion[] {
  return [...new Set(names)].map((name) => ({ name, kind }));
}

/** The names of a rulebook's text, and of the built-in one that it extends. */
class Names {
  readonly own: readonly Outlined[];
  readonly inherited: readonly Outlined[];

  constructor(text: string) {
    this.own = outlineOf(text).entries;
    this.inherited = outlineOf(baseText(this.own)).entries;
  }

  entries(pattern: string): Outlined[] {
    return [...this.own, ...this.inherited].filter(({ path }) => fits(pattern, path));
  }

  at(pattern: string, kind: NameKind): Suggestion[] {
    return suggesting(
      kind,
      this.entries(pattern).map(({ path }) => (path.at(-1) ?? "").replace(/\s*\(.*/, "")),
    );
  }

  /** Of the table whose rows are a field's options. */
  columnsBehind(field: string): Suggestion[] {
    const table = this.entries(`stats|state|situation|rulings.${field}.options`)[0]?.value.trim();
    const written = [`tables.${table}`, `tables.${table}.rows`].flatMap((pattern) => this.entries(pattern));
    const header = written.find(({ value }) => value.startsWith("|"))?.value.split("\n")[1] ?? "";
    const cells = header
      .replace(/^\|/, "")
      .split(/[|\t;]/)
      .slice(1);
    return suggesting("column", cells.map((cell) => cell.trim()).filter(Boolean));
  }
}

function formulaNames(names: Names, [section, action]: Path): Suggestion[] {
  const isAction = section === "actions" || section === "formulas" || section === "tactic";
  const ofAction = `actions.${section === "actions" ? action : "*"}`;
  return [
    ...suggesting("combatant", section === "formulas" ? OWNERS : isAction ? ROLES : ["self"]),
    ...(isAction ? names.at(`${ofAction}.rolls.*`, "roll") : []),
    ...(isAction ? names.at(`${ofAction}.steps.*`, "step") : []),
    ...(isAction ? names.at("situation.*", "situation") : []),
    ...(section === "tactic" ? names.at("actions.*", "word") : []),
    ...names.at("rulings.*", "ruling"),
    ...names.at("tables.*", "table"),
    ...names.at("decks.*", "deck"),
    ...names.at("formulas.*", "formula"),
    ...suggesting("function", FUNCTION_NAMES),
    ...suggesting("word", KEYWORDS),
  ];
}

function members(names: Names, owner: string): Suggestion[] {
  if (!OWNERS.includes(owner)) return names.columnsBehind(owner);
  const stats = names.at("stats|state.*", "stat").map(({ name }) => name);
  return suggesting("stat", ["hp", ...stats]);
}

function childrenOf(entries: readonly Outlined[], parent: Path): string[] {
  const isChild = ({ path }: Outlined): boolean => path.length === parent.length + 1 && startsWith(path, parent);
  return entries.filter(isChild).flatMap(({ path }) => path.slice(-1));
}

function namesAt(names: Names, role: "key" | "value", path: Path): Suggestion[] {
  return NAMES_AT[role].flatMap(([where, what, kind]) => (fits(where, path) ? names.at(what, kind) : []));
}

function keysAt(names: Names, path: Path): Suggestion[] {
  const isExample = path[0] === "examples";
  const fixed = KEYS_AT.find(([pattern]) => fits(pattern, path))?.[1];
  // The items of a list may each have the same key.
  const taken = new Set(isExample ? [] : childrenOf(names.own, path));
  const keys = suggesting("key", fixed ?? (isExample ? [] : childrenOf(names.inherited, path)));
  return [...keys, ...namesAt(names, "key", path)].flatMap((each) =>
    taken.has(each.name) ? [] : [{ ...each, isKey: true }],
  );
}

/** For a name that starts at `offset`. The text need not be a sound rulebook, or even sound YAML. */
export function suggestionsAt(text: string, offset: number): Suggestion[] {
  const before = text.slice(0, offset);
  const line = before.slice(before.lastIndexOf("\n") + 1).slice(-LONGEST_LOOK);
  if (/(^|\s)#/.test(line)) return [];
  const { path, isKey } = outlineOf(before).end;
  const names = new Names(text);
  const isPlaceholder = path.includes("say") && /\{[^}|]*$/.test(line.replace(/.*\bsay:/, ""));
  // In a formula, a dash starts a case.
  const wantsKey = isKey && /(^\s*(- )?|[{,]\s*)$/.test(line) && !(isFormula(path) && /^\s*- $/.test(line));
  const keys = wantsKey ? keysAt(names, path) : [];
  if (keys.length > 0) return keys;
  if (isFormula(path) || isPlaceholder || (fits(FIELD, path) && !isKey)) {
    const owner = /([\p{L}\p{M}\p{N}_]+)\.$/u.exec(line)?.[1];
    return owner === undefined ? formulaNames(names, path) : members(names, owner);
  }
  if (isKey) return [];
  const words = WORDS_AT.find(([pattern]) => fits(pattern, path))?.[1] ?? [];
  return [...suggesting("word", words), ...namesAt(names, "value", path)];
}
