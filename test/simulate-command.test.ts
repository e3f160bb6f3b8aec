import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { simulate } from "../src/api/simulate.js";

const ROOT = resolve(import.meta.dirname, "..");
const COMMAND = process.env.TOHIT_COMMAND ?? join(ROOT, "dist/cli/main.js");
const folder = mkdtempSync(join(tmpdir(), "tohit-simulate-"));
afterAll(() => rmSync(folder, { recursive: true }));

const commandLine = (words: string): string[] => [COMMAND, "simulate", ...words.split(" "), "--lang", "en"];
const run = (words: string) => spawnSync(process.execPath, commandLine(words), { cwd: folder, encoding: "utf8" });
const write = (file: string, data: object): void => writeFileSync(join(folder, file), JSON.stringify(data));
const example = (id: string): string => readFileSync(join(ROOT, `examples/${id}.yaml`), "utf8");

test.each(["thac0", "fortune-cards", "exploding-raises"])("any number of threads prints the same for %s", (id) => {
  const [one, three] = [1, 3].map((threads) =>
    run(`${id} --runs 1500 --seed x --targets random --json --threads ${threads}`),
  );
  expect(three).toMatchObject({ status: 0, stderr: "", stdout: one.stdout });
  expect(JSON.parse(one.stdout)).toEqual(
    simulate({ encounter: example(id), runs: 1500, seed: "x", targets: "random" }),
  );
});

test("it states the choice of target, the cap and the seed", () => {
  const { stdout } = run("thac0 --runs 200 --seed abc --targets weakest --max-rounds 1 --intervals");
  expect(stdout).toContain("the fewest hit points");
  expect(stdout).toContain("200 fights were still open after round 1.");
  expect(stdout).toMatch(/heroes +never seen \(under 1\.9%\)/);
  expect(stdout).toContain("Seed: abc");
});

test("it leads with a sentence, and keeps the tables and a log for those who ask", () => {
  const { stdout } = run("thac0 --seed abc");
  expect(stdout).toMatch(/^The party wins about 6 fights in 10, and usually loses someone: most often Aino/);
  expect(stdout).toMatch(/Aino +\d+% +Hit points \d+ of 24\n.*Whom everyone attacks matters/s);
  expect(stdout).not.toMatch(/Orc|Round 1/);
  expect(run("thac0 --seed abc --runs 500 --log").stdout).toMatch(/Round 1\n.*Ogre.*heroes/s);
});

test("--set changes a ruling", () => {
  write("pair.json", { rules: "d12-matrix", combatants: ["A", "B"].map((name) => ({ name, hp: 1, attack: 4 })) });
  const drawsWith = (value: string) =>
    JSON.parse(run(`pair.json --runs 300 --seed x --json --set simultaneous=${value}`).stdout).draws;
  expect(drawsWith("no")).toBe(0);
  expect(drawsWith("yes")).toBeGreaterThan(0);
});

test("a problem that a thread meets is bad input, with its place", () => {
  write("classless.json", { rules: "thac0", combatants: [{ name: "A", thac0: 19 }, { name: "Bert" }] });
  expect(run("classless.json --threads 2")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^classless\.json:1:\d+: .*Bert.*\n$/),
  });
});

test.each(["--runs 0", "--runs many", "--threads 0", "--targets nearest"])("%s is bad input", (option) => {
  expect(run(`thac0 ${option}`)).toMatchObject({ status: 2, stdout: "" });
});

/** Nothing shows through a pipe when the first runs are done, so it tries again with more patience until some are. */
async function interrupted(patience: number) {
  const child = spawn(process.execPath, commandLine("thac0 --runs 1000000000 --seed stop --threads 2 --json"));
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  await setTimeout(patience);
  child.kill("SIGINT");
  const [stdout, stderr, [status]] = await ended;
  return stdout === "" ? interrupted(2 * patience) : { stdout, stderr, status };
}

test.skipIf(process.platform === "win32")("Ctrl-C gives the result of the first so many runs", async () => {
  const { stdout, stderr, status } = await interrupted(700);
  const answer = JSON.parse(stdout);
  expect(status).toBe(130);
  expect(stderr).toContain("Stopped early");
  expect(answer).toEqual(simulate({ encounter: example("thac0"), runs: answer.runs, seed: "stop" }));
});
