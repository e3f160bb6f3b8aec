import { expect, test } from "vitest";
import { placedRefusals } from "../../test/support/files.js";
import { readYaml } from "../document/yaml.js";
import { readEncounter } from "./read-encounter.js";
import { encounterData } from "./write-encounter.js";

const read = (...entries: string[]) =>
  readEncounter(readYaml(`rules: thac0\ncombatants:\n${entries.map((entry) => `  - { ${entry} }\n`).join("")}`));
const combatants = (...entries: string[]) => encounterData(read(...entries)).combatants;

test("a count is written out, and those who name no side are a side of their own", () => {
  expect(combatants("name: Orc, count: 2", "name: Wolf, count: 1")).toEqual([
    { name: "Orc 1", side: "Orc" },
    { name: "Orc 2", side: "Orc" },
    { name: "Wolf", side: "Wolf" },
  ]);
});

test("keys, sides and values are read as people write them", () => {
  expect(
    combatants("Name: A, Side: Old Foes, Hit dice: 3+1, class: Magic User", "name: B, side: old-foes, hidden: tak"),
  ).toEqual([
    { name: "A", side: "Old Foes", hitDice: 3, hitDiceBonus: 1, class: "magic-user" },
    { name: "B", side: "Old Foes", hidden: true },
  ]);
});

test("the first weapon is in hand unless another is named", () => {
  const weapons = "weapons: { Axe: { damage: 1k8 }, Long bow: }";
  const wielded = combatants(`name: A, ${weapons}`, `name: B, wields: longbow, ${weapons}`).map(({ wields }) => wields);
  expect(wielded).toEqual(["Axe", "Long bow"]);
});

test("with only its full hit points given, a combatant is unhurt", () => {
  expect(combatants("name: A, fullHp: 24", "name: B, fullHp: 24, hp: 5").map(({ hp }) => hp)).toEqual([24, 5]);
});

test("every mistake of every combatant is reported at once", () => {
  const refusals = placedRefusals(() =>
    read(
      "name: A, hp: x, count: 0, hidden: maybe, levle: 3, wields: Axe",
      "name: B, weapons: { Axe: { hp: 3 }, Bow: { damage: 1-6 } }",
      "name: C, class: halfling, level: 9",
      "side: foes",
      "name: D, count: 2",
      "name: D 2",
    ),
  );
  expect(refusals.map((refusal) => refusal.replace(/:.*/, ""))).toEqual([
    "expected-number-value 3",
    "bad-count 3",
    "expected-yes-no 3",
    "unknown-stat 3",
    "unknown-weapon 3",
    "weapon-sets-hp 4",
    "range-for-dice 4",
    "rule-says 5",
    "missing-key 6",
    "repeated-combatant 8",
  ]);
});

test("the number of combatants is bounded over all entries", () => {
  expect(placedRefusals(() => read("name: A, count: 5000", "name: B"))).toEqual(["too-many-combatants 4:5"]);
});

test("an encounter can't read a file unless its caller lets it", () => {
  expect(placedRefusals(() => readEncounter(readYaml("rules: ./rules.yaml")))).toEqual(["unknown-rules 1:8"]);
});
