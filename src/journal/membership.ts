import { treeOf } from "../document/tree.js";
import { type Combatant, withRolledHp } from "../encounter/encounter.js";
import { readCombatants } from "../encounter/read-combatant.js";
import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import { advance, seat } from "./clock.js";
import type { CommandOf } from "./commands.js";
import { handOverTimers } from "./conditions.js";
import type { Draft } from "./draft.js";
import { sideNamed } from "./edit.js";
import { listedFighters } from "./fight.js";

/** Gives out names that nobody has: a second `Orc` is `Orc 2`, and after `Orc 3` comes `Orc 4`. */
function namer(taken: Set<string>): (wanted: string) => string {
  const nextNumbers = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replace(/ \d+$/, "");
    let name = wanted;
    for (let number = nextNumbers.get(stem) ?? 2; taken.has(name); number++) {
      name = `${stem} ${number}`;
      nextNumbers.set(stem, number + 1);
    }
    taken.add(name);
    return name;
  };
}

function admit(draft: Draft, combatants: readonly Combatant[]): void {
  const present = listedFighters(draft.state);
  if (present.length + combatants.length > LIMITS.combatants)
    refuse("too-many-combatants", { limit: LIMITS.combatants });
  const freeName = namer(new Set(present.map(({ name }) => name)));
  const newcomers = new Set<number>();
  let side: { written: string; known: string } | undefined;
  for (const combatant of combatants) {
    if (side?.written !== combatant.side) side = { written: combatant.side, known: sideNamed(draft, combatant.side) };
    const fighter = draft.rules.enlist(
      { ...withRolledHp(draft.rulebook, combatant, draft.random), name: freeName(combatant.name), side: side.known },
      draft.state.nextId,
    );
    draft.set({ nextId: fighter.id + 1, party: draft.state.party ?? fighter.side });
    draft.put(fighter);
    draft.log({ kind: "joins", who: draft.who(fighter) });
    newcomers.add(fighter.id);
  }
  seat(draft, newcomers);
}

export function add(draft: Draft, { combatants }: CommandOf<"add">): void {
  const { reader, rulings } = draft.rules;
  const read: Combatant[] = [];
  for (const entry of combatants)
    if (read.length <= LIMITS.combatants) read.push(...readCombatants(reader, rulings, treeOf(entry)));
  admit(draft, read);
}

export function duplicate(draft: Draft, { who }: CommandOf<"duplicate">): void {
  const { rules, rulebook } = draft;
  const original = draft.find(who);
  const { stats, weapons, ...rest } = rules.combatant(original);
  const fresh = (given: typeof stats): typeof stats => new Map([...given].filter(([field]) => field.group !== "state"));
  const unhurt = new Map(fresh(stats)).set(rulebook.hp, rules.fullHp(original));
  admit(draft, [
    {
      ...rest,
      stats: unhurt,
      weapons: weapons.map((weapon) => ({ ...weapon, stats: fresh(weapon.stats) })),
      fullHp: undefined,
    },
  ]);
}

export function remove(draft: Draft, { who }: CommandOf<"remove">): void {
  for (const fighter of draft.findAll(who)) {
    handOverTimers(draft, fighter.id);
    draft.log({ kind: "leaves", who: draft.who(fighter) });
    delete draft.state.fighters[fighter.id];
    draft.set({ order: draft.state.order.filter((id) => id !== fighter.id) });
  }
  const { current, fighters } = draft.state;
  if (current !== undefined && !fighters[current]) advance(draft);
}
