import type { Num } from "../chance/number.js";
import { entriesOf, itemsOf, type Keyed, readYesNo, required, textIn } from "../document/read.js";
import { isBlank, type Pair, type Tree } from "../document/tree.js";
import { toPlain, type Values } from "../formula/value.js";
import { LIMITS } from "../problem/limits.js";
import { NameIndex } from "../problem/names.js";
import { inContext, problem, refuse } from "../problem/problem.js";
import { ProblemList } from "../problem/problem-list.js";
import type { FieldReader } from "../rulebook/given.js";
import { type HitPoints, readHitPoints } from "../rulebook/hit-points.js";
import { COMBATANT_KEYS } from "../rulebook/rulebook.js";
import { readWholeNumber } from "../rulebook/values.js";
import { type Combatant, findWeapon, sheetOf, type Weapon, withEachWeapon } from "./encounter.js";
import { readHeldCondition } from "./held-conditions.js";
import { readName } from "./names.js";

export type CombatantKey = (typeof COMBATANT_KEYS)[number];

export const OWN_KEYS = new NameIndex(COMBATANT_KEYS.map((key) => [key, key] as const));

/** Keys that came after rulebooks were free to name a stat so. Such a stat keeps its name. */
export const LATER_KEYS = ["conditions", "full", "pastChecks"] as const;
type AnyKey = CombatantKey | (typeof LATER_KEYS)[number];

function splitKeys(reader: FieldReader, tree: Tree): { own: Keyed<AnyKey>; stats: Pair[] } {
  const own: { [Key in AnyKey]?: Tree } = {};
  const stats: Pair[] = [];
  for (const entry of entriesOf(tree)) {
    const key =
      OWN_KEYS.find(entry.key.text) ??
      LATER_KEYS.find((each) => each === entry.key.text && !reader.find("stats", each));
    if (!key) stats.push(entry);
    else if (own[key]) refuse("repeated-key", { name: key }, { place: entry.key.place });
    else if (!isBlank(entry.value)) own[key] = entry.value;
  }
  return { own, stats };
}

function readWeapon(reader: FieldReader, { key, value }: Pair): Weapon {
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

function readWeapons(reader: FieldReader, tree: Tree | undefined, problems: ProblemList): Weapon[] {
  const weapons = new Map<string, Weapon>();
  for (const entry of problems.attempt(() => entriesOf(tree)) ?? []) {
    const { place } = entry.key;
    const name = readName(entry.key);
    if (name === "") problems.add(problem("missing-key", { name: "name" }, { place }));
    if (weapons.has(name)) problems.add(problem("repeated-key", { name }, { place }));
    weapons.set(name, problems.attempt(() => readWeapon(reader, entry)) ?? { name, stats: new Map() });
  }
  return [...weapons.values()];
}

type Health = Pick<Combatant, "fullHp" | "hpRoll"> & { readonly now?: Num };

/** What `hp` and `fullHp` say together. With only its full hit points given, a combatant is unhurt. */
function healthOf(hp: HitPoints | undefined, full: HitPoints | undefined, at: Tree | undefined): Health {
  const [fixed, fixedFull] = [hp, full].map((given) => (given?.roll?.isDue ? undefined : given));
  const fullHp = fixedFull?.full ?? fixedFull?.now ?? fixed?.full;
  if (fixed?.full !== undefined && toPlain(fixed.full) !== toPlain(fullHp ?? ""))
    refuse("repeated-key", { name: "fullHp" }, { place: at?.place });
  const dice = (hp?.roll ?? full?.roll)?.dice;
  const now = (fixed ?? fixedFull ?? hp ?? full)?.now;
  return { now, fullHp, ...(dice && { hpRoll: { dice, isDue: !fixed && !fixedFull } }) };
}

/** One entry with its count, or all of its problems at once. */
function readEntry(reader: FieldReader, name: string, tree: Tree): [Combatant, number] {
  const { hp } = reader.rulebook;
  const { own, stats } = splitKeys(reader, tree);
  const problems = new ProblemList();
  const read = <T>(key: AnyKey, readGiven: (given: Tree) => T): T | undefined => {
    const given = own[key];
    return given && problems.attempt(() => inContext({ within: key }, () => readGiven(given)));
  };
  const weapons = readWeapons(reader, own.weapons, problems);
  const given = problems.attempt(() => reader.readEntries("stats", stats, COMBATANT_KEYS));
  const full = read("fullHp", (value) => readHitPoints(hp, value));
  const { now, ...health } =
    problems.attempt(() => healthOf(given && reader.hitPointsIn(stats), full, own.fullHp)) ?? {};
  const combatant: Combatant = {
    name,
    side: read("side", readName) ?? name,
    stats: now === undefined ? new Map(given) : new Map([[hp, now], ...(given ?? []), [hp, now]]),
    weapons,
    wields: read("wields", (value) => findWeapon(weapons, readName(value), value.place)) ?? weapons[0]?.name,
    ...health,
    isPastChecks: read("pastChecks", readYesNo),
    full: read("full", (value) => reader.readEntries("stats", entriesOf(value))),
    conditions: read("conditions", (value) => itemsOf(value).map((item) => readHeldCondition(reader, item))),
    hidden: read("hidden", readYesNo) ?? false,
    notes: read("notes", textIn),
    place: tree.place,
  };
  const count = read("count", readCount) ?? 1;
  problems.throwIfAny();
  return [combatant, count];
}

/** Reads and checks one entry of an encounter. With a `count` above 1, that is several combatants, numbered. */
export function readCombatants(reader: FieldReader, rulings: Values, tree: Tree): Combatant[] {
  const { rulebook } = reader;
  const name = readName(required(splitKeys(reader, tree).own.name, "name", tree));
  const [combatant, count] = inContext({ within: name }, () => readEntry(reader, name, tree));
  // The rulebook's checks must hold whichever weapon is in hand.
  for (const each of withEachWeapon(combatant)) sheetOf({ rulebook, rulings }, each);
  return count === 1
    ? [combatant]
    : Array.from({ length: count }, (_, index) => ({ ...combatant, name: `${name} ${index + 1}` }));
}
