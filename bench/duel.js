// Duels through a rulebook, each cold in a process of its own, beside a grid written by hand for one fight.
import assert from "node:assert";
import { inFreshProcess, median, timed } from "./support/measure.js";
import { figure, printTable } from "./support/table.js";

const RUNS = 7;
const MOST_RATIO = 2;

/** The attacker's chance to win `longDuel`, by hit points, as icepool gives it. */
const LONG_DUELS = { 20: 0.6706847703377379, 100: 0.7711937946688507, 1000: 0.9852237202490559 };

const longDuel = (hp) => ({
  rules: "thac0",
  attacker: { thac0: 19, ac: 7, damage: "1d8+2", hp },
  target: { thac0: 19, ac: 9, damage: "1d10+1", hp },
});
const mirror = (rules, fighter, rest) => ({ rules, attacker: fighter, target: fighter, ...rest });
const healing = (amount) => `
format: 1
id: healing
stats: { hp: { default: 20 } }
actions:
  attack:
    rolls: { hit: 1d20, damage: 1d6 }
    outcomes:
      hit: { when: hit > 10, effects: target.hp -= damage }
      miss: { effects: attacker.hp += ${amount} }`;

const OTHERS = {
  "`thac0`, 10,000 hit points": longDuel(10_000),
  "`armour-tiers`, 100 hit points": mirror("armour-tiers", { hp: 100 }),
  "`armour-tiers`, 1,000 hit points": mirror("armour-tiers", { hp: 1000 }),
  "`attack-defence` with fumbles, 100 hit points": mirror("attack-defence", { attack: 12, hp: 100 }),
  "`attack-defence` with fumbles, 1,000 hit points": mirror("attack-defence", { attack: 12, hp: 1000 }),
  "two Gatlings, 5 hit points": mirror("fortune-cards", { weapon: "gatling", hp: 5 }),
  "two Gatlings, 12 hit points": mirror("fortune-cards", { weapon: "gatling", hp: 12 }),
  "two Gatlings, 50 hit points": mirror("fortune-cards", { weapon: "gatling", hp: 50 }),
  "two pistols, 50 hit points": mirror("fortune-cards", { weapon: "pistol", hp: 50 }),
  "two sabres, 4 + 4 cards": mirror(
    "fortune-cards",
    { weapon: "sabre" },
    { situation: { attackCards: 4, defenceCards: 4 } },
  ),
  "`d20-adventure`, three smites against a regenerating 84": {
    rules: "d20-adventure",
    attacker: { hp: 44, ac: 18, attackBonus: 7, damage: "1d8+4", attacks: 2, smites: 3 },
    target: { hp: 84, ac: 15, attackBonus: 7, damage: "1d6+4", attacks: 3, regeneration: 10 },
  },
  "healing with no cap, slower than wounds": { rules: healing(1) },
  "healing with no cap, faster than wounds": { rules: healing(9) },
};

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
