// The simulator beside a loop written for one fight alone, on two threads, and at ten and a hundred times the size.
import { deepStrictEqual, ok } from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { simulate } from "../dist/library/index.js";
import { inFreshProcess, median, timed } from "./support/measure.js";
import { SKIRMISH, skirmishByHand } from "./support/skirmish.js";
import { againstTarget, figure, printTable } from "./support/table.js";

const COMMAND = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const SEED = "bench";

/** Nearly every blow leads to hit points not seen before, so this fills the caches again and again. */
const GIANTS = {
  rules: "thac0",
  combatants: ["Gog", "Magog"].map((name) => ({ name, hp: 1_000_000, thac0: 10, damage: "1d1000000" })),
};

function army(size) {
  const combatants = SKIRMISH.combatants.map((each) => ({ ...each, name: `${each.name}.`, count: size / 8 }));
  return { ...SKIRMISH, combatants };
}

function besideHandWritten() {
  const runs = 500_000;
  const pairs = Array.from({ length: 7 }, () => [
    timed(() => skirmishByHand(runs)),
    timed(() => simulate({ encounter: SKIRMISH, runs, seed: SEED })),
  ]);
  const [byHand, simulated] = pairs[0].map(({ result }) => result);
  ok(Math.abs(byHand.wins[0] / runs - simulated.wins.heroes) < 0.004, "the two disagree on who wins");
  ok(Math.abs(byHand.attempts / simulated.attempts - 1) < 0.004, "the two disagree on the number of attacks");
  const [hand, ours] = [0, 1].map((at) => median(pairs.map((pair) => pair[at].result.attempts / pair[at].cpu / 1000)));
  printTable("Simulating 4 against 4 in thac0: million attacks in a second of CPU time", [
    {
      tohit: figure(ours),
      "by hand": figure(hand),
      ratio: figure(ours / hand),
      target: againstTarget(ours / hand, 0.5),
    },
  ]);
}

function onTwoThreads() {
  const folder = mkdtempSync(join(tmpdir(), "tohit-bench-"));
  const file = join(folder, "skirmish.json");
  writeFileSync(file, JSON.stringify(SKIRMISH));
  const run = (threads) => {
    const options = `--runs 5000000 --threads ${threads} --seed ${SEED} --json`.split(" ");
    return timed(() => JSON.parse(execFileSync(process.execPath, [COMMAND, "simulate", file, ...options])));
  };
  const pairs = Array.from({ length: 3 }, () => [run(1), run(2)]);
  rmSync(folder, { recursive: true });
  deepStrictEqual(pairs[0][1].result, pairs[0][0].result);
  const [one, two] = [0, 1].map((at) => median(pairs.map((pair) => pair[at].result.attempts / pair[at].clock / 1000)));
  printTable("The whole command, 5 million runs: million attacks in a second by the clock", [
    {
      "1 thread": figure(one),
      "2 threads": figure(two),
      ratio: figure(two / one),
      target: againstTarget(two / one, 1.7),
    },
  ]);
}

const SIZES = [
  ...[1e5, 1e6, 1e7].map((runs) => ({ fight: "4 against 4", encounter: SKIRMISH, runs })),
  ...[1e4, 1e5].map((runs) => ({ fight: "1 against 1, a million hit points", encounter: GIANTS, runs })),
  { fight: "248 against 248", encounter: army(496), runs: 5_000 },
  ...["order", "weakest", "random"].map((targets) => ({
    fight: `2,500 against 2,500, targets: ${targets}`,
    encounter: army(5_000),
    runs: 500,
    targets,
  })),
];

function measureSize({ fight, ...request }) {
  const { result, cpu } = timed(() => simulate({ ...request, seed: SEED }));
  return {
    fight,
    runs: figure(result.runs),
    "million attacks a second": figure(result.attempts / cpu / 1000),
    "peak memory, MB": Math.round(process.resourceUsage().maxRSS / 1024),
  };
}

if (process.argv[2] === undefined) {
  besideHandWritten();
  onTwoThreads();
  printTable(
    "Growth, each in a process of its own",
    SIZES.map((_, index) => inFreshProcess(import.meta.url, [String(index)])),
  );
} else {
  console.log(JSON.stringify(measureSize(SIZES[Number(process.argv[2])])));
}
