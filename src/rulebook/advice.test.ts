import { describe, expect, test } from "vitest";
import { refusalsOf, rulebook } from "../../test/support/rules.js";
import { BUILT_IN } from "./built-in.js";
import { STARTER } from "./starter.js";

const changed = (from: string, to: string) => STARTER.rulebook.text.replace(from, to);
const lineOf = (part: string) => STARTER.rulebook.text.split("\n").findIndex((line) => line.includes(part)) + 1;
const placed = (problems) => problems.map(({ code, place }) => `${code} ${place.line}`);
const EFFECT = "damage - target.armour";

describe("a fraction that can reach a whole number", () => {
  const warnings = (text: string) => placed(rulebook(text).warnings.filter(({ code }) => code !== "unused-name"));

  test.each([
    "damage / 2",
    "damage * 1.5",
    "damage / attacker.skill",
    "max(1, damage / 2)",
    "if flanking then damage else abs(-damage / 2)",
    "floor(damage) / 2",
    "sum(n in 1..3, n / 2)",
  ])("is warned of in the effect %s", (amount) => {
    expect(warnings(changed(EFFECT, amount))).toEqual([`may-be-fraction ${lineOf(EFFECT)}`]);
  });

  test.each([
    "floor(damage / 2)",
    "damage / 2 * 2",
    "(damage * 4 + 2) / 2",
    "if damage / 2 > 1 then 1 else 2",
    "damage * 1.5 * 2",
    "10 / 2",
  ])("is not in the effect %s", (amount) => {
    expect(warnings(changed(EFFECT, amount))).toEqual([]);
  });

  test.each([
    ["damage: attacker.damage", "damage: attacker.damage / 2"],
    ["| mail    | 2  ", "| mail    | 2.5"],
    ["default: 1d6", "default: 1d6/2"],
  ])("is followed from %s", (from, to) => {
    expect(warnings(changed(from, to))).toEqual([`may-be-fraction ${lineOf(EFFECT)}`]);
  });

  test("is gone once dice are rounded, or where the stat takes fractions", () => {
    expect(warnings(changed("damage: attacker.damage", "damage: ceil(attacker.damage / 2)"))).toEqual([]);
    expect(warnings(changed(EFFECT, "damage / 2").replace("default: 10", "type: decimal, default: 10"))).toEqual([]);
  });

  test("is warned of in a number of dice", () => {
    expect(warnings(changed("is: 2d6", "is: (attacker.skill / 2)d6"))).toEqual([`may-count-fraction ${lineOf("2d6")}`]);
  });

  test("is in no built-in rulebook", () => {
    expect([...BUILT_IN.keys()].flatMap((id) => rulebook(id).warnings)).toEqual([]);
  });
});

describe("dice that nobody rolls", () => {
  test.each(["2d6", "attacker.damage", "(attacker.skill)d6"])("%s is reported in the step that holds it", (dice) => {
    const problems = refusalsOf(() => rulebook(changed("total: hit", `total: 1 + ${dice}`)));
    expect(placed(problems)).toEqual([`dice-in-step ${lineOf("total: hit")}`]);
    expect(problems[0].text).toContain(`"${dice}" is dice that nobody has rolled, and line ${lineOf("when: total")}`);
  });

  test("are reported where they are used, if they are written there", () => {
    expect(placed(refusalsOf(() => rulebook(changed(EFFECT, "1d6"))))).toEqual([`unrolled-dice ${lineOf(EFFECT)}`]);
  });
});

test.each([
  ["if flanking", "if target.armour = leather"],
  ["if flanking", 'if target.armour in ["mail", leather]'],
  [EFFECT, "damage - armours[leather]"],
  [`hp -= ${EFFECT}`, "armour = leather"],
])("a word without its quotes is told from an unknown name: %s to %s", (from, to) => {
  const [{ text }] = refusalsOf(() => rulebook(changed(from, to)));
  expect(text).toContain('a word stands in quotes: "leather"');
});

test.each(["{attacker misses", "attacker} misses"])("a lone brace in the sentence %s is warned of", (wrong) => {
  expect(placed(rulebook(changed("{attacker} misses", wrong)).warnings)).toEqual([`lone-brace ${lineOf("misses")}`]);
});
