import { expect, test } from "vitest";
import { english } from "../../../test/support/rules.js";
import { outlookSentence, targetingText } from "../../report/outlook.js";
import { encounterOf } from "../encounter.js";
import { snapshotOf } from "../snapshot.js";
import { encounterNow, perform, startFight } from "../tracker.js";
import { balancedLineup } from "./balancing.js";
import { lineupIn, withCopy, withMember } from "./cast.js";
import type { Lineup, Member } from "./lineup.js";
import { forecastParty, forecastSample, forecastTargetings, hasCastOf } from "./party.js";
import { type SimulationSummary, targetingOf } from "./terms.js";

/** A blow takes one hit point, half the time. A bolt never misses. */
const RULES = `format: 2
id: toss
title: Toss
stats:
  hp: { default: 1 }
  skill: { default: 50 }
  bolts: { default: 0, range: 0.., restored: true }
conditions:
  bound: { acts: false }
tactic: [bolt, attack]
actions:
  bolt:
    cost: attacker.bolts -= 1
    outcomes:
      hit: { effects: [target.hp -= 1] }
  attack:
    rolls: { die: 1d100 }
    outcomes:
      hit: { when: die <= attacker.skill, effects: [target.hp -= 1] }
      miss: {}
`;
const SAMPLING = { runs: 4000, targets: "order", seed: "toss" } as const;

function meeting(heroes: object[], foes: object[]) {
  const named = (side: string, name: string) => (each: object) => ({ name, side, ...each });
  const combatants = [...foes.map(named("them", "Rat")), ...heroes.map(named("us", "Ann"))];
  return encounterOf({ format: 2, rules: RULES, party: "us", combatants });
}

function summaryOf(heroes: object[], foes: object[]): SimulationSummary {
  return forecastParty({ ...SAMPLING, lineup: lineupIn(meeting(heroes, foes)) });
}

test("it tells what the players' side has left after its wins, though that side is listed last", () => {
  // The rat tosses twice before the second bolt fells it.
  const { party, combatants } = summaryOf([{ hp: 5, bolts: 3 }], [{ hp: 2 }]);
  expect([party.name, party.wins.value, combatants[0]?.left]).toEqual(["us", 1, []]);
  expect(combatants[1]?.left).toMatchObject([
    { name: "hp", start: 5, mean: expect.closeTo(4, 1) },
    { name: "bolts", start: 3, mean: 1 },
  ]);
});

test.each([
  [[{}], "The party wins about 3 fights in 10."],
  [[{ hp: 99 }, { name: "Bo" }], "The party wins nearly every fight, and seldom loses anyone."],
  [
    [{}, { name: "Bo", bolts: 1 }],
    "The party wins nearly every fight, and loses someone about half the time: most often Ann.",
  ],
  [[{ skill: 0 }, { name: "Bo", skill: 0 }], "The party hardly ever wins, and almost always loses someone."],
])("%j against a rat who strikes first", (heroes, sentence) => {
  expect(outlookSentence(english, summaryOf(heroes, [{}]))).toBe(sentence);
});

test("it says when the choice of target matters", () => {
  const textFor = (foes: object[]): string | undefined => {
    const question = { ...SAMPLING, lineup: lineupIn(meeting([{ hp: 3, skill: 100 }], foes)) };
    const targeting = targetingOf([forecastParty(question), ...forecastTargetings(question)]);
    return targeting && targetingText(english, targeting);
  };
  expect(
    textFor([
      { hp: 9, skill: 0 },
      { name: "Wolf", skill: 100 },
    ]),
  ).toMatch(/matters\. The party wins <1% .* >99% if the weakest/);
  expect(textFor([{ count: 3 }])).toMatch(/matters little/);
  expect(textFor([{}])).toBeUndefined();
});

test("a running fight goes on from its turn and its conditions, with what was edited", () => {
  const annsTurn = perform(startFight(meeting([{}], [{}]), "s"), { do: "next" });
  const lineup = lineupIn(encounterNow(annsTurn));
  const winsOf = (fight: typeof annsTurn, own: Lineup = lineup): number =>
    forecastParty({ ...SAMPLING, lineup: own, underWay: snapshotOf(fight) }).party.wins.value;
  expect(winsOf(annsTurn)).toBeCloseTo(2 / 3, 1);
  expect(winsOf(perform(annsTurn, { do: "condition", who: ["Rat"], name: "bound" }))).toBe(1);
  const edited = withMember(lineup, 1, { ...(lineup.cast[1] as Member), edits: { skill: "100" } });
  expect([hasCastOf(edited, lineup), winsOf(annsTurn, edited)]).toEqual([true, 1]);
  expect(hasCastOf(withCopy(lineup, 0), lineup)).toBe(false);
});

test.each([true, false])("the fight to read ends as wanted: %s", (wins) => {
  const lineup = lineupIn(meeting([{ hp: 2 }], [{ hp: 2 }]));
  const { items, standing } = forecastSample({ ...SAMPLING, lineup, upshot: { wins, losesAnyone: !wins } });
  expect(standing).toEqual([wins ? "us" : "them"]);
  expect(items.filter(({ entry }) => entry.kind === "attempt").length).toBeGreaterThan(2);
});

test("a fight that nobody can end is cut short", () => {
  const lineup = lineupIn(meeting([{ skill: 0 }], [{ skill: 0 }]));
  expect(forecastSample({ ...SAMPLING, lineup, upshot: { wins: false, losesAnyone: false } }).standing).toHaveLength(2);
});

test("a balanced count keeps its place in the list, and the two roles", () => {
  const lineup = { ...lineupIn(meeting([{}], [{ count: 3 }])), attacker: 3, target: 2 };
  const namesAt = (value: number): unknown[] => {
    const { cast, attacker, target } = balancedLineup(lineup, "Rat", { value });
    return [cast.map(({ name }) => name).join(), cast[attacker]?.name, cast[target]?.name];
  };
  expect(namesAt(4)).toEqual(["Rat 1,Rat 2,Rat 3,Rat 4,Ann", "Ann", "Rat 3"]);
  expect(namesAt(1)).toEqual(["Rat 1,Ann", "Ann", "Rat 1"]);
});
