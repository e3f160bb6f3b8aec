import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { attack, check } from "../src/api/index.js";
import { readYaml } from "../src/document/yaml.js";
import { encounterLink, readLink } from "../src/encounter/link.js";
import { readEncounter } from "../src/encounter/read-encounter.js";
import { encounterData, printEncounter } from "../src/encounter/write-encounter.js";
import { problemsOf } from "../src/problem/problem.js";
import { wholeText } from "../src/rulebook/bases.js";
import { loadRulebook } from "../src/rulebook/load.js";
import type { Rulebook } from "../src/rulebook/rulebook.js";
import { findOn, travelling } from "../src/web/rules/shelf.js";
import { scratchFolder, tohit } from "./support/command.js";

const WORLD = "format: 2\nid: world\nextends: thac0\nstats:\n  ac: 4\n  luck: 0\n";
const TABLE = "id: table\nextends: ./world.yaml # ours\nstats:\n  luck: 3\n";
const TONIGHT = '{ "id": "tonight", "extends": "table", "stats": { "hp": 7 } }';
const SHELF = [
  { title: "Our world", text: WORLD },
  { title: "Our table", text: TABLE },
];

/** One default from each rulebook of the chain. */
function defaults({ stats }: Rulebook): unknown[] {
  return ["level", "ac", "luck", "hp"].map((name) => stats.find((each) => each.name === name)?.default);
}

function refusal(work: () => unknown): string {
  try {
    work();
  } catch (error) {
    const [{ code, place }] = problemsOf(error);
    return `${code} ${place?.file ?? ""}:${place?.line}`;
  }
  return "accepted";
}

describe("a chain of one's own rulebooks", () => {
  const rulebook = loadRulebook({ text: TONIGHT }, findOn(SHELF));
  const encounter = readEncounter(readYaml("rules: x\ncombatants: [{ name: Aino }]"), { findRules: () => rulebook });

  test("is found among those stored, by id, by file name or by title", () => {
    expect(defaults(rulebook)).toEqual([1, 4, 3, 7]);
    expect(defaults(loadRulebook({ text: "extends: Our world" }, findOn(SHELF)))).toEqual([1, 4, 0, 10]);
  });

  test("travels whole in a text, an exported encounter and a link", () => {
    const exported = readEncounter(readYaml(printEncounter(encounterData(encounter))));
    const linked = readLink(encounterLink(encounter));
    const arrived = [
      loadRulebook({ text: travelling(TONIGHT, SHELF) }),
      exported.rulebook,
      linked.kind === "encounter" && linked.encounter.rulebook,
    ];
    expect(arrived.map(defaults)).toEqual(arrived.map(() => [1, 4, 3, 7]));
    expect(wholeText(exported.rulebook.source).trim()).toBe(wholeText(rulebook.source).trim());
  });

  test("is given to the library as a base", () => {
    const rules = { text: TABLE, base: { text: WORLD } };
    const request = { attacker: { thac0: 19 }, rolls: { hit: [14] } };
    expect(attack({ rules, ...request }).values.needed).toBe(15);
    expect(attack({ rules: { ...rules, base: WORLD.replace("4", "5") }, ...request }).values.needed).toBe(14);
    expect(check(rules).errors).toEqual([]);
    expect(check({ text: TABLE }).errors).toMatchObject([{ code: "unknown-base", line: 2 }]);
  });

  test("is refused where it is unclear, circular or broken, at the line to mend", () => {
    const load = (text: string, ...more: string[]) =>
      refusal(() => loadRulebook({ text }, findOn([...SHELF, ...more.map((each) => ({ title: "More", text: each }))])));
    expect(load("extends: world", WORLD)).toBe("several-bases :1");
    expect(load("id: a\nextends: b", "id: b\n\nextends: b")).toBe("extends-itself More:3");
    expect(load("extends: b", "id: b\nextends: thac0\nfalls: self.hq < 0")).toBe("unknown-stat More:3");
  });
});

test("the command follows each path from the file that has it, and a saved fight needs none of them", () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "rules"));
  writeFileSync(join(cwd, "rules/world.yaml"), WORLD);
  writeFileSync(join(cwd, "rules/table.yaml"), TABLE);
  writeFileSync(join(cwd, "tonight.yaml"), "extends: rules/table.yaml\n");
  writeFileSync(join(cwd, "cave.yaml"), "rules: tonight.yaml\ncombatants: [{ name: Aino, thac0: 19 }, { name: Orc }]");
  const run = (line: string, input?: string) => tohit(line.split(" "), { cwd, input });
  expect(run("check tonight.yaml")).toMatchObject({ status: 0, stderr: "" });
  const request = { op: "attack", rules: "tonight.yaml", attacker: { thac0: 19 }, rolls: { hit: [14] } };
  expect(run("batch", JSON.stringify(request)).stdout).toContain('"needed":15');
  expect(run("fight start cave.json cave.yaml").status).toBe(0);
  rmSync(join(cwd, "rules"), { recursive: true });
  expect(run("check tonight.yaml").stderr).toMatch(/tonight\.yaml:1:10.*table\.yaml/);
  expect(run("fight survivors cave.json").stdout).toContain("id: world");
});
