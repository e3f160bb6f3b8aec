// Changes to the party and the bestiary. Whatever one of them pushes out goes to the bin.

import { renewed } from "../encounter/changes.js";
import type { Combatant } from "../encounter/encounter.js";
import type { CombatantData } from "../encounter/write-encounter.js";
import { foldName } from "../problem/names.js";
import { refuse } from "../problem/problem.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import { binning } from "./bin.js";
import { type Campaign, type CreatureGroup, type CreatureList, creatureNamed, withGroups } from "./campaign.js";
import { freeName, kindOf, namesOf } from "./names.js";

/** What becomes of a newcomer whose name a different creature has. */
export type OnClash = "both" | "replace" | "skip";

/** Without what only an encounter decides. */
export function unplaced({ side, count, hidden, ...creature }: CombatantData): CombatantData {
  return creature;
}

function likenessOf(creature: CombatantData): string {
  return JSON.stringify(Object.entries(unplaced(creature)).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function areAlike(one: CombatantData, other: CombatantData): boolean {
  return likenessOf(one) === likenessOf(other);
}

/** Changes each group that means this creature of the bestiary. */
function regrouping(campaign: Campaign, name: string, change: (group: CreatureGroup) => CreatureGroup): Campaign {
  return withGroups(campaign, (group) =>
    !group.own && foldName(group.name) === foldName(name) ? change(group) : group,
  );
}

/** One who is renamed stays away if it was, and keeps its cards. */
function followingHero(campaign: Campaign, formerName: string, name: string): Campaign {
  const renamed = (each: string): string => (each === formerName ? name : each);
  const decks = Object.entries(campaign.cards ?? {}).map(([deck, { hands = {}, ...rest }]) => [
    deck,
    { ...rest, hands: Object.fromEntries(Object.entries(hands).map(([holder, cards]) => [renamed(holder), cards])) },
  ]);
  return { ...campaign, absent: campaign.absent.map(renamed), cards: campaign.cards && Object.fromEntries(decks) };
}

/** Adds a creature, or puts it in the place of the one that was called `formerName`. Refuses a name that is taken. */
export function withCreature(
  campaign: Campaign,
  list: CreatureList,
  creature: CombatantData,
  formerName?: string,
): Campaign {
  const { name } = creature;
  const position = campaign[list].findIndex((each) => each.name === formerName);
  const namesake = creatureNamed(campaign[list], name);
  if (namesake && namesake !== campaign[list][position]) refuse("creature-exists", { name: namesake.name });
  if (formerName === undefined || position < 0) return { ...campaign, [list]: [...campaign[list], unplaced(creature)] };
  const changed = { ...campaign, [list]: campaign[list].with(position, unplaced(creature)) };
  return list === "bestiary"
    ? regrouping(changed, formerName, (group) => ({ ...group, name }))
    : followingHero(changed, formerName, name);
}

/** Prepared encounters keep a copy of their own. */
export function withoutCreature(campaign: Campaign, list: CreatureList, name: string, now: number): Campaign {
  const creature = campaign[list].find((each) => each.name === name);
  if (!creature) return campaign;
  const rest = { ...campaign, [list]: campaign[list].filter((each) => each !== creature) };
  const mended =
    list === "bestiary"
      ? regrouping(rest, name, (group) => ({ ...group, own: creature }))
      : withPresence(rest, name, true);
  return binning(mended, [{ from: list, creature }], now);
}

export function withPresence(campaign: Campaign, name: string, isPresent: boolean): Campaign {
  const others = campaign.absent.filter((each) => each !== name);
  return { ...campaign, absent: isPresent ? others : [...others, name] };
}

/** The newcomers whose names different creatures have. */
export function clashesIn(creatures: readonly CombatantData[], newcomers: readonly CombatantData[]): CombatantData[] {
  const known = new Map(creatures.map((creature) => [foldName(creature.name), creature]));
  return newcomers.filter((newcomer) => !areAlike(newcomer, known.get(foldName(newcomer.name)) ?? newcomer));
}

/** Adds many at once. One that is there already, just as it is, is not added again. */
export function withCreatures(
  campaign: Campaign,
  list: CreatureList,
  newcomers: readonly CombatantData[],
  { onClash, now }: { readonly onClash: OnClash; readonly now: number },
): Campaign {
  const before = new Map(campaign[list].map((creature) => [foldName(creature.name), creature]));
  const after = new Map(before);
  const taken = namesOf([...campaign[list], ...newcomers]);
  const replaced: CombatantData[] = [];
  for (const newcomer of newcomers.map(unplaced)) {
    const key = foldName(newcomer.name);
    const namesake = after.get(key);
    // Two of the newcomers may have one name, and then neither gives way.
    const choice = namesake === before.get(key) ? onClash : "both";
    if (!namesake) after.set(key, newcomer);
    else if (choice === "skip" || areAlike(namesake, newcomer)) continue;
    else if (choice === "replace") {
      replaced.push(namesake);
      after.set(key, { ...newcomer, name: namesake.name });
    } else {
      const name = freeName(taken, newcomer.name);
      taken.add(foldName(name));
      after.set(foldName(name), { ...newcomer, name });
    }
  }
  const discarded = replaced.map((creature) => ({ from: list, creature }));
  return binning({ ...campaign, [list]: [...after.values()] }, discarded, now);
}

/** One of its kind, as it was before any fight: unhurt, unspent and unnumbered. */
export function kindAfter(rulebook: Rulebook, combatant: Combatant): Combatant {
  const fresh = renewed(rulebook, combatant, () => true);
  return {
    ...fresh,
    name: kindOf(fresh.name),
    fullHp: undefined,
    full: undefined,
    conditions: undefined,
    isPastChecks: undefined,
  };
}
