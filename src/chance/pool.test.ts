import { describe, expect, it } from "vitest";
import { refusalOf } from "../../test/support/chance.js";
import { parseDice } from "../formula/notation.js";
import type { PoolOf } from "./dice.js";
import { canExplode, makePool, mapPools, poolsOf } from "./pool.js";
import { printDice } from "./print-dice.js";

describe("a pool", () => {
  it.each<[Partial<PoolOf<number>>, string | undefined]>([
    [{ count: 0 }, undefined],
    [{ count: -1 }, "bad-dice-count"],
    [{ count: 1.5 }, "bad-dice-count"],
    [{ count: 10_001 }, "too-many-dice"],
    [{ sides: 0 }, "bad-sides"],
    [{ sides: 1_000_001 }, "too-many-sides"],
    [{ keep: { end: "highest", count: -1 } }, "bad-keep-count"],
    [{ sides: 1, explode: { compound: false } }, "endless-explosion"],
    [{ explode: { compound: true, when: { comparator: "<>", face: 7 } } }, "endless-explosion"],
    [{ explode: { compound: true, when: { comparator: "<>", face: 3 } } }, undefined],
    [{ reroll: { once: false, when: { comparator: "<", face: 7 } } }, "endless-reroll"],
    [{ reroll: { once: true, when: { comparator: "<", face: 7 } } }, undefined],
  ])("with %j gives %s", (change, code) => {
    expect(refusalOf(() => makePool({ count: 1, sides: 6, ...change }))).toBe(code);
  });

  it("is found and changed within an expression", () => {
    const dice = parseDice("max(1d8!,-2d6)+3");
    expect(poolsOf(dice).map(({ sides }) => sides)).toEqual([8, 6]);
    expect(printDice(mapPools(dice, (pool) => makePool({ ...pool, count: pool.count * 2 })))).toBe("max(2d8!,-4d6)+3");
    expect([canExplode(dice), canExplode(parseDice("2d6"))]).toEqual([true, false]);
  });
});
