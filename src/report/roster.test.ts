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
import { SYSTEMS } from "../rulebook/built-in.js";
import { labelOf, wordLabel } from "../rulebook/phrases.js";
import { toCsv } from "./csv.js";
import { allSynonyms, voiceOf } from "./embedded.js";
import { rosterCsv, rosterTable } from "./roster.js";
import { phraseText } from "./wording.js";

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

test.each(["pl", "fr", "fi", "ru", "pt"] as const)("so does each system's under its labels in %s", async (language) => {
  const voice = voiceOf(language);
  for (const id of SYSTEMS.keys()) {
    const encounter = readEncounter(readYaml(BUNDLED_ENCOUNTERS.get(id)?.text ?? ""));
    const { rulebook } = encounter;
    const [headings = [], ...rows] = rosterTable(encounter).map((row) => row.map(String));
    const fields = headings.map((heading) => rulebook.stats.find(({ name }) => name === heading));
    const labels = fields.map((field, at) => (field ? phraseText(voice, labelOf(rulebook, field.key)) : headings[at]));
    const translate = (cell: string, at: number): string =>
      cell && fields[at]?.type.kind === "word" ? phraseText(voice, wordLabel(rulebook, cell, fields[at].key)) : cell;
    expect(labels).not.toContain("Hit points");
    await expectRoundTrip(encounter, toCsv([labels.map(String), ...rows.map((row) => row.map(translate))]));
  }
});

test.each(["en", "pl", "fr", "fi", "ru", "pt"] as const)(
  "and so does an export that is headed in %s",
  async (language) => {
    for (const { text } of BUNDLED_ENCOUNTERS.values()) {
      const encounter = readEncounter(readYaml(text));
      const csv = rosterCsv(encounter, voiceOf(language));
      expect(csv).not.toMatch(/^name,|,side,|,hp,/);
      await expectRoundTrip(encounter, csv);
    }
  },
);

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
