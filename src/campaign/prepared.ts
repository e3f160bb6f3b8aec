// Encounters that are made ready before the evening.

import { carriedRules } from "../encounter/carried-rules.js";
import { type Combatant, type Encounter, partyOf } from "../encounter/encounter.js";
import { combatantData, countedData } from "../encounter/write-encounter.js";
import { toPlain } from "../formula/value.js";
import { LIMITS } from "../problem/limits.js";
import { unlessRefused } from "../problem/problem.js";
import { binning } from "./bin.js";
import {
  type Campaign,
  type CreatureGroup,
  creatureNamed,
  type Meeting,
  pilesOf,
  readUnder,
  withGroups,
} from "./campaign.js";
import { areAlike, unplaced } from "./creatures.js";
import { kindOf } from "./names.js";

/** In the place of the one with this id, or else as a new one. */
export function withEncounter(campaign: Campaign, meeting: Meeting, id?: number): Campaign {
  const { encounters, nextId } = campaign;
  const position = encounters.findIndex((each) => each.id === id);
  return id === undefined || position < 0
    ? { ...campaign, encounters: [...encounters, { ...meeting, id: nextId }], nextId: nextId + 1 }
    : { ...campaign, encounters: encounters.with(position, { ...meeting, id }) };
}

export function withoutEncounter(campaign: Campaign, id: number, now: number): Campaign {
  const encounter = campaign.encounters.find((each) => each.id === id);
  if (!encounter) return campaign;
  const encounters = campaign.encounters.filter((each) => each !== encounter);
  return binning({ ...campaign, encounters }, [{ from: "encounters", encounter }], now);
}

/** With some more of a creature. Those of one name are one group, so that they are numbered together. */
export function withMore(groups: readonly CreatureGroup[], name: string, count: number): CreatureGroup[] {
  const position = groups.findIndex((group) => group.name === name);
  const group = groups[position] ?? { name, count: 0, hidden: false };
  const grown = { ...group, count: Math.min(LIMITS.combatants, group.count + count) };
  return position < 0 ? [...groups, grown] : groups.with(position, grown);
}

/**
 * Whom the party meets among some combatants: all but its own members. Those on `partySide` become its allies, and
 * its foes keep their sides only if they have several.
 */
function groupsAmong(campaign: Campaign, combatants: readonly Combatant[], partySide?: string): CreatureGroup[] {
  const met = combatants.filter(({ name }) => !creatureNamed(campaign.party, name));
  const foeSides = new Set(met.map(({ side }) => side).filter((side) => side !== partySide));
  return countedData(met).map((entry) => {
    const { name, count = 1, hidden, side } = entry;
    const known = creatureNamed(campaign.bestiary, name);
    const foeSide = foeSides.size > 1 ? String(side) : undefined;
    return {
      name,
      count: Number(count),
      hidden: hidden === true,
      side: side === partySide ? campaign.sides.party : foeSide,
      own: known && areAlike(known, entry) ? undefined : unplaced(entry),
    };
  });
}

/**
 * The Odds screen keeps only stats. This gives the campaign's own creatures back their notes, their conditions and cards,
 * and their dice for hit points unless a number was typed in their place.
 */
export function recognised(campaign: Campaign, tuned: Encounter): Encounter {
  const { rulebook, combatants } = tuned;
  const under = { ...campaign, rules: carriedRules(rulebook), rulings: {} };
  const restored = (combatant: Combatant): Combatant => {
    const { name, stats } = combatant;
    const data =
      creatureNamed(campaign.party, name) ??
      creatureNamed(campaign.bestiary, name) ??
      creatureNamed(campaign.bestiary, kindOf(name));
    const known = data && unlessRefused(() => readUnder(under, [data]).combatants[0]);
    if (!known) return combatant;
    const { notes, conditions, full, hpRoll } = known;
    const isUntouched = toPlain(stats.get(rulebook.hp) ?? "") === toPlain(known.stats.get(rulebook.hp) ?? "");
    return { ...combatant, notes, conditions, full, hpRoll: isUntouched ? hpRoll : combatant.hpRoll };
  };
  return { ...tuned, piles: pilesOf(under), combatants: combatants.map(restored) };
}

/** With an encounter from elsewhere prepared. A campaign that has no party yet takes the encounter's. */
export function withTuned(campaign: Campaign, encounter: Encounter): Campaign {
  const { title = "", combatants } = encounter;
  const side = partyOf(encounter);
  const heroes = combatants.filter((each) => each.side === side).map(combatantData);
  const mustered = campaign.party.length > 0 ? campaign : { ...campaign, party: heroes.map(unplaced) };
  return withEncounter(mustered, { title, rollsHp: false, groups: groupsAmong(mustered, combatants, side) });
}

/** An empty campaign with an encounter's players for its party, their foes for its bestiary, and the two about to meet. */
export function stocked(empty: Campaign, encounter: Encounter): Campaign {
  const foes = encounter.combatants.filter(({ side }) => side !== partyOf(encounter));
  return withTuned({ ...empty, bestiary: countedData(foes).map(unplaced) }, encounter);
}

/** The party's allies stay on its side. */
export function withSides(campaign: Campaign, sides: Campaign["sides"]): Campaign {
  const follow = (group: CreatureGroup): CreatureGroup =>
    group.side === campaign.sides.party ? { ...group, side: sides.party } : group;
  return { ...withGroups(campaign, follow), sides };
}
