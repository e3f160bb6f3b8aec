import { type Campaign, readUnder } from "../../../campaign/campaign.js";
import { rulebookFrom } from "../../../encounter/carried-rules.js";
import { restoredStats } from "../../../encounter/changes.js";
import type { Combatant } from "../../../encounter/encounter.js";
import type { ConditionData } from "../../../encounter/held-conditions.js";
import { OWN_KEYS } from "../../../encounter/read-combatant.js";
import { type CombatantData, combatantData } from "../../../encounter/write-encounter.js";
import type { Plain } from "../../../formula/value.js";
import { refuse } from "../../../problem/problem.js";
import type { Rulebook } from "../../../rulebook/rulebook.js";
import { typedName } from "../../fight/dialogs/command-dialog.js";
import { type Draft, draftFrom } from "../../form/draft.js";

export interface WeaponDescription {
  readonly name: string;
  readonly stats: Draft;
  readonly isInHand: boolean;
}

/** A creature as it is being typed. */
export interface Description {
  readonly name: string;
  readonly fullHp: string;
  readonly notes: string;
  readonly stats: Draft;
  /** What a rest brings its stats back to. */
  readonly full: Draft;
  readonly conditions: readonly ConditionData[];
  readonly weapons: readonly WeaponDescription[];
  /** What the form has no field for. It is kept as it is. */
  readonly rest: Omit<CombatantData, "name">;
}

type Stats = Record<string, Plain>;

/** A rulebook may have a stat called `full` or `conditions`, but no such stat holds a list or a mapping. */
function isOwnKey(key: string, value: unknown): boolean {
  return OWN_KEYS.find(key) !== undefined || key === "pastChecks" || typeof value === "object";
}

export function descriptionOf({
  name,
  fullHp = "",
  notes = "",
  weapons = {},
  wields,
  ...others
}: CombatantData): Description {
  const keyed = (isOwn: boolean): Stats =>
    Object.fromEntries(Object.entries(others).filter(([key, value]) => isOwnKey(key, value) === isOwn)) as Stats;
  const { full, conditions, ...rest }: Omit<CombatantData, "name"> = keyed(true);
  const carried = Object.entries(weapons as Record<string, Stats>);
  return {
    name,
    fullHp: String(fullHp),
    notes: String(notes),
    stats: draftFrom(keyed(false)),
    weapons: carried.map(([name, stats]) => ({ name, stats: draftFrom(stats), isInHand: name === wields })),
    full: draftFrom(full as Stats | undefined),
    conditions: (conditions ?? []) as ConditionData[],
    rest,
  };
}

/** What is full is written out, so that lowering a stat wounds the hero or spends its spells. */
export function heroDescription(rulebook: Rulebook, hero: CombatantData): Description {
  const description = descriptionOf(typeof hero.hp === "number" ? { fullHp: hero.hp, ...hero } : hero);
  const names = restoredStats(rulebook).map(({ name }) => name);
  const unspent = [...description.stats].filter(([name]) => names.includes(name));
  return { ...description, full: new Map([...unspent, ...description.full]) };
}

export function isStat({ stats }: Rulebook, name: string): boolean {
  return stats.some((field) => field.name === name);
}

/** Refuses one that the campaign's rules can't take. Stats that they don't have are left out. */
export function describedBy(
  campaign: Campaign,
  { name, stats, full, conditions, weapons, rest, ...typed }: Description,
): CombatantData {
  const rulebook = rulebookFrom(campaign.rules);
  const known = (draft: Draft): Stats => Object.fromEntries([...draft].filter(([key]) => isStat(rulebook, key)));
  const names = weapons.map((weapon) => typedName(weapon.name));
  const repeated = names.find((each, at) => names.indexOf(each) !== at);
  if (repeated) refuse("repeated-key", { name: repeated });
  const entry = {
    ...rest,
    ...known(stats),
    ...typed,
    ...(full.size > 0 && { full: known(full) }),
    ...(conditions.length > 0 && { conditions: [...conditions] }),
    name: typedName(name),
    weapons: Object.fromEntries(weapons.map((weapon) => [weapon.name, known(weapon.stats)])),
    wields: weapons.find(({ isInHand }) => isInHand)?.name,
  };
  const { fullHp, ...data } = combatantData(readUnder(campaign, [entry]).combatants[0] as Combatant);
  return fullHp === undefined || fullHp === data.hp ? data : { ...data, fullHp };
}
