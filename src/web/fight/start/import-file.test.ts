import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { fightsIn } from "./import-file.js";

vi.mock("../../shell/packs.js", () => ({ loadSynonyms: async () => undefined }));
vi.mock("../../shell/voice.js", () => ({ voice: { peek: () => ({ language: "en" }) } }));

const fixture = (path: string) => readFileSync(`test/fixtures/${path}`);
const FIGHT = fixture("formats/fight-1.json").toString();
const importing = (files: Record<string, string | Buffer>) =>
  fightsIn(Object.entries(files).map(([name, content]) => new File([content], name)));

test("a fight opens whatever the order of its keys", async () => {
  const sorted = Object.fromEntries(Object.entries(JSON.parse(FIGHT)).sort(([a], [b]) => a.localeCompare(b)));
  expect(await importing({ "a.json": JSON.stringify(sorted, undefined, 2) })).toHaveLength(1);
});

test("an encounter takes its rulebook from the files chosen with it", async () => {
  const files = { "a.yaml": "rules: own.yaml\ncombatants: [{ name: A }]", "own.yaml": "id: own\nextends: thac0" };
  expect((await importing(files))[0]?.rulebook.id).toBe("own");
});

test.each([
  ["rosters/clean.csv", "roster"],
  ["rosters/campaign.xlsx", "roster"],
  ["formats/rulebook-1.thac0.yaml", "rulebook"],
])("%s is called a %s", async (path, kind) => {
  const problems = [{ code: "wrong-kind", args: { kind }, within: ["file"] }];
  await expect(importing({ file: fixture(path) })).rejects.toMatchObject({ problems });
});

test("of several files, each bad one is named", async () => {
  const files = { "a.json": FIGHT, "b.json": FIGHT.slice(0, -50), "c.json": FIGHT, "d.txt": "Hello" };
  await expect(importing(files)).rejects.toMatchObject({
    problems: [
      { code: "damaged-fight", within: ["b.json"] },
      { code: "nothing-to-import", within: ["d.txt"] },
    ],
  });
});
