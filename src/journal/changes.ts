// What the commands that change stats and rulings share.

import { entriesOf } from "../document/read.js";
import { treeOf } from "../document/tree.js";
import { type Combatant, type RulesInForce, uncheckedSheetOf, withEachWeapon } from "../encounter/encounter.js";
import { type Plain, toPlain, type Value } from "../formula/value.js";
import { type Problem, problemsOf, Refusal } from "../problem/problem.js";
import type { FieldGroup } from "../rulebook/given.js";
import type { Field, Requirement } from "../rulebook/rulebook.js";
import { checkSheet } from "../rulebook/sheet.js";
import type { Settings } from "./commands.js";
import type { StatChange } from "./entry.js";
import type { FightRules } from "./fighter.js";

/** Each field that was named, with its new value, or with `undefined` where it was left blank. */
export function readChanges(
  { reader }: FightRules,
  group: FieldGroup,
  settings: Settings | undefined,
): Map<Field, Value | undefined> {
  const entries = entriesOf(treeOf(settings));
  const given = reader.readEntries(group, entries);
  return new Map([...entries.map(({ key }) => [reader.find(group, key.text) as Field, undefined] as const), ...given]);
}

export function changesIn(
  fields: Iterable<Field>,
  before: (field: Field) => Value | undefined,
  after: (field: Field) => Value | undefined,
): StatChange[] {
  const plain = (value: Value | undefined): Plain | undefined => (value === undefined ? undefined : toPlain(value));
  const all = [...fields].map((field) => ({
    key: field.key,
    before: plain(before(field)),
    after: plain(after(field)),
  }));
  return all.filter((change) => change.before !== change.after);
}

/** What is wrong with a combatant by the rulebook's checks, with any of its weapons in hand. */
export function failedChecks(rules: RulesInForce, combatant: Combatant): Map<Requirement, Problem> {
  const failed = new Map<Requirement, Problem>();
  for (const armed of withEachWeapon(combatant)) {
    const sheet = uncheckedSheetOf(rules, armed);
    for (const check of rules.rulebook.checks) {
      try {
        checkSheet({ ...rules.rulebook, checks: [check] }, sheet, rules.rulings);
      } catch (error) {
        failed.set(check, problemsOf(error)[0]);
      }
    }
  }
  return failed;
}

/** Refuses a change that breaks a check. One that the fight had broken already is no reason to. */
export function checkChanged(rules: RulesInForce, before: Combatant, after: Combatant): void {
  const excused = failedChecks(rules, before);
  for (const [check, found] of failedChecks(rules, after)) if (!excused.has(check)) throw new Refusal([found]);
}
