// Three games that were written from the manual alone, each with its rules in plain words at the top of its file.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check, duel, odds, simulate } from "../../src/api/index.js";
import { voiceOf } from "../../src/report/embedded.js";
import { referenceOf } from "../../src/report/reference.js";
import { referenceText } from "../../src/report/reference-text.js";
import { Wording } from "../../src/report/wording.js";
import { loadRulebook } from "../../src/rulebook/load.js";
import { bruteForceDuel, pairingOf } from "../support/duel.js";
import { NEXT, one, play, start } from "../support/fight.js";

const game = (name) => readFileSync(new URL(`../fixtures/games/${name}.yaml`, import.meta.url), "utf8");
const [broadside, salon, stormcallers] = ["broadside", "salon", "stormcallers"].map(game);
const twoOnTwo = (stats = {}) => [
  { name: "Ash", side: "red", count: 2, ...stats },
  { name: "Rime", side: "blue", count: 2, ...stats },
];
const act = (action, attacker, targets, rolls = {}, choices = {}) => ({
  ...{ do: "act", action, attacker, targets, choices },
  rolls: Object.entries(rolls),
});
const passes = (count) => Array(count).fill(NEXT);
const inListedOrder = (rules) => rules.replace(/initiative: [^\n}]+/, "initiative: 0");
const onlyDoom = inListedOrder(stormcallers).replace("  - attack\n", "");
const withoutHands = inListedOrder(salon).replace("    hands: { size: 3 }\n", "");

describe.each(Object.entries({ broadside, salon, stormcallers }))("%s", (_, rules) => {
  test("checks clean", () => {
    expect(check({ text: rules })).toMatchObject({ errors: [], warnings: [] });
  });

  test("plays to the end in the tracker", () => {
    const fight = start(rules, twoOnTwo());
    for (let turns = 0; turns < 200 && fight.status().standing.length > 1; turns++) play(fight, { do: "auto" }, NEXT);
    expect(fight.status().standing.length).toBeLessThan(2);
  });
});

test.each([
  ["broadside", inListedOrder(broadside), { hp: 4, crew: 1, guns: 3 }],
  ["salon, drawing from the deck", withoutHands, { hp: 3, rank: 1 }],
  ["stormcallers", inListedOrder(stormcallers), { hp: 9, element: "fire" }],
  ["stormcallers who only doom", onlyDoom, { hp: 2, element: "fire" }],
])("the duel solver and the simulator agree on %s", (_, rules, stats) => {
  const [attacker, target] = ["Ash", "Rime"].map((name) => ({ name, ...stats }));
  const solved = duel({ rules, attacker, target });
  const { wins } = simulate({ encounter: { rules, combatants: [attacker, target] }, runs: 4000, seed: "games" });
  // Four standard errors.
  expect(Math.abs(wins.Ash - solved.attackerWins)).toBeLessThan(0.032);
});

describe("broadside", () => {
  const fleets = () => start(inListedOrder(broadside), twoOnTwo({ crew: 4 }));
  const hotShot = (by, shots) => act("attack", by, ["Rime 1"], { shots }, { call: "hotShot" });

  test("a fire takes further hot shot, and grows", () => {
    const fight = fleets();
    play(fight, hotShot("Ash 1", [6, 1, 1, 1]), hotShot("Ash 2", [6, 6, 1, 1]));
    expect(play(fight, ...passes(4))).toContain("Rime 1: Afire (Size) 3 → 4");
    expect(one(fight, "Rime 1").hp).toBe(5);
    expect(fight.log({ players: true })).not.toContain("Size");
  });

  test("the magazine hurts every other ship, though they are all alike", () => {
    const fight = fleets();
    play(fight, hotShot("Ash 1", [6, 6, 6, 6]), ...passes(4));
    expect(fight.status().combatants.map(({ hp }) => hp)).toEqual([6, 6, 0, 6]);
  });

  test("the simulator tells ships apart that are all alike", () => {
    const rules = `${broadside.slice(0, broadside.indexOf("triggers:"))}
triggers:
  collide: { on: fightStart, aims: { at: allies, when: target <> self }, effects: target.hp = 0 }`;
    const combatants = [twoOnTwo()[0], { name: "Lynx", hp: 1, guns: 1 }];
    expect(simulate({ encounter: { rules, combatants }, runs: 20 }).falls["Ash 2"]).toBe(1);
  });

  test("a ship that duels its own double is not that double", () => {
    const rules = broadside.replace("label: Broadside\n", "aims: { when: target <> attacker }\n");
    const ship = { name: "Lynx", hp: 1, guns: 1 };
    // One die hulls half the time: 1/2 + 1/8 + 1/32 + …
    expect(duel({ rules, attacker: ship, target: ship }).attackerWins).toBeCloseTo(2 / 3, 8);
  });

  test("a fire that is set by hand can be given its size", () => {
    const fight = fleets();
    const kindle = (remembers) => play(fight, { do: "condition", name: "afire", who: ["Rime 1"], remembers });
    expect(() => kindle({ sise: 2 })).toThrow(/size/);
    kindle({ size: "2" });
    play(fight, ...passes(4));
    expect(one(fight, "Rime 1").hp).toBe(6);
  });

  test("carpenters don't serve their own ship", () => {
    const fight = fleets();
    play(fight, { do: "damage", who: ["Ash 1", "Ash 2"], amount: 2 });
    expect(() => play(fight, act("carpenters", "Ash 1", ["Ash 1"]))).toThrow(/Ash 1/);
    play(fight, act("carpenters", "Ash 1", ["Ash 2"], { planks: [1] }));
    expect(one(fight, "Ash 2").hp).toBe(7);
  });
});

describe("salon", () => {
  const remark = (by, led, answered) => act("attack", by, ["Rime 1"], { remark: [led], answer: [answered] });

  test("a sting is of one suit, and a grudge against one person, whatever they are called later", () => {
    const fight = start(withoutHands, twoOnTwo({ hp: 20 }));
    play(fight, remark("Ash 1", "3S", "2S"), remark("Ash 2", "3C", "3W"), remark("Ash 2", "3C", "2C"));
    expect(one(fight, "Rime 1").hp).toBe(20 - 1 - 2 - 2);
    play(fight, { do: "edit", who: "Ash 2", name: "Anne" });
    for (const name of ["Ash 1", "Anne"])
      play(fight, act("attack", "Rime 1", [name], { remark: ["3W"], answer: ["2W"] }));
    expect(["Ash 1", "Anne"].map((name) => one(fight, name).hp)).toEqual([19, 18]);
  });
});

test("one who is to be remembered must be in the fight", () => {
  const fight = start(salon, twoOnTwo());
  const grudge = (against) => play(fight, { do: "condition", name: "grudge", who: ["Rime 1"], remembers: { against } });
  expect(() => grudge("Anne")).toThrow(/Anne/);
  grudge("ash 2");
  expect(fight.save()).toMatch(/"against":\s*"Ash 2"/);
});

describe("stormcallers", () => {
  const doomed = () => {
    const fight = start(inListedOrder(stormcallers), twoOnTwo({ hp: 10 }));
    play(fight, act("doom", "Ash 1", ["Rime 1"], { omen: [4] }));
    return fight;
  };

  test("a bolt backfires on 5 and 6, or on a third die of 6 after two that make 5", () => {
    expect(odds({ rules: stormcallers, attacker: {}, target: {} }).outcomes.backfire).toBe("5/108");
  });

  test("doom falls at the end of the second turn", () => {
    const fight = doomed();
    play(fight, ...passes(6));
    expect(one(fight, "Rime 1").hp).toBe(10);
    play(fight, NEXT);
    expect(one(fight, "Rime 1")).toMatchObject({ hp: 6, conditions: [] });
  });

  test.each([
    ["it is lifted", { do: "lift", name: "doomed", who: ["Rime 1"] }],
    ["its caster has fallen", { do: "damage", who: ["Ash 1"], amount: 10 }],
  ])("doom doesn't fall once %s", (_, command) => {
    const fight = doomed();
    play(fight, command, ...passes(8));
    expect(one(fight, "Rime 1")).toMatchObject({ hp: 10, conditions: [] });
  });

  test("a duel of dooms comes out as it does by brute force", () => {
    const matchup = { rules: onlyDoom, attacker: { name: "Ash", hp: 2 }, target: { name: "Rime", hp: 2 } };
    expect(duel(matchup).attackerWins).toBeCloseTo(bruteForceDuel(pairingOf(matchup)).attackerWins, 8);
  });

  test("the rules page tells what is remembered, when it falls, and who may lash back", () => {
    const page = referenceText(
      voiceOf("en"),
      referenceOf(new Wording(voiceOf("en"), loadRulebook({ text: stormcallers }))),
    );
    expect(page).toContain("It remembers weight: omen");
    expect(page).toContain("the time of this condition runs out: Doomed");
    expect(page).toContain("The one it happens to chooses: yes / no.");
  });

  test("a trigger's headline names whoever set it off only if it has to do with them", () => {
    const told = play(doomed(), act("attack", "Ash 1", ["Rime 2"], { one: [6] }));
    expect(told).toContain("Shake: Rime 2.");
    expect(told).toContain("Lash: Rime 2 → Ash 1.");
  });

  test("an element is rolled for each who joins", () => {
    const { combatants } = start(stormcallers, [{ name: "Ash", count: 30 }]).status();
    expect(new Set(combatants.map(({ stats }) => stats.element))).toEqual(new Set(["fire", "frost", "gale"]));
  });
});
