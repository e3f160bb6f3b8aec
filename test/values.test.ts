import { describe, expect, test } from "vitest";
import { attack, check, Fight, importRoster, odds } from "../src/api/index.js";
import { Random } from "../src/chance/random.js";
import { readYaml } from "../src/document/yaml.js";
import { withRolledHp } from "../src/encounter/encounter.js";
import { readEncounter } from "../src/encounter/read-encounter.js";
import { encounterData, printEncounter } from "../src/encounter/write-encounter.js";
import { routineIn, withDiceForRange } from "../src/rulebook/written-dice.js";

const orc = (stats = {}) => ({ name: "Orc", class: "monster", ...stats });
const start = (stats, rules = "thac0") => Fight.start({ rules, combatants: [orc(stats)] }, { seed: "1" });
const first = (fight) => fight.status().combatants[0];
const after = (command) => {
  const fight = start({ hp: 5 });
  fight.perform(command);
  return fight;
};

/** Every way to give a combatant's stats. */
const WAYS = {
  "an encounter": start,
  "an edit": (stats) => after({ do: "edit", who: "Orc", stats }),
  "a newcomer": (stats) => {
    const fight = Fight.start({ rules: "thac0", combatants: [] });
    fight.perform({ do: "add", combatants: [orc(stats)] });
    return fight;
  },
  "a roster": async (stats) => {
    const content = `name;${Object.keys(stats)}\nOrc;${Object.values(stats)}`;
    return Fight.start((await importRoster({ content, rules: "thac0" })).encounter);
  },
};

describe.each(Object.entries(WAYS))("in %s", (way, give) => {
  test.each([
    ["24/24", 24, 24],
    ["12/24", 12, 24],
    ["7 / 24", 7, 24],
    ["−3/24", -3, 24],
    ["45 (6d10+12)", 45, 45],
    ["12/45 (6d10+12)", 12, 45],
    ["3d1+4", 7, 7],
  ])("hit points %s are %i of %i", async (hp, now, full) => {
    expect(first(await give({ hp }))).toMatchObject({ hp: now, fullHp: full });
  });

  test.each([
    ["damage", "1d4/1d4/1d8", "several-attacks"],
    ["damage", "1d4 / 1d8", "several-attacks"],
    ["damage", "1-3/1-3/1-6", "several-attacks"],
    ["damage", "1/1/1d4", "several-attacks"],
    ["damage", "2/2", "several-attacks"],
    ["damage", "1d4/1", "several-attacks"],
    ["damage", "1d6/2", "dice-give-fraction"],
    ["damage", "1d6*1.5", "dice-give-fraction"],
    ["damage", "1/2", "dice-give-fraction"],
    ["hitDice", "3-8", "range-for-number"],
    ["hitDice", "1 – 2", "range-for-number"],
    ["level", "3-5", "expected-number-value"],
    ...(way === "a roster"
      ? []
      : [
          ["hp", "1d8/1d8", "several-values"],
          ["ac", "6/2", "several-values"],
          ["ac", "-4/1", "several-values"],
          ["hitDice", "6/2", "several-values"],
          ["damage", "1-6+1", "range-for-dice"],
        ]),
  ])("%s %s is refused", async (stat, value, code) => {
    await expect(async () => give({ [stat]: value })).rejects.toMatchObject({ code });
  });

  test.each([
    ["damage", "floor(1d6/2)", { damage: "floor(1d6/2)" }],
    ["damage", "10-1d4", { damage: "10-1d4" }],
    ["damage", "1d6+1-2", { damage: "1d6+1-2" }],
    ["hitDice", "1-1", { hitDice: 1, hitDiceBonus: -1 }],
    ["hitDice", "1/4", { hitDice: 0.25 }],
  ])("%s %s is read", async (stat, value, stats) => {
    expect(first(await give({ [stat]: value })).stats).toMatchObject(stats);
  });
});

test("a request, an amount and a weapon are held to the same", () => {
  expect(() => odds({ rules: "thac0", attacker: orc(), target: { ac: "6/2" } })).toThrow("several values");
  expect(() => after({ do: "damage", who: ["Orc"], amount: "6/2" })).toThrow("several values");
  expect(() => start({ weapons: { Claws: { damage: "1d6/2" } } })).toThrow("floor(1d6/2)");
  expect(() => start({ hp: "12/24", fullHp: 30 })).toThrow("fullHp");
});

test("rules that round take dice that give fractions, and rules with fractional hit points take those", () => {
  const rules = `id: x
stats: { hp: { type: decimal, default: 9 }, ac: 6/2, class: { options: [monster] }, damage: 1d6 }
actions: { attack: { rolls: { damage: attacker.damage }, outcomes: { hit: { effects: target.ac -= floor(damage) } } } }`;
  const { changes } = attack({ rules, attacker: { damage: "1d6/2" }, rolls: { damage: [5] } });
  expect(changes.target).toMatchObject({ ac: 1 });
  expect(first(start({ hp: "1/2" }, rules)).hp).toBe(0.5);
  expect(first(start({ hp: "7/24" }, rules))).toMatchObject({ hp: 7, fullHp: 24 });
});

test("a fight that has stored a quotient still opens, and can be mended", () => {
  const fight = Fight.open(start({ damage: "1d12" }).save().replaceAll("1d12", "1d4/1d4/1d8"));
  fight.perform({ do: "edit", who: "Orc", stats: { damage: "1d8" } });
  expect(first(fight).stats.damage).toBe("1d8");
});

test.each([
  ["1-6", "1d6"],
  ["2-8", "2d4"],
  ["3-18", "3d6"],
  ["2–7", "1d6+1"],
  ["1-3", "1d3"],
  ["1-2", "1d2"],
  ["3-12", "3d4"],
  ["3-9", "2d4+1"],
  ["4-14", "2d6+2"],
  ["0-3", "1d4-1"],
  ["1-5", "1d5"],
  ["1-8+1", "1d8+1"],
  ["10-1d4", "10-1d4"],
])("the range %s is %s", (range, dice) => {
  expect(withDiceForRange(range)).toBe(dice);
});

test("a routine's ranges are dice", () => {
  expect(routineIn("1-3/1-3/1-6")).toEqual(["1d3", "1d3", "1d6"]);
});

describe("hit points with dice", () => {
  const encounterWith = (hp) => readEncounter(readYaml(JSON.stringify({ rules: "thac0", combatants: [orc({ hp })] })));

  test.each([
    ["2d8+2", 2],
    ["45 (6d10+12)", 2],
    [45, 1],
  ])("%s are written back, in format %i", (hp, format) => {
    const written = encounterData(readEncounter(readYaml(printEncounter(encounterData(encounterWith(hp))))));
    expect(written).toMatchObject({ format, combatants: [{ hp }] });
  });

  test.each([
    ["45 (2d1)", false, 45],
    ["45 (2d1)", true, 2],
    ["12/45 (2d1)", true, 12],
    ["1d1-3", false, 1],
  ])("%s, always rolled: %s, give %i", (hp, always, expected) => {
    const { rulebook, combatants } = encounterWith(hp);
    expect(withRolledHp(rulebook, combatants[0], Random.fromSeed("1"), always).stats.get(rulebook.hp)).toBe(expected);
  });

  test("stand at their average, rounded down, until they are rolled", () => {
    const { rulebook, combatants } = encounterWith("3d8+2");
    expect(combatants[0].stats.get(rulebook.hp)).toBe(15);
  });
});

test("check names those who lack a stat that their attacks need, with any weapon", () => {
  const combatants = [
    orc(),
    { name: "A" },
    { name: "B", thac0: 19 },
    { name: "C", weapons: { X: { thac0: 9 }, Y: {} } },
  ];
  const { ok, warnings } = check({ text: JSON.stringify({ rules: "thac0", combatants }) });
  expect([ok, warnings.map(({ code }) => code)]).toEqual([true, ["lacking-stat"]]);
  expect(warnings[0].message).toMatch(/"class".*: A, C\./);
});

test("check tells those for whom a default holds from those who lack the stat, in either order", () => {
  const both = [
    { name: "Ghoul", hp: 9, hitDice: 2 },
    { name: "Bob", hp: 9 },
  ];
  for (const combatants of [both, both.toReversed()]) {
    const { warnings } = check({ text: JSON.stringify({ rules: "thac0-dungeon", combatants }) });
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringMatching(/"class".*: Bob\./)]);
  }
});
