import type { Num } from "../chance/number.js";
import type { Random } from "../chance/random.js";
import { randomFaces, rollDice } from "../chance/roll.js";
import { treeOf } from "../document/tree.js";
import type { Sheet } from "../formula/frame.js";
import type { Plain, Value, Values } from "../formula/value.js";
import { foldName, NameIndex, unknownName } from "../problem/names.js";
import { type Place, Refusal } from "../problem/problem.js";
import { ownEntry, type Piles } from "../resolve/piles.js";
import type { Given } from "../rulebook/given.js";
import { fittedHp, type HpRoll } from "../rulebook/hit-points.js";
import type { Field, Rulebook } from "../rulebook/rulebook.js";
import { checkSheet, fillSheet } from "../rulebook/sheet.js";
import { parseValue } from "../rulebook/values.js";

/** The newest. A file is written in the oldest format that can hold it. */
export const ENCOUNTER_FORMAT = 2;

/** A named set of stats that stand in for the combatant's own while it is wielded. A spell is one too. */
export interface Weapon {
  readonly name: string;
  readonly stats: Given;
}

/** When a condition ends: so many rounds from this one, at the start or the end of someone's turn. */
export interface Timer {
  readonly rounds: number;
  /** By name. Without it, the turn is the bearer's own. */
  readonly turnOf?: string;
  readonly at: "start" | "end";
  /** An effect has only just set it. Until the fight has placed it in the round, `rounds` counts whole turns. */
  readonly isNew?: true;
}

/** One of the rulebook's conditions on a combatant, or under any other name, a reminder. */
export interface HeldCondition {
  readonly name: string;
  readonly ends?: Timer;
  readonly remembers?: Readonly<Record<string, Plain>>;
}

/** A combatant, in an encounter or in a fight. It never changes: whatever happens to it gives a new one. */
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
  /** What a rest brings its other stats back to, where it has less. */
  readonly full?: Given;
  readonly conditions?: readonly HeldCondition[];
  /** A fight has taken it where the rulebook's checks wouldn't, so they are no longer made. */
  readonly isPastChecks?: boolean;
  /** The players don't know that it is there. */
  readonly hidden: boolean;
  readonly notes?: string;
  readonly place?: Place;
}

export interface Encounter {
  readonly title?: string;
  readonly rulebook: Rulebook;
  readonly rulings: Values;
  /** The players' side. Without it, the side listed first. */
  readonly party?: string;
  /** The cards that last. A hand is under its holder's name, or under `SHARED_HAND`. */
  readonly piles?: Piles;
  /** With each `count` written out. Their names are unique. */
  readonly combatants: readonly Combatant[];
}

/** A rulebook under one set of rulings. */
export type RulesInForce = Pick<Encounter, "rulebook" | "rulings">;

/** The holder of the one hand that all who are not on the players' side play from. No combatant has an empty name. */
export const SHARED_HAND = "";

export function partyOf({ party, combatants }: Pick<Encounter, "party" | "combatants">): string | undefined {
  return party ?? combatants[0]?.side;
}

function conditionValues(rulebook: Rulebook, { name, remembers }: HeldCondition): [Field, Value][] {
  const condition = rulebook.conditions.find((each) => each.name === name);
  const memories = (condition?.remembers ?? []).flatMap((field): [Field, Value][] => {
    const value = ownEntry(remembers, field.name);
    return value === undefined ? [] : [[field, parseValue(field, treeOf(value))]];
  });
  return condition ? [[condition.field, true], ...memories] : [];
}

/**
 * The combatant as the rules see it: its own stats, under those of the weapon in hand, with its conditions.
 * A fight may take it where the rulebook's checks wouldn't.
 */
export function uncheckedSheetOf({ rulebook, rulings }: RulesInForce, combatant: Combatant): Sheet {
  const { name, stats, weapons, wields, fullHp, conditions = [], place } = combatant;
  const given = new Map([
    ...stats,
    ...(weapons.find((weapon) => weapon.name === wields)?.stats ?? []),
    ...conditions.flatMap((held) => conditionValues(rulebook, held)),
  ]);
  if (fullHp !== undefined) given.set(rulebook.fullHp, fullHp);
  return fillSheet(rulebook, name, given, rulings, place);
}

/** The same for one that must pass the rulebook's checks. */
export function sheetOf(rules: RulesInForce, combatant: Combatant): Sheet {
  const sheet = uncheckedSheetOf(rules, combatant);
  if (!combatant.isPastChecks) checkSheet(rules.rulebook, sheet, rules.rulings);
  return sheet;
}

/** The combatant with each of its weapons in hand, or as it is if it has none. */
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
export function withRolledHp(rulebook: Rulebook, combatant: Combatant, random: Random, always = false): Combatant {
  const { hp } = rulebook;
  const { hpRoll, stats, fullHp = stats.get(hp) } = combatant;
  if (!hpRoll || !(hpRoll.isDue || (always && fullHp === stats.get(hp)))) return combatant;
  return withHpTotal(rulebook, combatant, hpRoll, rollDice(hpRoll.dice, randomFaces(random)).total);
}

export function withHpTotal({ hp }: Rulebook, combatant: Combatant, hpRoll: HpRoll, total: Num): Combatant {
  const rolled = new Map(combatant.stats).set(hp, fittedHp(hp, total));
  return { ...combatant, stats: rolled, fullHp: undefined, hpRoll: { ...hpRoll, isDue: false } };
}

/**
 * Finds by name, whatever the case and spacing. `Orc` finds the first of `Orc 1`, `Orc 2` and so on that `isLikely`, or
 * else the first. An error never names one who is hidden.
 */
export function findNamed<T extends { readonly name: string; readonly hidden?: boolean }>(
  combatants: readonly T[],
  name: string,
  isLikely: (combatant: T) => boolean = () => true,
): T {
  const named =
    combatants.find((each) => each.name === name) ??
    new NameIndex(combatants.map((each) => [each.name, each])).find(name);
  if (named) return named;
  const numbered = combatants.filter(
    (each) => each.name !== stemOf(each.name) && foldName(stemOf(each.name)) === foldName(name),
  );
  const found = numbered.find(isLikely) ?? numbered[0];
  if (found) return found;
  throw new Refusal([
    unknownName(
      "unknown-combatant",
      name,
      combatants.flatMap((each) => (each.hidden ? [] : each.name)),
    ),
  ]);
}

/** `Orc` of `Orc 2`. */
export function stemOf(name: string): string {
  return name.replace(/ \d+$/, "");
}

/** A side, as its members spell it. */
export function findSide(
  combatants: readonly Pick<Combatant, "side" | "hidden">[],
  name: string,
  place?: Place,
): string {
  const sides = new NameIndex(combatants.map(({ side }) => [side, side]));
  const found = sides.find(name);
  if (found !== undefined) return found;
  throw new Refusal([
    unknownName("unknown-side", name, new Set(combatants.flatMap(({ side, hidden }) => (hidden ? [] : side))), {
      place,
    }),
  ]);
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

/** Why one who is named as the ally doesn't count. The action then has none. */
export function whyNoAlly(isAttacker: boolean, isStanding: boolean): "attacker" | "down" | undefined {
  return isAttacker ? "attacker" : isStanding ? undefined : "down";
}

/** The ally of one action: the one named, or else the nearest who isn't its target. */
export function allyAmong<T extends Pick<Combatant, "name" | "side">>(
  listed: readonly T[],
  { attacker, targets, named }: { readonly attacker: T; readonly targets: readonly T[]; readonly named?: T },
  isStanding: (combatant: T) => boolean,
): T | undefined {
  if (named) return whyNoAlly(named === attacker, isStanding(named)) ? undefined : named;
  const counts = (other: T | undefined): boolean =>
    other?.side === attacker.side && !targets.includes(other) && isStanding(other);
  return listed[nearestAlly(listed.length, listed.indexOf(attacker), (index) => counts(listed[index])) ?? -1];
}
