import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { lstatSync, readdirSync, readFileSync, symlinkSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Fight } from "../src/api/fight.js";
import { launch, MAIN, scratchFolder, tohit } from "./support/command.js";

const ENCOUNTER = {
  rules: "d12-matrix",
  combatants: [
    { name: "Troll", hp: 9000, attack: 5 },
    { name: "Hero", attack: 5 },
  ],
};

function savedFight() {
  const folder = scratchFolder();
  const file = join(folder, "night.json");
  writeFileSync(file, Fight.start(ENCOUNTER).save());
  return { folder, file, wound: ["fight", "damage", file, "1", "Troll"] };
}

/** The troll's. Its place in the order depends on the initiative that was rolled. */
const hpIn = (file) =>
  Fight.open(readFileSync(file, "utf8"))
    .status()
    .combatants.find(({ name }) => name === "Troll").hp;

test("a fight whose input ends at a choice is saved there, and one that lacks a die is left as it was", () => {
  const file = join(scratchFolder(), "night.json");
  const rules = readFileSync(new URL("fixtures/games/stormcallers.yaml", import.meta.url), "utf8");
  const combatants = ["Troll", "Hero"].map((name) => ({ name, hp: 9, element: "fire" }));
  const saved = Fight.start({ rules, combatants }).save();
  writeFileSync(file, saved);
  const bolt = (input) => tohit(["fight", "attack", file, "Troll", "--by", "Hero", "--ask"], { input });
  expect([bolt("").status, readFileSync(file, "utf8")]).toEqual([2, saved]);
  expect(bolt("3\n").stdout).toContain("Second?");
  for (const answer of ["no", "no"]) tohit(["fight", "answer", file, answer]);
  expect(hpIn(file)).toBe(6);
});

test("commands at the same moment all take effect", async () => {
  const { folder, file, wound } = savedFight();
  const statuses = await Promise.all(Array.from({ length: 12 }, async () => (await once(launch(wound), "exit"))[0]));
  expect([statuses, hpIn(file), readdirSync(folder)]).toEqual([new Array(12).fill(0), 8988, ["night.json"]]);
});

// KILLS=300 makes a long run of it.
test("a command that is killed while it holds the file leaves the fight with its event or without", {
  timeout: 900_000,
}, async () => {
  const { folder, file, wound } = savedFight();
  for (let round = 0; round < Number(process.env.KILLS ?? 15); round++) {
    const before = hpIn(file);
    const command = launch(wound);
    const watcher = watch(folder).once("change", () => setTimeout(() => command.kill("SIGKILL"), (round * 37) % 200));
    await once(command, "exit");
    watcher.close();
    expect([before, before - 1]).toContain(hpIn(file));
  }
  expect([tohit(wound).status, readdirSync(folder)]).toEqual([0, ["night.json"]]);
});

test.skipIf(process.platform === "win32")("a write that runs out of room changes nothing", () => {
  const { folder, file, wound } = savedFight();
  const script = `trap '' XFSZ; ulimit -f 2; exec "$@"`;
  const { status, stderr } = spawnSync("sh", ["-c", script, "sh", process.execPath, MAIN, ...wound], {
    encoding: "utf8",
  });
  expect([status, stderr, hpIn(file), readdirSync(folder)]).toEqual([
    2,
    expect.stringContaining(file),
    9000,
    ["night.json"],
  ]);
});

test.skipIf(process.platform === "win32")("a link to a fight stays a link", () => {
  const { folder, file } = savedFight();
  const link = join(folder, "link.json");
  symlinkSync(file, link);
  tohit(["fight", "damage", link, "1", "Troll"]);
  expect([lstatSync(link).isSymbolicLink(), hpIn(file)]).toEqual([true, 8999]);
});

describe("a file is refused and left untouched", () => {
  test.each([
    ["when it is cut short", (text) => text.slice(0, -30), "damaged"],
    ["when an event is mangled", (text) => text.replace('"kind":"round"', '"kind":"ruond"'), "damaged"],
    ["when a stat is mangled", (text) => text.replace('"hp":9000', '"hp":"many"'), "damaged"],
    ["when it is newer", (text) => text.replace(/"format":\d+/, '"format":99'), "Update tohit"],
    ["when it is something else", () => "rules: thac0\n", "not a saved tohit fight"],
  ])("%s", (_, spoil, message) => {
    const { file, wound } = savedFight();
    const text = spoil(readFileSync(file, "utf8"));
    writeFileSync(file, text);
    expect(tohit(wound)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(readFileSync(file, "utf8")).toBe(text);
  });

  test("when a new fight would replace it", () => {
    const { file } = savedFight();
    expect([tohit(["fight", "start", file, "thac0"]).status, hpIn(file)]).toEqual([2, 9000]);
  });
});

test("a fight keeps its own rules when the rulebook's file changes", () => {
  const cwd = scratchFolder();
  const rules = (needed) =>
    writeFileSync(
      join(cwd, "rules.yaml"),
      `extends: d12-matrix\nactions: { attack: { steps: { needed: ${needed} } } }`,
    );
  rules(11);
  writeFileSync(join(cwd, "e.json"), JSON.stringify({ ...ENCOUNTER, rules: "rules.yaml" }));
  tohit(["fight", "start", "f.json", "e.json"], { cwd });
  rules(1);
  expect(tohit(["fight", "attack", "f.json", "Hero"], { cwd }).stdout).toContain("Needs 11 or less");
});

test.each([
  [["set", "Troll", "hp=9", "hp=3"], '"hp" is given twice'],
  [["initiative", "Troll=1", "Troll=2"], '"Troll" is given twice'],
  [["add", "Bob", "--from", "d12-matrix"], "too many arguments"],
  [["weapon", "Hero", "Axe", "damage=1d8", "--remove"], "too many arguments"],
  [["log", "--round", "last"], "There is no round last."],
])("no word of a command is passed over: %j", ([verb, ...words], message) => {
  const { status, stderr } = tohit(["fight", verb, savedFight().file, ...words]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("set reads a combatant's own keys as an encounter does", () => {
  const { stdout } = tohit(["fight", "set", savedFight().file, "Hero", "Full HP=12", "hidden=", "--json"]);
  expect(JSON.parse(stdout).combatants[1]).toMatchObject({ fullHp: 12, hidden: false });
});
