// Which keys, words and names belong at each path of a rulebook.

import { BUILT_IN } from "../../rulebook/built-in.js";
import { KEYS } from "../../rulebook/keys.js";
import { AIMS, FATES, MISHAPS, OCCASIONS, ROLES, SUBJECTS } from "../../rulebook/rulebook.js";
import { fits, type Path } from "./outline.js";

export type NameKind =
  | "key"
  | "word"
  | "stat"
  | "situation"
  | "ruling"
  | "condition"
  | "choice"
  | "roll"
  | "step"
  | "table"
  | "column"
  | "deck"
  | "formula"
  | "function"
  | "combatant";

export const FIELD = "stats|state|situation|rulings.*";

/** An action or a trigger. */
export const ACTION = "actions|triggers.*";
const YES_NO = ["true", "false"];

export const KEYS_AT: readonly (readonly [string, readonly string[]])[] = [
  ["", KEYS.rulebook],
  [FIELD, KEYS.field],
  ["tables.*", KEYS.table],
  ["printed.*", KEYS.printed],
  ["decks.*", KEYS.deck],
  ["decks.*.cards.*", KEYS.card],
  ["decks.*.hands", KEYS.hands],
  ["checks.*", KEYS.requirement],
  ["conditions.*", KEYS.condition],
  ["conditions.*.ends", KEYS.ends],
  ["conditions.*.ends.rolls.*", KEYS.roll],
  ["formulas.*", KEYS.step],
  ["actions.*", KEYS.action],
  ["triggers.*", KEYS.trigger],
  [`${ACTION}.requires.*`, KEYS.requirement],
  [`${ACTION}.aims`, KEYS.aim],
  [`${ACTION}.rolls.*`, KEYS.roll],
  [`${ACTION}.rolls.*.fromHand`, KEYS.fromHand],
  [`${ACTION}.steps.*`, KEYS.step],
  [`${ACTION}.choices.*`, KEYS.choice],
  [`${ACTION}.outcomes.*`, KEYS.outcome],
  ["tactic", KEYS.tactic],
  ["tactic.at|with", KEYS.preference],
  ["turns", KEYS.turns],
  ["turns.allows.*", KEYS.allowance],
  ["examples", KEYS.example],
];

export const WORDS_AT: readonly (readonly [string, readonly string[]])[] = [
  ["extends", [...BUILT_IN.keys()]],
  [`${FIELD}.type`, ["number", "decimal", "boolean", "dice", "list"]],
  [`${FIELD}.optional|main|perWeapon|restored|reward`, YES_NO],
  ["decks.*.hands.shared", YES_NO],
  ["conditions.*.acts", YES_NO],
  ["conditions.*.means", FATES],
  ["conditions.*.ends", MISHAPS],
  ["conditions.*.ends.on", MISHAPS],
  ["conditions.*.ends.of", ["self", "attacker"]],
  ["conditions.*.ends.at", ["start", "end"]],
  ["triggers.*.on", OCCASIONS],
  ["triggers.*.for", SUBJECTS],
  [`${ACTION}.aims`, AIMS],
  [`${ACTION}.aims.at`, AIMS],
  ["actions.*.rolls|steps|choices.*.by|tells", ROLES],
  ["triggers.*.rolls|steps|choices.*.by|tells", ["self", "source", "target"]],
  [`${ACTION}.rolls.*.each`, ["attempt", "action"]],
  [`${ACTION}.outcomes.*.hit`, YES_NO],
  ["turns.first", ["highest", "lowest"]],
  ["turns.by", ["combatant", "side"]],
  ["turns.each", ["fight", "round"]],
  ["turns.ties", ["listed", "simultaneous", "players", "others"]],
];

/** Where names that stand elsewhere in the rulebook are wanted: as keys, and as values. */
export const NAMES_AT: Readonly<Record<"key" | "value", readonly (readonly [string, string, NameKind])[]>> = {
  key: [
    ["examples.attacker|target|ally|self", "stats|state.*", "stat"],
    ["examples.changes.*", "stats|state.*", "stat"],
    ["examples.changes.*", "conditions.*", "condition"],
    ["examples.situation", "situation.*", "situation"],
    ["examples.rulings", "rulings.*", "ruling"],
    ["examples.rolls", `${ACTION}.rolls.*`, "roll"],
    ["examples.choices", `${ACTION}.choices.*`, "choice"],
    ["examples.values", `${ACTION}.steps.*`, "step"],
    ["examples.odds", `${ACTION}.outcomes.*`, "word"],
  ],
  value: [
    [`${FIELD}.options`, "tables.*", "table"],
    [`${FIELD}.bonus|several`, "stats.*", "stat"],
    ["actions.*.like", "actions.*", "word"],
    ["actions.*.takes", "turns.allows.*", "word"],
    ["tactic.do", "actions.*", "word"],
    ["examples.*.conditions", "conditions.*", "condition"],
    ["examples.outcome", `${ACTION}.outcomes.*`, "word"],
    ["examples.action", "actions.*", "word"],
    ["examples.trigger", "triggers.*", "word"],
  ],
};

/** A path that starts so leads into a formula, or into its cases. */
const FORMULAS_AT = [
  "falls|tactic",
  `${FIELD}.default|defaultIf|rolled`,
  "checks|formulas.*",
  "decks.*.hands.when",
  "conditions.*.is|remembers",
  "conditions.*.ends.turns|rolls|save",
  "turns.initiative|simultaneous|allows",
  `${ACTION}.when|together|requires|cost|targets|times|attempts|show|always|effects|afterwards`,
  `${ACTION}.aims.when|lowest|highest`,
  `${ACTION}.rolls|steps.*`,
  `${ACTION}.choices.*.when|after|options|usually|cost|effects`,
  `${ACTION}.outcomes.*.when|effects`,
];

export function isFormula(path: Path): boolean {
  const isProse = path.slice(2).some((key) => ["label", "note", "assumed", "say"].includes(key));
  const takesWord = [...WORDS_AT, ...NAMES_AT.value].some(([pattern]) => fits(pattern, path));
  return (
    !isProse && !takesWord && FORMULAS_AT.some((pattern) => fits(pattern, path.slice(0, pattern.split(".").length)))
  );
}
