import { describe, expect, test } from "vitest";
import { refusalsOf, staged } from "../../test/support/rules.js";
import { traceOf } from "../resolve/explain.js";
import { play } from "../resolve/play.js";

const LINE_OF_FORMULA = 27;

const rulesWith = (formula) => `
stats:
  сила: 3
  luck: { type: number }
  rank: { options: { poor: 2, good: 6 }, default: good }
  weapon: { options: weapons, default: axe }
  damage: 2d6+1
tables:
  weapons: |
    |      | reach | two handed | dice |
    | axe  | 1     | yes        | 1d8  |
    | dart | –     | no         | 1    |
  steps: |
    | roll | bonus |
    | ≤ 0  | -1    |
    | 1–5  | 0     |
    | 6+   | 2     |
formulas:
  twice(n): n + n
  might(who): who.сила * 10
actions:
  attack:
    rolls:
      pool: 4d6
    steps:
      result: >-
        ${formula}
    show: [result]
    outcomes: { any: { when: pool > 0 }, other: {} }
`;

function evaluate(formula) {
  const { action, scene } = staged(rulesWith(formula));
  return traceOf(play(action, scene, { typed: new Map([["pool", [6, 2, 6, 1]]]) })).values.result;
}

test.each([
  ["1 + 2 * 3 - 4", 3],
  ["10 - 2 - 3", 5],
  ["-2 * -3", 6],
  ["1/3 + 1/6", 0.5],
  ["2/6", "1/3"],
  ["0.1 + 0.2 = 0.3", true],
  ["floor(-1/2) + ceil(1/2) + round(-5/2)", -3],
  ["mod(-1, 5)", 4],
  ["min(3, 1, 2) + max(3; 4)", 5],
  ["not 1 > 2 and 2 > 1 or 1 > 2", true],
  ["1 ≠ 2 and 2 ≥ 2 and 1 != 2 and 1 == 1", true],
  ["if 1 > 2 then 1 else if 2 > 1 then 2 else 3", 2],
  ["1 + if true then 1 else 0", 2],
  ["false and 1 / (attacker.сила - 3) > 0", false],
  ["3 in 1..3 and 7 in [1, 5..8] and not (4 in [1, 5..8])", true],
  ['attacker.weapon in ["dart", “axe”]', true],
  ["attacker.rank + 1", 7],
  ["attacker.weapon.reach", 1],
  ["attacker.weapon.twoHanded", true],
  ['weapons["dart"].twoHanded', false],
  ['has(weapons["dart", "reach"]) or has(attacker.luck) or has(ally)', false],
  ["steps[-7] + steps[5] * 10 + steps[600] * 100", 199],
  ["twice(twice(attacker.сила)) + might(attacker)", 42],
  ["first(n in 1..10, n * n > 30)", 6],
  ["has(first(n in 1..10, n > 30))", false],
  ["sum(a in 1..3, sum(b in 1..a, b)) + count(n in 1..10, mod(n, 3) = 0)", 13],
  ["pool", 15],
  ["count(die in pool, die >= 5) * 10 + highest(pool) - lowest(pool)", 25],
  ["matches(pool)", 2],
  ["maximum(attacker.damage)", 13],
  ["multiplyDice(attacker.damage, 2)", "4d6+1"],
  ["explode(attacker.damage)", "2d6!+1"],
  ["(attacker.сила)d(2 * 4)>=(attacker.rank)", "3d8>=6"],
])("%s is %s", (formula, expected) => {
  expect(evaluate(formula)).toBe(expected);
});

describe("a mistake is refused at its column", () => {
  test.each([
    ["1 + pol", "unknown-name", "pol", "pool"],
    ["1 + attacker.lcuk", "unknown-stat", "attacker.lcuk", "luck"],
    ["1 + luck", "unqualified-stat", "luck"],
    ["1 + constructor", "unknown-name", "constructor"],
    ['attacker.weapon = "ax"', "unknown-option", '"ax"', "axe"],
    ["attacker.weapon.raech", "unknown-column-of-table", "attacker", "reach"],
    ["1 + (2 > 1)", "wrong-type", "(2 > 1)"],
    ["if 1 then 2 else 3", "wrong-type", "1 then"],
    ['if true then 1 else "axe"', "wrong-type", '"axe"'],
    ["1 > 0 and 1d20 >= 10", "compared-dice", "1d20"],
    ["if 1d20>=10 then 1 else 0", "wrong-type", "1d20"],
    ["steps[1d6]", "unrolled-dice", "1d6"],
    ["true && false", "sign-for-word", "&&"],
    ["if true then 1", "expected-sign", ""],
    ["twice(1, 2)", "operand-count", "twice"],
    ["2 + 1d0", "bad-sides", "1d0"],
    ["first(n in 1..6, count(die in pool, die = n) > 1)", "nested-look", "count"],
    ["5 + 1 / (attacker.сила - 3)", "division-by-zero", "1 /"],
    ["2 * 4503599627370496", "number-too-large", "2 *"],
    ['1 + weapons["dart"].reach', "empty-cell", "weapons"],
    ["1 + steps[0.5]", "off-the-table", "steps"],
    ["sum(n in 1..100000000, n)", "search-too-long", "sum"],
  ])("%s", (formula, code, at, suggestion) => {
    const [found] = refusalsOf(() => evaluate(formula));
    expect([found.code, found.suggestion]).toEqual([code, suggestion]);
    expect(found.place).toMatchObject({
      line: LINE_OF_FORMULA,
      column: 9 + (at ? formula.indexOf(at) : formula.length),
    });
  });
});
