import { expect, test } from "vitest";
import { duel, odds, simulate } from "../api/index.js";

const ADVENTURE = { rules: "d20-adventure", target: { hp: 50, ac: 11 } };
/** It hits on 11 to 20, and a critical doubles no bonus. */
const BEAR = { attacks: 3, damage: 2 };

test("three attempts that each hit half the time make a binomial", () => {
  expect(odds({ ...ADVENTURE, attacker: BEAR })).toMatchObject({ attempts: 3, mean: "1", hits: "1/2" });
  expect(odds({ ...ADVENTURE, attacker: BEAR, whole: true })).toMatchObject({
    ...{ whole: true, attempts: 3, mean: "3", hits: "7/8" },
    damage: { 0: "1/8", 2: "3/8", 4: "3/8", 6: "1/8" },
    outcomes: { critical: "1141/8000", miss: "7/8" },
  });
});

test("the attempts stop when the target falls", () => {
  const { damage, fells } = odds({ ...ADVENTURE, attacker: BEAR, target: { hp: 3, ac: 11 }, whole: true });
  expect({ damage, fells }).toEqual({ damage: { 0: "1/8", 2: "3/8", 4: "1/2" }, fells: "1/2" });
});

test("each attempt sees what the earlier ones did, and the attacker's losses are shown", () => {
  const { changes } = odds({ ...ADVENTURE, attacker: { ...BEAR, attacks: 2, smites: 1 }, whole: true });
  // The one smite goes on the first critical: 1 − (19/20)².
  expect(changes).toEqual({ attacker: { smites: { lost: { 0: "361/400", 1: "39/400" } } } });
});

test("a cost is paid once, healing is gained, and a condition has its chance", () => {
  const healing = { rules: "d20-adventure", action: "heal", attacker: { heals: 2 }, target: { hp: "5/10" } };
  for (const whole of [false, true]) {
    expect(odds({ ...healing, whole }).changes).toEqual({
      attacker: { heals: { lost: { 1: "1" } } },
      target: { hp: { gained: { 4: "1/4", 5: "3/4" } } },
    });
  }
  const poisoner = { damage: 1, rider: "poison", dc: 11 };
  expect(odds({ ...ADVENTURE, attacker: poisoner }).changes?.target).toEqual({
    poisoned: { gained: { 0: "3/4", 1: "1/4" } },
  });
});

test("a forecast lists the spell that is never cast, the reminder, and the hit points that it didn't roll", () => {
  const wizard = { name: "Wizard", fireballs: 1, hp: "2d6", conditions: ["prone"] };
  const leftOut = { actions: ["fireball"], reminders: ["prone"] };
  const against = (count: number) => ({
    rules: "d20-adventure",
    combatants: [wizard, { name: "Orc", side: "orcs", count }],
  });
  expect(duel({ rules: "d20-adventure", attacker: wizard }).leftOut).toEqual({ ...leftOut, averaged: ["Wizard"] });
  expect(simulate({ encounter: against(1), runs: 20 }).leftOut).toEqual(leftOut);
  expect(simulate({ encounter: against(2), runs: 20, seed: "cast" }).leftOut).toEqual({ reminders: ["prone"] });
});
