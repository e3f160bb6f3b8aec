// Duels through a rulebook, each cold in a process of its own, beside a grid written by hand for one fight.
import assert from "node:assert";
import { longDuel, OTHERS } from "./support/duels.js";
import { inFreshProcess, median, timed } from "./support/measure.js";
import { figure, printTable } from "./support/table.js";

const RUNS = 7;
const MOST_RATIO = 2;

/** The attacker's chance to win `longDuel`, by hit points, as icepool gives it. */
const LONG_DUELS = { 20: 0.6706847703377379, 100: 0.7711937946688507, 1000: 0.9852237202490559 };

/** Only the attacker's chance to win `longDuel`. It hits on 11 of 20 for 3 to 10, and is hit on 9 of 20 for 2 to 11. */
function handWrittenGrid(hp) {
  const [hits, isHit, width] = [11 / 20, 9 / 20, hp + 1];
  const [beforeAttacker, beforeTarget] = [new Float64Array(width * width), new Float64Array(width * width)];
  for (let own = 1; own <= hp; own++) {
    for (let other = 1; other <= hp; other++) {
      const cell = own * width + other;
      let afterHit = 0;
      for (let damage = 3; damage <= 10; damage++) afterHit += damage < other ? beforeTarget[cell - damage] : 1;
      let afterWound = 0;
      for (let damage = 2; damage <= 11 && damage < own; damage++) afterWound += beforeAttacker[cell - damage * width];
      const wounded = (isHit * afterWound) / 10;
      beforeAttacker[cell] = ((hits * afterHit) / 8 + (1 - hits) * wounded) / (1 - (1 - hits) * (1 - isHit));
      beforeTarget[cell] = wounded + (1 - isHit) * beforeAttacker[cell];
    }
  }
  return { attackerWins: beforeAttacker[width * width - 1] };
}

/** Reading and compiling the rulebook is part of the time. Loading the library's code is not. */
async function throughRulebook(request) {
  const { duel } = await import("../dist/library/index.js");
  return timed(() => {
    try {
      return duel(request);
    } catch (error) {
      if (error.code !== "duel-too-large") throw error;
      return { isRefused: true };
    }
  });
}

const JOBS = {
  grid: (hp) => timed(() => handWrittenGrid(Number(hp))),
  long: (hp) => throughRulebook(longDuel(Number(hp))),
  solving: async (hp) => {
    const { rules } = await import("../dist/library/index.js");
    rules({ rules: "thac0" });
    return throughRulebook(longDuel(Number(hp)));
  },
  other: (name) => throughRulebook(OTHERS[name]),
};

const medianOf = (runs, key) => median(runs.map((run) => run[key]));

function longRow([hp, expected]) {
  // They take turns, so that a change in the machine's load falls on them alike.
  const rounds = Array.from({ length: RUNS }, () =>
    ["long", "grid", "solving"].map((job) => inFreshProcess(import.meta.url, [job, hp])),
  );
  for (const { result } of rounds.flat())
    assert(Math.abs(result.attackerWins - expected) < 1e-9, `Wrong odds at ${hp}.`);
  const [own, grid, solving] = [0, 1, 2].map((job) => rounds.map((runs) => runs[job]));
  const ratio = medianOf(own, "cpu") / medianOf(grid, "cpu");
  return {
    "hit points": figure(Number(hp)),
    "tohit, ms": figure(medianOf(own, "cpu")),
    "with the rulebook read, ms": figure(medianOf(solving, "cpu")),
    "grid, ms": figure(medianOf(grid, "cpu")),
    "times the grid's": figure(ratio),
    "by the clock": figure(medianOf(own, "clock") / medianOf(grid, "clock")),
    target: hp === "1000" ? `at most ${MOST_RATIO}×, ${ratio <= MOST_RATIO ? "met" : "missed"}` : "",
  };
}

function otherRow(name) {
  const runs = Array.from({ length: 3 }, () => inFreshProcess(import.meta.url, ["other", name]));
  const { isRefused, attackerWins, targetWins, draw } = runs[0].result;
  assert(isRefused || Math.abs(attackerWins + targetWins + draw - 1) < 1e-9, `The odds of ${name} don't sum to 1.`);
  return {
    duel: name,
    answer: isRefused ? "refused" : "solved",
    ms: figure(medianOf(runs, "clock")),
    "CPU ms": figure(medianOf(runs, "cpu")),
    "peak MB": figure(medianOf(runs, "megabytes")),
  };
}

const [job, argument] = process.argv.slice(2);
if (job) {
  const run = await JOBS[job](argument);
  console.log(JSON.stringify({ ...run, megabytes: process.resourceUsage().maxRSS / 1024 }));
} else {
  printTable("A `thac0` duel, cold, beside a hand-written grid: CPU time", Object.entries(LONG_DUELS).map(longRow));
  printTable("Other duels, cold", Object.keys(OTHERS).map(otherRow));
}
