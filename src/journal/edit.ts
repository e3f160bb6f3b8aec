import { add, BINARY, compare, type Num, subtract } from "../chance/number.js";
import { entriesOf } from "../document/read.js";
import { treeOf } from "../document/tree.js";
import { findWeapon } from "../encounter/encounter.js";
import { readName } from "../encounter/names.js";
import { type Plain, toPlain, type Value } from "../formula/value.js";
import { foldName, NameIndex, unknownName } from "../problem/names.js";
import { inContext, Refusal, refuse } from "../problem/problem.js";
import { withinRange } from "../resolve/change.js";
import type { FieldGroup, Given } from "../rulebook/given.js";
import { rollHp } from "../rulebook/hit-points.js";
import type { Field } from "../rulebook/rulebook.js";
import { plainValues, statValue } from "../rulebook/sheet.js";
import { readValue } from "../rulebook/values.js";
import type { CommandOf, EditCommand, Settings } from "./commands.js";
import { requiredName } from "./conditions.js";
import type { Draft } from "./draft.js";
import type { StatChange } from "./entry.js";
import { listedFighters } from "./fight.js";
import type { Fighter } from "./state.js";

function readHitPoints(draft: Draft, name: string, amount: number | string): Num {
  return inContext(
    { within: name },
    () => readValue({ ...draft.rulebook.hp, range: { from: 0 } }, treeOf(amount)) as Num,
  );
}

export function shiftHitPoints(draft: Draft, { do: kind, who, amount: given }: CommandOf<"damage" | "heal">): void {
  const { rules, rulebook } = draft;
  const amount = readHitPoints(draft, "amount", given);
  for (const fighter of draft.findAll(who)) {
    const before = rules.hp(fighter);
    const healed = BINARY.max(before, BINARY.min(add(before, amount), rules.fullHp(fighter)));
    const after = withinRange(rulebook.hp, kind === "heal" ? healed : subtract(before, amount));
    const changed = rules.withStat(fighter, rulebook.hp, after);
    const falls = rules.isStanding(fighter) && !rules.isStanding(changed);
    draft.put(changed);
    draft.log({
      kind,
      who: draft.who(fighter),
      amount: toPlain(amount),
      before: toPlain(before),
      after: toPlain(after),
      falls,
    });
  }
}

/** Each field that was named, with its new value, or with `undefined` where it was left blank. */
function readChanges(
  { rules }: Draft,
  group: FieldGroup,
  settings: Settings | undefined,
): Map<Field, Value | undefined> {
  const entries = entriesOf(treeOf(settings));
  const given = rules.reader.readEntries(group, entries);
  return new Map([
    ...entries.map(({ key }) => [rules.reader.find(group, key.text) as Field, undefined] as const),
    ...given,
  ]);
}

function changesIn(
  fields: Iterable<Field>,
  before: (field: Field) => Value | undefined,
  after: (field: Field) => Value | undefined,
): StatChange[] {
  const plain = (value: Value | undefined): Plain | undefined => (value === undefined ? undefined : toPlain(value));
  const all = [...fields].map((field) => ({
    key: field.key,
    before: plain(before(field)),
    after: plain(after(field)),
  }));
  return all.filter((change) => change.before !== change.after);
}

/** A side is the same side whatever its case. */
export function sideNamed(draft: Draft, side: string): string {
  return listedFighters(draft.state).find((other) => foldName(other.side) === foldName(side))?.side ?? side;
}

/** State such as spent shots, gathered before a fighter had named weapons, must not show through a new one. */
function unusedState({ rulebook }: Draft, { stats }: Fighter): Given {
  const gathered = rulebook.stats.filter(({ isPerWeapon, name }) => isPerWeapon && Object.hasOwn(stats, name));
  return new Map(gathered.flatMap((field) => (field.default === undefined ? [] : [[field, field.default]])));
}

function withWeapons(draft: Draft, fighter: Fighter, changes: EditCommand["weapons"]): Fighter {
  const weapons = new Map(fighter.weapons.map((weapon) => [weapon.name, weapon]));
  const entries = Object.entries(changes ?? {});
  for (const [written, stats] of entries) if (!stats) weapons.delete(findWeapon(fighter.weapons, written));
  const kept = new NameIndex([...weapons.keys()].map((name) => [name, name]));
  for (const [written, stats] of entries) {
    if (!stats) continue;
    const name = kept.find(written) ?? requiredName(written);
    const given = inContext({ within: name }, () => draft.rules.given(stats));
    if (given.has(draft.rulebook.hp)) refuse("weapon-sets-hp", { name });
    weapons.set(name, { name, stats: plainValues(new Map([...unusedState(draft, fighter), ...given])) });
  }
  const wields = fighter.wields !== undefined && weapons.has(fighter.wields) ? fighter.wields : [...weapons.keys()][0];
  return { ...fighter, weapons: [...weapons.values()], wields };
}

export function edit(draft: Draft, command: EditCommand): void {
  const { rules } = draft;
  const before = draft.find(command.who);
  const name = command.name === undefined ? before.name : requiredName(command.name);
  if (name !== before.name && listedFighters(draft.state).some((other) => other.name === name))
    refuse("name-in-use", { name });
  const values = inContext({ within: name }, () => readChanges(draft, "stats", command.stats));
  const { roll, full } = rules.reader.hitPointsIn(entriesOf(treeOf(command.stats))) ?? {};
  const rolled = roll?.isDue ? rollHp(draft.rulebook.hp, roll.dice, draft.random) : undefined;
  if (rolled !== undefined) values.set(draft.rulebook.hp, rolled);
  const edited = [...values].reduce(
    (changed, [field, value]) => rules.withStat(changed, field, value),
    withWeapons(draft, before, command.weapons),
  );
  const fullHp =
    command.fullHp === undefined
      ? (full ?? rolled ?? rules.fullHp(before))
      : readHitPoints(draft, "fullHp", command.fullHp);
  const after: Fighter = {
    ...edited,
    name,
    side: command.side === undefined ? before.side : sideNamed(draft, requiredName(command.side)),
    hidden: command.hidden ?? before.hidden,
    notes: command.notes === undefined ? before.notes : command.notes.trim() || undefined,
    fullHp: toPlain(command.fullHp === undefined && compare(rules.hp(edited), fullHp) > 0 ? rules.hp(edited) : fullHp),
  };
  rules.check(after);
  draft.put(after);
  const valuesOf = (fighter: Fighter) => (field: Field) => statValue(rules.sheet(fighter), field, rules.rulings);
  if (before.hidden && !after.hidden) draft.log({ kind: "joins", who: draft.who(after) });
  else
    draft.log({
      kind: "edit",
      who: draft.who(after),
      changes: changesIn(values.keys(), valuesOf(before), valuesOf(after)),
    });
}

export function wield(draft: Draft, command: CommandOf<"wield">): void {
  const fighter = draft.find(command.who);
  const weapon = findWeapon(fighter.weapons, command.weapon);
  draft.put({ ...fighter, wields: weapon });
  draft.log({ kind: "wields", who: draft.who(fighter), weapon });
}

export function setRulings(draft: Draft, command: CommandOf<"rulings">): void {
  const before = draft.rules.rulings;
  const values = readChanges(draft, "rulings", command.rulings);
  const after = (field: Field): Value | undefined =>
    values.has(field) ? (values.get(field) ?? field.default) : before[field.index];
  draft.set({ rulings: plainValues(draft.rulebook.rulings.map((field) => [field, after(field)])) });
  for (const fighter of listedFighters(draft.state)) draft.rules.sheet(fighter);
  draft.log({ kind: "rulings", changes: changesIn(values.keys(), ({ index }) => before[index], after) });
}

export function describe(draft: Draft, { title, party }: CommandOf<"describe">): void {
  if (title !== undefined) draft.set({ title: readName(treeOf(title)) || undefined });
  if (party === undefined) return;
  const sides = new NameIndex(listedFighters(draft.state).map(({ side }) => [side, side]));
  if (sides.find(party) === undefined) throw new Refusal([unknownName("unknown-side", party, sides.names())]);
  draft.set({ party: sides.find(party) });
}
