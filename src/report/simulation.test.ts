import { expect, test } from "vitest";
import { english } from "../../test/support/rules.js";
import { shareOf } from "../forecast/simulation/summary.js";
import { shareText } from "./simulation.js";

test.each([
  [50, 100, "≈50% (40%–60%)"],
  [5_000, 10_000, "≈50.0% (49.0%–51.0%)"],
  [500_000, 1_000_000, "≈50.00% (49.90%–50.10%)"],
  [1, 10_000, "≈0.01% (0.00%–0.06%)"],
  [0, 10_000, "never seen (under 0.04%)"],
  [10_000, 10_000, "always seen (over 99.96%)"],
  [0, 1, "never seen (under 80%)"],
])("%i of %i runs is %s", (count, runs, text) => {
  expect(shareText(english, shareOf(count, runs))).toBe(text);
});

test("no share that was seen is rounded to 0% or 100%", () => {
  for (let runs = 2; runs < 3000; runs += 7) {
    for (const count of [1, runs - 1]) expect(shareText(english, shareOf(count, runs))).not.toMatch(/≈(0|100)(\.0*)?%/);
  }
});
