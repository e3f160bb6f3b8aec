import { expect, test } from "vitest";
import { attack, check } from "../src/api/index.js";
import { traceOf } from "../src/resolve/explain.js";
import { play } from "../src/resolve/play.js";
import { staged } from "./support/rules.js";

interface Case {
  readonly steps?: string;
  readonly when?: string;
  readonly amount?: string;
  readonly say?: string;
}

/** The lines of an attack in which `high` is 6 and `low` is 2. */
function explained({ steps = "{}", when = "true", amount = "1", say = "Hit." }: Case): string[] {
  const rules = `stats: { cap: 4, armour: 1, curse: -2 }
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
  ["max(low, high) - target.armour", "High 6 − Armour 1"],
  ["max(3, low)", "Low 2, raised to 3"],
  ["floor((high - target.armour) / 2)", "(High 6 − Armour 1) ÷ 2"],
])("%s is told as %s", (amount, terms) => {
  expect(explained({ amount }).at(-1)).toContain(`(${terms}`);
});

test.each([
  ["low + min(high, attacker.cap)", "Low 2 + Cap 4"],
  ["low + min(high, 3)", "Low 2 + 3 (High 6)"],
  ["high - max(3, low)", "High 6 − 3 (Low 2)"],
  ["high - target.armour - max(0, low - attacker.cap)", "High 6 − Armour 1"],
  ["high - max(0, attacker.cap - low)", "High 6 − Cap 4 + Low 2"],
  ["min(high, 3) + low", "High 6, capped at 3, + Low 2"],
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

test.each([
  ["high - target.curse", "(High 6 − Curse (−2))"],
  ["high + target.curse", "(High 6 + Curse (−2))"],
  ["target.curse + high", "(Curse −2 + High 6)"],
  ["-target.curse + high", "(− Curse (−2) + High 6)"],
  ["high - (target.cap - low)", "(High 6 − Cap 4 + Low 2)"],
  ["high - low * target.armour", "(High 6 − 2 (Low 2 × Armour 1))"],
])("in %s, a number after a name is that thing's own", (amount, terms) => {
  expect(explained({ amount }).at(-1)).toContain(terms);
});

test.each([
  ["attacker.cap > 3", "Needs 3 (Cap 4)"],
  ["attacker.cap > 9", "Needs 5 (Cap 4)"],
])("a case of %s names what it compared", (condition, line) => {
  expect(explained({ steps: `{ needs: [if ${condition}: 3, else: 5] }`, when: "high >= needs" })).toContain(line);
});

test.each([
  ["high <> 1 and high < 20 and high >= attacker.cap", "High 6 is more than Cap 4"],
  ["high = 1 or high = 20 or high < attacker.cap", "High 6 is more than Cap 4"],
  ["high > 1 and high > 5", "High 6 is more than 5"],
])("%s compares the roll once", (when, line) => {
  expect(explained({ when }).filter((each) => / than | equals /.test(each))).toEqual([line]);
});

test("what did not change has a line only if a sum shows why", () => {
  expect(explained({ amount: "low - target.cap" }).at(-1)).toBe("Target: HP unchanged (Low 2 − Cap 4)");
  expect(explained({ amount: "target.curse" })).toEqual(["Hit."]);
});

test("reloading in one turn compares nothing", () => {
  const attacker = { weapon: "pistol", shotsSpent: 2 };
  expect(attack({ rules: "fortune-cards", action: "reload", attacker }).explanation).toBe(
    "Attacker reloads.\n  Attacker: Shots spent 2 → 0",
  );
});

test.each([
  ["sabre", "Inês takes 4 damage."],
  ["blow", "Inês takes no damage."],
])("a %s that is fumbled onto an ally names her and the harm", (weapon, harm) => {
  const rolls = { attackCard: ["2H"], defenceCard: ["KC"], fumbleCard: ["9H"] };
  const { explanation } = attack({ rules: "fortune-cards", attacker: { weapon }, ally: { name: "Inês" }, rolls });
  expect(explanation.split("\n")[0]).toContain(harm);
});

test.each([
  [{ thac0: 17, hitBonus: 3 }, 5, "9 or more"],
  [{ thac0: 17, hitBonus: -2 }, 5, "14 or more"],
  // A 1 always misses, and no bonus reaches the second of the five 20s but one that makes 21.
  [{ thac0: 10, hitBonus: 5 }, 5, "2 or more"],
  [{ thac0: 19, hitBonus: 4 }, -2, "17 or more"],
  [{ thac0: 19, hitBonus: 1 }, -6, "20"],
])("the die of %j against armour class %i must show %s", (attacker, ac, least) => {
  const { explanation } = attack({ rules: "thac0", attacker, target: { ac }, seed: "1" });
  expect(explanation).toContain(`The d20 itself must show ${least}\n`);
});

test.each([
  ["high + 2 <= attacker.cap", ["The d6 itself must show 2 or less"]],
  ["high + 1 > attacker.cap and low > 1", ["The d6 itself must show 4 or more"]],
  ["high > attacker.cap", []],
  ["high + 1 > low", []],
  ["high + 1 in 3..5", []],
])("under %s, the die's own number is told as %j", (when, told) => {
  expect(explained({ when }).filter((line) => line.includes("must show"))).toEqual(told);
});

test("what the die must show follows a choice made before it, and not a reaction to it", () => {
  const rules = `format: 2
actions:
  attack:
    rolls: { hit: 1d20 }
    steps: { total: hit + 3 - (if wild then 5 else 0) }
    choices: { wild: { usually: true }, parry: { by: target, when: total >= 12, usually: true } }
    outcomes: { hit: { when: total >= 12 + (if parry then 2 else 0), effects: target.hp -= 1 }, miss: {} }`;
  const { action, scene } = staged(rules);
  const told = (wild: boolean) =>
    traceOf(play(action, scene, { typed: new Map([["hit", [20]]]), answers: new Map([["wild", wild]]) })).lines.find(
      (line) => "mustShow" in line,
    );
  expect([told(true), told(false)]).toMatchObject([{ value: 14 }, { value: 9 }]);
});

test("cases may go without their dashes", () => {
  const lines = explained({ steps: "{ bonus: { if high > 3: 5, else: 0 } }", amount: "bonus" });
  expect(lines.at(-1)).toContain("10 → 5");
});

test("a table whose lines YAML would join is refused as such", () => {
  const text = "tables:\n  costs:\n    |   | cost |\n    | a | 1    |\n";
  expect(check({ text }).errors).toMatchObject([{ code: "yaml-table" }]);
});
