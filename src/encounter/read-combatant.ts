import type { Num } from "../chance/number.js";
import { entriesOf, type Keyed, readFlag, required, textIn } from "../document/read.js";
import { type Entry, isBlank, type Tree } from "../document/tree.js";
import type { Values } from "../formula/value.js";
import { LIMITS } from "../problem/limits.js";
import { NameIndex } from "../problem/names.js";
import { inContext, refuse } from "../problem/problem.js";
import type { FieldReader } from "../rulebook/given.js";
import { COMBATANT_KEYS } from "../rulebook/rulebook.js";
import { readValue, readWholeNumber } from "../rulebook/values.js";
import { type Combatant, findWeapon, sheetOf, type Weapon } from "./encounter.js";

type OwnKey = (typeof COMBATANT_KEYS)[number];

const OWN_KEYS = new NameIndex(COMBATANT_KEYS.map((key) => [key, key] as const));

/** One line of text, however it was spaced. */
export function readName(tree: Tree): string {
  const name = textIn(tree).replace(/\s+/g, " ");
  return name.length > LIMITS.nameLength
    ? refuse("name-too-long", { limit: LIMITS.nameLength }, { place: tree.place })
    : name;
}

function splitKeys(tree: Tree): { own: Keyed<OwnKey>; stats: Entry[] } {
  const own: { [Key in OwnKey]?: Tree } = {};
  const stats: Entry[] = [];
  for (const entry of entriesOf(tree)) {
    const key = OWN_KEYS.find(entry.key.text);
    if (!key) stats.push(entry);
    else if (own[key]) refuse("repeated-key", { name: key }, { place: entry.key.place });
    else if (!isBlank(entry.value)) own[key] = entry.value;
  }
  return { own, stats };
}

function readWeapon(reader: FieldReader, { key, value }: Entry): Weapon {
  const name = readName(key);
  const stats = inContext({ within: name }, () => reader.readEntries("stats", entriesOf(value)));
  if (stats.has(reader.rulebook.hp)) refuse("weapon-sets-hp", { name }, { place: key.place });
  return { name, stats };
}

function readCount(tree: Tree): number {
  const count = readWholeNumber(tree);
  return count >= 1 && count <= LIMITS.combatants
    ? count
    : refuse("bad-count", { count, limit: LIMITS.combatants }, { place: tree.place });
}

/** Reads and checks one entry of an encounter. With a `count` above 1, that is several combatants, numbered. */
export function readCombatants(reader: FieldReader, rulings: Values, tree: Tree): Combatant[] {
  const { rulebook } = reader;
  const { own, stats } = splitKeys(tree);
  const name = readName(required(own.name, "name", tree));
  const [combatant, count] = inContext({ within: name }, (): [Combatant, number] => {
    const weapons = entriesOf(own.weapons).map((entry) => readWeapon(reader, entry));
    const described: Combatant = {
      name,
      side: own.side ? readName(own.side) : name,
      stats: reader.readEntries("stats", stats, COMBATANT_KEYS),
      weapons,
      wields: own.wields ? findWeapon(weapons, readName(own.wields), own.wields.place) : weapons[0]?.name,
      fullHp: own.fullHp && (readValue(rulebook.hp, own.fullHp) as Num),
      hidden: readFlag(own.hidden),
      notes: own.notes && textIn(own.notes),
      place: tree.place,
    };
    return [described, own.count ? readCount(own.count) : 1];
  });
  for (const wields of new Set([combatant.wields, ...combatant.weapons.map((weapon) => weapon.name)])) {
    sheetOf({ rulebook, rulings }, { ...combatant, wields });
  }
  return count === 1
    ? [combatant]
    : Array.from({ length: count }, (_, index) => ({ ...combatant, name: `${name} ${index + 1}` }));
}
