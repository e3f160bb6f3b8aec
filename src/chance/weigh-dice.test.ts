import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyDice, anyGroup, anyPool, oddsByRolling, oddsOf, refusalOf } from "../../test/support/chance.js";
import { parseDice } from "../formula/notation.js";
import { Budget } from "../problem/budget.js";
import type { Dice } from "./dice.js";
import { mean, printProbabilities } from "./distribution.js";
import { printFraction } from "./fraction.js";
import { compare, printNumber } from "./number.js";
import { weighDice } from "./weigh-dice.js";

const weigh = (notation: string, depth?: number) => weighDice(parseDice(notation), new Budget(), depth);
const odds = (notation: string, depth?: number) => oddsOf(weigh(notation, depth), printNumber);

function expectToMatchRolling(dice: Dice, depth: number): void {
  const roll = () => oddsByRolling(dice, depth, ({ total }) => printNumber(total));
  const refusal = refusalOf(() => weighDice(dice, new Budget(), depth));
  if (refusal) {
    expect([refusal, refusalOf(roll)]).toEqual(["division-by-zero", "division-by-zero"]);
    return;
  }
  const weighed = weighDice(dice, new Budget(), depth);
  expect(oddsOf(weighed, printNumber)).toEqual(roll());
  expect(weighed.values).toEqual(weighed.values.toSorted(compare));
}

describe("weighing dice", () => {
  it("equals rolling a pool in every way, whatever its modifiers", () => {
    fc.assert(fc.property(anyPool, fc.nat(3), expectToMatchRolling), { numRuns: 1000 });
  });

  it("equals rolling an expression in every way", () => {
    const pools = anyPool.filter(({ count }) => count < 3);
    fc.assert(fc.property(anyDice(pools), fc.nat(2), expectToMatchRolling), { numRuns: 300 });
  });

  it("equals rolling a group in every way", () => {
    const members = anyPool.filter(({ count }) => count < 3);
    fc.assert(fc.property(anyGroup(members), fc.nat(1), expectToMatchRolling), { numRuns: 200 });
  });

  it.each([
    "2d12+3d8",
    "2d6*1000+2d6*7",
    "3d6min100!>5",
    "5d4kh3",
    "5d5kl4",
    "4d6min3kh3",
    "3d6r=3kl2",
    "4d6dl1",
    "1d20-2d6ro<3",
  ])("equals rolling %s", (notation) => {
    const dice = parseDice(notation);
    expect(odds(notation, 1)).toEqual(oddsByRolling(dice, 1, ({ total }) => printNumber(total), 100_000));
  });

  it.each(["d20", "d6!", "d10r=5", "d8min3max6", "d10>=8f=1", "d6!!ro=7", "d6!>=5>=4"])(
    "sums many of %s as it sums them one by one",
    (die) => {
      expect(odds(`12${die}`)).toEqual(odds(Array(12).fill(`1${die}`).join("+")));
    },
  );

  it.each(["d6!", "d12r=5", "d8!!ro=9"])("sums very many of %s as it sums their parts", (die) => {
    expect(weigh(`60${die}`, 3)).toEqual(weigh(Array(6).fill(`10${die}`).join("+"), 3));
  });

  it("agrees with icepool", () => {
    expect(odds("40d6")[140]).toBe("61470860088929383719634098013/1670936817355466758479855747072");
    expect(odds("20d10kh10")[80]).toBe("553891923391743013/10000000000000000000");
    expect(printFraction(mean(weigh("20d10kh10")))).toBe("393214285667903797823/5000000000000000000");
    expect(odds("2d6!")[19]).toBe("1/108");
    expect(odds("4d6r=1kh3")[12]).toBe("79/625");
  });

  it("lets the last die stand at the cut-off", () => {
    expect(weigh("1d6!").values.at(-1)).toBe(60);
    expect(odds("1d2!", 2)).toEqual({ 1: "1/2", 3: "1/4", 5: "1/8", 6: "1/8" });
  });

  it.each([
    ["500d20", 9501, 20n ** 500n],
    ["1000d6", 5001, 6n ** 1000n],
    ["50d20kh25", 476, 20n ** 50n],
    ["100d10kh50", 451, 10n ** 100n],
  ])("answers %s within the budget", (notation, size, ways) => {
    const weighed = weigh(notation);
    expect(weighed.values).toHaveLength(size);
    expect(weighed.total).toBe(ways);
    expect(printProbabilities(weighed)[0]).toBe(`1/${ways}`);
  });

  it.each(["10000d1000000", "10000d6", "5000d100kh2500", "1d1000000!", "1d100000*1d100000"])(
    "refuses %s as too much work",
    (notation) => {
      expect(refusalOf(() => weigh(notation))).toBe("too-much-work");
    },
  );

  it.each(["2d6min9007199254740990", "1d6+9007199254740990", "3d6min9007199254740990kh2", "1d2*9007199254740990"])(
    "refuses %s rather than round it",
    (notation) => {
      expect(refusalOf(() => weigh(notation))).toBe("number-too-large");
    },
  );

  it("stays exact just below 2⁵³", () => {
    expect(weigh("1d2+9007199254740989").values).toEqual([9007199254740990, 9007199254740991]);
    expect(weigh("1d9+9007199254740982-1d9").values.at(-1)).toBe(9007199254740990);
    expect(weigh("1d9+1d9+9007199254740973").values.at(-1)).toBe(9007199254740991);
    expect(weigh("(1d9+9007199254740982)+(1d9-9)").values.at(-1)).toBe(9007199254740991);
  });
});
