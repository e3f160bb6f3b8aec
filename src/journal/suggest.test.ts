import { expect, test } from "vitest";
import { treeOf } from "../document/tree.js";
import { readEncounter } from "../encounter/read-encounter.js";
import type { FightCommand } from "./commands.js";
import { findFighter } from "./fight.js";
import { perform, startFight } from "./journal.js";
import { likelyTarget, optionsOf, turnStatus } from "./suggest.js";

const combatants = [
  { name: "Ada", side: "a", weapon: "carbine" },
  { name: "Lurker", side: "b", hidden: true },
  { name: "Thug", side: "b", count: 2, hp: 50 },
];
const start = startFight(readEncounter(treeOf({ format: 1, rules: "fortune-cards", combatants })), "aim");
const after = (...commands: FightCommand[]) => commands.reduce((fight, command) => perform(fight, command), start);
const SHOT: FightCommand = {
  do: "act",
  targets: ["Thug 2"],
  rolls: [
    ["attackCard", ["KC"]],
    ["defenceCard", ["2C"]],
  ],
};
const fell = (...who: string[]): FightCommand => ({ do: "damage", who, amount: 99 });

test.each<[string | undefined, FightCommand[]]>([
  ["Thug 1", []],
  ["Thug 2", [SHOT, { do: "next" }]],
  ["Thug 1", [SHOT, fell("Thug 2")]],
  [undefined, [fell("Thug 1", "Thug 2")]],
  [undefined, [fell("Thug 1", "Thug 2", "Lurker")]],
])("the likely target is %s after %j", (name, commands) => {
  const fight = after(...commands);
  expect(likelyTarget(fight, findFighter(fight.state, "Ada"))?.name).toBe(name);
});

test("an empty gun is offered a reload instead of an attack", () => {
  const offered = [start, after(SHOT)].map((fight) =>
    optionsOf(fight, findFighter(fight.state, "Ada").id).map(({ action }) => action.name),
  );
  expect(offered).toEqual([["attack"], ["reload"]]);
});

test("only an action of one's own, in this turn, counts as having acted", () => {
  const interruption: FightCommand = { ...SHOT, attacker: "Thug 1", targets: ["Ada"] };
  const fights = [start, after(SHOT), after(SHOT, { do: "next" }), after(interruption)];
  expect(fights.map((fight) => turnStatus(fight).hasActed)).toEqual([false, true, false, false]);
});
