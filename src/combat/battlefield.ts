import type { Combatant, RulesInForce } from "../encounter/encounter.js";
import type { GroupName, Sheet } from "../formula/frame.js";
import type { Values } from "../formula/value.js";
import type { Scene } from "../resolve/scene.js";
import { withDefaults } from "../rulebook/given.js";
import type { Query } from "./analysis.js";
import { type Activity, NOBODY, NONE } from "./combat.js";

/** The rules of a fight, with the situation that holds for its attempts. */
export interface Setting extends RulesInForce {
  readonly situation: Values;
}

export function usualSetting({ rulebook, rulings }: RulesInForce): Setting {
  return { rulebook, rulings, situation: withDefaults(rulebook.situation, new Map()) };
}

/** Why an action ended before its last attempt. */
export type Hindrance = "attacker-down" | "target-down" | "out-of-reach" | "requirement";

export type News =
  | { readonly kind: "turn" | "passed"; readonly who: number }
  | { readonly kind: "cut-short"; readonly activity: Activity; readonly why: Hindrance };

/** The combatants of a fight, as the machine sees them. It only reads: whoever drives it makes the changes. */
export interface Battlefield {
  /** Everyone's ids, in the listed order. */
  readonly listed: readonly number[];
  /** How many sides have someone standing. */
  readonly sidesStanding: number;
  /** Those who have a condition that ends by time, in the listed order. */
  readonly timed: readonly number[];
  sideOf(who: number): string | number;
  nameOf(who: number): string;
  isStanding(who: number): boolean;
  combatant(who: number): Combatant;
  sheet(who: number): Sheet;
  /** `target` may be `NOBODY`. An activity gives the ally, the groups and the facts. */
  ask<T>(query: Query<T>, attacker: number, target: number, activity?: Activity): T;
  /** The standing enemy that the program goes for, or `NOBODY`. */
  enemy(who: number): number;
  /** Up to `most` standing enemies, in the order in which the program goes for them. */
  enemies(who: number, most: number): number[];
  tell?(news: News): void;
  /** For a battlefield that notes what it is asked: of all that `list` reads, only the result matters. */
  noteOnly?(list: (battlefield: Battlefield) => readonly number[]): readonly number[];
}

function membersOf(
  battlefield: Battlefield,
  name: GroupName,
  attacker: number,
  target: number,
  activity?: Activity,
): readonly number[] {
  const own = battlefield.sideOf(attacker);
  if (name === "side" || name === "enemies")
    return battlefield.listed.filter((other) => (battlefield.sideOf(other) === own) === (name === "side"));
  if (name === "attackers") return [attacker, ...(activity?.helpers ?? NONE)];
  if (name === "earlier") return activity?.targets.slice(0, activity.position) ?? NONE;
  return activity?.targets ?? (target === NOBODY ? NONE : [target]);
}

/** An ally counts only while standing. */
export function allyIn(battlefield: Battlefield, activity: Activity | undefined): number {
  return activity && activity.ally !== NOBODY && battlefield.isStanding(activity.ally) ? activity.ally : NOBODY;
}

export function sceneOn(
  battlefield: Battlefield,
  { rulebook, rulings, situation }: Setting,
  attacker: number,
  target: number,
  activity?: Activity,
): Scene {
  const sheetOf = (who: number): Sheet | undefined => (who === NOBODY ? undefined : battlefield.sheet(who));
  return {
    rulebook,
    rulings,
    situation,
    sheets: [sheetOf(attacker), sheetOf(target), sheetOf(allyIn(battlefield, activity))],
    group: (name) => membersOf(battlefield, name, attacker, target, activity).map((who) => battlefield.sheet(who)),
    facts: activity && { attempt: activity.made + 1, amount: activity.amount, felled: activity.felled },
    carried: activity?.carried,
  };
}

/** Who has each role in the present attempt. */
export function castOf(battlefield: Battlefield, activity: Activity): number[] {
  return [activity.attacker, activity.target, allyIn(battlefield, activity)];
}
