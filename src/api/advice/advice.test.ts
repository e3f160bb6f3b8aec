import { expect, test } from "vitest";
import { encounterOf } from "../encounter.js";
import { snapshotOf } from "../snapshot.js";
import { type FightCommand, type Journal, perform, startFight, waitingFor } from "../tracker.js";
import { chancesNow, type Ranking, rankOptions } from "./advice.js";
import { ranksOf } from "./ranking.js";

/** Every blow is a coin's toss, and takes one hit point. A surge, once, makes it two. */
const RULES = `format: 2
id: toss
title: Toss
stats:
  hp: { default: 1 }
  skill: { default: 50 }
  surges: { default: 0, range: 0.. }
actions:
  attack:
    rolls: { die: 1d100 }
    choices:
      surge: { when: die <= attacker.skill, cost: attacker.surges -= 1, usually: false }
    outcomes:
      great: { when: surge, effects: [target.hp -= 2] }
      hit: { when: die <= attacker.skill, effects: [target.hp -= 1] }
      miss: {}
`;
const WITH_FLOURISH = `${RULES}  flourish:
    rolls: { die: 1d6 }
    outcomes:
      fine: { when: die > 3, effects: [target.surges += 0] }
      poor: {}
`;

function fightOf(hero: object, ...foes: object[]): Journal {
  const combatants = [
    { name: "Ann", side: "us", ...hero },
    ...foes.map((foe) => ({ name: "Rat", side: "them", ...foe })),
  ];
  return startFight(encounterOf({ rules: RULES, combatants }), "toss");
}

function after(fight: Journal, ...commands: FightCommand[]): Journal {
  return commands.reduce((each, command) => perform(each, command), fight);
}

function ranked(fight: Journal): Ranking {
  return rankOptions(snapshotOf(fight)) as Ranking;
}

function namesIn({ ranks }: Ranking): unknown[][] {
  return ranks.map(({ options }) =>
    options.map(({ command }) => ("targets" in command ? command.targets?.[0] : command.do)),
  );
}

function expectAbout(chance: number | undefined, expected: number): void {
  expect(Math.abs((chance as number) - expected)).toBeLessThan(0.03);
}

test("the party's chances follow whose turn it is", () => {
  // Of two who toss in turn, the first wins 2 times in 3.
  const fight = fightOf({}, {});
  expectAbout(chancesNow(snapshotOf(fight)).wins.value, 2 / 3);
  expectAbout(chancesNow(snapshotOf(after(fight, { do: "next" }))).wins.value, 1 / 3);
});

test("the dangerous foe is the better target, and like foes are one option", () => {
  const ranking = ranked(fightOf({ skill: 100 }, { skill: 0, count: 3 }, { name: "Wolf" }));
  // Whoever else she strikes, the wolf has one toss before the tactic would reach it, and more while rats are left.
  expect(namesIn(ranking)).toEqual([["Wolf"], ["Rat 1"], ["next"]]);
  for (const [at, chance] of [1, 1 / 8, 1 / 16].entries()) expectAbout(ranking.ranks[at]?.chance, chance);
  expect(ranking.ranks[1]?.options[0]?.isUsual).toBe(true);
});

test("options that come to the same are shown as equal", () => {
  const ranking = ranked(fightOf({ hp: 3 }, {}, { name: "Bat", surges: 1 }));
  expect(namesIn(ranking)).toEqual([["Rat", "Bat"], ["next"]]);
});

test("an action that changes nothing is as good as ending the turn, though it rolls dice", () => {
  const combatants = [
    { name: "Ann", hp: 4 },
    { name: "Rat", side: "them", hp: 2, count: 2 },
  ];
  const { ranks } = ranked(startFight(encounterOf({ rules: WITH_FLOURISH, combatants }), "toss"));
  expect(ranks.at(-1)?.options.map(({ command }) => command)).toMatchObject([{ do: "next" }, { action: "flourish" }]);
});

test("a foe's options are ranked for its own side", () => {
  const ranking = ranked(after(fightOf({}, { count: 2 }), { do: "next" }));
  expect([ranking.name, namesIn(ranking)]).toEqual(["Rat 1", [["Ann"], ["next"]]]);
});

test("a choice is ranked with the dice that have been rolled", () => {
  const asking = { do: "act", targets: ["Rat"], rolls: [["die", [1]]], ask: true } as const;
  const fight = after(fightOf({ surges: 1 }, { hp: 2 }, { name: "Moth", skill: 0 }), asking);
  expect(waitingFor(fight)?.kind).toBe("attempt");
  const [yes, no] = ranked(fight).ranks;
  expect(yes).toEqual({
    chance: 1,
    options: [{ command: { do: "answer", choices: { surge: true } }, isUsual: false }],
  });
  expectAbout(no?.chance, 1 / 3);
});

test("it knows nothing of the dice to come, and has nothing to say of a die that is asked for", () => {
  const fight = after(fightOf({}, {}, { name: "Bat" }), { do: "begin" });
  expect(snapshotOf(after(fight, { do: "roll", dice: "1d6" }))).toEqual(snapshotOf(fight));
  expect(ranked(after(fight, { do: "act", targets: ["Rat"], ask: "all" }))).toBeNull();
});

test("a small steady lead counts, and a larger unsteady one doesn't", () => {
  const base = Array.from({ length: 100 }, (_, batch) => (batch % 2) * 0.9);
  const ranks = (shares: number[]): unknown[] =>
    ranksOf([
      { option: "base", shares: base },
      { option: "other", shares },
    ]).map(({ options }) => options);
  expect(ranks(base.map((share) => share + 0.02))).toEqual([["other"], ["base"]]);
  expect(ranks(base.map((share) => 0.95 - share))).toEqual([["base", "other"]]);
});
