import { type Combatant, type Encounter, type RulesInForce, sheetOf } from "../../../encounter/encounter.js";
import { combatantData } from "../../../encounter/write-encounter.js";
import { toPlain } from "../../../formula/value.js";
import { leadingStats } from "../../../rulebook/leading-stats.js";
import { hitPoints } from "../../../rulebook/sheet.js";
import { voice, wordingOf } from "../../shell/voice.js";

/** "12/24" for one who is hurt, and the dice of one who rolls them. */
export function hitPointsText(rules: RulesInForce, combatant: Combatant): string {
  const { rulebook } = rules;
  if (combatant.hpRoll?.isDue) return voice.value.dice(String(combatantData(combatant).hp));
  const now = hitPoints(rulebook, sheetOf(rules, combatant));
  const texts = [now, combatant.fullHp ?? now].map((amount) => wordingOf(rulebook).value(toPlain(amount), rulebook.hp));
  return [...new Set(texts)].join("/");
}

/** Of an encounter's first combatant: its hit points, and those of its leading stats that it was given. */
export function statLine(encounter: Encounter): string {
  const { rulebook, rulings, combatants } = encounter;
  const combatant = combatants[0] as Combatant;
  const wording = wordingOf(rulebook);
  const given = new Map([
    ...combatant.stats,
    ...(combatant.weapons.find(({ name }) => name === combatant.wields)?.stats ?? []),
  ]);
  const leading = leadingStats(rulebook, given, rulings);
  // The first option tells what it is, and needs no label.
  const kind = leading.find(({ type }) => type.kind === "word");
  const stats = leading.flatMap((field) => {
    const value = given.get(field);
    const isBonus = leading.some(({ bonus }) => bonus === field.name);
    if (value === undefined || value === false || field === rulebook.hp || isBonus) return [];
    const [label, text] = [wording.label(field.key), wording.value(toPlain(value), field)];
    const bonus = [...given].find(([{ name }]) => name === field.bonus)?.[1];
    if (value === true) return [label];
    return [field === kind ? text : `${label} ${text}${bonus ? voice.value.signed(toPlain(bonus)) : ""}`];
  });
  const isRolledByRules = rulebook.hp.rolled !== undefined && !given.has(rulebook.hp);
  const hp = isRolledByRules ? [] : [`${wording.label(rulebook.hp.key)} ${hitPointsText(encounter, combatant)}`];
  return [...hp, ...stats].join(" · ");
}
