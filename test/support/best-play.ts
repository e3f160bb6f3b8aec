// Best play by brute force: every face of every die as the table plays it, every option, and plain value iteration.

import { castOf } from "../../src/combat/battlefield.js";
import { type Combat, copyOf, newCombat } from "../../src/combat/combat.js";
import { Machine } from "../../src/combat/machine.js";
import { isSimultaneous } from "../../src/combat/order.js";
import { PlainBattlefield } from "../../src/combat/plain-battlefield.js";
import { Tactician } from "../../src/combat/tactic.js";
import { enlisted } from "../../src/encounter/changes.js";
import type { Combatant } from "../../src/encounter/encounter.js";
import type { Pairing } from "../../src/forecast/duel/duel.js";
import { playOrPause } from "../../src/resolve/play.js";
import { unpaidCost } from "../../src/resolve/scene.js";

/** `by` is who picks among `next`. Without it, each is as likely. An ending has none. */
interface Node {
  value: number;
  by?: number;
  next: Node[];
}

/** The attacker's chance to win less the target's. The duel must end however it is played, and use plain dice. */
export function bruteForceLead({ attacker, target, ...setting }: Pairing, best: readonly number[]): number {
  const { rulebook, rulings } = setting;
  const nodes: Node[] = [];
  const known = new Map<string, Node>();
  const unfollowed: (() => void)[] = [];
  const nodeOf = (next: Node[], by?: number, value = 0): Node => nodes[nodes.push({ value, by, next }) - 1];
  const open = (combat: Combat, combatants: readonly Combatant[]) => {
    const battlefield = new PlainBattlefield(setting, combatants.entries());
    return { battlefield, machine: new Machine(rulebook, battlefield, copyOf(combat)) };
  };
  type Table = ReturnType<typeof open>;
  const combatantsAt = ({ battlefield }: Table) => battlefield.listed.map((who) => battlefield.combatant(who));
  const after = (table: Table, change: (copy: Table) => void): Node => {
    const copy = open(table.machine.combat, combatantsAt(table));
    change(copy);
    return runOn(copy);
  };

  function attempt(table: Table, typed = new Map(), answers = new Map()): Node {
    const activity = table.machine.combat.agenda.at(-1);
    const cast = castOf(table.battlefield, activity);
    const { action } = table.machine.analysis.actions[activity.action];
    const asks = (slot, kind) => kind === "die" || best.includes(cast[slot.by]);
    const played = playOrPause(action, table.battlefield.sceneOf(activity), { typed, answers, asks });
    const { wanted } = played;
    if (!wanted) {
      return after(table, ({ battlefield, machine }) => {
        battlefield.land(cast, played.changes);
        machine.settle(machine.combat.agenda.at(-1), played);
      });
    }
    const { name, by } = wanted.slot;
    if (wanted.kind === "choice") {
      const next = wanted.options.map((answer) => attempt(table, typed, new Map(answers).set(name, answer)));
      return nodeOf(next, cast[by]);
    }
    const faces = Array.from({ length: wanted.die.sides }, (_, at) => [...wanted.given, at + 1]);
    return nodeOf(faces.map((items) => attempt(table, new Map(typed).set(name, items), answers)));
  }

  function moves(table: Table, who: number): Node {
    const { analysis, combat } = table.machine;
    const next = [after(table, ({ machine }) => machine.endTurn())];
    const weapons = [undefined, ...table.battlefield.combatant(who).weapons.map(({ name }) => name)];
    for (const { action, index, isAutomatic } of analysis.actions) {
      const scene = { ...setting, sheets: [table.battlefield.sheet(who)] };
      if (isAutomatic || action.takes.some((count, kind) => count > combat.left[kind]) || unpaidCost(action, scene))
        continue;
      const targets = action.hasTarget ? [1 - who] : [];
      for (const weapon of weapons)
        next.push(after(table, ({ machine }) => machine.begin({ action: index, attacker: who, targets, weapon })));
    }
    return nodeOf(next, who);
  }

  function runOn(table: Table): Node {
    const { battlefield, machine } = table;
    const tactician = new Tactician(setting, battlefield);
    for (;;) {
      const need = machine.need();
      if (need.kind === "over")
        return nodeOf([], undefined, Number(battlefield.isStanding(0)) - Number(battlefield.isStanding(1)));
      if (need.kind === "attempt" || (need.kind === "move" && best.includes(need.who))) {
        const sheets = combatantsAt(table).map(({ wields }, who) => [wields, battlefield.sheet(who).values]);
        const key = JSON.stringify([{ ...machine.combat, round: 0 }, sheets]);
        if (!known.has(key)) {
          const node = nodeOf([]);
          known.set(key, node);
          unfollowed.push(() => node.next.push(need.kind === "move" ? moves(table, need.who) : attempt(table)));
        }
        return known.get(key);
      }
      if (need.kind === "round") machine.beginRound();
      else if (need.kind === "initiative") machine.setOrder();
      else if (need.kind === "target") machine.aim(need.activity, tactician.target(need.activity));
      else if (need.kind === "adjustment") {
        battlefield.adjust(need);
        machine.adjusted();
      } else {
        const move = tactician.move(machine.combat);
        if (move) machine.begin(move);
        else machine.endTurn();
      }
    }
  }

  const turnOrder = { order: [0, 1], joins: [false, isSimultaneous(rulebook, rulings)] };
  const duellists = [attacker, target].map((each, side) => enlisted(setting, { ...each, side: String(side) }));
  const start = runOn(open({ ...newCombat([0, 1]), turnOrder }, duellists));
  for (const follow of unfollowed) follow();
  for (let change = 1; change > 1e-13; ) {
    change = 0;
    for (const node of nodes.filter(({ next }) => next.length > 0)) {
      const values = node.next.map(({ value }) => value);
      const mean = values.reduce((sum, each) => sum + each) / values.length;
      const value = node.by === undefined ? mean : node.by === 0 ? Math.max(...values) : Math.min(...values);
      change = Math.max(change, Math.abs(value - node.value));
      node.value = value;
    }
  }
  return start.value;
}
