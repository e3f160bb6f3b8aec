import { expect, test } from "vitest";
import { bundled } from "../../../test/support/rules.js";
import { planSimulation } from "./simulation.js";
import { shareOf, summarise } from "./summary.js";
import { emptyTally } from "./tally.js";

test.each([
  [81, 263],
  [1, 29],
  [9_999, 10_000],
])("the ends of Wilson's interval for %i of %i lie 1.96 standard errors from the share", (count, runs) => {
  const { value, low, high } = shareOf(count, runs);
  const distance = (chance: number): number => (value - chance) / Math.sqrt((chance * (1 - chance)) / runs);
  expect(distance(low)).toBeCloseTo(1.96, 3);
  expect(distance(high)).toBeCloseTo(-1.96, 3);
});

test("none of the runs, and all of them, still leave room for doubt", () => {
  expect(shareOf(0, 100)).toMatchObject({ low: 0, high: expect.closeTo(3.8415 / 103.8415, 5) });
  expect(shareOf(100, 100)).toMatchObject({ low: expect.closeTo(100 / 103.8415, 5), high: 1 });
});

test("capped runs are draws, and are no part of the spread of rounds", () => {
  const plan = planSimulation(bundled("thac0"));
  const tally = { ...emptyTally(plan), runs: 110, capped: 10, wins: [60, 38], endings: [0, 0, 4, 46, 45, 0, 5] };
  const { draws, rounds } = summarise(plan, tally);
  expect(draws.count).toBe(12);
  expect(rounds).toMatchObject({ shortest: 2, early: 3, median: 3, late: 4, longest: 6 });
  // The mean square is 13.3.
  expect(rounds?.mean.value).toBeCloseTo(3.56);
  expect(rounds?.mean.high).toBeCloseTo(3.56 + 1.96 * Math.sqrt((13.3 - 3.56 ** 2) / 99), 4);
});
