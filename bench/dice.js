// Exact odds beside @yipe/dice, and parsing and rolling beside two popular rollers. Every measurement has its own process.
import assert from "node:assert/strict";
import { meanOf } from "./support/dice-means.js";
import { callsPerSecond, inFreshProcess, median, timed } from "./support/measure.js";
import { againstTarget, figure, printTable } from "./support/table.js";

const LIBRARY = "../dist/library/index.js";
const COLD_RUNS = 9;
const WARM_RUNS = 3;

const EXACT = {
  "500d20": { count: 500, sides: 20, target: 10 },
  "50d20kh25": { count: 50, sides: 20, keep: 25, target: 10 },
  "100d10kh50": { count: 100, sides: 10, keep: 50, target: 10 },
  "100d6": { count: 100, sides: 6, target: 3 },
  "20d10kh10": { count: 20, sides: 10, keep: 10, target: 3 },
  "10d6!": { count: 10, sides: 6, depth: 9, target: 3 },
};
const ROLLED = {
  "1d20+5": { count: 1, sides: 20, bonus: 5 },
  "4d6kh3": { count: 4, sides: 6, keep: 3 },
  "8d6!": { count: 8, sides: 6, depth: Infinity },
};

/** Each loads its library, and gives the function that rolls a notation. */
const ROLLERS = {
  async tohit() {
    const { roll } = await import(LIBRARY);
    return (notation) => roll({ notation }).total;
  },
  async "rpg-dice-roller"() {
    const { DiceRoll } = await import("@dice-roller/rpg-dice-roller");
    return (notation) => new DiceRoll(notation).total;
  },
  async "dice-roller-parser"() {
    const { default: library } = await import("dice-roller-parser");
    const roller = new library.DiceRoller();
    return (notation) => roller.rollValue(notation);
  },
};

/** Checks in whole numbers that the printed probabilities sum to 1, and gives their mean. */
function meanOfExact(distribution, { count, sides, depth = 0 }) {
  const ways = BigInt(sides) ** BigInt(count * (depth + 1));
  let [sum, moment] = [0n, 0n];
  for (const [value, probability] of Object.entries(distribution)) {
    const [numerator, denominator] = probability.split("/").map(BigInt);
    const weight = numerator * (ways / denominator);
    sum += weight;
    moment += weight * BigInt(value);
  }
  assert.equal(sum, ways);
  return Number((moment * 10n ** 12n) / ways) / 1e12;
}

/** What a child process can be asked to measure. Loading a library is never timed. */
const JOBS = {
  async exact(notation) {
    const { dice } = await import(LIBRARY);
    const { result, ...times } = timed(() => dice({ notation }));
    return { ...times, mean: meanOfExact(result.distribution, EXACT[notation]) };
  },
  async floats(notation) {
    const { roll } = await import("@yipe/dice/builder");
    const { count, sides, keep, depth } = EXACT[notation];
    const { result, ...times } = timed(() => {
      const pool = roll(count, sides);
      return (keep ? pool.keepHighest(count, keep) : pool.explode(depth ?? 0)).toPMF();
    });
    return { ...times, mean: result.mean() };
  },
  async roll(notation, name) {
    const roll = await ROLLERS[name]();
    let [sum, rolls] = [0, 0];
    const rate = callsPerSecond(() => {
      sum += roll(notation);
      rolls++;
    });
    return { rate, mean: sum / rolls };
  },
};

/** The contenders take turns, so that a change in the machine's load falls on them alike. Gives the runs of each. */
function inTurns(rounds, contenders) {
  const results = Array.from({ length: rounds }, () => contenders.map((args) => inFreshProcess(import.meta.url, args)));
  return contenders.map((_, index) => results.map((round) => round[index]));
}

function summariseCold(runs, notation) {
  const isRight = runs.every(({ mean }) => Math.abs(mean / meanOf(EXACT[notation]) - 1) < 1e-6);
  return { isRight, clock: median(runs.map(({ clock }) => clock)), cpu: median(runs.map(({ cpu }) => cpu)) };
}

function exactRow([notation, { target }]) {
  const [own, peer] = inTurns(COLD_RUNS, [
    ["exact", notation],
    ["floats", notation],
  ]).map((runs) => summariseCold(runs, notation));
  assert(own.isRight, `The mean of ${notation} is wrong.`);
  return {
    dice: `\`${notation}\``,
    "tohit, ms": figure(own.clock),
    "@yipe/dice, ms": figure(peer.clock) + (peer.isRight ? "" : " (wrong mean)"),
    "times faster": figure(peer.clock / own.clock),
    "by CPU time": figure(peer.cpu / own.cpu),
    target: againstTarget(peer.clock / own.clock, target),
  };
}

function rollRow([notation, dice]) {
  const names = Object.keys(ROLLERS);
  const contenders = names.map((name) => ["roll", notation, name]);
  const expected = meanOf(dice) + (dice.bonus ?? 0);
  const rates = inTurns(WARM_RUNS, contenders).map((runs, index) => {
    for (const { mean } of runs)
      assert(Math.abs(mean / expected - 1) < 0.02, `${names[index]} rolls ${notation} wrongly.`);
    return [names[index], median(runs.map(({ rate }) => rate))];
  });
  const [own, ...peers] = rates.map(([, rate]) => rate);
  const ratio = own / Math.max(...peers);
  return {
    dice: `\`${notation}\``,
    ...Object.fromEntries(rates.map(([name, rate]) => [name, figure(rate)])),
    "times the faster peer": figure(ratio),
  };
}

const [job, ...args] = process.argv.slice(2);
if (job) {
  console.log(JSON.stringify(await JOBS[job](...args)));
} else {
  printTable("Exact odds, cold: printed fractions beside floats", Object.entries(EXACT).map(exactRow));
  printTable("Parsing and rolling, uncached: rolls a second", Object.entries(ROLLED).map(rollRow));
}
