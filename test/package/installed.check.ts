import { execFileSync, spawn } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { findProgram, skipsWithout } from "../support/programs.js";

const CHECKOUT = resolve(".");
const env = { ...process.env, LC_ALL: "C.UTF-8", NODE_ENV: undefined };

const USE_OF_LIBRARY = `import { attack, Fight, type OddsAnswer, odds } from "tohit";
const answer: OddsAnswer = odds({ rules: "d12-matrix", attacker: { attack: 12 }, target: { attack: 1 } });
// @ts-expect-error The types are real: a request needs its rules.
export const wrong = () => attack({});
console.log(answer.outcomes.hit, Fight.start({ rules: "thac0", combatants: [] }).status().round);
`;

// The first has the V8 version of every Node 20, so it would accept another release's bytecode. The second has a newer one.
const OTHER_NODES = [process.versions.node === "20.19.5" ? "20.19.3" : "20.19.5", "22.22.3"];
const micromamba = findProgram("MICROMAMBA", ["micromamba"]);
const hasNoOtherNodes = skipsWithout(micromamba, "other Node releases", "Install micromamba, which fetches them.");
const nodes = mkdtempSync(join(tmpdir(), "tohit-nodes-"));
const nodeOf = (release) => join(nodes, release, "bin/node");

beforeAll(() => {
  for (const release of hasNoOtherNodes ? [] : OTHER_NODES) {
    const options = ["--quiet", "--yes", "--prefix", join(nodes, release), "--channel", "conda-forge"];
    execFileSync(micromamba ?? "micromamba", ["create", ...options, "--override-channels", `nodejs=${release}`]);
  }
});
afterAll(() => rmSync(nodes, { recursive: true, force: true }));

function tarballIn(folder) {
  execFileSync("npm", ["pack", "--silent", "--pack-destination", folder], { cwd: CHECKOUT, env });
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(".tgz")),
  );
}

describe.each([
  ["a tarball", tarballIn],
  ["a git URL", () => `git+${pathToFileURL(CHECKOUT)}`],
])("installed from %s", (_, source) => {
  const cwd = mkdtempSync(join(tmpdir(), "tohit-installed-"));
  const command = join(cwd, "node_modules/.bin/tohit");
  const run = (program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8" });
  const tool = (name) => join(CHECKOUT, "node_modules/.bin", name);

  beforeAll(() => {
    writeFileSync(join(cwd, "package.json"), '{ "private": true, "type": "module" }');
    writeFileSync(join(cwd, "use.ts"), USE_OF_LIBRARY);
    run("npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source(cwd));
  });
  afterAll(() => rmSync(cwd, { recursive: true, force: true }));

  test("it explains an attack", () => {
    const output = run(command, "attack", "d12-matrix", "Galaherne", "Orc", "--roll", "hit=3", "--roll", "damage=5");
    expect(output).toContain("Galaherne hits Orc 1 for 4 damage.");
  });

  test.skipIf(hasNoOtherNodes).each(OTHER_NODES)("it runs under Node %s, which did not build it", (release) => {
    const node = (...args) => run(nodeOf(release), ...args);
    expect(node("--version")).toBe(`v${release}\n`);
    expect(node(command, "roll", "1d6")).toMatch(/= [1-6]\b/);
    expect(
      node(command, "attack", "d12-matrix", "Galaherne", "Orc", "--roll", "hit=3", "--roll", "damage=5"),
    ).toContain("Galaherne hits Orc 1 for 4 damage.");
    expect(JSON.parse(node(command, "simulate", "thac0", "--runs", "200000", "--threads", "2", "--json")).runs).toBe(
      200_000,
    );
    const use = 'import { dice } from "tohit"; console.log(dice({ notation: "2d6" }).mean);';
    expect(node("--input-type=module", "--eval", use)).toBe("7\n");
  });

  test("it simulates with threads", () => {
    expect(JSON.parse(run(command, "simulate", "thac0", "--runs", "200000", "--threads", "2", "--json")).runs).toBe(
      200_000,
    );
  });

  test("it serves the web app", async () => {
    const server = spawn(command, ["serve", "--port", "0"], { cwd, env });
    onTestFinished(() => server.kill());
    const { value: line } = await createInterface({ input: server.stdout })[Symbol.asyncIterator]().next();
    const address = /http:\/\/127\.0\.0\.1:\d+\/?/.exec(line)[0];
    const script = /src="([^"]+\.js)"/.exec(await (await fetch(address)).text())[1];
    expect((await fetch(new URL(script, address))).status).toBe(200);
  });

  test("the library imports with its types in Node", () => {
    run(tool("tsc"), "--strict", "--module", "nodenext", "--target", "es2023", "use.ts");
    expect(run(process.execPath, "use.js")).toBe("11/12 1\n");
  });

  test("the library builds in a Vite project, without the command or the web app", () => {
    writeFileSync(join(cwd, "index.html"), '<script type="module" src="./use.ts"></script>');
    run(tool("vite"), "build", "--logLevel", "error");
    const scripts = readdirSync(join(cwd, "dist/assets")).map((name) =>
      readFileSync(join(cwd, "dist/assets", name), "utf8"),
    );
    expect(scripts.join()).toContain("Needs {needed} or less");
    expect(scripts.join()).not.toMatch(/["'`]node:|commander|preact|indexedDB|browser-external/);
  });

  test("the example of a chat bot runs", () => {
    copyFileSync(join(cwd, "node_modules/tohit/examples/chat-bot.js"), join(cwd, "bot.js"));
    expect(execFileSync(process.execPath, ["bot.js"], { cwd, env, encoding: "utf8", input: "!odds 2d6\n" })).toContain(
      "mean 7",
    );
  });
});
