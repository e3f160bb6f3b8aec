// What combatants have been given without saying so, or still lack.
import { type Combatant, type Encounter, sheetOf } from "../encounter/encounter.js";
import { lackingStats } from "../encounter/lacking-stats.js";
import { toPlain } from "../formula/value.js";
import { labelsOf } from "../rulebook/phrases.js";
import type { Field } from "../rulebook/rulebook.js";
import { statValue } from "../rulebook/sheet.js";
import { HAS_DIE } from "../rulebook/written-dice.js";
import type { Findings } from "./findings.js";

function gives({ stats, weapons }: Combatant, field: Field): boolean {
  return stats.has(field) || weapons.some((weapon) => weapon.stats.has(field));
}

/** `encounter` has one combatant for each row. Default dice are told of where the notes hold dice that were not read. */
export function reportDefaults(encounter: Encounter, findings: Findings): void {
  const { rulebook, rulings, combatants } = encounter;
  const dice = rulebook.stats.filter(
    ({ type }) => type.kind !== "number" && type.kind !== "boolean" && type.kind !== "word",
  );
  for (const combatant of combatants) {
    const { name, notes = "", place } = combatant;
    const hasUnreadDice = HAS_DIE.test(notes) && !dice.some((field) => gives(combatant, field));
    for (const field of [rulebook.hp, ...(hasUnreadDice ? dice.filter(({ isMain }) => isMain) : [])]) {
      const value = gives(combatant, field) ? undefined : statValue(sheetOf(encounter, combatant), field, rulings);
      if (value === undefined) continue;
      const args = { who: name, name: field.name, value: String(toPlain(value)) };
      findings.warn("default-stat", args, {
        place,
        labels: labelsOf([field]),
        subject: name,
        topic: JSON.stringify([args.name, args.value]),
      });
    }
  }
  for (const { code, args, ...details } of lackingStats(encounter))
    findings.warn(code, args, { ...details, topic: String(args.name) });
}
