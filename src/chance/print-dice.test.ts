import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyDice, refusalOf } from "../../test/support/chance.js";
import { parseDice } from "../formula/notation.js";
import type { Dice } from "./dice.js";
import { printDice } from "./print-dice.js";
import { Random } from "./random.js";
import { randomFaces, rollDice } from "./roll.js";

describe("printing dice", () => {
  it.each([
    ["d8 + 1", "1d8+1"],
    ["4d6k3", "4d6kh3"],
    ["max(1, (1d4 - 2))", "max(1,1d4-2)"],
    ["(2d6+3)*2", "(2d6+3)*2"],
    ["10-(1d4-1d4)", "10-(1d4-1d4)"],
    ["1d6+(1d4*2)", "1d6+1d4*2"],
    ["d%", "1d100"],
  ])("writes %s as %s", (typed, printed) => {
    expect(printDice(parseDice(typed))).toBe(printed);
  });

  it("uses a language's own letter", () => {
    expect(printDice(parseDice("4d6dl1+1d20"), "k")).toBe("4k6dl1+1k20");
  });

  it("writes what reads back as the same dice", () => {
    fc.assert(
      fc.property(anyDice(), fc.constantFrom("d", "k", "n", "к"), fc.string(), (dice, letter, seed) => {
        const roll = (rolled: Dice) => rollDice(rolled, randomFaces(Random.fromSeed(seed)));
        fc.pre(refusalOf(() => roll(dice)) === undefined);
        const printed = printDice(dice, letter);
        expect(roll(parseDice(printed)), printed).toEqual(roll(dice));
      }),
      { numRuns: 1000 },
    );
  });
});
