// Balancing five heroes against 1 to 60 monsters to ±2 points, beside simulating every count to that precision.
import { ok } from "node:assert";
import { balance, simulate } from "../dist/library/index.js";
import { median, timed } from "./support/measure.js";
import { againstTarget, figure, printTable } from "./support/table.js";

/** The 95% interval of a share of this many runs reaches at most two points from it. */
const RUNS = 2400;
const [SEED, GOAL, MOST] = ["bench", 0.75, 60];

const MEETINGS = {
  thac0: {
    heroes: [24, 31, 38, 45, 52].map((hp, at) => ({ hp, thac0: 17 - at, ac: 4 - at, damage: `1d8+${at}` })),
    monster: { hp: 4, thac0: 19, ac: 7, damage: "1d6" },
  },
  "d20-adventure": {
    heroes: [
      { hp: 44, ac: 18, attackBonus: 7, damage: "1d8+4", attacks: 2, smites: 3 },
      { hp: 49, ac: 19, attackBonus: 7, damage: "2d6+4", attacks: 2 },
      { hp: 33, ac: 15, attackBonus: 7, damage: "3d6+4", initiative: 4 },
      { hp: 38, ac: 16, attackBonus: 5, damage: "1d6+2", heals: 3 },
      { hp: 27, ac: 12, attackBonus: 7, damage: "2d10", dc: 15, shields: 2, fireballs: 1 },
    ].map((hero) => ({ ...hero, hero: true })),
    monster: { hp: 7, ac: 13, attackBonus: 4, damage: "1d6+2" },
  },
};

function encounterOf(rules, count) {
  const { heroes, monster } = MEETINGS[rules];
  const party = heroes.map((hero, at) => ({ ...hero, name: `Hero ${at + 1}`, side: "heroes" }));
  return { rules, combatants: [...party, { ...monster, name: "Goblin", side: "foes", count }] };
}

function measure(rules) {
  const sampling = { runs: RUNS, seed: SEED };
  const search = () =>
    balance({ encounter: encounterOf(rules, 1), vary: { "Goblin.count": `1..${MOST}` }, wins: GOAL, ...sampling });
  const missAt = (count) =>
    Math.abs(simulate({ encounter: encounterOf(rules, count), ...sampling }).wins.heroes - GOAL);
  const every = timed(() => Array.from({ length: MOST }, (_, at) => missAt(at + 1)));
  const searches = Array.from({ length: 3 }, () => timed(search));
  const { value, runs } = searches[0].result;
  ok(every.result[value - 1] === Math.min(...every.result), "the two disagree on the nearest count");
  const cpu = median(searches.map((each) => each.cpu));
  return {
    rules,
    answer: value,
    "runs, of 144,000": figure(runs),
    "balance, ms": figure(cpu),
    "every count, ms": figure(every.cpu),
    "times faster": figure(every.cpu / cpu),
    target: againstTarget(every.cpu / cpu, 5),
  };
}

printTable(
  "Balancing five heroes against 1 to 60 monsters, to ±2 points: CPU time",
  Object.keys(MEETINGS).map(measure),
);
