// The only ways in which a combatant changes. Each gives a new one.

import type { Dice } from "../chance/dice.js";
import { ceil, floor, type Num } from "../chance/number.js";
import type { Random } from "../chance/random.js";
import { randomFaces, rollDice } from "../chance/roll.js";
import { isSomeone } from "../formula/coerce.js";
import { toPlain, type Value } from "../formula/value.js";
import { foldName } from "../problem/names.js";
import { type Change, changedSheet, withinRange } from "../resolve/change.js";
import type { Given } from "../rulebook/given.js";
import type { Field } from "../rulebook/parts/field.js";
import type { Condition } from "../rulebook/parts/fight.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import { frameOf, unlessAbsent } from "../rulebook/scope.js";
import { changingFields, statValue } from "../rulebook/sheet.js";
import {
  type Combatant,
  type HeldCondition,
  type RulesInForce,
  type Timer,
  uncheckedSheetOf,
  withHpTotal,
} from "./encounter.js";

function withValue(given: Given, field: Field, value: Value | undefined): Given {
  const changed = new Map(given);
  if (value === undefined) changed.delete(field);
  else changed.set(field, value);
  return changed;
}

/** A value goes to the weapon in hand if that has the stat, or keeps such state. `undefined` restores the default. */
export function withStat(combatant: Combatant, field: Field, value: Value | undefined): Combatant {
  const { stats, weapons, wields } = combatant;
  const held = weapons.findIndex(({ name }) => name === wields);
  const weapon = weapons[held];
  return weapon && (field.isPerWeapon || weapon.stats.has(field))
    ? { ...combatant, weapons: weapons.with(held, { ...weapon, stats: withValue(weapon.stats, field, value) }) }
    : { ...combatant, stats: withValue(stats, field, value) };
}

export function withStats(combatant: Combatant, stats: Iterable<readonly [Field, Value | undefined]>): Combatant {
  return [...stats].reduce((changed, [field, value]) => withStat(changed, field, value), combatant);
}

export function isSameCondition(one: string, other: string): boolean {
  return one === other || foldName(one) === foldName(other);
}

/** Gaining one that it has replaces it. */
export function withCondition(combatant: Combatant, held: HeldCondition): Combatant {
  const others = (combatant.conditions ?? []).filter(({ name }) => !isSameCondition(name, held.name));
  return { ...combatant, conditions: [...others, held] };
}

export function withoutConditions(combatant: Combatant, names: readonly string[]): Combatant {
  return { ...combatant, conditions: combatant.conditions?.filter(({ name }) => !names.includes(name)) };
}

export function withTimers(combatant: Combatant, change: (ends: Timer, name: string) => Timer): Combatant {
  const conditions = combatant.conditions?.map((held) =>
    held.ends ? { ...held, ends: change(held.ends, held.name) } : held,
  );
  return { ...combatant, conditions };
}

/** With its conditions remembering someone under a new name. */
export function withRenamed({ conditions }: Rulebook, combatant: Combatant, from: string, to: string): Combatant {
  const stale = conditions.flatMap(({ name, remembers }) => {
    const held = combatant.conditions?.find((each) => each.name === name);
    return remembers.filter((field) => isSomeone(field.type) && held?.remembers?.[field.name] === from);
  });
  return stale.reduce((now, field) => withConditionValue(conditions, now, field, to), combatant);
}

function withConditionValue(
  conditions: readonly Condition[],
  combatant: Combatant,
  field: Field,
  value: Value,
): Combatant {
  const owns = ({ field: flag, remembers, ends }: Condition): boolean =>
    [flag, ends.clock, ...remembers].includes(field);
  const { name, field: flag, ends } = conditions.find(owns) as Condition;
  if (field === flag) return value ? withCondition(combatant, { name }) : withoutConditions(combatant, [name]);
  const held = combatant.conditions?.find((each) => each.name === name);
  if (!held) return combatant;
  if (field !== ends.clock)
    return withCondition(combatant, { ...held, remembers: { ...held.remembers, [field.name]: toPlain(value) } });
  return withCondition(combatant, {
    ...held,
    ends: { rounds: Math.max(1, ceil(value as Num)), at: ends.at, isNew: true },
  });
}

/** The combatant after the changes that an attempt has for it, whichever roles it had there. */
export function changed(
  rules: RulesInForce,
  combatant: Combatant,
  changes: readonly Change[],
  sheet = uncheckedSheetOf(rules, combatant),
): Combatant {
  let [now, seen] = [combatant, sheet];
  for (const change of changes) {
    const { field } = change.effect;
    seen = changedSheet(seen, change);
    const value = seen.values[field.index];
    now =
      field.group === "stats" || field.group === "state"
        ? withStat(now, field, value)
        : withConditionValue(rules.rulebook.conditions, now, field, value ?? change.amount);
  }
  return now;
}

/** The stats that a rest brings back to what the combatant began with. State goes back to its default instead. */
export function restoredStats({ stats, hp }: Rulebook): Field[] {
  return stats.filter((field) => field.isRestored && field.group === "stats" && field !== hp);
}

/** Ready for a fight: what is full is noted, and a default that follows other stats stops doing so if blows can change it. */
export function enlisted(rules: RulesInForce, combatant: Combatant): Combatant {
  const { rulebook, rulings } = rules;
  const sheet = uncheckedSheetOf(rules, combatant);
  const fixed = changingFields(rulebook).filter((field) => field === rulebook.hp || field.computed);
  const full = restoredStats(rulebook).flatMap((field): [Field, Value][] => {
    const value = combatant.full?.get(field) ?? statValue(sheet, field, rulings);
    return value === undefined ? [] : [[field, value]];
  });
  return {
    ...withStats(
      combatant,
      fixed.map((field) => [field, sheet.values[field.index]]),
    ),
    fullHp: sheet.values[rulebook.fullHp.index] as Num,
    full: full.length > 0 ? new Map(full) : undefined,
  };
}

/** Dice that a combatant rolls on joining a fight, and the combatant once they have come to a total. */
export interface DueRoll {
  readonly dice: Dice;
  after(total: Num): Combatant;
}

/** For options, the total counts along them from 1. */
function rolledValue(field: Field, total: Num): Value {
  if (field.type.kind !== "word") return withinRange(field, field.allowsFractions ? total : floor(total));
  const words = [...field.type.words];
  return words[Math.min(Math.max(1, floor(total)), words.length) - 1] as string;
}

/** The first that is left: hit points that were given as dice, then the rulebook's for stats that weren't given. */
export function dueRoll(rules: RulesInForce, combatant: Combatant): DueRoll | undefined {
  const { rulebook, rulings } = rules;
  const { hpRoll, stats } = combatant;
  if (hpRoll?.isDue) return { dice: hpRoll.dice, after: (total) => withHpTotal(rulebook, combatant, hpRoll, total) };
  for (const field of rulebook.stats) {
    if (!field.rolled || stats.has(field)) continue;
    const dice = unlessAbsent(() => field.rolled?.expression.run(frameOf(uncheckedSheetOf(rules, combatant), rulings)));
    const after = (total: Num): Combatant => ({
      ...combatant,
      stats: withValue(stats, field, rolledValue(field, total)),
    });
    if (dice) return { dice, after };
  }
  return undefined;
}

export function withRolledStats(rules: RulesInForce, combatant: Combatant, random: Random): Combatant {
  const due = dueRoll(rules, combatant);
  return due ? withRolledStats(rules, due.after(rollDice(due.dice, randomFaces(random)).total), random) : combatant;
}

/** With the stats and the state for which `isRenewed` holds back at full, on every weapon too. */
export function renewed({ hp }: Rulebook, combatant: Combatant, isRenewed: (field: Field) => boolean): Combatant {
  const fresh = (given: Given): Given =>
    new Map([...given].filter(([field]) => field.group !== "state" || !isRenewed(field)));
  const { stats, weapons, full = [], fullHp = stats.get(hp) } = combatant;
  const cleared = {
    ...combatant,
    stats: fresh(stats),
    weapons: weapons.map((weapon) => ({ ...weapon, stats: fresh(weapon.stats) })),
  };
  return withStats(
    cleared,
    [[hp, fullHp] as const, ...full].filter(([field]) => isRenewed(field)),
  );
}
