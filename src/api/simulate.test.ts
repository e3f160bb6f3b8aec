import { expect, test } from "vitest";
import { simulate } from "./simulate.js";

const duellists = [
  { name: "__proto__", hp: 1, thac0: 19, ac: 0 },
  { name: "constructor", hp: 1, thac0: 19, ac: 0 },
];
const encounter = { rules: "thac0", combatants: duellists };

test("the shares of the wins and draws make up the runs, whatever the names", () => {
  const { runs, wins, draws, intervals } = simulate({ encounter, runs: 500, seed: "names" });
  expect(runs).toBe(500);
  expect(Object.keys(wins)).toEqual(["__proto__", "constructor"]);
  expect(Object.keys(intervals.falls)).toEqual(["__proto__", "constructor"]);
  expect(Object.values(wins).reduce((sum, share) => sum + share, draws)).toBeCloseTo(1, 12);
});

test("the seed that it chose gives the same answer again, from text too", () => {
  const answer = simulate({ encounter, runs: 50 });
  expect(simulate({ encounter: JSON.stringify(encounter), runs: 50, seed: answer.seed })).toEqual(answer);
});

test("the situation holds for every attack", () => {
  // With +9 each hits on 10 or more, so a round passes without a fall 0.45² of the time.
  const { rounds } = simulate({ encounter, seed: "situation", situation: { modifier: 9 } });
  expect(Math.abs(rounds.mean - 1 / (1 - 0.45 ** 2))).toBeLessThan(0.025);
});

test.each([
  [{ runs: 0 }, /^runs: /],
  [{ runs: 1.5 }, /^runs: /],
  [{ maxRounds: 1e9 }, /^maxRounds: /],
  [{ targets: "wekest" }, /weakest/],
  [{ run: 5 }, /runs/],
  [{ encounter: undefined }, /encounter/],
])("%o is refused", (request, message) => {
  expect(() => simulate({ encounter, ...request })).toThrow(message);
});
