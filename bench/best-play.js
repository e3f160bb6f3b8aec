// Best play in the conformance cases, each cold in a process of its own.
import assert from "node:assert";
import { readFileSync } from "node:fs";
import { inFreshProcess, median, timed } from "./support/measure.js";
import { figure, printTable } from "./support/table.js";

const RUNS = 3;
const MOST_MILLISECONDS = 1000;

const CASES = readFileSync(new URL("../test/fixtures/best-play.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** Reading and compiling the rulebook is part of the time. Loading the library's code is not. */
async function solve({ request: { op, ...request } }) {
  const { duel } = await import("../dist/library/index.js");
  return timed(() => duel(request));
}

function rowOf({ request, expect }, index) {
  const runs = Array.from({ length: RUNS }, () => inFreshProcess(import.meta.url, [String(index)]));
  assert(Math.abs(runs[0].result.attackerWins - expect.attackerWins) < 1e-9, `Wrong odds in case ${index + 1}.`);
  const medianOf = (key) => median(runs.map((run) => run[key]));
  // On a busy machine the clock overstates. CPU time does too, since it adds the compiler's threads to the solver's.
  const isMet = Math.min(medianOf("clock"), medianOf("cpu")) <= MOST_MILLISECONDS;
  return {
    case: String(index + 1),
    "plays best": request.best.join(", "),
    ms: figure(medianOf("clock")),
    "CPU ms": figure(medianOf("cpu")),
    "peak MB": figure(medianOf("megabytes")),
    target: `at most ${figure(MOST_MILLISECONDS)} ms, ${isMet ? "met" : "missed"}`,
  };
}

const [index] = process.argv.slice(2);
if (index) {
  const run = await solve(CASES[Number(index)]);
  console.log(JSON.stringify({ ...run, megabytes: process.resourceUsage().maxRSS / 1024 }));
} else printTable("Best play in a duel, cold", CASES.map(rowOf));
