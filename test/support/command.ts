import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** The built command. `npm test` builds it first. */
export const MAIN = process.env.TOHIT_CLI ?? fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

const ENGLISH = { ...process.env, LC_ALL: "C.UTF-8" };

export function tohit(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
    encoding: "utf8",
    env: ENGLISH,
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, stdout, stderr };
}

export const launch = (args, options = {}) => spawn(process.execPath, [MAIN, ...args], { env: ENGLISH, ...options });

/** A folder that lasts for one test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tohit-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
