import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type DuelAnswer, type DuelRequest, duel } from "./duel.js";

// Worked out apart from tohit: by brute force from each system's rules, and the three long ones by icepool.
const CASES: { request: DuelRequest; expect: Partial<DuelAnswer> }[] = readFileSync("test/fixtures/duels.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(CASES)("known duel %#, in $request.rules", ({ request, expect: expected }) => {
  const answer = duel(request);
  for (const key of ["attackerWins", "targetWins", "draw", "rounds"] as const) {
    const wanted = expected[key];
    if (wanted === null) expect(answer[key]).toBeNull();
    else if (wanted !== undefined)
      expect(Math.abs((answer[key] ?? NaN) - wanted)).toBeLessThan(1e-9 * Math.max(1, wanted));
  }
  expect(answer.errorBound).toBeLessThan(1e-12);
});

test("the lengths and the odds of striking second come only when asked for", () => {
  // Each hits on 3 of 12 and fells with any hit: the first to strike wins 1 / (2 − 1/4) of the time.
  const fighter = { attack: 1, hp: 1 };
  const request = { rules: "d12-matrix", attacker: fighter, target: fighter };
  expect(Object.keys(duel(request))).not.toContain("lengths");
  const { attackerWins, lengths = [], strikingSecond } = duel({ ...request, lengths: true, strikingSecond: true });
  expect(attackerWins).toBeCloseTo(4 / 7, 14);
  expect(strikingSecond?.attackerWins).toBeCloseTo(3 / 7, 14);
  expect(lengths[2]).toBeCloseTo((9 / 16) ** 2 * (7 / 16), 14);
});

test("a duel with exploding dice says how far they were followed", () => {
  const fighter = { attack: 5, damage: "1d6!" };
  expect(duel({ rules: "d12-matrix", attacker: fighter, target: fighter }).depth).toBe(9);
});

test("too large a duel points to the simulator", () => {
  const giant = { attack: 5, damage: "9000d9000" };
  expect(() => duel({ rules: "d12-matrix", attacker: giant, target: giant })).toThrow("tohit simulate");
});
