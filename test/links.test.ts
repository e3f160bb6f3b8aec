// Links of format 1, as the first release made them. They are out in the world: never make the fixture anew.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { forecastAttack } from "../src/api/question/forecasts.js";
import { readQuestion } from "../src/api/question/read-question.js";
import { readLink } from "../src/encounter/link.js";
import { encounterData } from "../src/encounter/write-encounter.js";

const LINKS = JSON.parse(readFileSync("test/fixtures/links-1.json", "utf8"));

test("an encounter", () => {
  expect(encounterData(readLink(LINKS.encounter).encounter)).toMatchObject({
    title: "Orcs at the ford",
    rules: "d12-matrix",
    rulings: { simultaneous: true },
    combatants: [
      { name: "Maëlis", hp: 7, fullHp: 11, weapons: { Spear: { damage: "1d8" } }, wields: "Sling" },
      { name: "Orc", side: "foes", attack: 3 },
    ],
  });
});

test("an encounter with its own rules, and those rules alone", () => {
  const { rulebook, combatants } = readLink(LINKS.encounterWithRules).encounter;
  expect(combatants.map(({ name, hidden }) => [name, hidden])).toEqual([
    ["Heads", false],
    ["Tails 1", true],
    ["Tails 2", true],
  ]);
  expect(rulebook.id).toBe("coin-toss");
  expect(readLink(LINKS.rulebook).text).toBe(rulebook.source.text);
});

test("a question", () => {
  const question = readQuestion(readLink(LINKS.odds).question, () => undefined);
  expect(question).toMatchObject({
    ...{ reading: "atLeast", measure: "fell", runs: 1000, targets: "weakest", seed: "mint" },
    rows: { name: "attacker.luck", values: "0..2" },
    pin: { lineup: { rules: "d12-matrix", situation: { modifier: "1" } }, runs: 1000, targets: "weakest" },
  });
  // 1d4 + 1 must pass 2.
  expect(forecastAttack(question.lineup).hits).toEqual({ numerator: 3n, denominator: 4n });
});

test("a question about dice", () => {
  expect(readQuestion(readLink(LINKS.dice).question, () => undefined)).toMatchObject({
    subject: "dice",
    dice: ["2d6", "1d12"],
  });
});

test("a question of format 2", () => {
  const { link } = JSON.parse(readFileSync("test/fixtures/question-2.json", "utf8"));
  expect(readQuestion(readLink(link).question, () => undefined)).toMatchObject({
    lineup: {
      party: "foes",
      cast: [
        { stats: { hp: "4" }, fullHp: "9", wields: "Bow", weapons: [{ edits: { damage: "2d4" } }, {}] },
        { hidden: true },
      ],
    },
    pin: { lineup: { party: "heroes" }, runs: 1000, targets: "random", seed: "mint" },
  });
});
