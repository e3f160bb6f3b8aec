import { expect, test } from "vitest";
import { check, odds } from "../src/api/index.js";

const STATS = `
  rank: { options: { poor: 1, good: 3, great: 5 }, default: good }
  sides: { options: [4, 6], default: 6 }
  wounding: { options: { cut: ×1.5, stab: ×2 }, default: cut }
  die: { options: [d4, d6], default: d4 }
  weapon: { options: { axe: 1d8, knife: 2 }, default: axe }`;

function dealing(roll: string): string {
  return `stats:${STATS}
actions:
  attack:
    rolls:
      amount: ${roll}
    outcomes:
      hit: { effects: target.hp -= amount }`;
}

test.each([
  ["MAX(2; 7) + Floor(3 / 2)", "8"],
  ["power(2, 10)", "1024"],
  ["power(2, -2) * 8 + power(-1, 1000001) + power(0, 0)", "2"],
  ['if attacker.rank >= "good" and "great" > attacker.rank then 1 else 0', "1"],
  ['if attacker.rank > "good" then 1 else 0', "0"],
  ["if 4 in [9-5, 1..2] and -2 = (7-9) then 10-2-3 else 0", "5"],
  ["1d(attacker.sides)", "7/2"],
  ["attacker.die", "5/2"],
  ["attacker.weapon + attacker.die + 1", "8"],
  ['if attacker.die = "d4" then attacker.weapon else 1d20', "9/2"],
])("%s has a mean of %s", (formula, mean) => {
  expect(odds({ rules: dealing(formula) }).mean).toBe(mean);
});

test.each([
  ["IF(1 > 2, 3, 4)", "spreadsheet-function"],
  ["ROUNDDOWN(7 / 2)", "spreadsheet-function"],
  ["if(1 > 2, 3, 4)", "if-as-function"],
  ["=1 + 2", "leading-equals"],
  ["if 1 > 2 AND 3 > 2 then 1 else 0", "capital-keyword"],
  ["if 1 < 2 < 3 then 1 else 0", "chained-comparison"],
  ["attacker.sides d6", "name-in-dice"],
  ["1dattacker.sides", "name-in-dice"],
  ["2 ^ 3", "sign-for-word"],
  ["1 2", "expected-operator"],
  ['if attacker.rank > "god" then 1 else 0', "unknown-option"],
  ["mod(attacker.die, 2)", "unrolled-dice"],
  ["if 8 in 7-9 then 1 else 0", "range-form"],
  ["if 8 in [1, 7 – 9] then 1 else 0", "range-form"],
  ["if 8 = 96-00 then 1 else 0", "range-form"],
  ["if 8 in 10+ then 1 else 0", "range-form"],
  ["if 8 in [1, 10..] then 1 else 0", "range-form"],
  ["if 8 in 96..00 then 1 else 0", "backwards-range"],
  ["1-6", "range-for-dice"],
  ["0..4", "stray-range"],
  ["2d-1", "expected-sides"],
  ["(2d) + 1", "expected-sides"],
  ["8 * 25%", "percent-sign"],
  ["25 % 10", "sign-for-word"],
  ["2 * attacker.wounding", "word-for-number"],
])("%s is refused as %s", (formula, code) => {
  expect(check({ text: dealing(formula) }).errors).toMatchObject([{ code, line: 10 }]);
});

test.each([
  ["yes", "true"],
  ["нет", "false"],
])("%s in a formula leads to %s", (word, truth) => {
  const { errors } = check({ text: dealing(`if ${word} then 1 else 0`) });
  expect(errors).toMatchObject([{ message: expect.stringContaining(`Did you mean "${truth}"?`) }]);
});

test("an effect that multiplies is shown the forms that there are", () => {
  expect(check({ text: dealing("1").replace("-=", "*=") }).errors).toMatchObject([{ code: "effect-form" }]);
});
