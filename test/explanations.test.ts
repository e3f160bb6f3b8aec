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
  ["low + min(high, attacker.cap)", "Low 2, Cap +4"],
  ["low + min(high, 3)", "Low 2, High (6) +3"],
  ["high - max(3, low)", "High 6, Low (2) −3"],
  ["high - target.armour - max(0, low - attacker.cap)", "High 6, Armour −1"],
  ["high - max(0, attacker.cap - low)", "High 6, Cap −4, Low +2"],
  ["min(high, 3) + low", "High 6, capped at 3, Low +2"],
])("a bound on one part of %s is not told as a bound on the whole", (amount, terms) => {
  expect(
    explained({ amount })
      .at(-1)
      ?.replace(/^.*?\(/, ""),
  ).toBe(`${terms})`);
});

test("a side of a comparison keeps its name at 0, and no step repeats itself", () => {
  const steps = "{ gap: high - 6, armour: target.armour + 0 * low }";
  expect(explained({ steps, when: "gap >= 0", amount: "armour" })).toEqual(
    expect.arrayContaining(["Gap 0 equals 0", "Armour 1"]),
  );
});

const MOVE = `actions:
  attack:
    rolls: { move: 1d12, dodge: 1d6 }
    outcomes:
      10+: { when: move >= 10 }
      6-: { when: move <= 6, effects: attacker.hp -= 2 }
      side-step: { when: dodge > 4 }
      7-9: { effects: [target.hp -= 3, attacker.hp -= 1] }`;

test.each([
  [2, 1, "6-. Attacker takes 2 damage.", ["Move 2 is less than 6"]],
  [8, 5, "Side step.", ["Move 8 is more than 6", "Dodge 5 is more than 4"]],
  [8, 1, "7-9. Target takes 3 damage. Attacker takes 1 damage.", ["Move 8 is more than 6", "Dodge 1 is less than 4"]],
])("a move of %i and a dodge of %i tell who is hurt, and how each roll was judged", (move, dodge, result, tests) => {
  const [headline, ...lines] = attack({ rules: MOVE, rolls: { move: [move], dodge: [dodge] } }).explanation.split("\n");
  expect(headline).toBe(`Attacker attacks Target: ${result}`);
  expect(lines.filter((line) => line.includes(" than ")).map((line) => line.trim())).toEqual(tests);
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
