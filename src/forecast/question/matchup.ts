import { scalar } from "../../document/tree.js";
import { type CarriedRules, rulebookFrom } from "../../encounter/carried-rules.js";
import { type Combatant, type Encounter, nearestAlly, sheetOf } from "../../encounter/encounter.js";
import type { Sheet } from "../../formula/frame.js";
import type { Value, Values } from "../../formula/value.js";
import { inContext } from "../../problem/problem.js";
import { findAction, type Scene } from "../../resolve/scene.js";
import { type FieldGroup, FieldReader, type Given, withDefaults } from "../../rulebook/given.js";
import type { Action, Field, Rulebook } from "../../rulebook/rulebook.js";
import { hasFallen } from "../../rulebook/sheet.js";
import { involvesAlly } from "../simulation/reads.js";
import type { SweepBase } from "../sweep.js";

/** Values as they were typed, by the name of their field. They need not be valid. A blank one has its default. */
export type Texts = Readonly<Record<string, string>>;

/** A combatant whose stats can be changed, and put back. */
export interface Member {
  readonly name: string;
  readonly side: string;
  readonly stats: Texts;
  readonly weapons: readonly { readonly name: string; readonly stats: Texts }[];
  readonly wields?: string;
  /** They stand over its own stats and its weapon's. */
  readonly edits: Texts;
}

/** Who attacks whom, among whom, and by what rules. It is plain data, so it can be stored or posted to a worker. */
export interface Matchup {
  readonly rules: CarriedRules;
  readonly cast: readonly Member[];
  /** Two different positions in the cast. */
  readonly attacker: number;
  readonly target: number;
  readonly action?: string;
  readonly situation: Texts;
  readonly rulings: Texts;
}

export interface Stage extends SweepBase {
  readonly action: Action;
  readonly scene: Scene;
}

export function uneditedTexts({ stats, weapons, wields }: Member): Texts {
  return { ...stats, ...weapons.find(({ name }) => name === wields)?.stats };
}

export function currentTexts(member: Member): Texts {
  return { ...uneditedTexts(member), ...member.edits };
}

/** One whose name was cleared goes by its number. */
export function nameAt({ cast }: Matchup, position: number): string {
  return cast[position]?.name.trim() || `#${position + 1}`;
}

/** One that names no side is a side of its own. */
export function sideAt(matchup: Matchup, position: number): string {
  return matchup.cast[position]?.side.trim() || nameAt(matchup, position);
}

function givenIn(rulebook: Rulebook, group: FieldGroup, texts: Texts): Given {
  const reader = new FieldReader(rulebook);
  const given = new Map<Field, Value>();
  for (const field of rulebook[group]) {
    const text = Object.hasOwn(texts, field.name) ? texts[field.name]?.trim() : undefined;
    // The bonus of a `3+1` wins over what its own field holds.
    for (const [read, value] of text ? reader.read(field, scalar(text)) : []) {
      if (read !== field || !given.has(field)) given.set(read, value);
    }
  }
  return given;
}

export function settingsOf(matchup: Matchup, group: "situation" | "rulings"): Values {
  const rulebook = rulebookFrom(matchup.rules);
  return withDefaults(rulebook[group], givenIn(rulebook, group, matchup[group]));
}

function combatantAt(rulebook: Rulebook, matchup: Matchup, position: number): Combatant {
  const name = nameAt(matchup, position);
  const texts = currentTexts(matchup.cast[position] as Member);
  const stats = inContext({ within: name }, () => givenIn(rulebook, "stats", texts));
  return { name, side: sideAt(matchup, position), stats, weapons: [], hidden: false };
}

export function encounterOf(matchup: Matchup): Encounter {
  const rulebook = rulebookFrom(matchup.rules);
  const combatants = matchup.cast.map((_, position) => combatantAt(rulebook, matchup, position));
  return { rulebook, rulings: settingsOf(matchup, "rulings"), combatants };
}

function allyIn(matchup: Matchup, rulebook: Rulebook, rulings: Values): Sheet | undefined {
  const { cast, attacker, target } = matchup;
  const sheetAt = (position: number): Sheet => sheetOf({ rulebook, rulings }, combatantAt(rulebook, matchup, position));
  const isStandingAlly = (position: number): boolean =>
    position !== target &&
    sideAt(matchup, position) === sideAt(matchup, attacker) &&
    !hasFallen(rulebook, sheetAt(position), rulings);
  const nearest = nearestAlly(cast.length, attacker, isStandingAlly);
  return nearest === undefined ? undefined : sheetAt(nearest);
}

/** Reads what was typed, or refuses it. The attacker has its nearest ally, as in a fight, where the action uses one. */
export function stageOf(matchup: Matchup): Stage {
  const rulebook = rulebookFrom(matchup.rules);
  const action = findAction(rulebook, matchup.action);
  const [situation, rulings] = [settingsOf(matchup, "situation"), settingsOf(matchup, "rulings")];
  const attacker = combatantAt(rulebook, matchup, matchup.attacker);
  const target = combatantAt(rulebook, matchup, matchup.target);
  const ally = involvesAlly(action) ? allyIn(matchup, rulebook, rulings) : undefined;
  const sheets = [sheetOf({ rulebook, rulings }, attacker), sheetOf({ rulebook, rulings }, target), ally];
  const setting = { rulebook, situation, rulings };
  return { ...setting, attacker, target, ally, action, scene: { ...setting, sheets } };
}
