import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyDice, anyGroup, anyPool, anyViews, oddsByRolling, oddsOf, refusalOf } from "../../test/support/chance.js";
import { parseDice } from "../formula/notation.js";
import { Budget } from "../problem/budget.js";
import type { Dice } from "./dice.js";
import { chanceOf, mapNumbers } from "./distribution.js";
import { fraction } from "./fraction.js";
import { printNumber } from "./number.js";
import { look, type View } from "./view.js";
import { weighDice } from "./weigh-dice.js";
import { weighViews } from "./weigh-views.js";

const views = anyViews((value: number) => value);
const counting = (holds: (value: number) => boolean): View<number> => ({
  fold: "sum",
  score: (value) => Number(holds(value)),
});
const ofValues = (fold: View<number>["fold"]): View<number> => ({ fold, score: (value) => value });

function expectToMatchRolling(dice: Dice, looks: View<number>[], withTotal: boolean, depth: number): void {
  fc.pre(refusalOf(() => weighDice(dice, new Budget(), depth)) === undefined);
  const rolled = oddsByRolling(
    dice,
    depth,
    ({ total, kept }) => `${withTotal ? printNumber(total) : 0} ${looks.map((view) => look(view, kept))}`,
  );
  const weighed = weighViews(dice, looks, withTotal, new Budget(), depth);
  expect(oddsOf(weighed, ({ total, seen }) => `${printNumber(total)} ${seen}`)).toEqual(rolled);
}

describe("looking through a view", () => {
  it.each([
    ["sum", 9],
    ["highest", 5],
    ["lowest", -2],
    ["matches", 3],
  ] as const)("folds by %s", (fold, expected) => {
    expect(look(ofValues(fold), [2, 5, 2, -2, 2])).toBe(expected);
    expect(look(ofValues(fold), [])).toBe(0);
  });
});

describe("weighing views", () => {
  it("equals rolling a pool in every way", () => {
    fc.assert(fc.property(anyPool, views, fc.boolean(), fc.nat(2), expectToMatchRolling), { numRuns: 600 });
  });

  it("equals rolling an expression in every way", () => {
    const dice = anyDice(anyPool.filter(({ count }) => count < 3));
    fc.assert(fc.property(dice, views, fc.boolean(), fc.nat(2), expectToMatchRolling), { numRuns: 300 });
  });

  it("equals rolling a group in every way", () => {
    const group = anyGroup(anyPool.filter(({ count }) => count < 3));
    fc.assert(fc.property(group, views, fc.boolean(), fc.nat(1), expectToMatchRolling), { numRuns: 200 });
  });

  it.each([
    ["30d6", "30d6>=5", true],
    ["20d10!", "20d10!=10>=5", false],
  ])("counts %s twice within the budget", (pool, count, withTotal) => {
    const joint = weighViews(
      parseDice(pool),
      [counting((value) => value >= 5), counting((value) => value === 1)],
      withTotal,
      new Budget(),
    );
    const successes = mapNumbers(joint, ({ seen }) => seen[0] ?? 0);
    expect(oddsOf(successes, printNumber)).toEqual(oddsOf(weighDice(parseDice(count), new Budget()), printNumber));
  });

  it("finds matches in a large pool", () => {
    const joint = weighViews(parseDice("10d10"), [ofValues("matches")], false, new Budget());
    expect(chanceOf(joint, ({ seen }) => seen[0] === 1)).toEqual(fraction(3_628_800n, 10n ** 10n));
  });

  it("keeps huge scores apart", () => {
    const huge: View<number> = { fold: "sum", score: (value) => value * 10 ** 14 };
    expectToMatchRolling(parseDice("3d4"), [huge, huge], true, 0);
  });
});
