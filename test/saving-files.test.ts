import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch, MAIN, scratchFolder, tohit } from "./support/command.js";

function startedFight(name = "night.json") {
  const cwd = scratchFolder();
  expect(tohit(["fight", "start", name, "thac0", "--seed", "1"], { cwd }).status).toBe(0);
  return { cwd, saved: () => readFileSync(join(cwd, name), "utf8") };
}

/** Runs the command with some of `node:fs` replaced. */
function withDisk(patch, args, cwd) {
  const preload = join(scratchFolder(), "disk.cjs");
  writeFileSync(preload, `const fs = require("node:fs"); const real = { ...fs }; ${patch}`);
  return tohit(args, { cwd, env: { ...process.env, LC_ALL: "C.UTF-8", NODE_OPTIONS: `--require ${preload}` } });
}

const refusingRenames = (times) => `let left = ${times};
  fs.renameSync = (...paths) => {
    if (left-- > 0) throw Object.assign(new Error("in use"), { code: "EPERM", syscall: "rename" });
    real.renameSync(...paths);
  };`;

test("a rename that is refused is tried again, and given up with nothing lost", () => {
  const { cwd, saved } = startedFight();
  const before = saved();
  expect(withDisk(refusingRenames(Infinity), ["fight", "next", "night.json"], cwd).status).toBe(2);
  expect([saved(), readdirSync(cwd)]).toEqual([before, ["night.json"]]);
  expect(withDisk(refusingRenames(3), ["fight", "next", "night.json"], cwd).status).toBe(0);
  expect(saved()).not.toBe(before);
});

test("the file is synced before the rename, and its folder after", () => {
  const { cwd } = startedFight();
  const patch = `fs.fsyncSync = (descriptor) => console.error(real.fstatSync(descriptor).isDirectory() ? "folder" : "file");
    fs.renameSync = (...paths) => console.error("rename") ?? real.renameSync(...paths);`;
  expect(withDisk(patch, ["fight", "next", "night.json"], cwd).stderr).toBe("file\nrename\nfolder\n");
});

test.each(["戦".repeat(80), "🐉".repeat(62)])("a name that is as long as the disk allows is saved", (name) => {
  expect(readdirSync(startedFight(`${name}.json`).cwd)).toEqual([`${name}.json`]);
});

test("a command waits for a writer of the name in another case, and says so", async () => {
  const { cwd, saved } = startedFight("Night.json");
  const before = saved();
  const draft = join(cwd, `.night.json.${process.pid}-00000000.draft`);
  writeFileSync(draft, "");
  const waiting = launch(["fight", "next", "Night.json"], { cwd });
  expect(String(await once(waiting.stderr, "data"))).toMatch(/^Waiting for another tohit command/);
  expect(saved()).toBe(before);
  rmSync(draft);
  expect((await once(waiting, "exit"))[0]).toBe(0);
  expect(saved()).not.toBe(before);
});

test.runIf(existsSync("/dev/full"))("a full disk under standard output is no fault of tohit's", () => {
  const full = openSync("/dev/full", "w");
  const { status, stderr } = tohit(["export", "thac0"], { stdio: ["ignore", full, "pipe"] });
  closeSync(full);
  expect([status, stderr]).toEqual([2, "The output is incomplete, because the disk is full.\n"]);
});

test.runIf(process.platform === "linux")("output that only partly fits is not called a success", () => {
  const script = 'trap "" XFSZ; ulimit -f 1; "$0" "$1" rules thac0 > out.txt';
  expect(spawnSync("bash", ["-c", script, process.execPath, MAIN], { cwd: scratchFolder() }).status).toBe(2);
});

test("a file of another kind is called what it is", () => {
  const { cwd } = startedFight();
  writeFileSync(join(cwd, "party.csv"), "name,hp\nAino,18\n");
  writeFileSync(join(cwd, "own.yaml"), "id: own\nextends: thac0\n");
  const error = (...args) => tohit(args, { cwd }).stderr;
  expect(error("check", "party.csv")).toMatch(/^party.csv: This is a roster/);
  expect(error("simulate", "night.json")).toMatch(/^night.json: This is a saved fight/);
  expect(error("fight", "show", "own.yaml")).toMatch(/^own.yaml: This is a rulebook/);
  expect(error("import", "night.json", "--rules", "thac0")).toMatch(/^night.json: This is a saved fight/);
});
