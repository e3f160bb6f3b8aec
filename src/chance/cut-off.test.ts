import { expect, test } from "vitest";
import { parseDice } from "../formula/notation.js";
import { noticeableCutOff } from "./cut-off.js";
import { toFloat } from "./number.js";
import { Random } from "./random.js";
import { randomFaces, rollDice } from "./roll.js";

const ROLLS = 20_000;

test.each(["2d4!>1", "2d4!p>1*2-1d6", "1d4min2!!>1/2", "3d4!>1ro2>=3", "2d4!!>1kh1", "{1d4!>1,2d6}kh1"])(
  "the true mean of %s is that of rolling it",
  (notation) => {
    const dice = parseDice(notation);
    const faces = randomFaces(Random.fromSeed("cut-off"));
    const totals = Array.from({ length: ROLLS }, () => toFloat(rollDice(dice, faces).total));
    const mean = totals.reduce((sum, total) => sum + total) / ROLLS;
    const standardError = Math.sqrt(totals.reduce((sum, total) => sum + (total - mean) ** 2, 0)) / ROLLS;
    expect(Math.abs(noticeableCutOff([dice]).trueMean - mean)).toBeLessThan(4 * standardError);
  },
);

test("a die is cut short when its tenth throw would explode too", () => {
  expect(noticeableCutOff([parseDice("1d6!>=2")]).chance).toBeCloseTo((5 / 6) ** 10, 12);
  expect(noticeableCutOff([parseDice("1d6!")])).toBeUndefined();
});
