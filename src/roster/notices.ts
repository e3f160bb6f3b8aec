// What combatants have been given without saying so, or still lack.

import { countDice } from "../chance/pool.js";
import { type Combatant, type Encounter, sheetOf } from "../encounter/encounter.js";
import { lackingStats } from "../encounter/lacking-stats.js";
import { toPlain, type Value } from "../formula/value.js";
import { labelsOf } from "../rulebook/phrases.js";
import type { Field } from "../rulebook/rulebook.js";
import { frameOf, unlessAbsent } from "../rulebook/scope.js";
import { statValue } from "../rulebook/sheet.js";
import { HAS_DIE } from "../rulebook/written-dice.js";
import type { Findings } from "./findings.js";

function gives({ stats, weapons }: Combatant, field: Field): boolean {
  return stats.has(field) || weapons.some((weapon) => weapon.stats.has(field));
}

/** `undefined` where the rules roll the stat for this combatant, as they do a monster's hit dice. */
function fixedDefault(encounter: Encounter, combatant: Combatant, field: Field): Value | undefined {
  const sheet = sheetOf(encounter, combatant);
  const dice = unlessAbsent(() => field.rolled?.expression.run(frameOf(sheet, encounter.rulings)));
  return dice && countDice(dice) > 0 ? undefined : statValue(sheet, field, encounter.rulings);
}

/** `encounter` has one combatant for each row. Default dice are told of where the notes hold dice that were not read. */
export function reportDefaults(encounter: Encounter, findings: Findings): void {
  const { rulebook, combatants } = encounter;
  const dice = rulebook.stats.filter(
    ({ type }) => type.kind !== "number" && type.kind !== "boolean" && type.kind !== "word",
  );
  for (const combatant of combatants) {
    const { name, notes = "", place } = combatant;
    const hasUnreadDice = HAS_DIE.test(notes) && !dice.some((field) => gives(combatant, field));
    for (const field of [rulebook.hp, ...(hasUnreadDice ? dice.filter(({ isMain }) => isMain) : [])]) {
      const value = gives(combatant, field) ? undefined : fixedDefault(encounter, combatant, field);
      if (value === undefined) continue;
      const args = { who: name, name: field.name, value: String(toPlain(value)) };
      findings.warn("default-stat", args, {
        place,
        labels: labelsOf([field]),
        subject: field.computed ? `${name}: ${args.value}` : name,
        topic: field.name,
      });
    }
  }
  for (const { code, args, ...details } of lackingStats(encounter))
    findings.warn(code, args, { ...details, topic: String(args.name) });
}
