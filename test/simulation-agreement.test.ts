// These tests hold the simulator, in the bundled games, to the duel solver and to real fights.

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answerLine } from "../src/api/batch.js";
import { toFloat } from "../src/chance/number.js";
import { isAnyoneReady } from "../src/combat/order.js";
import { treeOf } from "../src/document/tree.js";
import { BUNDLED_ENCOUNTERS } from "../src/encounter/bundled.js";
import { enlisted } from "../src/encounter/changes.js";
import type { Encounter } from "../src/encounter/encounter.js";
import { readEncounter } from "../src/encounter/read-encounter.js";
import { solveDuel } from "../src/forecast/duel/duel.js";
import { planSimulation } from "../src/forecast/simulation/simulation.js";
import { Simulator } from "../src/forecast/simulation/simulator.js";
import { countOne, emptyTally, type Tally } from "../src/forecast/simulation/tally.js";
import { fightersInOrder, listedFighters, rulesOf, standingSides } from "../src/journal/fight.js";
import { perform, startFight } from "../src/journal/journal.js";
import { tacticCommand, turnStatus } from "../src/journal/suggest.js";
import { bundled } from "./support/rules.js";

const EXAMPLES = [...BUNDLED_ENCOUNTERS.keys()];
/** In standard errors. The seeds are fixed, so this only has to allow for how many figures are compared. */
const TOLERANCE = 4;

function simulated(encounter: Encounter, runs: number, maxRounds?: number): Tally {
  return new Simulator(planSimulation(encounter, { seed: "agree", maxRounds }), encounter.rulebook).run(0, runs);
}

/** A fight through the journal, in which everyone follows the rulebook's tactic. */
function fightOut(encounter: Encounter, seed: string, maxRounds: number) {
  const isOver = (fight): boolean =>
    standingSides(fight).length < 2 && !isAnyoneReady(fightersInOrder(fight.state).map(({ mark }) => mark));
  let fight = startFight(encounter, seed);
  // One who was felled in its own moment is no longer ready once its turn has come, but has yet to act.
  while (!isOver(fight) || turnStatus(fight).isDying) {
    if (tacticCommand(fight)) fight = perform(fight, { do: "auto" });
    if (isOver(fight)) break;
    const passed = perform(fight, { do: "next" });
    if (passed.state.round > maxRounds) break;
    fight = passed;
  }
  return fight;
}

function fought(encounter: Encounter, runs: number, maxRounds = 1000): Tally {
  const plan = planSimulation(encounter);
  const tally = { ...emptyTally(plan), runs };
  const fieldOf = (supply: number) =>
    encounter.rulebook.stats.find(({ index }) => index === plan.supplies[supply].index);
  for (let run = 0; run < runs; run++) {
    const fight = fightOut(encounter, `fight ${run}`, maxRounds);
    const standing = standingSides(fight);
    if (standing.length > 1) tally.capped++;
    else countOne(tally.endings, fight.state.round);
    if (standing.length === 1) tally.wins[plan.sides.indexOf(standing[0])]++;
    if (standing.length === 1 && standing[0] === plan.sides[plan.party]) {
      for (const [at, { who }] of plan.supplies.entries())
        tally.left[at] += Math.max(0, toFloat(rulesOf(fight).stat(listedFighters(fight.state)[who], fieldOf(at))));
    }
    const fallen = listedFighters(fight.state).flatMap((each, index) => (rulesOf(fight).isStanding(each) ? [] : index));
    for (const index of fallen) tally.falls[index]++;
    const lost = fallen.map((index) => plan.entrants[index]).filter(({ startsDown }) => !startsDown);
    for (const side of new Set(lost.map((entrant) => entrant.side))) tally.losses[side]++;
    tally.attempts += fight.events.flatMap(({ entries }) => entries).filter(({ kind }) => kind === "attempt").length;
  }
  return tally;
}

function expectShare(count: number, runs: number, chance: number): void {
  // The extra run allows for shares so near 0 or 1 that the normal curve doesn't fit.
  expect(Math.abs(count - runs * chance)).toBeLessThan(1 + TOLERANCE * Math.sqrt(runs * chance * (1 - chance)));
}

function roundsOf({ endings, runs }: Tally): { mean: number; deviation: number } {
  const moment = (power: number): number =>
    endings.reduce((sum, count, round) => sum + count * round ** power, 0) / runs;
  return { mean: moment(1), deviation: Math.sqrt(moment(2) - moment(1) ** 2) };
}

// The expected shares are of 200,000 fights each, by a program that was written from the rules' page alone.
const PARTIES = readFileSync("test/fixtures/parties.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(PARTIES)("known party %#, through the batch protocol", ({ encounter, expect: expected }) => {
  const request = { op: "simulate", encounter, runs: 5000, seed: "agree" };
  const answer = JSON.parse(answerLine(JSON.stringify(request), { lang: "en", findRules: (id) => id }));
  for (const figure of ["wins", "falls"]) {
    for (const [name, chance] of Object.entries(expected[figure]))
      expectShare(answer[figure][name] * request.runs, request.runs, chance);
  }
});

describe("the duel solver", () => {
  const RUNS = 20_000;

  function expectAgreement({ rulebook: whole, rulings, combatants: listed }: Encounter): void {
    // A duel knows no initiative: the first in the list strikes first.
    const rulebook = { ...whole, turns: { ...whole.turns, initiative: undefined } };
    // It takes the average for what is rolled on joining, which enlisting fixes.
    const combatants = listed.map((each) => enlisted({ rulebook, rulings }, { ...each, hpRoll: undefined }));
    const pair = [combatants[0], combatants.find(({ side }) => side !== combatants[0].side)];
    for (const duellists of [pair, [combatants.at(-1), combatants[0]]]) {
      const encounter = { rulebook, rulings, combatants: duellists };
      const [attacker, target] = duellists;
      const solved = solveDuel({ rulebook, rulings, attacker, target, situation: planSimulation(encounter).situation });
      const tally = simulated(encounter, RUNS);
      expectShare(tally.wins[0], RUNS, solved.attackerWins);
      expectShare(tally.wins[1], RUNS, solved.targetWins);
      if (solved.rounds === null) continue;
      const { mean, deviation } = roundsOf(tally);
      expect(Math.abs(mean - solved.rounds)).toBeLessThan((TOLERANCE * deviation) / Math.sqrt(RUNS));
    }
  }

  test.each(EXAMPLES)("agrees in %s", (id) => expectAgreement(bundled(id)));

  test("agrees when turns are simultaneous", () => {
    const combatants = ["A", "B"].map((name) => ({ name, hp: 5, attack: 4 }));
    expectAgreement(readEncounter(treeOf({ rules: "d12-matrix", rulings: { simultaneous: true }, combatants })));
  });
});

describe("fights played through the journal", () => {
  const [FIGHTS, RUNS] = [120, 10_000];

  test.each(EXAMPLES)("agree in %s", (id) => {
    const [real, sampled] = [fought(bundled(id), FIGHTS), simulated(bundled(id), RUNS)];
    for (const figure of ["wins", "losses", "falls"]) {
      for (const [index, count] of real[figure].entries()) expectShare(count, FIGHTS, sampled[figure][index] / RUNS);
    }
    const { mean, deviation } = roundsOf(sampled);
    expect(Math.abs(roundsOf(real).mean - mean)).toBeLessThan((TOLERANCE * deviation) / Math.sqrt(FIGHTS));
  });

  // With no dice, the two must agree to the last attempt.
  const clockwork = (turns: object): string => `
format: 1
id: clockwork
stats:
  hp: { default: 1 }
  might: { default: 1 }
  speed: { default: 0 }
  spread: { default: 1 }
  blows: { default: 1 }
  drain: { default: 0 }
  spite: { default: 0 }
  magazine: { default: 9 }
state:
  spent: { default: 0 }
actions:
  attack:
    requires:
      loaded: attacker.spent < attacker.magazine
    targets: attacker.spread
    times: attacker.blows + (if target.hp > 6 then 1 else 0)
    always: attacker.spent += 1
    outcomes:
      wild:
        when: has(ally) and mod(ally.hp + attacker.spent, 3) = 0
        effects: ally.hp -= attacker.might
      hit:
        effects:
          - target.hp -= attacker.might
          - attacker.hp += attacker.drain
          - attacker.hp -= target.spite
  reload:
    requires:
      spent: attacker.spent > 0
    times: 2
    outcomes:
      reloaded:
        effects: attacker.spent -= 1
tactic: [attack, reload]
turns: ${JSON.stringify(turns)}
`;
  const between = (min: number, max: number) => fc.integer({ min, max });
  const turnRules = fc.record({
    initiative: fc.constantFrom("self.speed", "self.speed + mod(self.hp, 2)"),
    first: fc.constantFrom("highest", "lowest"),
    by: fc.constantFrom("combatant", "side"),
    each: fc.constantFrom("fight", "round"),
    ties: fc.constantFrom("listed", "simultaneous"),
    simultaneous: fc.constantFrom(false, false, true),
  });
  const stats = fc.record({
    side: fc.constantFrom("red", "green", "blue"),
    hp: between(0, 9),
    might: between(0, 4),
    speed: between(0, 2),
    spread: between(1, 3),
    blows: between(1, 2),
    drain: fc.constantFrom(0, 0, 3),
    spite: fc.constantFrom(0, 0, 2),
    magazine: between(0, 5),
  });

  test("agree exactly on bursts, allies, ties, reloading and the fallen who rise", () => {
    const property = fc.property(turnRules, fc.array(stats, { minLength: 2, maxLength: 7 }), (turns, all) => {
      fc.pre(new Set(all.filter(({ hp }) => hp > 0).map(({ side }) => side)).size > 1);
      const combatants = all.map((each, index) => ({ name: `No. ${index}`, ...each }));
      const encounter = readEncounter(treeOf({ rules: clockwork(turns), combatants }));
      expect({ ...simulated(encounter, 2, 6), taken: [] }).toEqual(fought(encounter, 2, 6));
    });
    fc.assert(property);
  });
});
