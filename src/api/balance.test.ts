import { describe, expect, test } from "vitest";
import { type BalanceRequest, balance } from "./balance.js";
import { simulate } from "./simulate.js";

const [seed, runs] = ["scales", 1500];
const HEROES = { name: "Guard", side: "heroes", count: 4, hp: 20, thac0: 16, ac: 4, damage: "1d8+1" };
const ORCS = { name: "Orc", side: "foes", count: 6, hp: 6, thac0: 19, ac: 6, damage: "1d8" };
const OGRE = { name: "Ogre", side: "foes", hp: 26, thac0: 15, ac: 5, damage: "2d6" };

function meeting(orcs = {}, ogre = {}) {
  return { rules: "thac0", combatants: [HEROES, { ...ORCS, ...orcs }, { ...OGRE, ...ogre }] };
}

function balanced(request: Partial<BalanceRequest>) {
  return balance({ encounter: meeting(), vary: { "Orc.count": "1..30" }, seed, runs, ...request });
}

function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, at) => at + 1);
}

describe("it agrees with simulating every value", () => {
  const byCount = upTo(30).map((count) => simulate({ encounter: meeting({ count }), seed, runs }));
  const nearestIn = (chances: number[], goal: number): number => {
    const misses = chances.map((chance) => Math.abs(chance - goal));
    return misses.indexOf(Math.min(...misses)) + 1;
  };

  test.each([0.05, 0.25, 0.5, 0.75, 0.9])("of a count, to win %d", (wins) => {
    const chances = byCount.map((each) => each.wins.heroes as number);
    const { value, chance, steady, runs: spent } = balanced({ wins });
    expect(value).toBe(nearestIn(chances, wins));
    expect(chance).toBe(chances[Number(value) - 1]);
    expect(steady).toBe(true);
    expect(spent).toBeLessThan((30 * runs) / 5);
  });

  test("of a count, to lose nobody", () => {
    const chances = byCount.map((each) => 1 - (each.losesAnyone.heroes as number));
    expect(balanced({ losesNobody: "30%" }).value).toBe(nearestIn(chances, 0.3));
  });

  test("of a stat whose next value makes next to no difference", () => {
    const { value, verdict } = balanced({ vary: { "ogre.Hit points": "1..300" }, wins: 0.4 });
    const { wins } = simulate({ encounter: meeting({}, { hp: value }), seed: "other", runs: 20_000 });
    expect(Math.abs((wins.heroes as number) - 0.4)).toBeLessThan(0.03);
    expect(verdict).toBe("met");
  });
});

test("the chance is that of the players' side, wherever it is listed", () => {
  const { side, value } = balanced({ encounter: { ...meeting(), format: 2, party: "foes" }, wins: 0.25 });
  expect([side, value]).toEqual(["foes", balanced({ wins: 0.75 }).value]);
});

test("a goal out of reach gives the nearer end, and says so", () => {
  expect(balanced({ vary: { "Orc.count": "0..2" }, wins: 0.1 })).toMatchObject({ value: 2, verdict: "beyond" });
  expect(balanced({ vary: { "Orc.count": "40..70" }, wins: 0.9 })).toMatchObject({ value: 40, verdict: "beyond" });
});

test("a chance that rises and falls is reported, and its peak is found", () => {
  const rules = `format: 1
id: peak
extends: thac0
stats:
  mood: { default: 0 }
  hitBonus: { default: "if self.mood < 20 then self.mood - 10 else 30 - self.mood" }
`;
  const encounter = { rules, combatants: [HEROES, { ...ORCS, count: 18 }] };
  const { value, steady, tried } = balanced({ encounter, vary: { "Guard.mood": "0..40" }, wins: 1, runs: 400 });
  expect([steady, tried.length]).toEqual([false, 41]);
  expect(Math.abs(Number(value) - 20)).toBeLessThan(10);
});

test("values that are no numbers are all tried", () => {
  const { value, tried } = balanced({ vary: { "Ogre.damage": "10d10,1d2,9d10" }, wins: 1 });
  expect([value, tried.length]).toEqual(["1d2", 3]);
});

test("progress only grows, and throwing from it cancels", () => {
  const shares: number[] = [];
  balanced({ wins: 0.5, onProgress: (share) => shares.push(share) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
  const stop = (): never => {
    throw new RangeError("enough");
  };
  expect(() => balanced({ wins: 0.5, onProgress: stop })).toThrow(RangeError);
});

test.each([
  [{}, /one goal/],
  [{ wins: 0.5, losesNobody: 0.5 }, /one goal/],
  [{ wins: "120%" }, /^wins: "120%" is not a chance/],
  [{ wins: 0.5, vary: {} }, /one thing to vary/],
  [{ wins: 0.5, vary: { count: "1..3" } }, /one thing to vary/],
  [{ wins: 0.5, vary: { "Ork.count": "1..3" } }, /"Orc"/],
  [{ wins: 0.5, vary: { "Orc.cuont": "1..3" } }, /"count"/],
  [{ wins: 0.5, vary: { "Guard.count": "0..3" } }, /^Guard.count: /],
  [{ wins: 0.5, vary: { "Orc.count": "1.5" } }, /^Orc.count: /],
  [{ wins: 0.5, vary: { "Guard.hp": "0..3" } }, /^Guard.hp=0: /],
])("%j is refused", (request, message) => {
  expect(() => balanced(request)).toThrow(message);
});
