// Balancing as the web app asks for it, and putting the answer to use.

import { type Campaign, type CreatureGroup, creatureNamed } from "../../campaign/campaign.js";
import { toFloat } from "../../chance/number.js";
import { treeOf } from "../../document/tree.js";
import { type Combatant, type Encounter, partyOf, stemOf, uncheckedSheetOf } from "../../encounter/encounter.js";
import type { CombatantData } from "../../encounter/write-encounter.js";
import { type Balance, type BalanceAim, Balancer, type Tried } from "../../forecast/balance/balancer.js";
import { isOfEntry, readDial, recounted } from "../../forecast/balance/dial.js";
import { ROUGH_RUNS } from "../../forecast/simulation/simulation.js";
import type { Variation } from "../../forecast/sweep-axis.js";
import type { TargetChoice } from "../../forecast/targets.js";
import { type Plain, toPlain } from "../../formula/value.js";
import { FieldReader } from "../../rulebook/given.js";
import type { Field } from "../../rulebook/rulebook.js";
import { statValue } from "../../rulebook/sheet.js";
import { type ChancesQuestion, encounterAsked } from "../campaign.js";
import { USUAL_DICE } from "./axes.js";
import type { OnProgress } from "./forecasts.js";
import { type Lineup, type Member, nameAt, sidesOf, type Texts } from "./lineup.js";

export { AIMS } from "../../forecast/balance/balancer.js";
export { COUNT } from "../../forecast/balance/dial.js";
export type { Balance, BalanceAim, Tried };

/** How far a stat is tried on each side of its present value. */
const REACH = 10;
const LEAST_COUNTS = 20;

export interface BalanceQuestion {
  readonly encounter: ChancesQuestion;
  readonly variation: Variation;
  readonly aim: BalanceAim;
  readonly goal: number;
  readonly targets?: TargetChoice;
  readonly situation?: Texts;
}

/** The seed is fixed, so the same question always gets the same answer. */
export function forecastBalance(question: BalanceQuestion, onProgress?: OnProgress): Balance {
  const { encounter: data, variation, situation: texts = {}, ...options } = question;
  const encounter = encounterAsked(data);
  const reader = new FieldReader(encounter.rulebook);
  const situation = reader.settings("situation", treeOf(texts));
  const dial = readDial(reader, encounter, variation);
  const balancer = new Balancer(encounter, dial, { ...options, situation, runs: ROUGH_RUNS, seed: "tohit" });
  return balancer.finish((share) => onProgress?.(share, 1));
}

function membersOf({ combatants }: Encounter, entry: string): Combatant[] {
  return combatants.filter((each) => isOfEntry(entry, each));
}

/** The party's foes first, and of those the most numerous, which is what a game master would vary. */
export function entriesIn(encounter: Encounter): string[] {
  const counts = new Map<string, number>();
  for (const { name, side } of encounter.combatants)
    counts.set(stemOf(name), (counts.get(stemOf(name)) ?? 0) + Number(side !== partyOf(encounter)));
  return [...counts].sort(([, one], [, other]) => other - one).map(([entry]) => entry);
}

/** The count of an entry, or the value of a stat if all its members have the same. */
export function presentValue(encounter: Encounter, entry: string, field?: Field): Plain | undefined {
  const members = membersOf(encounter, entry);
  if (!field) return members.length;
  const values = members.map((each) => statValue(uncheckedSheetOf(encounter, each), field, encounter.rulings));
  const [value, other] = new Set(values.map((each) => (each === undefined ? "" : toPlain(each))));
  return other === undefined && value !== "" ? value : undefined;
}

/** What is tried when nobody has said. It is blank for every option. */
export function usualRange(encounter: Encounter, entry: string, field?: Field): string {
  const present = presentValue(encounter, entry, field);
  const value = typeof present === "number" ? Math.round(present) : 0;
  if (!field) return `1..${LEAST_COUNTS * Math.ceil((1.5 * value) / LEAST_COUNTS)}`;
  if (field.type.kind === "dice")
    return [...new Set([...USUAL_DICE, "2d6", "2d8", "3d6", present ?? "1d6"])].join("; ");
  if (field.type.kind !== "number") return "";
  const reach = field === encounter.rulebook.hp ? Math.max(4 * REACH, 3 * value) : Math.max(REACH, Math.abs(value));
  const floor = field === encounter.rulebook.hp ? 1 : -Infinity;
  const from = Math.ceil(Math.max(value - reach, floor, toFloat(field.range?.from ?? -Infinity)));
  const to = Math.floor(Math.min(value + reach, toFloat(field.range?.to ?? Infinity)));
  const step = Math.ceil((to - from) / 1000);
  return `${from}..${to}${step > 1 ? `:${step}` : ""}`;
}

function withCount(lineup: Lineup, entry: string, count: number): Lineup {
  const sides = sidesOf(lineup);
  // Each names itself and its side, so that its copies do too.
  const named = lineup.cast.map((member, at): Member => {
    const own = { ...member, name: nameAt(lineup, at), side: sides[at] as string };
    return isOfEntry(entry, own) ? own : member;
  });
  const cast = recounted(named, entry, count);
  const [own, other] = [lineup.attacker, lineup.target].map((at) => cast.indexOf(named[at] as Member)) as [
    number,
    number,
  ];
  const attacker = own < 0 ? Number(other === 0) : own;
  return { ...lineup, cast, attacker, target: other < 0 ? Number(attacker === 0) : other };
}

export function balancedLineup(
  lineup: Lineup,
  entry: string,
  { value, stats }: Pick<Tried, "value" | "stats">,
): Lineup {
  if (!stats) return withCount(lineup, entry, Number(value));
  const texts = Object.fromEntries(Object.entries(stats).map(([name, each]) => [name, String(each)]));
  const edited = (member: Member): Member => ({
    ...member,
    edits: { ...member.edits, ...texts },
    fullHp: "hp" in stats ? undefined : member.fullHp,
  });
  const cast = lineup.cast.map((member, at) =>
    isOfEntry(entry, { name: nameAt(lineup, at) }) ? edited(member) : member,
  );
  return { ...lineup, cast };
}

/** A creature whose stat is changed becomes the encounter's own, and the bestiary's stays as it is. */
export function balancedGroups(
  { bestiary }: Campaign,
  groups: readonly CreatureGroup[],
  entry: string,
  { value, stats }: Pick<Tried, "value" | "stats">,
): CreatureGroup[] {
  const isVaried = (group: CreatureGroup): boolean => isOfEntry(entry, group);
  if (!stats) {
    const each = groups.flatMap((group) => Array.from({ length: group.count }, () => ({ name: group.name, group })));
    const kept = recounted(each, entry, Number(value));
    const counted = groups.map((group) => ({ ...group, count: kept.filter((one) => one.group === group).length }));
    return counted.filter(({ count }) => count > 0);
  }
  return groups.map((group) => {
    const creature = group.own ?? creatureNamed(bestiary, group.name);
    return creature && isVaried(group) ? { ...group, own: restatted(creature, stats) } : group;
  });
}

function restatted({ weapons, fullHp, ...rest }: CombatantData, stats: Record<string, Plain>): CombatantData {
  const armed = Object.entries(weapons ?? {}).map(([name, own]) => [
    name,
    { ...own, ...Object.fromEntries(Object.entries(stats).filter(([stat]) => stat in own)) },
  ]);
  return {
    ...rest,
    ...stats,
    ...(fullHp !== undefined && !("hp" in stats) && { fullHp }),
    ...(weapons && { weapons: Object.fromEntries(armed) }),
  };
}
