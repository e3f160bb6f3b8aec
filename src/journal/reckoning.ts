// What a fight leaves behind.

import { add, compare, type Num } from "../chance/number.js";
import { newSeed } from "../chance/random.js";
import { seen } from "../combat/plain-battlefield.js";
import type { Combatant, Encounter, HeldCondition } from "../encounter/encounter.js";
import { withHolders } from "../resolve/piles.js";
import type { Fate, Field } from "../rulebook/rulebook.js";
import { hitPoints } from "../rulebook/sheet.js";
import { failedChecks } from "./changes.js";
import { type Journal, listedFighters, rulesOf } from "./fight.js";
import { asideFrom, perform } from "./journal.js";
import { Scribe } from "./scribe.js";
import type { Fighter } from "./state.js";

/** The fighters as they are now, as an encounter. */
export function encounterNow(fight: Journal): Encounter {
  const { battlefield, piles, rules } = new Scribe(fight);
  const combatants = battlefield.listed.map((who): Combatant => {
    const combatant = battlefield.combatant(who);
    const isUnhurt = compare(hitPoints(fight.rulebook, battlefield.ownSheet(who)), combatant.fullHp as Num) === 0;
    const isPastChecks = failedChecks(rules, combatant).size > 0 || undefined;
    return { ...combatant, fullHp: isUnhurt ? undefined : combatant.fullHp, isPastChecks };
  });
  const names = new Map(battlefield.listed.map((who) => [String(who), battlefield.nameOf(who)]));
  const { title, party } = fight.state;
  return {
    title,
    party,
    rulebook: fight.rulebook,
    rulings: rules.rulings,
    combatants,
    piles: withHolders(piles, names),
  };
}

/** Some of the fighters as they leave the fight, without the conditions that last only as long as it does. */
function leaving(
  fight: Journal,
  isKept: (combatant: Combatant, fighter: Fighter) => boolean,
  keepsTimed: boolean,
): Encounter {
  const { title: _, combatants: all, piles = {}, ...rest } = encounterNow(fight);
  const fighters = listedFighters(fight.state);
  const ending = fight.rulebook.conditions.filter(({ ends }) => ends.on.includes("fightEnd")).map(({ name }) => name);
  const lasts = ({ name, ends }: HeldCondition): boolean => !ending.includes(name) && (keepsTimed || !ends);
  const combatants = all
    .map((each) => ({ ...each, conditions: each.conditions?.filter(lasts) }))
    .filter((each, at) => isKept(each, fighters[at] as Fighter));
  return { ...rest, combatants, piles: withHolders(piles, new Map(combatants.map(({ name }) => [name, name]))) };
}

/** Those who stand, and the players' sleepers who wake, as they are: the next fight may follow at once. */
export function survivorsOf(fight: Journal): Encounter {
  const rules = rulesOf(fight);
  const isLeft = (combatant: Combatant, fighter: Fighter): boolean =>
    rules.isStanding(fighter) || (fighter.side === fight.state.party && seen(rules, combatant).stands);
  return leaving(fight, isLeft, true);
}

/** How a fight came out. */
export interface Reckoning {
  /** Those who don't stand, but for the players' sleepers who wake. */
  readonly fates: readonly { readonly fighter: Fighter; readonly fate: Fate }[];
  /** For each reward stat, its sum over those of them who were not on the players' side. */
  readonly rewards: readonly { readonly field: Field; readonly sum: Num }[];
  /** The whole of the players' side, the fallen too, as it leaves the fight. */
  readonly party: Encounter;
}

export function reckoningOf(fight: Journal): Reckoning {
  const [rules, { party }] = [rulesOf(fight), fight.state];
  const leavers = leaving(fight, ({ side }) => side === party, false);
  const risen = new Set(leavers.combatants.filter((each) => seen(rules, each).stands).map(({ name }) => name));
  const fates = listedFighters(fight.state).flatMap((fighter) => {
    const fate = rules.fate(fighter);
    return fate && !(fate === "down" && risen.has(fighter.name)) ? [{ fighter, fate }] : [];
  });
  const beaten = fates.filter(({ fighter }) => fighter.side !== party);
  const sumOf = (field: Field): Num =>
    beaten.reduce((sum: Num, { fighter }) => add(sum, (rules.stat(fighter, field) ?? 0) as Num), 0);
  const rewards = fight.rulebook.stats
    .filter(({ isReward, type }) => isReward && type.kind === "number")
    .map((field) => ({ field, sum: sumOf(field) }));
  return { fates, rewards, party: leavers };
}

/** Some combatants after a rest, by what their rulebook says. */
export function rested(encounter: Encounter, seed = newSeed()): Encounter {
  const who = encounter.combatants.map(({ name }) => name);
  const { combatants } = encounterNow(perform(asideFrom(encounter, seed), { do: "rest", who }));
  const merged = encounter.combatants.map((before, at): Combatant => {
    const { stats, weapons, fullHp, full, conditions } = combatants[at] as Combatant;
    return { ...before, stats, weapons, fullHp, full, conditions };
  });
  return { ...encounter, combatants: merged };
}
