// Options and moments as a player would name them. All that is given out is plain data, with the keys of labels.

import { type Num, toFloat } from "../../../chance/number.js";
import type { AnalysedAction } from "../../../combat/analysis.js";
import type { Value } from "../../../formula/value.js";
import { unlessRefused } from "../../../problem/problem.js";
import type { Answer, Field } from "../../../rulebook/rulebook.js";
import { statValue } from "../../../rulebook/sheet.js";
import type { Course } from "../course.js";
import type { Stance } from "../duellist.js";
import type { DuelMoment } from "./game.js";

/** Something to do. It stands for every option that has all that it has. */
export interface Deed {
  readonly action?: string;
  /** The one that is in hand for the action, for a duellist who has another. */
  readonly weapon?: string;
  /** For an action that may be aimed at anyone. */
  readonly isOnSelf?: true;
  readonly endsTurn?: true;
  readonly choice?: string;
  readonly answer?: Answer;
}

/** Something that can be seen at a decision: a stat or a condition of one duellist, or a step of the attempt. */
export type Sign = { readonly key: string; readonly isYesNo: boolean } & (
  | { readonly kind: "hp" | "stat" | "condition"; readonly who: number; readonly index: number }
  | { readonly kind: "step"; readonly index: number }
);

/** By option. */
export function deedsAt({ arena }: Course, { juncture, stances }: DuelMoment): Deed[] {
  if (juncture.kind === "choice")
    return juncture.fork.answers.map((answer) => ({ choice: juncture.fork.slot.key, answer }));
  if (juncture.kind !== "move") return [];
  const { weapons, wields } = (stances[juncture.who] as Stance).state.guise.combatant;
  const canRearm = weapons.length > 1 || (weapons.length === 1 && arena.cache.inPlay.choosesWeapons);
  return juncture.options.map(({ move }): Deed => {
    if (!move) return { endsTurn: true };
    const { action } = arena.cache.inPlay.analysis.actions[move.action] as AnalysedAction;
    const weapon = move.weapon ?? wields;
    return {
      action: action.key,
      ...(canRearm && weapon !== undefined && { weapon }),
      ...(action.aim?.at === "anyone" && move.targets[0] === move.attacker && { isOnSelf: true }),
    };
  });
}

export function isCaseOf(option: Deed, { action, weapon, isOnSelf, endsTurn, choice, answer }: Deed): boolean {
  const fits = <T>(own: T, wanted: T): boolean => wanted === undefined || own === wanted;
  return (
    fits(option.action, action) &&
    fits(option.weapon, weapon) &&
    fits(option.isOnSelf, isOnSelf) &&
    fits(option.endsTurn, endsTurn) &&
    fits(option.choice, choice) &&
    fits(option.answer, answer)
  );
}

/** What a duellist's sheet shows that can change, hit points first. */
export function signsOnSheets({ arena }: Course): Sign[] {
  const { hp, fields, conditions } = arena.cache.setting.rulebook;
  const stats = arena.cache.states.tracked.map((index) => fields[index] as Field).filter((field) => field !== hp);
  return [hp, ...stats, ...conditions.flatMap(({ field, means }) => (means ? [] : field))]
    .filter(({ type }) => type.kind === "number" || type.kind === "boolean")
    .flatMap((field) => {
      const { key, index, type, group } = field;
      const kind = field === hp ? "hp" : group === "conditions" ? "condition" : "stat";
      return [0, 1].map((who): Sign => ({ kind, who, key, index, isYesNo: type.kind === "boolean" }));
    });
}

/** The labelled steps and the rolls that are known at a choice. */
export function signsInAttempt({ arena }: Course, { juncture }: DuelMoment): Sign[] {
  if (juncture.kind !== "choice") return [];
  const { slot, known } = juncture.fork;
  const slots = arena.cache.inPlay.actions.find(({ action }) => action.choices.includes(slot))?.action.slots ?? [];
  return slots
    .filter(({ index, isLabelled, deck, looks }) => isLabelled && !deck && looks.length === 0 && known.has(index))
    .map(({ key, index }) => ({ kind: "step", key, index, isYesNo: typeof known.get(index) === "boolean" }));
}

function numberOf(value: Value | undefined): number {
  if (typeof value === "boolean" || typeof value === "number") return Number(value);
  return typeof value === "object" && "numerator" in value ? toFloat(value as Num) : Number.NaN;
}

/** Yes is 1, and no is 0. What isn't known is `NaN`. */
export function readSign({ arena }: Course, sign: Sign, { juncture, stances }: DuelMoment): number {
  if (sign.kind === "step")
    return juncture.kind === "choice" ? numberOf(juncture.fork.known.get(sign.index)) : Number.NaN;
  const { sheet } = (stances[sign.who] as Stance).state;
  const { rulebook, rulings } = arena.cache.setting;
  const field = rulebook.fields[sign.index] as Field;
  const value = sheet.values[sign.index] ?? unlessRefused(() => statValue(sheet, field, rulings));
  return numberOf(sign.isYesNo ? (value ?? false) : value);
}
