import { exampleEncounter } from "../../../report/example-encounter.js";
import { withDefaults } from "../../../rulebook/given.js";
import { builtInRulebook } from "../../../rulebook/load.js";
import type { Rulebook } from "../../../rulebook/rulebook.js";
import { voice } from "../../shell/voice.js";
import { startEncounter } from "../open-fights.js";

export function startExample(rules: string | Rulebook): void {
  startEncounter(exampleEncounter(voice.peek(), typeof rules === "string" ? rules : rules.id));
}

export function startEmpty(rules: string | Rulebook): void {
  const rulebook = typeof rules === "string" ? builtInRulebook(rules) : rules;
  startEncounter({ rulebook, rulings: withDefaults(rulebook.rulings, new Map()), combatants: [] });
}
