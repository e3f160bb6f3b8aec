// A fight played out in every way, by the machine over whole combatants, with none of the forecasts' savings.

import { fractionToFloat } from "../../src/chance/fraction.js";
import { Random } from "../../src/chance/random.js";
import { castOf, type Setting } from "../../src/combat/battlefield.js";
import { type Combat, copyOf, newCombat } from "../../src/combat/combat.js";
import { Machine } from "../../src/combat/machine.js";
import { initiativeRollers, isSimultaneous, rollInitiative, turnOrderOf } from "../../src/combat/order.js";
import { PlainBattlefield } from "../../src/combat/plain-battlefield.js";
import { Tactician } from "../../src/combat/tactic.js";
import { enlisted } from "../../src/encounter/changes.js";
import type { Combatant } from "../../src/encounter/encounter.js";
import { weigh } from "../../src/resolve/weigh.js";
import type { Turns } from "../../src/rulebook/rulebook.js";

interface Position {
  readonly combat: Combat;
  readonly combatants: readonly Combatant[];
}

interface Options {
  readonly maxRounds: number;
  /** Its initiative must need no dice. */
  readonly turns?: Turns;
  readonly party?: string;
  readonly combat?: Combat;
}

type Stop = "attempt" | "round" | "over";
type Ways = { readonly position: Position; readonly key: string; readonly stop: Stop; readonly chance: number }[];

function keyOf({ combat, combatants }: Position): string {
  const byIndex = (map: Combatant["stats"]) => [...map].map(([{ index }, value]) => [index, value]).sort();
  return JSON.stringify([combat, combatants], (_, value) => (value instanceof Map ? byIndex(value) : value));
}

function waysFrom(
  setting: Setting,
  { turns = setting.rulebook.turns, party }: Options,
  from: Position,
  at?: Stop,
): Ways {
  const { rulebook, rulings } = setting;
  const open = () => {
    const battlefield = new PlainBattlefield(setting, from.combatants.entries());
    return { battlefield, machine: new Machine(rulebook, battlefield, copyOf(from.combat)) };
  };
  const goOn = ({ battlefield, machine }: ReturnType<typeof open>, chance: number): Ways[0] => {
    const tactician = new Tactician(setting, battlefield);
    for (;;) {
      const need = machine.need();
      if (need.kind === "initiative") {
        const sides = battlefield.listed.map((who) => battlefield.sideOf(who));
        const scores = initiativeRollers(turns, sides, (who) => battlefield.isStanding(who)).map((who) =>
          rollInitiative({ ...rulebook, turns }, battlefield.sheet(who), rulings, Random.fromSeed("")),
        );
        machine.setOrder(
          turnOrderOf({ turns, sides, scores, party, isSimultaneous: isSimultaneous(rulebook, rulings) }),
        );
      } else if (need.kind === "move") {
        const move = tactician.move(machine.combat);
        if (move) machine.begin(move);
        else machine.endTurn();
      } else if (need.kind === "target") machine.aim(need.activity, tactician.target(need.activity));
      else if (need.kind === "adjustment") {
        battlefield.adjust(need);
        machine.adjusted();
      } else {
        const combat = { ...machine.combat, round: Math.min(1, machine.combat.round) };
        const position = { combat, combatants: battlefield.listed.map((who) => battlefield.combatant(who)) };
        return { position, key: keyOf(position), stop: need.kind, chance };
      }
    }
  };
  const opened = open();
  if (at === "round") opened.machine.beginRound();
  if (at !== "attempt") return [goOn(opened, 1)];
  const activity = from.combat.agenda.at(-1);
  const { action } = opened.machine.analysis.actions[activity.action];
  const { values, weights, total } = weigh(action, opened.battlefield.sceneOf(activity));
  return values.map((result, index) => {
    const own = open();
    own.battlefield.land(castOf(own.battlefield, activity), result.changes);
    own.machine.settle(own.machine.combat.agenda.at(-1), result);
    return goOn(own, fractionToFloat({ numerator: weights[index], denominator: total }));
  });
}

/** Each figure is a chance, but for the mean number of attempts. `wins` has a draw under `undefined`. */
export function everyWay(setting: Setting, combatants: readonly Combatant[], options: Options) {
  const found = { wins: new Map<string | undefined, number>(), endings: [0], capped: 0, attempts: 0 };
  const falls = combatants.map(() => 0);
  const known = new Map<string, Ways>();
  const end = ({ position, chance, stop }: Ways[0], round: number): void => {
    const battlefield = new PlainBattlefield(setting, position.combatants.entries());
    for (const who of battlefield.listed) if (!battlefield.isStanding(who)) falls[who] += chance;
    const side = position.combatants.find((_, who) => battlefield.isStanding(who))?.side;
    if (stop !== "over") found.capped += chance;
    else {
      found.wins.set(side, chance + (found.wins.get(side) ?? 0));
      found.endings[round] += chance;
    }
  };
  const pour = (into: Map<string, Ways[0]>, way: Ways[0], chance: number): void => {
    into.set(way.key, { ...way, chance: chance + (into.get(way.key)?.chance ?? 0) });
  };
  const combat = options.combat ?? newCombat([...combatants.keys()]);
  let waiting = waysFrom(setting, options, { combat, combatants: combatants.map((each) => enlisted(setting, each)) });
  for (
    let round = 1;
    round <= options.maxRounds && waiting.reduce((sum, way) => sum + way.chance, 0) > 1e-13;
    round++
  ) {
    const later = new Map<string, Ways[0]>();
    found.endings.push(0);
    while (waiting.length > 0) {
      const next = new Map<string, Ways[0]>();
      for (const { key, position, stop, chance } of waiting.filter((way) => way.chance > 1e-19)) {
        if (!known.has(key)) known.set(key, waysFrom(setting, options, position, stop));
        if (stop === "attempt") found.attempts += chance;
        for (const way of known.get(key)) {
          if (way.stop === "over") end({ ...way, chance: chance * way.chance }, round);
          else pour(way.stop === "round" ? later : next, way, chance * way.chance);
        }
      }
      waiting = [...next.values()];
    }
    waiting = [...later.values()];
  }
  for (const way of waiting) end(way, 0);
  return { ...found, falls };
}
