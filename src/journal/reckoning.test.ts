import { expect, test } from "vitest";
import { treeOf } from "../document/tree.js";
import { readEncounter } from "../encounter/read-encounter.js";
import { startFight } from "./journal.js";
import { reckoningOf } from "./reckoning.js";

test("a hero who gets up once the fight is over is not among its fallen, but a sleeping foe is beaten", () => {
  const combatants = [
    { name: "Aino", side: "heroes", class: "fighter", hp: 9, conditions: ["paralysed"] },
    { name: "Tuuli", side: "heroes", class: "halfling", hp: "0/9" },
    { name: "Ilmari", side: "heroes", class: "cleric", hp: 9 },
    { name: "Orc", side: "foes", hitDice: 1, xp: 10, conditions: ["asleep"] },
  ];
  const { fates, rewards } = reckoningOf(
    startFight(readEncounter(treeOf({ rules: "thac0-dungeon", combatants })), "1"),
  );
  expect(fates.map(({ fighter }) => fighter.name).sort()).toEqual(["Orc", "Tuuli"]);
  expect(rewards.map(({ sum }) => sum)).toEqual([10]);
});
