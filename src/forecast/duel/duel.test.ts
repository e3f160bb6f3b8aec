import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bruteForceDuel, pairingOf } from "../../../test/support/duel.js";
import type { Matchup } from "../../api/request.js";
import { solveDuel } from "./duel.js";

interface Rules {
  readonly hp?: string;
  readonly stats?: string;
  /** More of the action `attack`, such as its requirements. */
  readonly attack?: string;
  readonly when?: string;
  readonly hit?: string;
  readonly miss?: string;
  /** More actions, then more sections. */
  readonly rest?: string;
}

/** A d6 hits on 4 or more for the attacker's damage, unless a test says otherwise. */
function rules({ hp = "default: 5", stats, attack, when, hit, miss, rest }: Rules = {}): string {
  return `
format: 1
id: test
rulings:
  together: { default: false }
turns: { simultaneous: together }
stats:
  hp: { ${hp} }
  damage: { default: 1d3 }
  needs: { default: 4 }
  ${stats ?? ""}
actions:
  attack:
    rolls: { die: 1d6, wound: attacker.damage }
    ${attack ?? ""}
    outcomes:
      hit:
        when: ${when ?? "die >= attacker.needs"}
        effects: ${hit ?? "target.hp -= wound"}
      miss: { effects: ${miss ?? "[]"} }
${rest ?? ""}`;
}

const FUMBLE = "[{ if die = 1: attacker.hp -= 2 }]";
const RELOAD = "  reload:\n    outcomes:\n      done: { effects: attacker.shots = 0 }\ntactic: [attack, reload]";

const FEATURES: Record<string, Rules> = {
  "plain blows": {},
  "harm to oneself": { miss: FUMBLE },
  "a blow that harms both": { hit: "[target.hp -= wound, attacker.hp -= 1]" },
  "several attempts": { attack: "times: 3" },
  "several attempts that can fell the attacker": { attack: "times: 2", miss: FUMBLE },
  "attempts that follow the hit points": {
    attack: "times: if attacker.hp < 3 then 2 else 1",
    hit: "[target.hp -= wound, attacker.hp -= 1]",
  },
  "a dying fighter that heals and falls again": {
    hp: "default: 4, range: -1..4",
    attack: "times: 3",
    hit: "[target.hp -= wound, attacker.hp += 1]",
    miss: FUMBLE,
  },
  "rules that read both fighters' hit points": { when: "die + attacker.hp > 2 + target.hp or die = 6" },
  "a default that follows the hit points": {
    stats: "bonus: { default: if self.hp < 3 then 2 else 0 }",
    when: "die + attacker.bonus >= 4",
  },
  "hit points read inside a count": { when: "count(n in 1..die, n > attacker.hp - 2) > 0 or die = 6" },
  "healing up to a cap": { hp: "default: 5, range: 0..6", miss: "attacker.hp += 1" },
  "hit points that are set": { hit: "target.hp = floor(target.hp / 2)" },
  "fractions of a hit point": { hp: "type: decimal, default: 3", hit: "target.hp -= wound / 2" },
  "a stun track": {
    stats: "stun: { default: 0 }",
    miss: "[{ if die = 3: target.stun += 1 }]",
    rest: "falls: self.hp <= 0 or self.stun >= 2",
  },
  "falling below zero": { rest: "falls: self.hp < -1" },
  "dice and options that change": {
    stats: "stance: { options: [calm, wild], default: calm }",
    when: 'die >= 4 or target.stance = "wild"',
    hit: "[target.hp -= wound, attacker.damage = 1d2, 'target.stance = \"calm\"']",
    miss: "['attacker.stance = \"wild\"']",
  },
  "a stat that starts with no value": {
    stats: "mark: { optional: true }",
    when: "die >= 4 or has(target.mark) and die >= target.mark",
    miss: "target.mark = die",
  },
  "reloading in the middle of a burst": {
    stats: "shots: { default: 0 }",
    attack: "times: 2\n    requires: { loaded: attacker.shots < 3 }\n    always: attacker.shots += 1",
    rest: RELOAD,
  },
  "a gun that breaks": {
    stats: "shots: { default: 0 }\n  broken: { default: false }",
    attack:
      "requires: { loaded: attacker.broken or attacker.shots < 3 }\n    always: [{ if not attacker.broken: attacker.shots += 1 }]",
    hit: "target.hp -= if attacker.broken then 1 else wound",
    miss: "[{ if die = 1: attacker.broken = true }]",
    rest: RELOAD,
  },
  "a tactic that rests when hurt": {
    hp: "default: 5, range: 0..5",
    rest: "  rest:\n    outcomes:\n      done: { effects: attacker.hp += 1 }\ntactic: [{ if self.hp < 2: rest }, attack]",
  },
};

function expectBruteForce(matchup: Matchup): void {
  const pairing = pairingOf(matchup);
  const solved = solveDuel(pairing, { lengths: true });
  const expected = bruteForceDuel(pairing);
  expect(expected.going).toBeLessThan(1e-12);
  for (const key of ["attackerWins", "targetWins", "bothFall", "rounds"] as const) {
    expect(solved[key], key).toBeCloseTo(expected[key], 9);
    expect(solved[key] === 0, `${key} is impossible`).toBe(expected[key] === 0);
  }
  expected.lengths.forEach((chance, round) => {
    expect(solved.lengths?.[round] ?? 0).toBeCloseTo(chance, 8);
  });
}

describe.each([false, true])("beside brute force, with simultaneous turns %s", (together) => {
  test.each(Object.entries(FEATURES))("%s", (_, feature) => {
    expectBruteForce({ rules: rules(feature), target: { hp: 4, needs: 3 }, rulings: { together } });
  });

  test("any duel of attrition, sure hits and sure misses included", () => {
    const fighter = (needs: number[]) =>
      fc.record({
        hp: fc.integer({ min: 1, max: 14 }),
        damage: fc.constantFrom("1d4", "2", "1d2+3", "2d3", "20"),
        needs: fc.constantFrom(...needs),
      });
    fc.assert(
      fc.property(fighter([1, 3, 7]), fighter([1, 1, 4]), fc.constantFrom("[]", FUMBLE), (attacker, target, miss) => {
        expectBruteForce({ rules: rules({ miss }), attacker, target, rulings: { together } });
      }),
      { numRuns: 40 },
    );
  });

  test.each([1, 4, 7])("a race gives what the chain gives, where the attacker needs %i", (needs) => {
    const matchup = { attacker: { hp: 150, needs }, target: { hp: 140, needs: 1 }, rulings: { together } };
    const [race, chain] = [{}, { when: "die >= attacker.needs and attacker.hp < 999" }].map((feature) =>
      solveDuel(pairingOf({ ...matchup, rules: rules(feature) })),
    );
    for (const key of ["attackerWins", "targetWins", "draw", "rounds"] as const) {
      expect(race?.[key]).toBeCloseTo(chain?.[key] as number, 9);
      expect([race?.[key] === 0, race?.[key] === 1]).toEqual([chain?.[key] === 0, chain?.[key] === 1]);
    }
  });
});

describe("stalemates", () => {
  test("two who can't hit draw for certain", () => {
    const solved = solveDuel(pairingOf({ rules: rules({ when: "die > 6" }) }));
    expect(solved).toMatchObject({ attackerWins: 0, targetWins: 0, draw: 1, stalemate: 1, rounds: null });
  });

  test("fighters who have spent their one shot wait for ever", () => {
    const attack = "requires: { loaded: attacker.shots < 1 }\n    always: attacker.shots += 1";
    const pairing = pairingOf({ rules: rules({ hp: "default: 1", stats: "shots: { default: 0 }", attack }) });
    expect(solveDuel(pairing, { lengths: true })).toMatchObject({
      attackerWins: 1 / 2,
      targetWins: 1 / 4,
      stalemate: 1 / 4,
      rounds: null,
      lengths: [3 / 4],
    });
  });

  test("hit points that stop at 1 fell nobody", () => {
    expect(solveDuel(pairingOf({ rules: rules({ hp: "default: 5, range: 1..5" }) })).stalemate).toBe(1);
  });

  test("a counter that nothing reads doesn't make the duel endless", () => {
    const counting = rules({ stats: "misses: { default: 0 }", when: "die > 6", miss: "attacker.misses += 1" });
    expect(solveDuel(pairingOf({ rules: counting }))).toMatchObject({ stalemate: 1, errorBound: 0 });
  });
});

describe("certainty", () => {
  test.each([
    ["a race", {}],
    ["a grid", { miss: FUMBLE }],
    ["a chain", { when: "die >= 4 and attacker.hp < 9999" }],
  ])("in %s, a chance too small for a float is still no 0", (_, feature) => {
    const solved = solveDuel(pairingOf({ rules: rules(feature), attacker: { hp: 9000 }, target: { hp: 2 } }));
    expect(solved.targetWins).toBeGreaterThan(0);
    expect(solved.targetWins).toBeLessThan(1e-100);
    expect(solved.attackerWins).toBeLessThan(1);
    expect(solved.draw).toBe(0);
  });

  test("one who can't be hit wins with a chance of exactly 1", () => {
    const healing = rules({ hp: "default: 9, range: 0..9", miss: "attacker.hp += 1" });
    expect(solveDuel(pairingOf({ rules: healing, target: { needs: 7 } })).attackerWins).toBe(1);
  });

  test("a fighter who is already down has lost in no rounds", () => {
    expect(solveDuel(pairingOf({ rules: rules(), attacker: { hp: 0 } }))).toMatchObject({ targetWins: 1, rounds: 0 });
  });
});

test("a duel of 10¹² rounds keeps its precision", () => {
  // Only 40 hits in a row fell a target who is whole again after each miss: 2⁴¹ − 2 throws of a coin on average.
  const streak = rules({ hp: "default: 40", hit: "target.hp -= 1", miss: "target.hp = 40" });
  const { rounds } = solveDuel(pairingOf({ rules: streak, target: { needs: 7 } }));
  expect((rounds ?? 0) / (2 ** 41 - 2)).toBeCloseTo(1, 12);
});

test("striking second is the duel with the two exchanged", () => {
  const [one, other] = [{ hp: 7, needs: 5 }, { hp: 4 }];
  const progress: number[][] = [];
  const { strikingSecond } = solveDuel(pairingOf({ rules: rules({ miss: FUMBLE }), attacker: one, target: other }), {
    strikingSecond: true,
    onProgress: (...step) => progress.push(step),
  });
  const exchanged = bruteForceDuel(pairingOf({ rules: rules({ miss: FUMBLE }), attacker: other, target: one }));
  expect(strikingSecond?.attackerWins).toBeCloseTo(exchanged.targetWins, 11);
  expect(progress).toEqual([
    [1, 2],
    [2, 2],
  ]);
});

describe("healing with no cap", () => {
  test("is answered within a bound while wounds outpace it", () => {
    const pairing = pairingOf({ rules: rules({ when: "die > 1", miss: "attacker.hp += 1" }) });
    const { attackerWins, errorBound } = solveDuel(pairing);
    expect(attackerWins).toBeCloseTo(bruteForceDuel(pairing).attackerWins, 11);
    expect(errorBound).toBeGreaterThan(0);
    expect(errorBound).toBeLessThan(1e-9);
  });

  test("is refused when it outpaces wounds", () => {
    expect(() => solveDuel(pairingOf({ rules: rules({ miss: "attacker.hp += 9" }) }))).toThrow("duel-too-large");
  });
});

describe("what a duel refuses", () => {
  const whole = (rest: string): string =>
    rules({ hp: "default: 5, range: 1..5", rest }).replace("format: 1", "format: 2");

  test("triggers that set each other off for ever", () => {
    const text = whole("triggers:\n  echo: { on: hurt, effects: self.hp -= 1 }");
    expect(() => solveDuel(pairingOf({ rules: text }))).toThrow("endless-triggers");
  });

  test("a turn that never ends", () => {
    const text = whole("  fidget: { takes: nothing, effects: attacker.hp += 1 }\ntactic: [fidget]");
    expect(() => solveDuel(pairingOf({ rules: text }))).toThrow("endless-turn");
  });

  test("cards in hand", () => {
    expect(() => solveDuel(pairingOf({ rules: "fortune-cards", rulings: { hands: true } }))).toThrow("duel-with-hands");
  });
});
