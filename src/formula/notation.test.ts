import { expect, test } from "vitest";
import { refusalsOf } from "../../test/support/rules.js";
import { printDice } from "../chance/print-dice.js";
import { parseDice } from "./notation.js";

test.each(["1d6", "1D6", "d6", "1k6", "1n6", "n 6", "1к6", "1д6", "1Д6", "1W6", " 1\u00a0d\u00a06 "])(
  "%s is a six-sided die",
  (text) => {
    expect(printDice(parseDice(text))).toBe("1d6");
  },
);

test.each([
  ["2d6 – 1", "2d6-1"],
  ["2d6−1", "2d6-1"],
  ["2d6 × 3", "2d6*3"],
  ["2d6x3", "2d6*3"],
  ["d%", "1d100"],
  ["4df", "4dF"],
  ["4k6k3", "4d6kh3"],
  ["4d6d1", "4d6dl1"],
  ["2d20KH", "2d20kh1"],
  ["4d6 kh 3", "4d6kh3"],
  ["10d10 >= 8", "10d10>=8"],
  ["1d6r1", "1d6r=1"],
  ["(1+2)d(2*3)", "3d6"],
  ["MAX(1d4; 2)", "max(1d4,2)"],
  ["4d6kh3r=1", "4d6r=1kh3"],
])("%s means %s", (text, same) => {
  expect(parseDice(text)).toEqual(parseDice(same));
});

test.each([
  ["", "expected-value"],
  ["1d", "expected-sides"],
  ["2d6+", "expected-value"],
  ["2d6 3", "expected-operator"],
  ["(2d6", "expected-sign"],
  ["4d6kh3kl1", "repeated-modifier"],
  ["1d6/0", "division-by-zero"],
  ["1.5d6", "not-whole"],
  ["(1d4)d6", "not-dice"],
  ["sword", "not-dice"],
  ["flor(1d6)", "unknown-function"],
  ["abs(1, 2)", "operand-count"],
  ["9007199254740993", "number-too-large"],
  [`${"(".repeat(100)}1${")".repeat(100)}`, "formula-too-nested"],
  [`${"-".repeat(100)}1`, "formula-too-nested"],
  ["1+".repeat(3000), "formula-too-long"],
])("%s is refused as %s", (text, code) => {
  expect(refusalsOf(() => parseDice(text))[0].code).toBe(code);
});
