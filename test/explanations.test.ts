import { expect, test } from "vitest";
import { attack, check } from "../src/api/index.js";

interface Case {
  readonly steps?: string;
  readonly when?: string;
  readonly amount?: string;
  readonly say?: string;
}

/** The lines of an attack in which `high` is 6 and `low` is 2. */
function explained({ steps = "{}", when = "true", amount = "1", say = "Hit." }: Case): string[] {
  const rules = `stats: { cap: 4, armour: 1 }
actions:
  attack:
    rolls: { high: 1d6, low: 1d6 }
    steps: ${steps}
    outcomes:
      hit: { when: "${when}", effects: "target.hp -= ${amount}", say: "${say}" }
      miss:`;
  const { explanation } = attack({ rules, rolls: { high: [6], low: [2] } });
  return explanation.split("\n").map((line) => line.trim());
}

test.each([
  ["min(high, attacker.cap)", "High 6, capped at 4 (Cap)"],
  ["min(attacker.cap, high)", "High 6, capped at 4 (Cap)"],
  ["max(low, high) - target.armour", "High 6, Armour −1"],
  ["max(3, low)", "Low 2, raised to 3"],
  ["floor((high - target.armour) / 2)", "(High 6, Armour −1) ÷ 2"],
])("%s is told as %s", (amount, terms) => {
  expect(explained({ amount }).at(-1)).toContain(`(${terms}`);
});

test.each([
  ["high > 3 and low < 3", ["High 6 is more than 3", "Low 2 is less than 3"]],
  ["high > 3 and low > 3", ["Low 2 is less than 3"]],
  ["high > 3 or low > 3", ["High 6 is more than 3"]],
  ["not lands", ["High 6 is more than Cap 4"]],
  ["total > 3", ["Total 6 is more than 3"]],
])("%s is decided by %j", (when, tests) => {
  const lines = explained({ when, steps: "{ lands: high > attacker.cap, total: high }" });
  expect(lines.filter((line) => / than |^Total/.test(line))).toEqual(tests);
});

test.each([
  ["Hit {high > 3 | hard |}.", "Hit hard."],
  ["Hit {high < 3 | hard |}.", "Hit."],
  ["Hit {high < 3 | hard |} for {lost}.", "Hit for 1."],
])("%s reads %s", (say, headline) => {
  expect(explained({ when: "high > 0", say })[0]).toBe(headline);
});

test("cases may go without their dashes", () => {
  const lines = explained({ steps: "{ bonus: { if high > 3: 5, else: 0 } }", amount: "bonus" });
  expect(lines.at(-1)).toContain("10 → 5");
});

test("a table whose lines YAML would join is refused as such", () => {
  const text = "tables:\n  costs:\n    |   | cost |\n    | a | 1    |\n";
  expect(check({ text }).errors).toMatchObject([{ code: "yaml-table" }]);
});
