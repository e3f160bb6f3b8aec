import { expect, test } from "vitest";
import { type FightCommand, perform, startFight, waitingFor } from "../../src/api/tracker.js";
import { fractionToFloat } from "../../src/chance/fraction.js";
import { treeOf } from "../../src/document/tree.js";
import { readEncounter } from "../../src/encounter/read-encounter.js";
import { type Odds, oddsIf } from "../../src/resolve/odds.js";

function pausedAfter(encounter: object, ...commands: FightCommand[]) {
  const start = startFight(readEncounter(treeOf({ format: 1, ...encounter })), "odds");
  const stop = waitingFor(commands.reduce((fight, command) => perform(fight, command), start));
  return stop?.kind === "attempt" ? stop.paused : expect.unreachable();
}

const figures = ({ hits, damage, fellsTarget }: Odds) => [hits, damage.mean, fellsTarget].map(fractionToFloat);

const DUEL = {
  rules: "d20-adventure",
  combatants: [
    { name: "Knight", side: "a", attackBonus: 7, damage: "1d8+4", smites: 1 },
    { name: "Witch", side: "b", hp: 12, ac: 15, shields: 1 },
  ],
};
const BLOW: FightCommand = { do: "act", attacker: "Knight", targets: ["Witch"], rolls: [["hit", [10]]], ask: true };

test("a reaction's odds start from the die that has fallen", () => {
  const paused = pausedAfter(DUEL, BLOW);
  expect(figures(oddsIf(paused, true))).toEqual([0, 0, 0]);
  expect(figures(oddsIf(paused, false))).toEqual([1, 8.5, 1 / 8]);
});

test("a later choice keeps the earlier answer, though it was not the usual one", () => {
  const paused = pausedAfter(DUEL, BLOW, { do: "answer", choices: { shield: false } });
  // 3d8 stays under 8 in 35 ways of 512.
  expect(figures(oddsIf(paused, true))).toEqual([1, 17.5, 477 / 512]);
});
