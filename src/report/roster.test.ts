import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { awkwardEncounter } from "../../test/support/encounters.js";
import { read } from "../../test/support/rosters.js";
import { readYaml } from "../document/yaml.js";
import { BUNDLED_ENCOUNTERS } from "../encounter/bundled.js";
import type { Encounter } from "../encounter/encounter.js";
import { readEncounter } from "../encounter/read-encounter.js";
import { combatantData } from "../encounter/write-encounter.js";
import { allSynonyms } from "./embedded.js";
import { rosterCsv } from "./roster.js";

async function expectRoundTrip(encounter: Encounter, csv = rosterCsv(encounter)): Promise<void> {
  const { rulebook, rulings, combatants } = encounter;
  const imported = await read(Buffer.from(csv), { rulebook, rulings, synonyms: allSynonyms });
  expect(imported.errors).toEqual([]);
  expect(imported.encounter?.combatants.map(combatantData)).toEqual(combatants.map(combatantData));
}

test.each([...BUNDLED_ENCOUNTERS])("the example %s imports as it was exported", async (_, { text }) => {
  await expectRoundTrip(readEncounter(readYaml(text)));
});

test("so does any encounter", async () => {
  await fc.assert(fc.asyncProperty(awkwardEncounter, (text) => expectRoundTrip(readEncounter(readYaml(text)))));
});

test("the layout is frozen, with formula-like text guarded and negative numbers left alone", async () => {
  const encounter = readEncounter(
    readYaml(`
      rules: thac0
      combatants:
        - { name: Aino, side: heroes, hp: 9, fullHp: 24, wields: Bow, weapons: { Sword: { ac: -1 }, Bow: { damage: 1d6 } } }
        - { name: =1+1, side: "@foes", count: 2, hitDice: 3+1, hidden: true, notes: "'- big, \\"green\\"" }`),
  );
  const frozen = readFileSync("test/fixtures/rosters/exported.csv", "utf8");
  expect(`${rosterCsv(encounter)}\n`).toBe(frozen);
  await expectRoundTrip(encounter, frozen);
});
