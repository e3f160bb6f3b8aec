// The simulator beside loops written for one fight alone, on harder rules, on two threads, and at ten and a hundred times the size.
import { deepStrictEqual, ok } from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { simulate } from "../dist/library/index.js";
import { ADVENTURE, adventureByHand } from "./support/adventure.js";
import { inFreshProcess, median, timed } from "./support/measure.js";
import { army, SKIRMISH, skirmishByHand } from "./support/skirmish.js";
import { againstTarget, figure, printTable } from "./support/table.js";

const COMMAND = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const SEED = "bench";

/** Nearly every blow leads to hit points not seen before, so this fills the caches again and again. */
const GIANTS = {
  rules: "thac0",
  combatants: ["Gog", "Magog"].map((name) => ({ name, hp: 1_000_000, thac0: 10, damage: "1d1000000" })),
};

function besideHandWritten({ title, encounter, byHand: loop, runs, target }) {
  const pairs = Array.from({ length: 5 }, () => [
    timed(() => loop(runs)),
    timed(() => simulate({ encounter, runs, seed: SEED })),
  ]);
  const [byHand, simulated] = pairs[0].map(({ result }) => result);
  ok(Math.abs(byHand.wins[0] / runs - simulated.wins.heroes) < 0.005, "the two disagree on who wins");
  ok(Math.abs(byHand.attempts / simulated.attempts - 1) < 0.005, "the two disagree on the number of attempts");
  const [hand, ours] = [0, 1].map((at) => median(pairs.map((pair) => speedOf(pair[at]))));
  printTable(`Simulating 4 against 4 in ${title}: million attempts in a second of CPU time`, [
    {
      tohit: figure(ours),
      "by hand": figure(hand),
      ratio: figure(ours / hand),
      target: againstTarget(ours / hand, target),
    },
  ]);
}

function speedOf({ result, cpu }) {
  return result.attempts / cpu / 1000;
}

/** Four against four at 170 hit points each. */
function brawl({ hits = "hit > 10", damage = "1d8+2" }) {
  const rules = `
format: 1
id: brawl
stats: { hp: { default: 170 } }
actions:
  attack:
    rolls: { hit: 1d20, damage: ${damage} }
    outcomes:
      hit: { when: ${hits}, effects: target.hp -= damage }
      miss: {}`;
  return { rules, combatants: ["Red", "Blue"].map((name) => ({ name, side: name, count: 4 })) };
}

const BRAWLS = {
  plain: brawl({}),
  "reads `target.hp < 30 and attacker.hp > 8`": brawl({ hits: "hit > 10 or (target.hp < 30 and attacker.hp > 8)" }),
  "exploding dice": brawl({ damage: "1d8!+2" }),
};

function besidePlainRules() {
  const rounds = Array.from({ length: 5 }, () =>
    Object.values(BRAWLS).map((encounter) => speedOf(timed(() => simulate({ encounter, runs: 20_000, seed: SEED })))),
  );
  const speeds = Object.keys(BRAWLS).map((_, at) => median(rounds.map((round) => round[at])));
  printTable(
    "Rules that are harder to cache, at 170 hit points",
    Object.keys(BRAWLS).map((rules, at) => ({
      rules,
      "million attempts a second": figure(speeds[at]),
      "of the plain speed": figure(speeds[at] / speeds[0]),
      target: at === 0 ? "" : againstTarget(speeds[at] / speeds[0], 1 / 3),
    })),
  );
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
  besideHandWritten({ title: "thac0", encounter: SKIRMISH, byHand: skirmishByHand, runs: 500_000, target: 0.5 });
  besideHandWritten({
    title: "d20-adventure",
    encounter: ADVENTURE,
    byHand: adventureByHand,
    runs: 200_000,
    target: 0.25,
  });
  besidePlainRules();
  onTwoThreads();
  printTable(
    "Growth, each in a process of its own",
    SIZES.map((_, index) => inFreshProcess(import.meta.url, [String(index)])),
  );
} else {
  console.log(JSON.stringify(measureSize(SIZES[Number(process.argv[2])])));
}
