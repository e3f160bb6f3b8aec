import { treeOf } from "../document/tree.js";
import { enlisted, renewed, withRolledStats } from "../encounter/changes.js";
import { type Combatant, stemOf } from "../encounter/encounter.js";
import { readCombatants } from "../encounter/read-combatant.js";
import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import type { CommandOf } from "./commands.js";
import { handOverTimers } from "./conditions.js";
import { sideNamed } from "./edit.js";
import type { Scribe } from "./scribe.js";
import { place, reorder } from "./turns.js";

/** Gives out names that nobody has: a second `Orc` is `Orc 2`, and after `Orc 3` comes `Orc 4`, even once that has left. */
function namer(taken: Set<string>, departed: ReadonlySet<string>): (wanted: string) => string {
  const nextNumbers = new Map<string, number>();
  return (wanted) => {
    const stem = stemOf(wanted);
    let name = wanted;
    for (let number = nextNumbers.get(stem) ?? 2; taken.has(name) || (name !== stem && departed.has(name)); number++) {
      name = `${stem} ${number}`;
      nextNumbers.set(stem, number + 1);
    }
    taken.add(name);
    return name;
  };
}

function departedNames({ fight, books }: Scribe): Set<string> {
  const entries = books.isPreparing ? [] : fight.events.flatMap((event) => event.entries);
  return new Set(entries.flatMap((entry) => (entry.kind === "leaves" ? entry.who.name : [])));
}

/** Puts a combatant on the battlefield, with what it rolls on joining, and gives its id. */
export function enter(scribe: Scribe, combatant: Combatant, rollsStats = true): number {
  const { rules } = scribe;
  const id = scribe.books.nextId;
  scribe.battlefield.put(
    id,
    enlisted(rules, rollsStats ? withRolledStats(rules, combatant, scribe.ownRandom) : combatant),
  );
  scribe.initiatives.set(id, {});
  scribe.set({ nextId: id + 1, party: scribe.books.party ?? combatant.side });
  return id;
}

/** `model` is the one that they are copies of. */
function admit(scribe: Scribe, combatants: readonly Combatant[], model?: number): void {
  const { battlefield } = scribe;
  const present = battlefield.listed;
  if (present.length + combatants.length > LIMITS.combatants)
    refuse("too-many-combatants", { limit: LIMITS.combatants });
  const freeName = namer(new Set(present.map((who) => battlefield.nameOf(who))), departedNames(scribe));
  let side: { written: string; known: string } | undefined;
  const newcomers = combatants.map((combatant) => {
    if (side?.written !== combatant.side) side = { written: combatant.side, known: sideNamed(scribe, combatant.side) };
    const who = enter(scribe, { ...combatant, name: freeName(combatant.name), side: side.known });
    scribe.log({ kind: "joins", who: scribe.who(who) });
    return who;
  });
  place(scribe, newcomers, model);
}

export function addCombatants(scribe: Scribe, { combatants }: CommandOf<"add">): void {
  const { reader, rulings } = scribe.rules;
  const read: Combatant[] = [];
  for (const entry of combatants)
    if (read.length <= LIMITS.combatants) read.push(...readCombatants(reader, rulings, treeOf(entry)));
  admit(scribe, read);
}

export function duplicate(scribe: Scribe, command: CommandOf<"duplicate">): void {
  const who = scribe.find(command.who);
  admit(scribe, [{ ...renewed(scribe.rulebook, scribe.battlefield.combatant(who), () => true), conditions: [] }], who);
}

export function remove(scribe: Scribe, command: CommandOf<"remove">): void {
  const { battlefield } = scribe;
  for (const who of scribe.findAll(command.who)) {
    handOverTimers(scribe, who);
    scribe.log({ kind: "leaves", who: scribe.who(who) });
    const others = scribe.combat.turnOrder.order.filter((id) => id !== who);
    reorder(scribe, others);
    battlefield.remove(who);
  }
  // The players' side was only a guess, from one who turned out not to belong.
  if (scribe.books.isPreparing && battlefield.listed.length === 0) scribe.set({ party: undefined });
}
