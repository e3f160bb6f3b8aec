import { expect, test } from "vitest";
import { treeOf } from "../../document/tree.js";
import { readEncounter } from "../../encounter/read-encounter.js";
import { duel } from "../duel.js";
import { snapshotOf } from "../snapshot.js";
import { type Journal, perform, startFight, tacticCommand, turnStatus, waitingFor } from "../tracker.js";
import { rankOptions } from "./advice.js";
import { exactOptions } from "./exact.js";

const HERO = { hp: 6, ac: 12, attackBonus: 2, damage: 1, smites: 1, shields: 1, heals: 1, fireballs: 1, blast: "1d4" };
const FOE = { hp: 7, ac: 10, attackBonus: 4, damage: 3 };
const matchup = { rules: "d20-adventure", attacker: HERO, target: FOE };

// The foe is listed first, and the hero acts first.
const encounterOf = (...more: object[]) =>
  readEncounter(
    treeOf({
      format: 1,
      rules: "d20-adventure",
      combatants: [
        { name: "Foe", side: "foes", ...FOE },
        { name: "Hero", side: "heroes", initiative: 50, ...HERO },
        ...more,
      ],
    }),
  );
const encounter = encounterOf();
const begun = (seed: string, from = encounter): Journal => perform(startFight(from, seed), { do: "begin" });

test("the first turn's best option wins as often as the duel says", () => {
  for (const [other, best] of [
    ["tactic", ["attacker"]],
    ["best", ["attacker", "target"]],
  ] as const) {
    const options = exactOptions(begun("first"), { other });
    expect(options[0].wins).toBeCloseTo(duel({ ...matchup, best }).attackerWins, 10);
    expect(options.map(({ command }) => command.action ?? command.do).sort()).toEqual([
      "attack",
      "fireball",
      "heal",
      "next",
    ]);
  }
});

test("a choice is weighed with the dice that have been thrown", () => {
  // A critical smite deals at least 5, and the blow alone 1.
  const hurt = perform(begun("choice"), { do: "damage", who: ["Foe"], amount: 2 });
  const asked = perform(hurt, { do: "act", targets: ["Foe"], rolls: [["hit", [20]]], ask: true });
  const [yes, no] = exactOptions(asked);
  expect(yes).toMatchObject({ command: { do: "answer", choices: { smite: true } }, wins: 1, isBest: true });
  expect(no.wins).toBeLessThan(1);
});

test("the advice ranks a duel's options exactly", () => {
  const { ranks, runs } = rankOptions(snapshotOf(begun("ranked")));
  expect(runs).toBeUndefined();
  expect(ranks).toHaveLength(4);
  expect(ranks[0].chance).toBeCloseTo(duel({ ...matchup, best: ["attacker"] }).attackerWins, 10);
});

test("only a duel has exact options", () => {
  expect(exactOptions(begun("three", encounterOf({ name: "Third", side: "foes" })))).toBeUndefined();
  expect(exactOptions(perform(begun("over"), { do: "damage", who: ["Foe"], amount: 9 }))).toBeUndefined();
});

test("played in the tracker, it wins as often as it claims", () => {
  const known = new Map();
  const heroes = (fight: Journal) => {
    const { fighters, turn, round } = fight.state;
    const stop = waitingFor(fight);
    const sheets = Object.values(fighters).map(({ stats, conditions }) => [
      stats,
      conditions.map(({ name, ends }) => [name, ends.round - round]),
    ]);
    const key = JSON.stringify([
      sheets,
      turn.left,
      stop?.paused.wanted.slot.name,
      stop?.paused.wanted.usual,
      stop?.paused.rolls[0].rolled.total === 20,
    ]);
    if (!known.has(key)) known.set(key, exactOptions(fight)?.[0].command);
    return known.get(key);
  };
  const isWon = (seed: string): boolean => {
    let fight = begun(seed);
    while (!turnStatus(fight).isDecided) {
      const stop = waitingFor(fight);
      const isHero = fight.state.fighters[stop?.who ?? fight.state.current].name === "Hero";
      const foes = turnStatus(fight).hasActed ? undefined : tacticCommand(fight);
      const command = (isHero ? heroes(fight) : foes) ?? { do: "next" };
      fight = perform(fight, command.do === "answer" ? command : { ...command, ask: true });
    }
    return Object.values(fight.state.fighters).some(({ name, stats }) => name === "Hero" && stats.hp > 0);
  };
  const runs = 150;
  const share = Array.from({ length: runs }, (_, run) => isWon(`run ${run}`)).filter(Boolean).length / runs;
  const claimed = duel({ ...matchup, best: ["attacker"] }).attackerWins;
  const margin = 3 * Math.sqrt((claimed * (1 - claimed)) / runs);
  expect(Math.abs(share - claimed)).toBeLessThan(margin);
  // The tactic's own play would not pass.
  expect(claimed - duel(matchup).attackerWins).toBeGreaterThan(2 * margin);
});
