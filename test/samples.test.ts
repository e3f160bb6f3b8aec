import { describe, expect, test } from "vitest";
import { check, odds } from "../src/api/index.js";
import { BUNDLED_ENCOUNTERS } from "../src/encounter/bundled.js";
import { BUILT_IN } from "../src/rulebook/built-in.js";
import { STARTER } from "../src/rulebook/starter.js";

function float(fraction = "0"): number {
  const [top = "", bottom = "1"] = fraction.split("/");
  return Number((BigInt(top) * 10n ** 12n) / BigInt(bottom)) / 1e12;
}

describe("the samples give the figures that were worked out for them", () => {
  test("a d20 with advantage fails only if both dice do, and a critical doubles only the dice", () => {
    const answer = odds({
      rules: "d20-armour-class",
      attacker: { attackBonus: 5, damage: "1d8+3" },
      target: { ac: 15 },
      situation: { advantage: true },
    });
    expect(answer.outcomes).toEqual({ critical: "39/400", hit: "7/10", miss: "81/400" });
    expect(float(answer.mean)).toBeCloseTo((39 / 400) * 12 + 0.7 * 7.5, 9);
  });

  test("10 dice capped at 5 against 7, with damage 8 and soak 12", () => {
    const { hits, mean } = odds({
      rules: "dice-pool-soak",
      attacker: { attackDice: 10, accuracy: 5, damage: 8 },
      target: { defenceDice: 7, soakDice: 12 },
    });
    expect([hits, mean].map((each) => float(each).toFixed(6))).toEqual(["0.596539", "3.647553"]);
  });

  test("a d8 against Parry 6, with 2d6 against Toughness 6", () => {
    const { hits, outcomes, damage } = odds({
      rules: "exploding-raises",
      attacker: { skill: "1d8", damage: "2d6" },
      target: { parry: 6, toughness: 6 },
    });
    expect([hits, outcomes.raise]).toEqual(["23/48", "47/256"]);
    expect((1 - float(damage[0])).toFixed(6)).toBe("0.212285");
  });

  test("skill 42 over the hit locations", () => {
    const { outcomes } = odds({ rules: "percentile-locations", attacker: { skill: 42 } });
    const locations = ["head", "right-arm", "left-arm", "body", "right-leg", "left-leg"];
    expect(locations.map((location) => float(outcomes[location]))).toEqual([0.09, 0.09, 0.08, 0.09, 0.04, 0.03]);
  });
});

test.each([...BUILT_IN, ["starter", STARTER.rulebook] as const])("the examples of %s hold", (_, source) => {
  const { errors, warnings, examples } = check(source);
  expect([...errors, ...warnings]).toEqual([]);
  expect(examples.length).toBeGreaterThan(1);
});

test.each([...BUILT_IN.keys()])("%s has a sound encounter", (id) => {
  const encounter = BUNDLED_ENCOUNTERS.get(id) ?? { text: "" };
  expect(encounter.text).toContain(`\nrules: ${id}\n`);
  expect(check(encounter)).toMatchObject({ kind: "encounter", errors: [] });
});

describe("an example's odds", () => {
  const withExample = (example: string): string => `extends: d20-armour-class\nexamples: [{ ${example} }]`;
  // With no bonus against armour class 10, and 1d6 against 10 hit points: only a critical can fell, on 10 to 12.
  test.each([
    ["hits: 11/20", "hits: 1/2"],
    ["fells: 1/120", "fells: 1/20"],
    ["damage: { 0: 45%, 7+: 7/240 }", "damage: { 7+: 1/20 }"],
    ["chances: { naturalMiss: 0.05 }", "chances: { naturalMiss: 0.06 }"],
  ])("hold as %s, and fail as %s", (right, wrong) => {
    expect(check({ text: withExample(right) }).errors).toEqual([]);
    expect(check({ text: withExample(wrong) }).errors).toMatchObject([{ code: "example-fails" }]);
  });

  test.each([
    ["chances: { total: 1/2 }", "unknown-yes-no-step"],
    ["damage: { much: 1/2 }", "expected-range"],
  ])("%s is refused", (example, code) => {
    expect(check({ text: withExample(example) }).errors).toMatchObject([{ code, line: 2 }]);
  });
});
