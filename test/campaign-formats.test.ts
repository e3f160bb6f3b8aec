import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { restoring } from "../src/campaign/bin.js";
import { type Campaign, encounterWith, type Meeting } from "../src/campaign/campaign.js";
import { readCampaign } from "../src/campaign/file.js";
import { countedData } from "../src/encounter/write-encounter.js";
import { parseBackup } from "../src/web/storage/backup-file.js";

// The file is frozen as a release wrote it. If it stops opening, mend the code, never the file.
const backup = parseBackup(readFileSync("test/fixtures/formats/backup-1.json", "utf8"));
const [coast, salt] = backup.campaigns.map(({ campaign }) => readCampaign(campaign)) as [Campaign, Campaign];

test("a campaign of format 1 gives its prepared encounter, with the party as it was left", () => {
  const { title, party, rulings, combatants } = encounterWith(coast, coast.encounters[0] as Meeting);
  expect([title, party, rulings[0]]).toEqual(["Ambush", "company", "cyclopedia"]);
  expect(countedData(combatants)).toMatchObject([
    { name: "Aino", side: "company", hp: 15, fullHp: 24, wields: "Longbow" },
    { name: "Ilmari", cures: 0, full: { cures: 2 }, conditions: ["Cursed"] },
    { name: "Hobgoblin", side: "monsters", count: 2, hp: "1d8+1", notes: "Treasure: D" },
    { name: "Ogre", hp: "4d8+1", hidden: true },
    { name: "Mule", side: "company", hp: 9 },
  ]);
});

test("a campaign of format 1 keeps its bin, its own rules and its cards", () => {
  const { bestiary, encounters } = coast.bin.reduce((campaign, { id }) => restoring(campaign, id), coast);
  expect([bestiary.at(-1)?.name, encounters.length]).toEqual(["Mule", 2]);
  const { rulebook, piles = {} } = encounterWith(salt, { title: "", groups: [], rollsHp: false });
  expect(rulebook.id).toBe("house");
  expect(Object.values(piles)).toEqual([{ hands: { Leonor: ["KH", "2C"], "": ["9S"] }, discards: ["3D"] }]);
});
