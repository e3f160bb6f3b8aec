// Making a lineup, and changing who is in it.
import { carriedRules } from "../../encounter/carried-rules.js";
import { type Combatant, type Encounter, sheetOf } from "../../encounter/encounter.js";
import { changedSettings } from "../../encounter/write-encounter.js";
import type { Plain } from "../../formula/value.js";
import type { FieldGroup } from "../../rulebook/given.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { hasFallen, plainValues } from "../../rulebook/sheet.js";
import { type Lineup, type Member, type Texts, uneditedTexts } from "./lineup.js";

function textsOf(values: Readonly<Record<string, Plain>>): Texts {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)]));
}

function keeping(texts: Texts, isKept: (name: string, text: string) => boolean): Texts {
  return Object.fromEntries(Object.entries(texts).filter(([name, text]) => isKept(name, text)));
}

function memberOf({ name, side, stats, weapons, wields }: Combatant): Member {
  const carried = weapons.map((weapon) => ({ name: weapon.name, stats: textsOf(plainValues(weapon.stats)) }));
  return { name, side, stats: textsOf(plainValues(stats)), weapons: carried, wields, edits: {} };
}

/** Two combatants of these names, with every stat at its default. */
export function blankLineup(rulebook: Rulebook, names: readonly [string, string]): Lineup {
  const cast = names.map((name) => ({ name, side: "", stats: {}, weapons: [], edits: {} }));
  return { rules: carriedRules(rulebook), cast, attacker: 0, target: 1, situation: {}, rulings: {} };
}

/** One combatant against its first standing enemy. The encounter must have at least two. */
export function lineupIn(encounter: Encounter, attacker = 0): Lineup {
  const { rulebook, rulings, combatants } = encounter;
  const enemy = combatants.findIndex(
    (each) => each.side !== combatants[attacker]?.side && !hasFallen(rulebook, sheetOf(encounter, each), rulings),
  );
  return {
    rules: carriedRules(rulebook),
    cast: combatants.map(memberOf),
    attacker,
    target: enemy < 0 ? Number(attacker === 0) : enemy,
    situation: {},
    rulings: textsOf(changedSettings(rulebook.rulings, rulings)),
  };
}

/** Under another version of its rules. Values of fields that are gone go with them. */
export function withRulebook(lineup: Lineup, rulebook: Rulebook): Lineup {
  const known = (group: FieldGroup, texts: Texts): Texts =>
    keeping(texts, (name) => rulebook[group].some((field) => field.name === name));
  const cast = lineup.cast.map((member) => ({
    ...member,
    stats: known("stats", member.stats),
    edits: known("stats", member.edits),
    weapons: member.weapons.map(({ name, stats }) => ({ name, stats: known("stats", stats) })),
  }));
  return {
    ...lineup,
    rules: carriedRules(rulebook),
    cast,
    action: rulebook.actions.has(lineup.action ?? "") ? lineup.action : undefined,
    situation: known("situation", lineup.situation),
    rulings: known("rulings", lineup.rulings),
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

/** Edits to what either weapon decides are dropped, or the new weapon would have no effect. */
export function wielding(member: Member, wields: string): Member {
  const swapped = member.weapons.filter(({ name }) => name === wields || name === member.wields);
  const edits = keeping(member.edits, (name) => !swapped.some(({ stats }) => Object.hasOwn(stats, name)));
  return { ...member, wields, edits };
}

/** One more like it, with the next free number, at the end of the list. */
export function withCopy(lineup: Lineup, position: number): Lineup {
  const { cast } = lineup;
  const original = cast[position] as Member;
  const stem = original.name.replace(/ \d+$/, "");
  const taken = new Set(cast.map(({ name }) => name));
  let number = 2;
  while (taken.has(`${stem} ${number}`)) number++;
  const copy = { ...original, name: `${stem} ${number}`, side: original.side.trim() || original.name };
  return { ...lineup, cast: [...cast, copy] };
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
