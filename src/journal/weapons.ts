import { type Combatant, findWeapon, type Weapon } from "../encounter/encounter.js";
import { toPlain, type Value } from "../formula/value.js";
import { foldName, NameIndex } from "../problem/names.js";
import { inContext, refuse } from "../problem/problem.js";
import type { Given } from "../rulebook/given.js";
import type { Field } from "../rulebook/parts/field.js";
import { requiredName } from "./arguments.js";
import { checkChanged, readChanges } from "./changes.js";
import type { EditCommand, Settings, WeaponCommand } from "./commands.js";
import type { Scribe } from "./scribe.js";

export function takeInHand(scribe: Scribe, who: number, name: string): void {
  const combatant = scribe.battlefield.combatant(who);
  const weapon = scribe.lookUp(name, (each) => findWeapon(combatant.weapons, each));
  scribe.battlefield.put(who, { ...combatant, wields: weapon });
  scribe.log({ kind: "wields", who: scribe.who(who), weapon });
}

function readWeaponStats({ rules, rulebook }: Scribe, name: string, stats: Settings): Map<Field, Value | undefined> {
  const changes = inContext({ within: name }, () => readChanges(rules, "stats", stats));
  return changes.has(rulebook.hp) ? refuse("weapon-sets-hp", { name }) : changes;
}

function givenOf(...layers: Iterable<readonly [Field, Value | undefined]>[]): Given {
  const all = new Map(layers.flatMap((layer) => [...layer]));
  return new Map([...all].flatMap(([field, value]) => (value === undefined ? [] : [[field, value] as const])));
}

/**
 * The combatant with one more weapon. What it fought with before it had any becomes a weapon too, named after its stat.
 * State such as spent shots, gathered then, must not show through the new one.
 */
function withNewWeapon(combatant: Combatant, name: string, given: Given): Combatant {
  const { stats, weapons, wields } = combatant;
  const unused = [...stats.keys()]
    .filter(({ isPerWeapon }) => isPerWeapon)
    .map((field) => [field, field.default] as const);
  const own = weapons.length > 0 ? undefined : [...given.keys()].find((field) => stats.has(field));
  const ownName = own && String(toPlain(stats.get(own) as Value));
  const first =
    ownName === undefined || foldName(ownName) === foldName(name) ? [] : [{ name: ownName, stats: new Map() }];
  return {
    ...combatant,
    weapons: [...weapons, ...first, { name, stats: givenOf(unused, given) }],
    wields: wields ?? first[0]?.name ?? name,
  };
}

function withChangedWeapon(combatant: Combatant, was: string, weapon: Weapon): Combatant {
  const weapons = combatant.weapons.map((each) => (each.name === was ? weapon : each));
  return { ...combatant, weapons, wields: combatant.wields === was ? weapon.name : combatant.wields };
}

/** Replaces weapons by name, or adds them. A replaced one keeps its state, and a combatant's first is taken in hand. */
export function withWeapons(scribe: Scribe, before: Combatant, changes: EditCommand["weapons"]): Combatant {
  const entries = Object.entries(changes ?? {});
  const removed = entries.flatMap(([written, stats]) => (stats ? [] : findWeapon(before.weapons, written)));
  let combatant: Combatant = { ...before, weapons: before.weapons.filter(({ name }) => !removed.includes(name)) };
  const added: string[] = [];
  for (const [written, stats] of entries) {
    if (!stats) continue;
    const known = new NameIndex(combatant.weapons.map((weapon) => [weapon.name, weapon])).find(written);
    const name = known?.name ?? requiredName(written);
    const given = readWeaponStats(scribe, name, stats);
    const state = [...(known?.stats ?? [])].filter(([field]) => field.group === "state");
    if (!known) added.push(name);
    combatant = known
      ? withChangedWeapon(combatant, name, { name, stats: givenOf(state, given) })
      : withNewWeapon(combatant, name, givenOf(given));
  }
  const isKept = before.wields !== undefined && !removed.includes(before.wields);
  return { ...combatant, wields: isKept ? before.wields : (added[0] ?? combatant.weapons[0]?.name) };
}

export function setWeapon(scribe: Scribe, command: WeaponCommand): void {
  const who = scribe.find(command.who);
  const before = scribe.battlefield.combatant(who);
  const name = requiredName(command.name);
  const was = command.was === undefined ? undefined : findWeapon(before.weapons, command.was);
  const twin = before.weapons.find((weapon) => weapon.name !== was && foldName(weapon.name) === foldName(name));
  if (twin) refuse("weapon-in-use", { name: twin.name });
  const given = readWeaponStats(scribe, name, command.stats ?? {});
  const stats = givenOf(before.weapons.find((weapon) => weapon.name === was)?.stats ?? [], given);
  const after =
    was === undefined ? withNewWeapon(before, name, stats) : withChangedWeapon(before, was, { name, stats });
  checkChanged(scribe.rules, before, after);
  scribe.battlefield.put(who, after);
  scribe.log({ kind: "edit", who: scribe.who(who), changes: [] });
}
