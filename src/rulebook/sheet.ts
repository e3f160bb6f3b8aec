import type { Num } from "../chance/number.js";
import type { Frame, Sheet } from "../formula/frame.js";
import { type Plain, toPlain, type Value, type Values } from "../formula/value.js";
import { inContext, type Place, refuse, type Saying } from "../problem/problem.js";
import { type Given, withDefaults } from "./given.js";
import type { Say } from "./parts/action.js";
import type { Field, Formula } from "./parts/field.js";
import { type Condition, FATES, type Fate } from "./parts/fight.js";
import { wordLabel } from "./phrases.js";
import { everyAction } from "./reads.js";
import type { Rulebook } from "./rulebook.js";
import { frameOf, unlessAbsent } from "./scope.js";

const changing = new WeakMap<Rulebook, readonly Field[]>();

/** Hit points, state, and any other stat that an effect writes to. */
export function changingFields(rulebook: Rulebook): readonly Field[] {
  let fields = changing.get(rulebook);
  if (!fields) {
    const outcomes = everyAction(rulebook).flatMap((action) => action.outcomes);
    const written = new Set([rulebook.hp, ...outcomes.flatMap(({ effects }) => effects.map(({ field }) => field))]);
    fields = rulebook.stats.filter((field) => field.group === "state" || written.has(field));
    changing.set(rulebook, fields);
  }
  return fields;
}

/** A stat's value, with a computed default worked out. `undefined` if it has none. */
export function statValue(sheet: Sheet, field: Field, rulings: Values): Value | undefined {
  const { index, computed, defaultIf } = field;
  const usual = (frame: Frame): Value | undefined =>
    defaultIf?.expression.run(frame) === false ? undefined : computed?.expression.run(frame);
  return sheet.values[index] ?? unlessAbsent(() => usual(frameOf(sheet, rulings)));
}

export function hitPoints(rulebook: Rulebook, sheet: Sheet): Num {
  return sheet.values[rulebook.hp.index] as Num;
}

/** It has not fallen, and no condition keeps it from standing. */
export function stands(rulebook: Rulebook, sheet: Sheet, rulings: Values): boolean {
  return (rulebook.stands.computed as Formula).expression.run(frameOf(sheet, rulings)) as boolean;
}

/** The rulebook's conditions that a sheet has, those that follow from its stats included. */
export function conditionsOn({ conditions }: Rulebook, sheet: Sheet, rulings: Values): Condition[] {
  return conditions.filter(({ field }) => statValue(sheet, field, rulings));
}

/** `undefined` for one who stands. */
export function fateOf(rulebook: Rulebook, sheet: Sheet, rulings: Values): Fate | undefined {
  if (stands(rulebook, sheet, rulings)) return undefined;
  const meanings = conditionsOn(rulebook, sheet, rulings).map(({ means }) => means);
  return FATES.findLast((fate) => meanings.includes(fate)) ?? "down";
}

/** By the rulebook's `falls` alone. One who sleeps doesn't stand, but has not fallen. */
export function hasFallen(rulebook: Rulebook, sheet: Sheet, rulings: Values): boolean {
  return rulebook.falls.expression.run(frameOf(sheet, rulings));
}

/** A sentence with its placeholders filled in, for a problem's message. */
export function sayingOf(
  rulebook: Rulebook,
  { phrase, placeholders }: Say,
  frame: Frame,
  names: readonly [string, Plain][],
): Saying {
  const values = [...placeholders].map(([text, { run }]) => [text, toPlain(unlessAbsent(() => run(frame)) ?? "?")]);
  const words = values.flatMap(([, value]) => (typeof value === "string" ? [value] : []));
  const labels = new Map(words.map((word) => [word, wordLabel(rulebook, word)]));
  return { phrase, values: Object.fromEntries([...names, ...values]), labels };
}

/** Refuses a combatant that fails one of the rulebook's checks. A check on a stat that was not given is passed over. */
export function checkSheet(rulebook: Rulebook, sheet: Sheet, rulings: Values): void {
  const frame = frameOf(sheet, rulings);
  for (const { expression, say, text } of rulebook.checks) {
    if (unlessAbsent(() => expression.run(frame)) !== false) continue;
    const details = { place: sheet.place, within: [sheet.name] };
    if (say) refuse("rule-says", { text: sayingOf(rulebook, say, frame, [["self", sheet.name]]) }, details);
    refuse("check-fails", { formula: text }, details);
  }
}

/** What changes in a fight is fixed at its starting value. Other defaults keep following their formulas. */
export function fillSheet(rulebook: Rulebook, name: string, given: Given, rulings: Values, place?: Place): Sheet {
  const values = [...withDefaults(rulebook.fields, given)];
  if (rulebook.identity) values[rulebook.identity.index] = name;
  const sheet: Sheet = { name, values, place, given: new Set([...given.keys()].map(({ index }) => index)) };
  for (const field of changingFields(rulebook)) {
    values[field.index] ??= inContext({ place, within: name }, () => statValue(sheet, field, rulings));
  }
  if (values[rulebook.hp.index] === undefined) refuse("missing-stat", { name: rulebook.hp.name, who: name }, { place });
  values[rulebook.fullHp.index] ??= values[rulebook.hp.index];
  return sheet;
}

/** Values by name, as JSON holds them. */
export function plainValues(given: Iterable<readonly [Field, Value | undefined]>): Record<string, Plain> {
  return Object.fromEntries(
    [...given].flatMap(([field, value]) => (value === undefined ? [] : [[field.name, toPlain(value)]])),
  );
}
