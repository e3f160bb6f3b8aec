// Making a lineup, and changing who is in it.

import { carriedRules, rulebookFrom } from "../../encounter/carried-rules.js";
import type { Combatant, Encounter } from "../../encounter/encounter.js";
import { conditionData } from "../../encounter/held-conditions.js";
import { changedSettings } from "../../encounter/write-encounter.js";
import { type Plain, toPlain } from "../../formula/value.js";
import type { FieldGroup } from "../../rulebook/given.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { plainValues } from "../../rulebook/sheet.js";
import {
  conditionsOf,
  hasFallenAt,
  type Lineup,
  type Member,
  nameAt,
  partyOf,
  sidesOf,
  type Texts,
  uneditedTexts,
} from "./lineup.js";

function textsOf(values: Readonly<Record<string, Plain>>): Texts {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)]));
}

function keeping(texts: Texts, isKept: (name: string, text: string) => boolean): Texts {
  return Object.fromEntries(Object.entries(texts).filter(([name, text]) => isKept(name, text)));
}

/** Hit points that have yet to be rolled stay dice. */
function memberOf({ hp }: Rulebook, combatant: Combatant): Member {
  const { name, side, stats, weapons, wields, fullHp, hpRoll, conditions, hidden } = combatant;
  const carried = weapons.map((weapon) => ({ name: weapon.name, stats: textsOf(plainValues(weapon.stats)) }));
  return {
    name,
    side,
    stats: textsOf({ ...plainValues(stats), ...(hpRoll?.isDue && { [hp.name]: toPlain(hpRoll.dice) }) }),
    weapons: carried,
    wields,
    edits: {},
    fullHp: fullHp === undefined ? undefined : String(toPlain(fullHp)),
    conditions: conditions?.length ? conditions.map(conditionData) : undefined,
    hidden: hidden || undefined,
  };
}

/** Two combatants of these names, with every stat at its default. */
export function blankLineup(rulebook: Rulebook, names: readonly [string, string]): Lineup {
  const cast = names.map((name) => ({ name, side: "", stats: {}, weapons: [], edits: {} }));
  return { rules: carriedRules(rulebook), cast, attacker: 0, target: 1, situation: {}, rulings: {} };
}

/** One combatant against its first standing enemy. The encounter must have at least two. */
export function lineupIn({ rulebook, rulings, party, combatants }: Encounter, attacker = 0): Lineup {
  const lineup: Lineup = {
    rules: carriedRules(rulebook),
    cast: combatants.map((combatant) => memberOf(rulebook, combatant)),
    party: party ?? combatants[0]?.side,
    attacker,
    target: Number(attacker === 0),
    situation: {},
    rulings: textsOf(changedSettings(rulebook.rulings, rulings)),
  };
  const enemy = combatants.findIndex(({ side }, at) => side !== combatants[attacker]?.side && !hasFallenAt(lineup, at));
  return enemy < 0 ? lineup : { ...lineup, target: enemy };
}

/** With only some of its stats, wherever it holds them. */
function keepingStats(member: Member, isKept: (name: string) => boolean): Member {
  const weapons = member.weapons.map(({ name, stats, edits }) => ({
    name,
    stats: keeping(stats, isKept),
    edits: edits && keeping(edits, isKept),
  }));
  return { ...member, weapons, stats: keeping(member.stats, isKept), edits: keeping(member.edits, isKept) };
}

/** Under another version of its rules. Values of fields that are gone go with them. */
export function withRulebook(lineup: Lineup, rulebook: Rulebook): Lineup {
  const isIn =
    (group: FieldGroup) =>
    (name: string): boolean =>
      rulebook[group].some((field) => field.name === name);
  return {
    ...lineup,
    rules: carriedRules(rulebook),
    cast: lineup.cast.map((member) => keepingConditions(rulebook, keepingStats(member, isIn("stats")), () => true)),
    action: rulebook.actions.has(lineup.action ?? "") ? lineup.action : undefined,
    situation: keeping(lineup.situation, isIn("situation")),
    rulings: keeping(lineup.rulings, isIn("rulings")),
  };
}

/** Choosing the one who has the other role swaps the two. */
export function withRole(lineup: Lineup, role: "attacker" | "target", position: number): Lineup {
  const other = role === "attacker" ? "target" : "attacker";
  return { ...lineup, [role]: position, [other]: lineup[other] === position ? lineup[role] : lineup[other] };
}

/** With these stats and no others. */
export function withTexts(member: Member, texts: Texts): Member {
  const before = new Map(Object.entries(uneditedTexts(member)));
  const cleared = Object.fromEntries([...before.keys()].map((name) => [name, ""]));
  return { ...member, edits: keeping({ ...cleared, ...texts }, (name, text) => text !== (before.get(name) ?? "")) };
}

/** Edits to what weapons decide stay with the weapon that they were made to, or the next would have no effect. */
export function wielding(member: Member, wields: string): Member {
  if (wields === member.wields) return member;
  const isOfWeapon = (name: string): boolean => member.weapons.some(({ stats }) => Object.hasOwn(stats, name));
  const taken = member.weapons.find(({ name }) => name === wields);
  const weapons = member.weapons.map((weapon) => {
    if (weapon.name === member.wields) return { ...weapon, edits: keeping(member.edits, isOfWeapon) };
    return weapon === taken ? { ...weapon, edits: undefined } : weapon;
  });
  const edits = { ...keeping(member.edits, (name) => !isOfWeapon(name)), ...taken?.edits };
  return { ...member, weapons, wields, edits };
}

/** With only some of the conditions that its rules can read. */
export function keepingConditions(rulebook: Rulebook, member: Member, isKept: (name: string) => boolean): Member {
  const kept = conditionsOf(rulebook, member).filter(({ name }) => isKept(name));
  return { ...member, conditions: kept.length > 0 ? kept.map(conditionData) : undefined };
}

/** The players' side follows its last member to a new name. */
export function withMember(lineup: Lineup, position: number, member: Member): Lineup {
  const changed = { ...lineup, cast: lineup.cast.with(position, member) };
  const party = partyOf(lineup);
  const stayer = sidesOf(lineup).findIndex((side, at) => side === party && at !== position);
  return { ...changed, party: sidesOf(changed)[stayer < 0 ? position : stayer] };
}

function nextName(cast: readonly Member[], name: string): string {
  const stem = name.replace(/ \d+$/, "");
  const taken = new Set(cast.map((member) => member.name));
  let number = 2;
  while (taken.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/** One more like it at the end of the list: unhurt, with fresh state and the next free number. */
export function withCopy(lineup: Lineup, position: number): Lineup {
  const { hp, stats } = rulebookFrom(lineup.rules);
  // Both name their side, so that it holds when either is renamed.
  const original = { ...(lineup.cast[position] as Member), side: sidesOf(lineup)[position] as string };
  const state = new Set(stats.filter((field) => field.group === "state" && field !== hp).map(({ name }) => name));
  const { fullHp, conditions: _, ...fresh } = keepingStats(original, (name) => !state.has(name));
  const copy = {
    ...fresh,
    name: nextName(lineup.cast, nameAt(lineup, position)),
    stats: fullHp === undefined ? fresh.stats : { ...fresh.stats, [hp.name]: fullHp },
  };
  const adding = (added: Member): Lineup => ({ ...lineup, cast: [...lineup.cast.with(position, original), added] });
  // Hit points that were typed describe the kind of combatant, unless they are what fells it.
  if (!hasFallenAt(adding(copy), lineup.cast.length)) return adding(copy);
  return adding({ ...copy, edits: keeping(copy.edits, (name) => name !== hp.name) });
}

/** The cast must have more than two. If it had a role, the first who has none takes it. */
export function without(lineup: Lineup, position: number): Lineup {
  const { cast, attacker, target } = lineup;
  const standIn = cast.findIndex((_, each) => each !== attacker && each !== target);
  const moved = (own: number): number => {
    const kept = own === position ? standIn : own;
    return kept > position ? kept - 1 : kept;
  };
  return { ...lineup, cast: cast.toSpliced(position, 1), attacker: moved(attacker), target: moved(target) };
}

/** As the players know it, or `undefined` if they know fewer than two. */
export function withoutHidden(lineup: Lineup): Lineup | undefined {
  const hidden = lineup.cast.flatMap((member, position) => (member.hidden ? [position] : []));
  if (lineup.cast.length - hidden.length < 2) return undefined;
  const known = hidden.reduceRight(without, lineup);
  return { ...known, party: partyOf(known) };
}
