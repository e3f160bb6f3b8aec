import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bruteForceLead } from "../../../../test/support/best-play.js";
import { pairingOf } from "../../../../test/support/duel.js";
import { type DuelAnswer, type DuelRequest, duel } from "../../../api/duel.js";

const CASES: { request: DuelRequest & { op: string }; expect: DuelAnswer }[] = readFileSync(
  "test/fixtures/best-play.jsonl",
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(CASES)("case %# has the odds that brute force gave", ({ request: { op, ...request }, expect: expected }) => {
  const { attackerWins, targetWins } = duel(request);
  expect(attackerWins).toBeCloseTo(expected.attackerWins, 10);
  expect(targetWins).toBeCloseTo(expected.targetWins, 10);
});

const leadOf = ({ attackerWins, targetWins }: DuelAnswer): number => attackerWins - targetWins;
const small = (max: number, min = 0) => fc.integer({ min, max });

test("never does worse than the tactic, for either side", () => {
  const fighter = fc.record({
    ...{ hp: small(7, 2), attackBonus: small(6), damage: fc.constantFrom("1d3", "1d4-1"), attacks: small(2, 1) },
    ...{ rider: fc.constantFrom("none", "stun", "burn"), heals: small(1), shields: small(1), regeneration: small(1) },
  });
  fc.assert(
    fc.property(fighter, fighter, (attacker, target) => {
      const leadWith = (...best) => leadOf(duel({ rules: "d20-adventure", attacker, target, best }));
      const [first, second] = [leadWith("attacker"), leadWith("target")];
      for (const between of [leadWith(), leadWith("attacker", "target")]) {
        expect(between).toBeLessThanOrEqual(first + 1e-10);
        expect(between).toBeGreaterThanOrEqual(second - 1e-10);
      }
    }),
    { numRuns: 6 },
  );
});

/** A choice before any roll, a reaction to the roll, options after the damage, a bonus action, and an end to stalling. */
const gameOf = ({ surge, mend, usually, attempts, isSimultaneous }) => `
format: 2
id: generated
stats:
  hp: { default: 3, range: 0..fullHp }
  mana: { default: 0, range: 0.. }
  aim: { default: 0 }
  guard: { default: 0 }
  power: { default: 0 }
rulings: { together: { default: ${isSimultaneous} } }
actions:
  attack:
    attempts: ${attempts}
    rolls: { hit: "if reckless then 1d2 else 1d3", damage: 1d2, save: 1d2 }
    steps:
      lands: hit + attacker.aim > 1 + target.guard
      dealt: damage + attacker.power + (if reckless then ${surge} else 0)
    choices:
      reckless: { usually: ${usually} }
      brace:
        by: target
        when: lands
        after: damage
        options:
          take:
          duck:
          ward: target.mana > 0
    outcomes:
      warded: { when: brace = "ward", effects: target.mana -= 1 }
      ducked: { when: brace = "duck" and save = 2 }
      hit: { when: lands, effects: 'target.hp -= dealt + (if brace = "duck" then 2 else 0)' }
      miss: {}
  mend:
    takes: bonus
    cost: attacker.mana -= 1
    effects: attacker.hp += ${mend}
triggers:
  tire: { on: turnEnd, rolls: { tire: 1d3 }, effects: self.hp -= if tire = 1 then 1 else 0 }
turns:
  allows: { action: 1, bonus: 1 }
  simultaneous: together`;

test("equals a brute-force search on generated games", () => {
  const flag = fc.boolean();
  const game = fc.record({
    surge: small(2),
    mend: small(2, 1),
    usually: flag,
    attempts: small(2, 1),
    isSimultaneous: flag,
  });
  const weapons = { Spear: { power: 1 }, Buckler: { guard: 1 } };
  const fighter = fc.record({ hp: small(3, 2), mana: small(1), aim: small(1), weapons: fc.constantFrom({}, weapons) });
  fc.assert(
    fc.property(game, fighter, fighter, fc.constantFrom([0], [1], [0, 1]), (rules, attacker, target, best) => {
      const matchup = { rules: gameOf(rules), attacker, target };
      const solved = duel({ ...matchup, best: best.map((who) => ["attacker", "target"][who]) });
      expect(leadOf(solved)).toBeCloseTo(bruteForceLead(pairingOf(matchup), best), 9);
    }),
    { numRuns: 12 },
  );
});

test("leaves no weapon out", () => {
  const weapons = { Sword: { damage: "1d8" }, Knife: { damage: "1d4" } };
  const request = { rules: "thac0", attacker: { weapons, thac0: 19 }, target: { thac0: 19 } };
  expect(duel(request).leftOut.weapons).toEqual(["Knife"]);
  expect(duel({ ...request, best: ["attacker", "target"] }).leftOut).toBeUndefined();
});

describe("a duel that need not end", () => {
  /** Every attack is a gamble: its maker falls on this many faces of a d4, and otherwise the other does. */
  const gamble = (tactic = "attack") => `
format: 2
id: gamble
stats: { hp: { default: 1 }, risk: { default: 4 }, idle: { default: false } }
actions:
  attack:
    requires: not attacker.idle
    rolls: { die: 1d4 }
    outcomes:
      slip: { when: die <= attacker.risk, effects: attacker.hp -= 1 }
      hit: { effects: target.hp -= 1 }
  wait:
    effects: attacker.hp += 0
tactic: [${tactic}]`;
  const both = ["attacker", "target"] as const;

  test("is drawn by two who would both lose by striking", () => {
    const answer = duel({ rules: gamble(), attacker: { risk: 3 }, target: { risk: 3 }, best: both });
    expect(answer).toMatchObject({ attackerWins: 0, targetWins: 0, stalemate: 1, rounds: null });
  });

  test("is drawn by one who would lose, and says so", () => {
    const request = { rules: gamble(), attacker: { risk: 3 }, target: { idle: true }, advice: true };
    const { stalemate, advice } = duel({ ...request, best: ["attacker"] });
    expect(stalemate).toBe(1);
    expect(advice[0]).toMatchObject({ wins: { tactic: 0.25, best: 0 }, never: [{ action: "attack" }] });
  });

  test.each([1, 0])("is fought by one who is ahead, though waiting a round costs nothing: risk %i", (risk) => {
    const answer = duel({ rules: gamble("wait"), attacker: { risk }, target: { risk: 3 }, best: both });
    expect(answer).toMatchObject({ attackerWins: 1 - risk / 4, stalemate: 0 });
  });

  test("follows the tactic where striking is as good as a draw", () => {
    const request = { attacker: { risk: 2 }, target: { idle: true }, best: ["attacker"] } as const;
    expect(duel({ rules: gamble(), ...request }).attackerWins).toBe(0.5);
    expect(duel({ rules: gamble("wait"), ...request }).stalemate).toBe(1);
  });
});

describe("advice", () => {
  // The attacker has two attempts before it falls, and fells only with its one surge, on a 3 or a 4.
  const rules = `
format: 2
id: surge
stats: { hp: { default: 1 }, mana: { default: 0 }, deadly: { default: false } }
actions:
  attack:
    attempts: 2
    rolls: { die: { is: 1d4, label: Die } }
    steps: { strong: { is: die >= 3, label: Strong blow } }
    choices:
      surge: { label: Surge, when: die > 0, cost: attacker.mana -= 1 }
    effects: target.hp -= if attacker.deadly or (surge and strong) then 3 else 0
  taunt:
    effects: target.hp += 1`;
  const request = { rules, attacker: { mana: 1 }, target: { hp: 3, deadly: true }, best: ["attacker"], advice: true };

  test("finds the rule, what it wins, and what is never worth taking", () => {
    const [advice] = duel(request).advice;
    expect(advice.wins).toEqual({ tactic: 0, rules: 0.75, best: 0.75 });
    expect(advice.rules).toEqual([
      expect.stringMatching(/^Use Surge when (Die is 3 or more|"Strong blow" applies)\.$/),
    ]);
    expect(advice).toMatchObject({ never: [{ action: "taunt" }], always: [{ action: "attack" }] });
  });

  test.each(["pl", "fr", "fi", "ru", "pt"])("is worded in %s", (lang) => {
    const [rule] = duel({ ...request, lang }).advice[0].rules;
    expect(rule).toContain("Surge");
    expect(rule).not.toMatch(/best-|when|\{/);
  });
});

describe("refuses", () => {
  const codeOf = (request: DuelRequest): string => {
    try {
      return `${duel({ best: ["attacker"], ...request }).attackerWins}`;
    } catch (error) {
      return error.code;
    }
  };
  const cards = (when: string) => `
format: 2
id: cards
stats: { hp: { default: 1 } }
decks: { pack: { ranks: { 1: 1, 2: 2, 3: 3 }, suits: { S: spades } } }
actions:
  attack:
    rolls: { own: draw(pack), other: draw(pack) }
    steps: { high: "sum(c in own, c.value)", low: "sum(c in other, c.value)" }
    choices: { bet: { when: ${when} } }
    outcomes:
      won: { when: bet and high > low, effects: target.hp -= 1 }
      lost: { when: bet, effects: attacker.hp -= 1 }
      passed: {}`;

  test("cards in hand, and a choice between two draws, but not one after both", () => {
    expect(codeOf({ rules: "fortune-cards", rulings: { hands: true } })).toBe("duel-with-hands");
    expect(codeOf({ rules: cards("high > 0") })).toBe("choice-between-draws");
    expect(codeOf({ rules: cards("high + low > 0") })).toBe("1");
  });

  test("someone who isn't in the duel", () => {
    expect(() => duel({ rules: "thac0", best: ["ally"] })).toThrow(/best.*"ally"/);
  });
});
