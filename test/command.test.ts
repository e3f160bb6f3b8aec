import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, test } from "vitest";
import { launch, MAIN, scratchFolder, tohit } from "./support/command.js";

const json = (args, options) => JSON.parse(tohit([...args, "--json"], options).stdout);

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return { cwd };
}

describe("attack", () => {
  const SWORD = ["attack", "d12-matrix", "Galaherne", "Orc 1"];

  test("takes real dice by option, or by prompt with a second try after a slip", () => {
    expect(json([...SWORD, "--roll", "hit=3", "--roll", "damage=5"])).toMatchObject({
      outcome: "hit",
      lost: { target: 4 },
    });
    const { stdout, stderr } = tohit([...SWORD, "--ask"], { input: "13\n3\n5\n" });
    expect(stderr).toContain("A d12 can't show 13");
    expect(stdout).toContain("Galaherne hits Orc 1 for 4 damage.");
  });

  test("says in a burst whom each card is for", () => {
    const burst = [
      "attack",
      "fortune-cards",
      "Baron",
      "Leonor",
      "Mastiff",
      "--set",
      "attacker.weapon=gatling",
      "--ask",
    ];
    const { stderr } = tohit(burst, { input: "KC\n2C\n3C\n4C\n" });
    expect(stderr).toMatch(/Attacker's card → Leonor > KC\n.*\nAttacker's card → Mastiff > 3C/);
  });

  test("takes neither the target nor the attacker for the ally", () => {
    const encounter = "rules: fortune-cards\ncombatants: [{ name: A, side: us, count: 3, weapon: knife }]";
    const fumble = ["attackCard=2H", "defenceCard=KC", "fumbleCard=5H"].flatMap((roll) => ["--roll", roll]);
    const strike = (...more) =>
      json(["attack", "e.yaml", "A 1", "A 2", ...fumble, ...more], folderWith({ "e.yaml": encounter }));
    expect(strike().explanation).toContain("A 3: Health 5 → 4");
    expect(strike("--ally", "A 1").lost).toEqual({ attacker: 1, target: 0, ally: 0 });
  });

  test("prints a seed that replays it", () => {
    const first = tohit(SWORD).stdout;
    expect(tohit([...SWORD, "--seed", /Seed: (\S+)/.exec(first)[1]]).stdout).toBe(first);
  });

  test("takes the situation, rulings and stats from --set", () => {
    const set = ["fromBehind", "table=linear", "target.ac=-9", "target.shield=2"].flatMap((each) => ["--set", each]);
    // A fighter of level 4 has 17; from behind, the armour class is −9 + 2.
    expect(json(["attack", "thac0", "Aino", "Ogre", ...set]).values.needed).toBe(24);
  });

  test("finds a rulebook beside its encounter", () => {
    const { cwd } = folderWith({
      "rules.yaml": "extends: d12-matrix\nactions: { attack: { steps: { needed: 12 } } }",
      "fight.yaml": "rules: rules.yaml\ncombatants: [{ name: A, attack: 1 }, { name: B, attack: 1 }]",
    });
    expect(json(["odds", join(cwd, "fight.yaml"), "A", "B"]).outcomes).toEqual({ hit: "1" });
  });

  test("speaks the language of the locale", () => {
    const { stdout } = tohit(["roll", "1d20"], { env: { LANG: "pl_PL.UTF-8" } });
    expect(stdout).toContain("1k20");
  });
});

test("odds name a ruling that the rulebook marks as main", () => {
  const { stdout } = tohit(["odds", "fortune-cards", "Leonor", "Baron", "--set", "offSuit=face"]);
  expect(stdout).toContain("A card of another suit: Counts its number");
});

test("dice may start with a minus and come as several words", () => {
  expect(json(["odds", "-1d4", "+", "2"])).toMatchObject({ min: -2, max: 1, mean: "-1/2" });
});

test("only certainty is printed as 0% or 100%", () => {
  const rows = tohit(["odds", "8d6"])
    .stdout.split("\n")
    .map((line) => line.trim().split(/\s+/));
  expect(rows.find(([total]) => total === "8").slice(0, 3)).toEqual(["8", "<0.1%", "100%"]);
  expect(rows.find(([total]) => total === "9").slice(0, 3)).toEqual(["9", "<0.1%", ">99.9%"]);
});

describe("bad input exits with 2, and says where and why", () => {
  const entry = (stats) =>
    `rules: attack-defence\ncombatants:\n  - { name: A, class: bard }\n  - { name: B, ${stats} }\n`;

  test.each([
    ["a misspelt stat", entry("sheild: 2"), /^e\.yaml:4:16: B: .*"sheild".*Did you mean "shield"\?/],
    ["a level off the table", entry("level: 21"), /^e\.yaml:4:23: B › level: .*from 1 to 20/],
    ["broken dice", entry("damage: 2d6+"), /^e\.yaml:4:28: B › damage: "2d6\+" ends too early/],
    ["broken YAML", "rules: thac0\ncombatants:\n\t- name: A\n", /^e\.yaml:3:1: .*tabs/],
    ["a later format", `format: 99\n${entry("")}`, /^e\.yaml:1:9: .*Update tohit/],
  ])("%s", (_, text, message) => {
    const result = tohit(["attack", "e.yaml", "A", "B"], folderWith({ "e.yaml": text }));
    expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });

  test.each([
    [["atack"], 'Did you mean "attack"?'],
    [["attack", "nowhere.yaml", "A", "B"], "no such file"],
    [["attack", "thac0", "Aino", "Ogr"], 'Did you mean "Ogre"?'],
    [
      ["attack", "fortune-cards", "Leonor", "Baron", "--roll", "attackCard=KC", "--roll", "defenceCard=KC"],
      "K♣ (KC) was given twice",
    ],
    [["attack", "d12-matrix", "Galaherne", "Orc", "--ask"], "The input ended"],
    [["roll", "1d6", "--lang", "de"], "en, pl, fr, fi, ru, pt"],
    [["odds", "2d6", "--set", "modifier=1"], "Give either dice"],
    [["odds", "10000d1000"], "tohit simulate"],
  ])("%j", (args, message) => {
    const { status, stderr } = tohit(args, { input: "" });
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test("terminal escapes in a name are shown as text", () => {
  const options = folderWith({
    "e.yaml": 'rules: armour-tiers\ncombatants: [{ name: "A\\e[2J\\x9b1m" }, { name: B }]',
  });
  for (const format of [[], ["--json"]]) {
    const { status, stdout } = tohit(["attack", "e.yaml", "B", "A\u001b[2J\u009b1m", ...format], options);
    expect([status, stdout.includes("\u001b"), stdout.includes("\u009b")]).toEqual([0, false, false]);
  }
});

test("every command has help with an example", () => {
  const commands = [
    ...tohit(["--help"])
      .stdout.split("Commands:")[1]
      .split("Example")[0]
      .matchAll(/^ {2}(?!help)([a-z]+)/gm),
  ].map(([, name]) => name);
  expect(commands).toEqual(
    expect.arrayContaining([
      "serve",
      "roll",
      "odds",
      "attack",
      "duel",
      "simulate",
      "sweep",
      "fight",
      "import",
      "rules",
      "check",
      "init",
      "batch",
    ]),
  );
  for (const name of commands) expect(tohit([name, "--help"]).stdout, name).toMatch(/Example:\n.*tohit/);
});

describe("batch", () => {
  test("answers each line before it gets the next, and goes on after a bad one", async () => {
    const batch = launch(["batch"]);
    const answers = createInterface({ input: batch.stdout })[Symbol.asyncIterator]();
    const ask = async (line) => {
      batch.stdin.write(`${line}\n`);
      return JSON.parse((await answers.next()).value);
    };
    expect(await ask('{"id":{"n":1},"op":"roll","notation":"2d6","faces":[4,3]}')).toMatchObject({
      id: { n: 1 },
      total: 7,
    });
    expect((await ask("{nonsense")).error.code).toBe("bad-request");
    expect((await ask(`"${"x".repeat(3_000_000)}"`)).error.code).toBe("request-too-long");
    expect(await ask('{"id":7,"op":"atack"}')).toMatchObject({ id: 7, error: { code: "unknown-op" } });
    expect((await ask('{"op":"roll","notation":"d6","face":[1]}')).error.message).toContain('Did you mean "faces"?');
    expect((await ask('{"op":"odds","rules":"thac0","attacker":{"constructor":1}}')).error.code).toBe("unknown-stat");
    batch.stdin.end();
    expect((await once(batch, "exit"))[0]).toBe(0);
  });

  test("gives state that a bot can carry on", () => {
    const ask = (request) => JSON.parse(tohit(["batch"], { input: JSON.stringify(request) }).stdout);
    const shot = {
      op: "attack",
      rules: "fortune-cards",
      attacker: { weapon: "musket" },
      rolls: { attackCard: ["2H"], defenceCard: ["2C"] },
    };
    const attacker = { ...shot.attacker, ...ask(shot).changes.attacker };
    expect(ask({ ...shot, attacker }).error.message).toContain("reload");
    expect(ask({ op: "attack", rules: "fortune-cards", action: "reload", attacker }).changes.attacker.shotsSpent).toBe(
      0,
    );
  });

  test.skipIf(process.platform === "win32")("ends quietly when its reader leaves", () => {
    const pipeline = `yes '{"op":"roll","notation":"d6"}' | "${process.execPath}" "${MAIN}" batch | head -1`;
    expect(spawnSync("sh", ["-c", pipeline], { encoding: "utf8" })).toMatchObject({
      stderr: "",
      stdout: expect.stringContaining("total"),
    });
  });
});
