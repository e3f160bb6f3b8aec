import { expect, test } from "vitest";
import { pairingOf } from "../../test/support/duel.js";
import type { Matchup } from "../api/request.js";
import { solveDuel } from "../forecast/duel/duel.js";
import { duelText, lengthBars } from "./duel.js";
import { voiceOf } from "./embedded.js";

function textOf(matchup: Matchup): string {
  const duel = solveDuel(pairingOf(matchup), { lengths: true, strikingSecond: true });
  return duelText(voiceOf("en"), { attacker: "Ana", target: "Bo" }, duel);
}

const spell = (damage: number | string, hp = 100) => ({ attackKind: "magic", damage, hp });

test("an even duel shows what striking first is worth", () => {
  // Each fells with a chance of 1/4 a turn: 4/7 against 3/7, in 16/7 rounds.
  const fighter = { attack: 1, hp: 1 };
  const text = textOf({ rules: "d12-matrix", attacker: fighter, target: fighter });
  expect(text).toMatch(/Ana wins +57\.1%/);
  expect(text).toContain("the chance that Ana wins is 42.9%");
  expect(text).toContain("percentage points: 14.3");
  expect(text).toContain("rounds: 2.29");
  expect(text).not.toContain("100%");
});

test("what is certain is 100%, in the chart too", () => {
  const text = textOf({ rules: "armour-tiers", attacker: spell("1d6+34"), target: spell("1d6") });
  expect(text).toMatch(/Ana wins +100%/);
  expect(text).toMatch(/Bo wins +0%/);
  expect(text).toMatch(/\n +3 +100% +100%/);
});

test("what is all but certain is not", () => {
  const text = textOf({ rules: "d12-matrix", attacker: { attack: 12, hp: 900 }, target: { attack: 1, hp: 1 } });
  expect(text).toMatch(/Ana wins +>99\.9%/);
  expect(text).toMatch(/Bo wins +<0\.1%/);
  expect(text).toContain("percentage points: <0.1");
});

test("a stalemate has no length", () => {
  const text = textOf({ rules: "armour-tiers", attacker: spell(0), target: spell(0) });
  expect(text).toMatch(/Nobody ever falls +100%/);
  expect(text).toContain("no mean length");
  expect(text).not.toContain("Round");
});

test("simultaneous turns have no first strike", () => {
  const fighter = { attack: 1, hp: 1 };
  const text = textOf({ rules: "d12-matrix", attacker: fighter, target: fighter, rulings: { simultaneous: true } });
  expect(text).toMatch(/Both fall +14\.3%/);
  expect(text).not.toContain("first");
});

test("bars join rounds, and leave the faint tails out", () => {
  expect(lengthBars([0, 0.125, 0.375, 0.25, 0.25, 1e-9], 2)).toEqual([
    { from: 2, to: 3, exactly: 0.5, atMost: 0.5 },
    { from: 4, to: 5, exactly: 0.5, atMost: 1 },
  ]);
});
