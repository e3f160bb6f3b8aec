import type { Num } from "../chance/number.js";
import type { Random } from "../chance/random.js";
import type { Sheet } from "../formula/frame.js";
import type { Values } from "../formula/value.js";
import { NameIndex, unknownName } from "../problem/names.js";
import { type Place, Refusal } from "../problem/problem.js";
import type { Given } from "../rulebook/given.js";
import { type HpRoll, rollHp } from "../rulebook/hit-points.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import { makeSheet } from "../rulebook/sheet.js";

/** The newest. A file is written in the oldest format that can hold it. */
export const ENCOUNTER_FORMAT = 2;

/** A named set of stats that stand in for the combatant's own while it is wielded. A spell is one too. */
export interface Weapon {
  readonly name: string;
  readonly stats: Given;
}

/** A combatant as an encounter describes it. */
export interface Combatant {
  readonly name: string;
  /** Combatants with the same side are allies. One that names no side is a side of its own. */
  readonly side: string;
  readonly stats: Given;
  readonly weapons: readonly Weapon[];
  /** The name of the weapon in hand, if it has any. */
  readonly wields?: string;
  /** Its hit points when unhurt, if it starts with fewer. */
  readonly fullHp?: Num;
  readonly hpRoll?: HpRoll;
  /** The players don't know that it is there. */
  readonly hidden: boolean;
  readonly notes?: string;
  readonly place?: Place;
}

export interface Encounter {
  readonly title?: string;
  readonly rulebook: Rulebook;
  readonly rulings: Values;
  /** With each `count` written out. Their names are unique. */
  readonly combatants: readonly Combatant[];
}

/** The combatant as the rules see it: its own stats, under those of the weapon in hand. */
export function sheetOf({ rulebook, rulings }: Pick<Encounter, "rulebook" | "rulings">, combatant: Combatant): Sheet {
  const weapon = combatant.weapons.find(({ name }) => name === combatant.wields);
  const given = weapon ? new Map([...combatant.stats, ...weapon.stats]) : combatant.stats;
  return makeSheet(rulebook, combatant.name, given, rulings, combatant.place);
}

/** The combatant once for each of its weapons, carrying only that one. */
export function withEachWeapon(combatant: Combatant): Combatant[] {
  const armed = combatant.weapons.map((weapon) => ({ ...combatant, weapons: [weapon], wields: weapon.name }));
  return armed.length > 0 ? armed : [combatant];
}

/** The combatant with some stats changed, whichever weapon it wields. */
export function overriding(combatant: Combatant, stats: Given): Combatant {
  const weapons = combatant.weapons.map((weapon) => ({ ...weapon, stats: new Map([...weapon.stats, ...stats]) }));
  return { ...combatant, weapons, stats: new Map([...combatant.stats, ...stats]) };
}

/** The combatant as it joins a fight. `always` rolls for `45 (6d10+12)` too, unless the combatant is hurt. */
export function withRolledHp({ hp }: Rulebook, combatant: Combatant, random: Random, always = false): Combatant {
  const { hpRoll, stats, fullHp = stats.get(hp) } = combatant;
  if (!hpRoll || !(hpRoll.isDue || (always && fullHp === stats.get(hp)))) return combatant;
  const rolled = new Map(stats).set(hp, rollHp(hp, hpRoll.dice, random));
  return { ...combatant, stats: rolled, fullHp: undefined, hpRoll: { ...hpRoll, isDue: false } };
}

/** Finds by name, whatever the case and spacing. `Orc` finds `Orc 1`. */
export function findNamed<T extends { readonly name: string }>(combatants: readonly T[], name: string): T {
  const exact = combatants.find((each) => each.name === name);
  if (exact) return exact;
  const index = new NameIndex(combatants.map((each) => [each.name, each]));
  const found = index.find(name) ?? index.find(`${name} 1`);
  if (found) return found;
  throw new Refusal([unknownName("unknown-combatant", name, index.names())]);
}

/** The name of one of a combatant's weapons, as the combatant spells it. */
export function findWeapon(weapons: readonly { readonly name: string }[], name: string, place?: Place): string {
  const index = new NameIndex(weapons.map((weapon) => [weapon.name, weapon.name]));
  const found = index.find(name);
  if (found !== undefined) return found;
  throw new Refusal([unknownName("unknown-weapon", name, index.names(), { place })]);
}

/** There is no map, so the nearest ally is the standing one who is closest in the list, the earlier on a tie. */
export function nearestAlly(
  count: number,
  own: number,
  isStandingAlly: (index: number) => boolean,
): number | undefined {
  for (let distance = 1; distance < count; distance++) {
    if (own - distance >= 0 && isStandingAlly(own - distance)) return own - distance;
    if (own + distance < count && isStandingAlly(own + distance)) return own + distance;
  }
  return undefined;
}

/** The ally of one action: the one named, or else the nearest who isn't its target. Only another who stands counts. */
export function allyAmong<T extends Pick<Combatant, "name" | "side">>(
  listed: readonly T[],
  { attacker, targets, name }: { readonly attacker: T; readonly targets: readonly T[]; readonly name?: string },
  isStanding: (combatant: T) => boolean,
): T | undefined {
  if (name !== undefined) {
    const named = findNamed(listed, name);
    return named !== attacker && isStanding(named) ? named : undefined;
  }
  const counts = (other: T | undefined): boolean =>
    other?.side === attacker.side && !targets.includes(other) && isStanding(other);
  return listed[nearestAlly(listed.length, listed.indexOf(attacker), (index) => counts(listed[index])) ?? -1];
}
