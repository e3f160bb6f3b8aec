// How a hero is, and how a fight or a rest changes it, in words.
import type { HeroChange } from "../../../campaign/carry.js";
import { faceOf } from "../../../chance/card-names.js";
import { enlisted, restoredStats } from "../../../encounter/changes.js";
import {
  type Combatant,
  type Encounter,
  type RulesInForce,
  uncheckedSheetOf,
  withEachWeapon,
} from "../../../encounter/encounter.js";
import { toPlain, type Value } from "../../../formula/value.js";
import { Dealer, ownEntry } from "../../../resolve/piles.js";
import type { Fate, Field, Rulebook } from "../../../rulebook/rulebook.js";
import { changingFields, conditionsOn, fateOf, statValue } from "../../../rulebook/sheet.js";
import { t, wordingOf } from "../../shell/voice.js";
import { statLine } from "./stat-line.js";

export const FATE_LABELS: Readonly<Record<Fate, string>> = {
  down: "web-campaign-down",
  fled: "web-campaign-fled",
  dead: "web-campaign-dead",
};

/** Any name that is not the rulebook's is a reminder, and stands as it was typed. */
export function conditionLabel(rulebook: Rulebook, name: string): string {
  const condition = rulebook.conditions.find((each) => each.name === name);
  return condition ? wordingOf(rulebook).label(condition.key) : name;
}

/** Its conditions, or its fate where none of them tells it. */
export function ailmentsOf(rules: RulesInForce, hero: Combatant): string[] {
  const { rulebook, rulings } = rules;
  const sheet = uncheckedSheetOf(rules, hero);
  const ruled = conditionsOn(rulebook, sheet, rulings);
  const fate = fateOf(rulebook, sheet, rulings);
  const names = new Set([...ruled, ...(hero.conditions ?? [])].map(({ name }) => name));
  const untold = fate && !ruled.some(({ means }) => means === fate) ? [t(FATE_LABELS[fate])] : [];
  return [...untold, ...[...names].map((name) => conditionLabel(rulebook, name))];
}

function valueText(rulebook: Rulebook, field: Field, value: Value | undefined): string {
  return value === undefined ? "–" : wordingOf(rulebook).value(toPlain(value), field);
}

/** Of an encounter's first combatant: its stats, what it has left of what a rest restores, and its cards. */
export function heroLine(encounter: Encounter): string {
  const { rulebook, rulings, combatants, piles } = encounter;
  const hero = enlisted(encounter, combatants[0] as Combatant);
  const sheet = uncheckedSheetOf(encounter, hero);
  const left = restoredStats(rulebook).flatMap((field) => {
    const full = hero.full?.get(field);
    const texts = [statValue(sheet, field, rulings), full].map((value) => valueText(rulebook, field, value));
    return full ? [`${wordingOf(rulebook).label(field.key)} ${texts.join("/")}`] : [];
  });
  const hands = rulebook.hands.map((each) =>
    new Dealer(each, ownEntry(piles, each.deck.name)).hand(hero.name).map(faceOf).join(" "),
  );
  return [statLine(encounter), ...left, ...hands].filter(Boolean).join(" · ");
}

/** "Hit points 24 → 15", "+ Poisoned". Empty if nothing changes. */
export function changeTexts(rules: RulesInForce, { before, after }: Required<HeroChange>): string[] {
  const { rulebook, rulings } = rules;
  const [was, is] = [before, after].map((hero) => withEachWeapon(hero).map((armed) => uncheckedSheetOf(rules, armed)));
  const stats = changingFields(rulebook).flatMap((field) =>
    (was ?? []).flatMap((sheet, at) => {
      const [from, to] = [sheet, is?.[at] ?? sheet].map((each) =>
        valueText(rulebook, field, statValue(each, field, rulings)),
      );
      return from === to ? [] : [`${wordingOf(rulebook).label(field.key)} ${from} → ${to}`];
    }),
  );
  const [had, has] = [ailmentsOf(rules, before), ailmentsOf(rules, after)];
  return [
    ...new Set(stats),
    ...has.filter((text) => !had.includes(text)).map((text) => `+ ${text}`),
    ...had.filter((text) => !has.includes(text)).map((text) => `− ${text}`),
  ];
}
