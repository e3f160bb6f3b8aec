// Duels and simulations beside those of an earlier release, each cold in a process of its own. Build that release in
// another folder, and name it: `EARLIER=../tohit-before npm run bench -- earlier`.
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { longDuel, OTHERS } from "./support/duels.js";
import { inFreshProcess, median, timed } from "./support/measure.js";
import { army, SKIRMISH } from "./support/skirmish.js";
import { figure, printTable } from "./support/table.js";

const RUNS = 7;
const MOST_RATIO = 1.2;
const HERE = fileURLToPath(new URL("..", import.meta.url));

const simulation = (encounter, runs) => ["simulate", { encounter, runs, seed: "bench" }];

const CASES = {
  ...Object.fromEntries([20, 1000].map((hp) => [`\`thac0\`, ${figure(hp)} hit points`, ["duel", longDuel(hp)]])),
  ...Object.fromEntries(Object.entries(OTHERS).map(([name, request]) => [name, ["duel", request]])),
  "4 against 4, 100,000 runs": simulation(SKIRMISH, 100_000),
  "4 against 4, 1,000,000 runs": simulation(SKIRMISH, 1_000_000),
  "2,500 against 2,500, 500 runs": simulation(army(5_000), 500),
};

/** `null` where that release has no such rulebook. */
async function measure(folder, name) {
  const library = await import(pathToFileURL(resolve(folder, "dist/library/index.js")));
  const [operation, request] = CASES[name];
  const { result: code, cpu } = timed(() => {
    try {
      return void library[operation](request);
    } catch (error) {
      if (error.name !== "TohitError") throw error;
      return error.code;
    }
  });
  return code === undefined || code === "duel-too-large" ? cpu : null;
}

function rowOf(name) {
  // They take turns, so that a change in the machine's load falls on them alike.
  const pairs = Array.from({ length: RUNS }, () =>
    [process.env.EARLIER, HERE].map((folder) => inFreshProcess(import.meta.url, [folder, name])),
  );
  if (pairs[0][0] === null) return [];
  const [before, now] = [0, 1].map((at) => median(pairs.map((pair) => pair[at])));
  const target = `at most ${MOST_RATIO}×, ${now / before <= MOST_RATIO ? "met" : "missed"}`;
  return { case: name, "earlier, ms": figure(before), "now, ms": figure(now), ratio: figure(now / before), target };
}

const [folder, name] = process.argv.slice(2);
if (folder) console.log(JSON.stringify(await measure(folder, name)));
else if (process.env.EARLIER) printTable("Beside an earlier release: CPU time", Object.keys(CASES).flatMap(rowOf));
else console.log("Set EARLIER to the folder of an earlier release, to compare with it.\n");
