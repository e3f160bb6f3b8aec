// What may be written at a spot in a rulebook.

import { GROUPS } from "../../formula/frame.js";
import { FUNCTION_NAMES } from "../../formula/functions.js";
import { KEYWORDS } from "../../formula/syntax.js";
import { ROLES } from "../../rulebook/rulebook.js";
import { OWNERS } from "../rules/formula-tokens.js";
import type { RulebookShelf } from "../rules/shelf.js";
import { basesOf } from "./inheritance.js";
import { fits, type Outlined, outlineOf, type Path, startsWith } from "./outline.js";
import { ACTION, FIELD, isFormula, KEYS_AT, NAMES_AT, type NameKind, WORDS_AT } from "./places.js";

export interface Suggestion {
  readonly name: string;
  readonly kind: NameKind;
  /** It is a key, so a colon must follow. */
  readonly isKey?: boolean;
}

/** Characters before a name that can bear on it. */
const LONGEST_LOOK = 500;

function suggesting(kind: NameKind, names: Iterable<string>): Suggestion[] {
  return [...new Set(names)].map((name) => ({ name, kind }));
}

/** The names of a rulebook's text, and of those that it extends. */
class Names {
  readonly own: readonly Outlined[];
  readonly inherited: readonly Outlined[];

  constructor(text: string, shelf: RulebookShelf) {
    this.own = outlineOf(text).entries;
    this.inherited = basesOf(this.own, shelf).flatMap(({ entries }) => entries);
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

function combatantsIn(section: string | undefined): readonly string[] {
  if (section === "formulas") return [...ROLES, "self"];
  if (section === "triggers") return ["self", "source", "target"];
  if (section === "conditions") return ["self", "attacker"];
  return section === "actions" ? ROLES : section === "tactic" ? ["self", "target"] : ["self"];
}

function formulaNames(names: Names, [section, owner]: Path): Suggestion[] {
  const isOwner = section === "actions" || section === "triggers";
  const isAction = isOwner || section === "formulas";
  const ofAction = isOwner ? `${section}.${owner}` : ACTION;
  return [
    ...suggesting("combatant", combatantsIn(section)),
    ...(isAction ? names.at(`${ofAction}.rolls.*`, "roll") : []),
    ...(isAction ? names.at(`${ofAction}.steps.*`, "step") : []),
    ...(isAction ? names.at(`${ofAction}.choices.*`, "choice") : []),
    ...(isAction ? names.at("situation.*", "situation") : []),
    ...(isAction ? suggesting("word", [...GROUPS, "attempt", "gains", "loses"]) : []),
    ...(section === "triggers" ? suggesting("word", ["amount", "felled"]) : []),
    ...(section === "conditions" ? names.at(`conditions.${owner}.ends.rolls.*`, "roll") : []),
    ...(section === "tactic" ? [...names.at("actions.*", "word"), ...suggesting("word", ["side", "enemies"])] : []),
    ...names.at("rulings.*", "ruling"),
    ...names.at("tables.*", "table"),
    ...names.at("decks.*", "deck"),
    ...names.at("formulas.*", "formula"),
    ...suggesting("function", FUNCTION_NAMES),
    ...suggesting("word", KEYWORDS),
  ];
}

function members(names: Names, owner: string): Suggestion[] {
  const parts = [...names.columnsBehind(owner), ...names.at(`conditions.${owner}.remembers.*`, "stat")];
  // Any other name before a dot may be a formula's parameter, or the member of a group.
  const isKnown = names.entries(`stats|state|situation|rulings|conditions.${owner}`).length > 0;
  if (isKnown && !OWNERS.includes(owner)) return parts;
  const stats = names.at("stats|state.*", "stat").map(({ name }) => name);
  const implied = suggesting("word", ["fullHp", "stands"]);
  return [...suggesting("stat", ["hp", ...stats]), ...names.at("conditions.*", "condition"), ...implied];
}

function childrenOf(entries: readonly Outlined[], parent: Path): string[] {
  const isChild = ({ path }: Outlined): boolean => path.length === parent.length + 1 && startsWith(path, parent);
  return entries.filter(isChild).flatMap(({ path }) => path.slice(-1));
}

function namesAt(names: Names, role: "key" | "value", path: Path): Suggestion[] {
  return NAMES_AT[role].flatMap(([where, what, kind]) => (fits(where, path) ? names.at(what, kind) : []));
}

function keysAt(names: Names, path: Path): Suggestion[] {
  const isListed = path[0] === "examples" || path[0] === "tactic";
  const fixed = KEYS_AT.find(([pattern]) => fits(pattern, path))?.[1];
  // The items of a list may each have the same key.
  const taken = new Set(isListed ? [] : childrenOf(names.own, path));
  const keys = suggesting("key", fixed ?? (isListed ? [] : childrenOf(names.inherited, path)));
  return [...keys, ...namesAt(names, "key", path)].flatMap((each) =>
    taken.has(each.name) ? [] : [{ ...each, isKey: true }],
  );
}

/** For a name that starts at `offset`. The text need not be a sound rulebook, or even sound YAML. */
export function suggestionsAt(text: string, offset: number, shelf: RulebookShelf = []): Suggestion[] {
  const before = text.slice(0, offset);
  const line = before.slice(before.lastIndexOf("\n") + 1).slice(-LONGEST_LOOK);
  if (/(^|\s)#/.test(line)) return [];
  const { path, isKey } = outlineOf(before).end;
  const names = new Names(text, shelf);
  const isPlaceholder = path.includes("say") && /\{[^}|]*$/.test(line.replace(/.*\bsay:/, ""));
  // In a formula, a dash starts a case.
  const wantsKey = isKey && /(^\s*(- )?|[{,]\s*)$/.test(line) && !(isFormula(path) && /^\s*- $/.test(line));
  const keys = wantsKey ? keysAt(names, path) : [];
  if (keys.length > 0) return keys;
  if (isFormula(path) || isPlaceholder || (fits(FIELD, path) && !isKey)) {
    const owner = /([\p{L}\p{M}\p{N}_]+)\.$/u.exec(line)?.[1];
    if (/\b(gains|loses)\s+$/.test(line)) return names.at("conditions.*", "condition");
    return owner === undefined ? formulaNames(names, path) : members(names, owner);
  }
  if (isKey) return [];
  const words = WORDS_AT.find(([pattern]) => fits(pattern, path))?.[1] ?? [];
  return [...suggesting("word", words), ...namesAt(names, "value", path)];
}
