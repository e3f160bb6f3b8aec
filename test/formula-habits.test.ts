import { expect, test } from "vitest";
import { check, odds } from "../src/api/index.js";

const STATS = `
  rank: { options: { poor: 1, good: 3, great: 5 }, default: good }
  sides: { options: [4, 6], default: 6 }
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
])("%s is refused as %s", (formula, code) => {
  expect(check({ text: dealing(formula) }).errors).toMatchObject([{ code, line: 9 }]);
});
