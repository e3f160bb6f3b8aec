import fc from "fast-check";
import { expect, test } from "vitest";
import { awkwardEncounter } from "../../test/support/encounters.js";
import { readYaml } from "../document/yaml.js";
import { BUNDLED_ENCOUNTERS } from "./bundled.js";
import type { Encounter } from "./encounter.js";
import { readEncounter } from "./read-encounter.js";
import { countedData, encounterData, printEncounter } from "./write-encounter.js";

const read = (text: string) => readEncounter(readYaml(text));

function expectRoundTrip(encounter: Encounter): void {
  const data = encounterData(encounter);
  expect(encounterData(read(printEncounter(data)))).toEqual(data);
  expect(encounterData(read(JSON.stringify(data)))).toEqual(data);
}

test.each([...BUNDLED_ENCOUNTERS])("the example %s reads back as it was printed", (_, { text }) => {
  expectRoundTrip(read(text));
});

test("so does any encounter", () => {
  fc.assert(fc.property(awkwardEncounter, (text) => expectRoundTrip(read(text))));
});

test("numbered combatants are counted again only while they are alike", () => {
  const { combatants } = read(`
    rules: thac0
    combatants:
      - { name: Orc, side: foes, count: 2, hp: 5 }
      - { name: Orc 3, side: foes, hp: 4 }
      - { name: Wolf 1, side: foes }`);
  expect(countedData(combatants)).toEqual([
    { name: "Orc", side: "foes", count: 2, hp: 5 },
    { name: "Orc 3", side: "foes", hp: 4 },
    { name: "Wolf 1", side: "foes" },
  ]);
});
