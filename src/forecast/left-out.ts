import { type AnalysedAction, analysisOf } from "../combat/analysis.js";
import type { Setting } from "../combat/battlefield.js";
import { dueRoll } from "../encounter/changes.js";
import { type Combatant, type RulesInForce, uncheckedSheetOf } from "../encounter/encounter.js";
import { unlessRefused } from "../problem/problem.js";
import type { Named } from "../rulebook/parts/field.js";

/** What the combatants have that a forecast takes no account of. It is plain data. */
export interface LeftOut {
  /** Conditions that are none of the rulebook's. */
  readonly reminders: readonly string[];
  /** Those that nobody takes, though someone could pay for them. */
  readonly actions: readonly Pick<Named, "name" | "label">[];
  /** Weapons and spells that stay in the pack. */
  readonly weapons: readonly string[];
  /** Those who have the average of what they would roll on joining. */
  readonly averaged: readonly string[];
}

function distinct(names: readonly string[]): string[] {
  return [...new Set(names)];
}

/** As far as it is known beforehand. The actions of the tactic that have a cost are among it until they are seen taken. */
export function leftOutOf(setting: Setting, combatants: readonly Combatant[], rollsStats: boolean): LeftOut {
  const { rulebook } = setting;
  const { actions, tactic } = analysisOf(rulebook);
  const isReminder = (name: string): boolean => rulebook.conditions.every((condition) => condition.name !== name);
  const isOpen = ({ canPay, isAutomatic, index }: AnalysedAction): boolean => {
    if (isAutomatic || !canPay) return !isAutomatic && tactic.every(({ action }) => action.index !== index);
    return combatants.some((combatant) => {
      const sheet = uncheckedSheetOf(setting, combatant);
      return unlessRefused(() => canPay.answer({ ...setting, sheets: [sheet, sheet] }));
    });
  };
  const packed = ({ weapons, wields }: Combatant): string[] =>
    weapons.flatMap(({ name }) => (name === wields ? [] : name));
  return {
    reminders: distinct(combatants.flatMap(({ conditions = [] }) => conditions.map(({ name }) => name))).filter(
      isReminder,
    ),
    actions: actions.filter(isOpen).map(({ action: { name, label } }) => ({ name, label })),
    weapons: tactic.some((line) => line.with) ? [] : distinct(combatants.flatMap(packed)),
    averaged: rollsStats ? [] : combatants.flatMap((each) => (isAveraged(setting, each) ? each.name : [])),
  };
}

export function isAveraged(rules: RulesInForce, combatant: Combatant): boolean {
  const due = dueRoll(rules, combatant);
  return due !== undefined && (due.dice.kind !== "constant" || isAveraged(rules, due.after(due.dice.value)));
}

export function withoutTaken(leftOut: LeftOut, taken: readonly string[]): LeftOut {
  return { ...leftOut, actions: leftOut.actions.filter(({ name }) => !taken.includes(name)) };
}
