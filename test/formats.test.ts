import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as library from "../src/api/index.js";
import { tohit } from "./support/command.js";

// These files are frozen as a release wrote them. If one stops opening, mend the code, never the file.
const FOLDER = "test/fixtures/formats";
const read = (name) => readFileSync(`${FOLDER}/${name}`, "utf8");

test.each(readdirSync(FOLDER).filter((name) => name.startsWith("rulebook-")))(
  "%s loads, and its examples hold",
  (name) => {
    const { errors, warnings, examples } = library.check({ text: read(name) });
    expect([errors, warnings, examples.length > 0]).toEqual([[], [], true]);
  },
);

test("an encounter of format 1 gives its weapon in hand and that weapon's state", () => {
  const args = [
    "attack",
    `${FOLDER}/encounter-1.yaml`,
    "Leonor",
    "Henchman 2",
    "--roll",
    "attackCard=KH",
    "--roll",
    "defenceCard=2C",
    "--json",
  ];
  // A king of hearts counts its face by the ruling. A Gatling's decisive wound is 10, and the house rule adds 1.
  expect(JSON.parse(tohit(args).stdout).changes).toMatchObject({
    attacker: { hp: 20, shotsSpent: 3 },
    target: { hp: 19 },
  });
});

test("an encounter of format 2 has hit points with dice, rolled for each copy where no number is given", () => {
  const [ogre, hurt, ...orcs] = library.Fight.start(read("encounter-2.yaml"), { seed: "1" })
    .status()
    .combatants.toSorted((a, b) => b.fullHp - a.fullHp || b.hp - a.hp);
  expect([ogre, hurt]).toMatchObject([
    { hp: 45, fullHp: 45 },
    { hp: 12, fullHp: 45 },
  ]);
  expect(orcs.every(({ hp, fullHp }) => hp === fullHp && hp >= 4 && hp <= 18)).toBe(true);
  expect(new Set(orcs.map(({ hp }) => hp)).size).toBeGreaterThan(5);
});

const SEEDED = read("seeded-fights-1.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(SEEDED)(
  "a seed gives the fight in $encounter.rules that it gave in the first release",
  ({ encounter, turns }) => {
    const fight = library.Fight.start(encounter, { seed: "evening" });
    const played = turns.map((_, at) => {
      if (at > 0) fight.perform({ do: "next" });
      if (fight.suggest()) fight.perform(fight.suggest());
      const { round, current, combatants } = fight.status();
      return `${round} ${current}: ${combatants.map(({ hp }) => hp).join(" ")}`;
    });
    expect(played).toEqual(turns);
  },
);

test("an encounter of format 2 has its party, conditions, full stats, cards and a chain of rulebooks", () => {
  const fight = library.Fight.start(read("encounter-2.whole-turns.yaml"));
  fight.perform({ do: "rest", who: ["Leonor"] });
  const hexed = { name: "hexed", ends: { round: 2, turnOf: "Leonor", at: "end" } };
  expect(fight.status().combatants).toMatchObject([
    { hand: ["2C", "9S", "4H", "QD"], conditions: [{ name: "Drunk" }, hexed] },
    { hand: ["KC", "3C", "AH", "2D"], stats: { charms: 4 } },
  ]);
  expect(fight.survivors()).toMatchObject({
    party: "heroes",
    combatants: [{ conditions: ["Drunk", { remembers: { might: 3 } }] }, {}],
    cards: { fortune: { discards: ["JOKER"] } },
  });
});

describe("a saved fight of format 1", () => {
  const open = () => library.Fight.open(read("fight-1.json"));
  const hitPoints = (fight) => Object.fromEntries(fight.status().combatants.map(({ name, hp }) => [name, hp]));

  test("stands as it was left", () => {
    expect(open().status()).toMatchObject({ round: 2, current: "Dog", rulings: { offSuit: "face", reloadTurns: 2 } });
    expect(hitPoints(open())).toEqual({ Dog: 5, Leonor: 24, "Henchman 1": 19, "Henchman 2": 21 });
    expect(open().log()).toContain("Correction: Leonor wounds Henchman 2 for 9 damage.");
  });

  test("goes on: its condition ends, and its gun has kept its shots", () => {
    const fight = open();
    expect(fight.perform({ do: "next" })).toContain("Henchman 1 loses a condition: Dazed.");
    fight.perform({ do: "wield", who: "Leonor", weapon: "Gun" });
    expect(fight.status().combatants[1].stats).toMatchObject({ shotsSpent: 4, broken: false });
  });

  test("redoes, and undoes to its start", () => {
    const fight = open();
    fight.redo();
    expect(hitPoints(fight).Dog).toBe(4);
    while (fight.undo());
    expect(hitPoints(fight)).toEqual({ Leonor: 20, "Henchman 1": 30, "Henchman 2": 30, Spy: 5 });
  });
});

describe("a saved fight of format 2", () => {
  const open = () => library.Fight.open(read("fight-2.json"));
  const one = (fight, name) => fight.status().combatants.find((each) => each.name === name);

  test("reopens at its question, and goes on with the dice that were thrown", () => {
    const fight = open();
    expect(fight.status().question).toEqual({ kind: "choice", who: ["Knight"], name: "smite", options: [true, false] });
    fight.perform({ do: "answer", choices: { smite: true } });
    fight.perform({ do: "answer", rolls: [["damage", [5]]] });
    fight.perform({ do: "answer", rolls: [["smiteDamage", [3, 4]]] });
    // The fireball left it with 70, and the blow is 5 + 4 and 3 + 4.
    expect(one(fight, "Troll")).toMatchObject({ hp: 54, conditions: [{ name: "poisoned" }] });
    expect(one(fight, "Knight").stats.smites).toBe(1);
  });

  test("undoes to its start", () => {
    const fight = open();
    while (fight.undo());
    expect(fight.status().begun).toBe(false);
    expect([one(fight, "Troll").hp, one(fight, "Mage").stats.fireballs]).toEqual([84, 1]);
  });
});

test("the library exports what it has promised, and nothing by accident", () => {
  const functions = [
    "attack",
    "balance",
    "check",
    "dice",
    "duel",
    "importRoster",
    "odds",
    "roll",
    "rules",
    "simulate",
    "sweep",
  ];
  expect(Object.keys(library).sort()).toEqual(["Fight", "TohitError", ...functions]);
});
