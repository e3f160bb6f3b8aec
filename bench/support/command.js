import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const MAIN = process.env.TOHIT_CLI ?? fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

const REPORT_USAGE = `data:text/javascript,import { writeSync } from "node:fs";
process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/**
 * Runs the built command, and gives its output with the process's own account of its time and memory.
 * @param {string[]} args
 * @param {string} [input]
 */
export function runCommand(args, input = "") {
  const start = performance.now();
  const options = {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    stdio: ["pipe", "pipe", "inherit", "pipe"],
    timeout: 120_000,
  };
  const { stdout, output, status } = spawnSync(process.execPath, ["--import", REPORT_USAGE, MAIN, ...args], options);
  const clock = performance.now() - start;
  if (status !== 0) throw new Error(`tohit ${args.join(" ")} ended with ${status}.`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
  return { stdout, clock, cpu: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024 };
}
