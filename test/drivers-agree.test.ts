// The tracker, the simulator and the duel solver, with their caches and shortcuts, on rulebooks that nobody planned.

import fc from "fast-check";
import { expect, test } from "vitest";
import { Fight, simulate } from "../src/api/index.js";
import { usualSetting } from "../src/combat/battlefield.js";
import { isAnyoneReady } from "../src/combat/order.js";
import { treeOf } from "../src/document/tree.js";
import { readEncounter } from "../src/encounter/read-encounter.js";
import { solveDuel } from "../src/forecast/duel/duel.js";
import { fightersInOrder } from "../src/journal/fight.js";
import { parseFight } from "../src/journal/file.js";
import { bruteForceDuel } from "./support/duel.js";
import { everyWay } from "./support/every-way.js";
import { generatedCombatants, generatedRules } from "./support/generated-rules.js";

const party = fc.constantFrom("red", "green");

function encounters(lucks: readonly (string | number)[], most: number) {
  return fc.record({
    format: fc.constant(2),
    rules: generatedRules,
    party,
    combatants: generatedCombatants(lucks, most),
  });
}

function enumerated(data: object, maxRounds: number) {
  const encounter = readEncounter(treeOf(data));
  return everyWay(usualSetting(encounter), encounter.combatants, { maxRounds, party: encounter.party });
}

test("with no dice, the simulator's one fight is the only one there is", () => {
  const property = fc.property(encounters([1, 2, 3], 6), (encounter) => {
    const { wins, falls, attempts, capped, endings } = enumerated(encounter, 5);
    const simulated = simulate({ encounter, runs: 2, maxRounds: 5 });
    expect(simulated).toMatchObject({ attempts: 2 * attempts, capped: 2 * capped });
    expect(Object.values(simulated.falls)).toEqual(falls);
    expect(simulated.rounds?.mean ?? -1).toBe(endings.indexOf(1));
    for (const [side, share] of Object.entries(simulated.wins)) expect(share).toBe(wins.get(side) ?? 0);
  });
  fc.assert(property);
});

test("with no dice, the tracker plays that fight, and a forecast from any turn of it knows the end", () => {
  const property = fc.property(encounters([1, 2, 3], 4), (encounter) => {
    const { falls, wins, capped } = simulate({ encounter, runs: 1, maxRounds: 5 });
    fc.pre(capped === 0);
    const fight = Fight.start(encounter, { seed: "agree" });
    const isOpen = (): boolean => fight.status().standing.length > 1;
    const isOver = (): boolean =>
      !isOpen() && !isAnyoneReady(fightersInOrder(parseFight(fight.save()).state).map(({ mark }) => mark));
    for (let turn = 0; !isOver(); turn++) {
      expect(turn).toBeLessThan(25);
      if (isOpen()) expect(fight.forecast({ runs: 1 })).toMatchObject({ falls, wins });
      if (fight.suggest()) fight.perform({ do: "auto" });
      if (isOver()) break;
      if (isOpen()) expect(fight.forecast({ runs: 1 })).toMatchObject({ falls, wins });
      fight.perform({ do: "next" });
      // One who was felled in this moment has only now come to act.
      if (fight.status().dying && isOver() && fight.suggest()) fight.perform({ do: "auto" });
    }
    for (const { name, standing } of fight.status().combatants) expect(falls[name], name).toBe(Number(!standing));
  });
  fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns / 2 });
});

test("with dice, the simulator's figures are those of every way that they can fall", () => {
  const RUNS = 3000;
  const property = fc.property(encounters(["1d3", "1d2+1"], 3), (encounter) => {
    const exact = enumerated(encounter, 2);
    const { wins, falls } = simulate({ encounter, runs: RUNS, maxRounds: 2, seed: "agree" });
    const pairs = [
      ...Object.values(falls).map((share, who) => [share, exact.falls[who]]),
      ...Object.entries(wins).map(([side, share]) => [share, exact.wins.get(side) ?? 0]),
    ];
    for (const [share, chance] of pairs) {
      const reach = chance === 0 ? 0 : 2 / RUNS + 5 * Math.sqrt(Math.abs(chance * (1 - chance)) / RUNS);
      expect(Math.abs(share - chance)).toBeLessThanOrEqual(reach);
    }
  });
  fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns / 5 });
});

test("the duel solver's figures are those of every way that the dice can fall", () => {
  const property = fc.property(encounters(["1d3", "1d2+1", "1d2"], 2), (data) => {
    const encounter = readEncounter(treeOf(data));
    const [attacker, target] = encounter.combatants;
    const pairing = { ...usualSetting(encounter), attacker, target };
    const [solved, exact] = [solveDuel(pairing, { lengths: true }), bruteForceDuel(pairing, 300)];
    const figures = [
      [solved.attackerWins, exact.attackerWins],
      [solved.targetWins, exact.targetWins],
      [solved.bothFall, exact.bothFall],
      [solved.stalemate, exact.going],
      [solved.rounds ?? exact.rounds, exact.rounds],
      ...exact.lengths.slice(0, 4).map((chance, round) => [solved.lengths?.[round] ?? 0, chance]),
    ];
    for (const [own, expected] of figures) expect(own).toBeCloseTo(expected, 8);
  });
  fc.assert(property);
});
