// A combatant as plain data. Its stats are under their fields, which hold compiled formulas and can't go to a worker.

import type { Combatant } from "../../encounter/encounter.js";
import type { Value } from "../../formula/value.js";
import type { Given } from "../../rulebook/given.js";
import type { Field, Rulebook } from "../../rulebook/rulebook.js";

type PostedStats = readonly (readonly [index: number, Value])[];

export interface PostedCombatant extends Omit<Combatant, "stats" | "weapons" | "full"> {
  readonly stats: PostedStats;
  readonly weapons: readonly { readonly name: string; readonly stats: PostedStats }[];
}

/** No forecast sees a rest, so what one would restore is left behind. */
export function posted({ stats, weapons, full: _, ...rest }: Combatant): PostedCombatant {
  const plain = (given: Given): PostedStats => [...given].map(([{ index }, value]) => [index, value]);
  return { ...rest, stats: plain(stats), weapons: weapons.map(({ name, stats }) => ({ name, stats: plain(stats) })) };
}

export function received({ fields }: Rulebook, { stats, weapons, ...rest }: PostedCombatant): Combatant {
  const given = (plain: PostedStats): Given => new Map(plain.map(([index, value]) => [fields[index] as Field, value]));
  return { ...rest, stats: given(stats), weapons: weapons.map(({ name, stats }) => ({ name, stats: given(stats) })) };
}
