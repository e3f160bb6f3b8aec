// A campaign is plain data. Its creatures stay as an encounter file would hold them, and are read only when they are
// used: so a large bestiary opens at once, and a creature outlasts a change of rules under which it can't be read.
import { treeOf } from "../document/tree.js";
import { type CardsData, readPiles } from "../encounter/cards.js";
import { type CarriedRules, rulebookFrom } from "../encounter/carried-rules.js";
import { type Combatant, ENCOUNTER_FORMAT, type Encounter } from "../encounter/encounter.js";
import { readEncounter } from "../encounter/read-encounter.js";
import type { CombatantData } from "../encounter/write-encounter.js";
import type { Plain } from "../formula/value.js";
import { foldName, unknownName } from "../problem/names.js";
import { Refusal, unlessRefused } from "../problem/problem.js";
import { type Piles, withHolders } from "../resolve/piles.js";

/** The two lists of creatures. Within each, names differ by more than their case and spacing. */
export type CreatureList = "party" | "bestiary";

/** Some creatures of one kind in an encounter. */
export interface CreatureGroup {
  readonly name: string;
  readonly count: number;
  readonly hidden: boolean;
  /** Absent for the party's foes. */
  readonly side?: string;
  /** The encounter's own creature. Without it, the bestiary's of that name is meant, as it is on the day. */
  readonly own?: CombatantData;
}

/** Whom the party meets. */
export interface Meeting {
  /** Empty for one that is called after its creatures. */
  readonly title: string;
  readonly groups: readonly CreatureGroup[];
  /** Those whose hit points are written `45 (6d10+12)` roll too. Dice alone are always rolled. */
  readonly rollsHp: boolean;
}

export interface PreparedEncounter extends Meeting {
  readonly id: number;
}

export type Discarded =
  | { readonly from: CreatureList; readonly creature: CombatantData }
  | { readonly from: "encounters"; readonly encounter: PreparedEncounter };

export type Binned = Discarded & { readonly id: number; readonly deletedAt: number };

export interface Campaign {
  readonly title: string;
  readonly rules: CarriedRules;
  /** The id of the user's own rulebook whose edits `rules` follows. */
  readonly ownRules?: string;
  /** Those that differ from the rulebook's. */
  readonly rulings: Readonly<Record<string, Plain>>;
  /** What the two sides are called in its fights. */
  readonly sides: { readonly party: string; readonly foes: string };
  readonly party: readonly CombatantData[];
  /** The names of the party's members who join no fight for now. */
  readonly absent: readonly string[];
  readonly bestiary: readonly CombatantData[];
  readonly encounters: readonly PreparedEncounter[];
  /** The hands and discards that the last fight left. */
  readonly cards?: CardsData;
  /** The ids of the fights that the party has been carried back from. */
  readonly carried: readonly string[];
  readonly bin: readonly Binned[];
  /** For the next prepared encounter, or thing in the bin. */
  readonly nextId: number;
}

export function newCampaign(founding: Pick<Campaign, "title" | "rules" | "ownRules" | "rulings" | "sides">): Campaign {
  return { ...founding, party: [], absent: [], bestiary: [], encounters: [], carried: [], bin: [], nextId: 1 };
}

export function creatureNamed(creatures: readonly CombatantData[], name: string): CombatantData | undefined {
  const folded = foldName(name);
  return creatures.find((each) => each.name === name) ?? creatures.find((each) => foldName(each.name) === folded);
}

function creatureOf({ bestiary }: Campaign, { name, own }: CreatureGroup): CombatantData {
  const creature = own ?? creatureNamed(bestiary, name);
  if (creature) return creature;
  const known = bestiary.map((each) => each.name);
  throw new Refusal([unknownName("unknown-creature", name, known)]);
}

/** Changes the groups of every prepared encounter, those in the bin too. */
export function withGroups(campaign: Campaign, change: (group: CreatureGroup) => CreatureGroup): Campaign {
  const changed = (encounter: PreparedEncounter): PreparedEncounter => ({
    ...encounter,
    groups: encounter.groups.map(change),
  });
  return {
    ...campaign,
    encounters: campaign.encounters.map(changed),
    bin: campaign.bin.map((each) =>
      each.from === "encounters" ? { ...each, encounter: changed(each.encounter) } : each,
    ),
  };
}

/** Reads entries under the campaign's rules and rulings, or refuses them with all of their problems. */
export function readUnder(
  { rules, rulings }: Pick<Campaign, "rules" | "rulings">,
  combatants: readonly CombatantData[],
): Encounter {
  const data = { format: ENCOUNTER_FORMAT, rules: "carried", rulings, combatants };
  return readEncounter(treeOf(data), { findRules: () => rulebookFrom(rules) });
}

/** The cards of anyone who is not in the party are discarded. Rules that lack the deck begin with none. */
export function pilesOf({ rules, cards, party }: Campaign): Piles | undefined {
  const piles = cards && unlessRefused(() => readPiles(rulebookFrom(rules), treeOf(cards)));
  return piles && withHolders(piles, new Map(party.map(({ name }) => [name, name])));
}

function rolling(combatant: Combatant): Combatant {
  const { hpRoll, fullHp } = combatant;
  return hpRoll && fullHp === undefined ? { ...combatant, hpRoll: { ...hpRoll, isDue: true } } : combatant;
}

/** Some of the party, and those whom they meet. By default it is all who are present. */
export function encounterWith(
  campaign: Campaign,
  { title, groups, rollsHp }: Meeting,
  heroes: readonly CombatantData[] = campaign.party.filter(({ name }) => !campaign.absent.includes(name)),
): Encounter {
  const { party, foes } = campaign.sides;
  const met = groups.map((group) => {
    const { name, count, hidden, side = foes } = group;
    return { ...creatureOf(campaign, group), name, count, hidden, side };
  });
  const encounter = readUnder(campaign, [...heroes.map((hero) => ({ ...hero, side: party })), ...met]);
  const combatants = encounter.combatants.map((each, at) => (rollsHp && at >= heroes.length ? rolling(each) : each));
  return { ...encounter, title: title.trim() || undefined, party, combatants, piles: pilesOf(campaign) };
}

/** Whether `rollsHp` makes a difference to these groups. */
export function hasHpChoice(campaign: Campaign, groups: readonly CreatureGroup[]): boolean {
  const meeting = { title: "", groups: groups.map((group) => ({ ...group, count: 1 })), rollsHp: false };
  const combatants = unlessRefused(() => encounterWith(campaign, meeting, []).combatants) ?? [];
  return combatants.some((combatant) => rolling(combatant).hpRoll?.isDue !== combatant.hpRoll?.isDue);
}

/** Under another version of its rules. A ruling that they no longer take would stop every encounter, and is dropped. */
export function withRules(campaign: Campaign, rules: CarriedRules): Campaign {
  const isTaken = ([name, value]: [string, Plain]): boolean =>
    unlessRefused(() => readUnder({ rules, rulings: { [name]: value } }, [])) !== undefined;
  return { ...campaign, rules, rulings: Object.fromEntries(Object.entries(campaign.rulings).filter(isTaken)) };
}
