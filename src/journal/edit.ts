import { BINARY, type Num } from "../chance/number.js";
import { seen } from "../combat/plain-battlefield.js";
import { entriesOf } from "../document/read.js";
import { treeOf } from "../document/tree.js";
import { rulebookFrom } from "../encounter/carried-rules.js";
import { enlisted, withRenamed, withStat, withStats } from "../encounter/changes.js";
import { type Combatant, findSide, uncheckedSheetOf } from "../encounter/encounter.js";
import { readName } from "../encounter/names.js";
import type { Value } from "../formula/value.js";
import { foldName } from "../problem/names.js";
import { inContext, refuse, unlessRefused } from "../problem/problem.js";
import { withinRange } from "../resolve/change.js";
import { rollHp } from "../rulebook/hit-points.js";
import type { Field } from "../rulebook/parts/field.js";
import { hitPoints, plainValues, statValue } from "../rulebook/sheet.js";
import { readAmount, requiredName } from "./arguments.js";
import { changesIn, checkChanged, readChanges } from "./changes.js";
import type { CommandOf, EditCommand } from "./commands.js";
import { retime } from "./conditions.js";
import { react } from "./drive.js";
import { listedFighters, rulesOf } from "./fight.js";
import { befall } from "./hit-points.js";
import { idsByInitiative } from "./initiative.js";
import type { Scribe } from "./scribe.js";
import type { StoredStats } from "./state.js";
import { reorder } from "./turns.js";
import { withWeapons } from "./weapons.js";

/** A side is the same side whatever its case. */
export function sideNamed({ battlefield, fight }: Scribe, side: string): string {
  const sides = battlefield.listed.map((who) => battlefield.sideOf(who));
  const called = (name: string): string | undefined => sides.find((other) => foldName(other) === foldName(name));
  return called(side) ?? fight.otherNames?.(side).map(called).find(Boolean) ?? side;
}

/** Hit points above full raise it, unless full hit points were given: those then bring the hit points down. */
function withFullHp(scribe: Scribe, combatant: Combatant, given: Num | undefined): Combatant {
  const { rulebook, rules } = scribe;
  const hp = hitPoints(rulebook, uncheckedSheetOf(rules, combatant));
  const fullHp = given ?? BINARY.max(hp, combatant.fullHp as Num);
  return { ...withStat(combatant, rulebook.hp, withinRange(rulebook.hp, BINARY.min(hp, fullHp))), fullHp };
}

function edited(scribe: Scribe, before: Combatant, command: EditCommand): [Combatant, Field[]] {
  const { rules, rulebook, battlefield } = scribe;
  const name = command.name === undefined ? before.name : requiredName(command.name);
  if (name !== before.name && battlefield.listed.some((other) => battlefield.nameOf(other) === name))
    refuse("name-in-use", { name });
  const values = inContext({ within: name }, () => readChanges(rules, "stats", command.stats));
  const { roll, full } = rules.reader.hitPointsIn(entriesOf(treeOf(command.stats))) ?? {};
  const rolled = roll?.isDue ? rollHp(rulebook.hp, roll.dice, scribe.ownRandom) : undefined;
  if (rolled !== undefined) values.set(rulebook.hp, rolled);
  const armed = withStats(withWeapons(scribe, before, command.weapons), values);
  const fullHp = command.fullHp === undefined ? (full ?? rolled) : readAmount(scribe, "fullHp", command.fullHp);
  const isHpSet = values.has(rulebook.hp) || fullHp !== undefined;
  // More of a spent stat than it began with is its new full.
  const raised = [...(before.full ?? [])].map(([stat, most]) => {
    const value = values.get(stat);
    return [
      stat,
      stat.type.kind === "number" && value !== undefined ? BINARY.max(value as Num, most as Num) : most,
    ] as const;
  });
  const after: Combatant = {
    ...(isHpSet ? withFullHp(scribe, armed, fullHp) : armed),
    name,
    full: before.full && new Map(raised),
    side: command.side === undefined ? before.side : sideNamed(scribe, requiredName(command.side)),
    hidden: command.hidden ?? before.hidden,
    notes: command.notes === undefined ? before.notes : command.notes.trim() || undefined,
  };
  checkChanged(rules, before, after);
  return [after, [...new Set([...values.keys(), rulebook.hp])]];
}

export function edit(scribe: Scribe, command: EditCommand): void {
  const { battlefield, rules } = scribe;
  const who = scribe.find(command.who);
  const before = battlefield.combatant(who);
  const [after, fields] = edited(scribe, before, command);
  const valuesOf = (combatant: Combatant) => (stat: Field) =>
    unlessRefused(() => statValue(seen(rules, combatant).sheet, stat, rules.rulings));
  const aftermath = befall(scribe, who, () => {
    retime(scribe, who, (ends) => ({ ...ends, turnOf: after.name }));
    battlefield.put(who, after);
    for (const other of after.name === before.name ? [] : battlefield.listed)
      battlefield.put(other, withRenamed(rules.rulebook, battlefield.combatant(other), before.name, after.name));
    const changes = changesIn(fields, valuesOf(before), valuesOf(after));
    const isRevealed = before.hidden && !after.hidden;
    if (isRevealed) scribe.log({ kind: "joins", who: scribe.who(who) });
    if (!isRevealed || changes.length > 0) scribe.log({ kind: "edit", who: scribe.who(who), changes });
    return undefined;
  });
  react(scribe, [aftermath]);
}

export function setRulings(scribe: Scribe, command: CommandOf<"rulings">): void {
  const before = scribe.rules.rulings;
  const values = readChanges(scribe.rules, "rulings", command.rulings);
  const after = (field: Field): Value | undefined =>
    values.has(field) ? (values.get(field) ?? field.default) : before[field.index];
  scribe.set({ rulings: plainValues(scribe.rulebook.rulings.map((field) => [field, after(field)])) });
  scribe.setRules(scribe.rules);
  for (const who of scribe.battlefield.listed) scribe.battlefield.ownSheet(who);
  scribe.log({ kind: "rulings", changes: changesIn(values.keys(), ({ index }) => before[index], after) });
}

/** Stats and rulings that the new rules don't have are dropped. A value that they can't take refuses them. */
export function setRules(scribe: Scribe, { texts }: CommandOf<"rules">): void {
  if (texts.length === 0) refuse("missing-key", { name: "texts" });
  const rulebook = rulebookFrom(texts);
  const known = (fields: readonly Field[], stats: StoredStats): StoredStats =>
    Object.fromEntries(Object.entries(stats).filter(([name]) => fields.some((field) => field.name === name)));
  const { state, battlefield, combat } = scribe;
  scribe.set({ rules: [...texts], rulings: known(rulebook.rulings, state.rulings) });
  const rules = rulesOf({ rulebook, state: scribe.books, synonyms: scribe.fight.synonyms });
  for (const fighter of listedFighters(state)) {
    const weapons = fighter.weapons.map(({ name, stats }) => ({ name, stats: known(rulebook.stats, stats) }));
    const kept = {
      ...fighter,
      weapons,
      stats: known(rulebook.stats, fighter.stats),
      full: known(rulebook.stats, fighter.full ?? {}),
    };
    battlefield.put(
      fighter.id,
      enlisted(rules, { ...rules.combatant(kept), conditions: battlefield.combatant(fighter.id).conditions }),
    );
  }
  combat.left = rulebook.turns.allows.map((_, kind) => combat.left[kind] ?? 1);
  scribe.piles = Object.fromEntries(
    Object.entries(scribe.piles).filter(([name]) => rulebook.hands.some(({ deck }) => deck.name === name)),
  );
  scribe.setRules(rules);
  scribe.log({ kind: "rules" });
}

export function describe(scribe: Scribe, { title, party, realDice }: CommandOf<"describe">): void {
  const { battlefield } = scribe;
  const combatants = battlefield.listed.map((who) => battlefield.combatant(who));
  if (title !== undefined) scribe.set({ title: readName(treeOf(title)) || undefined });
  if (realDice !== undefined)
    scribe.set({ realDice: [...new Set(realDice.map((name) => sideNamed(scribe, requiredName(name))))] });
  if (party === undefined) return;
  scribe.set({ party: scribe.lookUp(party, (name) => findSide(combatants, name)) });
  // It may decide ties.
  if (!scribe.books.isOrderByHand) reorder(scribe, idsByInitiative(scribe));
}
