import { checkFormat, itemsOf, readKeys, required, textIn } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import type { Values } from "../formula/value.js";
import { LIMITS } from "../problem/limits.js";
import { foldName } from "../problem/names.js";
import { type Place, problem, refuse } from "../problem/problem.js";
import { ProblemList } from "../problem/problem-list.js";
import { FieldReader, type Synonyms } from "../rulebook/given.js";
import { builtInRulebook, loadRulebook } from "../rulebook/load.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import { readPiles } from "./cards.js";
import { type Combatant, ENCOUNTER_FORMAT, type Encounter, findSide } from "./encounter.js";
import { readName } from "./names.js";
import { readCombatants } from "./read-combatant.js";

export const ENCOUNTER_KEYS = ["format", "title", "rules", "rulings", "party", "combatants", "cards"] as const;

export interface EncounterOptions {
  /** Finds the rulebook that `rules` names. By default only built-in ids are known, so nothing can read a file. */
  readonly findRules?: (name: string, place?: Place) => Rulebook;
  readonly synonyms?: Synonyms;
}

/** YAML in place of a name is a rulebook's own text, which makes an encounter complete in one file. */
export function isRulebookText(rules: string): boolean {
  return /\n|^\{|: /.test(rules.trim());
}

/** Reads a list of entries. Names must be unique, and a side is the same side whatever its case. */
export function readCombatantList(
  reader: FieldReader,
  rulings: Values,
  entries: readonly Tree[],
  problems: ProblemList,
): Combatant[] {
  const combatants = new Map<string, Combatant>();
  const sides = new Map<string, string>();
  for (const entry of entries) {
    for (const combatant of problems.attempt(() => readCombatants(reader, rulings, entry)) ?? []) {
      const { name, place } = combatant;
      if (combatants.size >= LIMITS.combatants) refuse("too-many-combatants", { limit: LIMITS.combatants }, { place });
      if (combatants.has(name)) problems.add(problem("repeated-combatant", { name }, { place }));
      const side = sides.get(foldName(combatant.side)) ?? combatant.side;
      sides.set(foldName(side), side);
      combatants.set(name, { ...combatant, side });
    }
  }
  return [...combatants.values()];
}

/** Reads an encounter, or refuses it with all of its problems at once. */
export function readEncounter(tree: Tree, { findRules = builtInRulebook, synonyms }: EncounterOptions = {}): Encounter {
  checkFormat(tree, ENCOUNTER_FORMAT);
  const problems = new ProblemList();
  const keys = readKeys(tree, ENCOUNTER_KEYS, problems);
  if (!keys.rules) problems.throwIfAny();
  const named = required(keys.rules, "rules", tree);
  const rules = textIn(named);
  const rulebook = isRulebookText(rules)
    ? loadRulebook({ text: `${rules}\n`, file: "rules" })
    : findRules(rules, named.place);
  const reader = new FieldReader(rulebook, synonyms);
  const rulings =
    problems.attempt(() => reader.settings("rulings", keys.rulings)) ?? reader.settings("rulings", undefined);
  const combatants = readCombatantList(reader, rulings, itemsOf(keys.combatants), problems);
  const piles = problems.attempt(() => keys.cards && readPiles(rulebook, keys.cards));
  problems.throwIfAny();
  const party = keys.party && findSide(combatants, readName(keys.party), keys.party.place);
  return { title: keys.title && readName(keys.title), rulebook, rulings, party, piles, combatants };
}
