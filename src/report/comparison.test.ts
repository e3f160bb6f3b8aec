import { expect, test } from "vitest";
import { weighDice } from "../chance/weigh-dice.js";
import { parseDice } from "../formula/notation.js";
import { Budget } from "../problem/budget.js";
import { comparedBars } from "./comparison.js";

const compared = (most, ...notations) =>
  comparedBars(
    notations.map((notation) => weighDice(parseDice(notation), new Budget())),
    most,
  );

test("gives every whole number a bar, and what can't happen a chance of exactly 0", () => {
  const [low, high] = compared(64, "1d2", "1d2+3");
  expect(low.map(({ from }) => from)).toEqual([1, 2, 3, 4, 5]);
  expect(low.map(({ exactly }) => exactly)).toEqual([0.5, 0.5, 0, 0, 0]);
  expect(low.map(({ atMost }) => atMost)).toEqual([0.5, 1, 1, 1, 1]);
  expect(high.map(({ atLeast }) => atLeast)).toEqual([1, 1, 1, 1, 0.5]);
});

test("merges the same values in each series, and loses no probability", () => {
  const series = compared(20, "1d100", "30d6");
  for (const bars of series) {
    expect(bars.length).toBeLessThanOrEqual(20);
    expect(bars.map(({ from, to }) => [from, to])).toEqual(series[0].map(({ from, to }) => [from, to]));
    expect(bars.reduce((sum, { exactly }) => sum + exactly, 0)).toBeCloseTo(1, 12);
  }
  for (const { to, atMost } of series[0]) expect(atMost).toBeCloseTo(Math.min(to, 100) / 100, 12);
});

test("takes no tiny chance for none, and no great one for certainty", () => {
  const [bars] = compared(2000, "1100d2");
  expect(bars[0].exactly).toBeGreaterThan(0);
  expect(bars[1].atLeast).toBeLessThan(1);
});
