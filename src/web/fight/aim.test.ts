import { expect, test } from "vitest";
import { type FightCommand, type Journal, listedFighters, perform, startFight } from "../../api/tracker.js";
import { treeOf } from "../../document/tree.js";
import { readEncounter } from "../../encounter/read-encounter.js";
import { builtInRulebook } from "../../rulebook/load.js";
import { type Aim, lastingPart, NO_AIM, type Plan, planOf, targetsAfterTap } from "./aim.js";

const combatants = [
  { name: "Mage", side: "heroes", hp: 10, class: "magic-user", sleeps: 1, cures: 1 },
  { name: "Guard", side: "heroes", hp: 20, class: "fighter" },
  { name: "Bear", side: "foes", hp: 30, hitDice: 5, routine: "1d3/1d3/1d6" },
  { name: "Goblin", side: "foes", count: 3, hp: 3, hitDice: 1 },
  { name: "Lurker", side: "foes", hp: 3, hitDice: 1, hidden: true },
];
const start = startFight(readEncounter(treeOf({ format: 1, rules: "thac0-dungeon", combatants })), "aim");
const after = (...commands: FightCommand[]) => commands.reduce((fight, command) => perform(fight, command), start);
const idOf = (name: string) => listedFighters(start.state).find((each) => each.name === name)?.id as number;

function aimed(fight: Journal, attacker: string, chosen: Partial<Aim>, ...taps: string[]) {
  let aim: Aim = { ...NO_AIM, attacker: idOf(attacker), ...chosen };
  for (const name of taps) aim = { ...aim, targets: targetsAfterTap(planOf(fight, aim) as Plan, aim, idOf(name)) };
  return planOf(fight, aim)?.command.targets;
}

test.each([
  [[], ["Bear", "Goblin 1", "Goblin 2", "Goblin 3"]],
  [
    ["Goblin 1", "Goblin 3"],
    ["Goblin 1", "Goblin 3"],
  ],
  [["Goblin 1", "Guard", "Goblin 1"], ["Guard"]],
])("a spell for any number, after taps on %j, is for %j", (taps, targets) => {
  expect(aimed(start, "Mage", { action: "sleep" }, ...taps)?.toSorted()).toEqual(targets);
});

test("a cure is for the ally who is worst off, and never for an enemy", () => {
  const hurt = after({ do: "damage", who: ["Guard", "Bear"], amount: 5 });
  expect(aimed(hurt, "Mage", { action: "cure" })).toEqual(["Guard"]);
  expect(aimed(hurt, "Mage", { action: "cure" }, "Mage")).toEqual(["Mage"]);
  expect(aimed(hurt, "Mage", { action: "cure", targets: [idOf("Bear")] })).toEqual(["Guard"]);
});

test("a tap moves all the attempts of a routine, unless they are split", () => {
  expect(aimed(start, "Bear", {}, "Guard")).toEqual(["Guard"]);
  expect(aimed(start, "Bear", { isSplit: true }, "Guard", "Guard", "Mage")).toEqual(["Guard", "Guard", "Mage"]);
  expect(aimed(start, "Bear", { isSplit: true }, "Guard", "Guard", "Guard", "Mage")).toEqual(["Mage"]);
});

test("nobody is suggested who is down or hidden", () => {
  const won = after({ do: "damage", who: ["Bear", "Goblin 1", "Goblin 2", "Goblin 3"], amount: 99 });
  expect(aimed(won, "Guard", {})).toEqual([]);
});

test("a distance outlasts the turn, and a number of cards doesn't", () => {
  const situation = new Map(Object.entries({ distance: "12", attackCards: "2" }));
  expect([...lastingPart(builtInRulebook("fortune-cards").situation, situation)]).toEqual([["distance", "12"]]);
});
