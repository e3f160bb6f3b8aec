import { describe, expect, it } from "vitest";
import frozen from "../../test/fixtures/random.json";
import { refusalOf } from "../../test/support/chance.js";
import { Pile } from "./deck.js";
import { makePool } from "./pool.js";
import { newSeed, Random } from "./random.js";
import { randomFaces, rollDice } from "./roll.js";

const draws = (random: Random): number[] => Array.from({ length: 8 }, () => random.uint32());

/** A chi-square test, from both sides: counts that are too even betray a pattern too. */
function expectUniform(cells: number, sample: (index: number) => number): void {
  const perCell = 100;
  const counts = new Array<number>(cells).fill(0);
  for (let index = 0; index < cells * perCell; index++) counts[sample(index)]++;
  expect(Object.keys(counts)).toHaveLength(cells);
  const chiSquare = counts.reduce((sum, count) => sum + (count - perCell) ** 2 / perCell, 0);
  // Wilson and Hilferty's cube root makes the statistic nearly normal.
  const variance = 2 / (9 * (cells - 1));
  const deviations = (Math.cbrt(chiSquare / (cells - 1)) - 1 + variance) / Math.sqrt(variance);
  expect(Math.abs(deviations)).toBeLessThan(3.5);
}

describe("the generator", () => {
  it("repeats itself for a seed, and only for that seed", () => {
    expect(draws(Random.fromSeed("a"))).toEqual(draws(Random.fromSeed("a")));
    const seeds = ["", "\0", "\0\0", "a", "b", "ab", "ba", "1", "01"];
    expect(new Set(seeds.map((seed) => Random.fromSeed(seed).uint32())).size).toBe(seeds.length);
  });

  it("draws what it drew when seeds were first shared", () => {
    const d20s = (random: Random): number[] => frozen.d20.map(() => random.below(20) + 1);
    expect(d20s(Random.fromSeed(frozen.seed))).toEqual(frozen.d20);
    expect(d20s(Random.fromState(frozen.state))).toEqual(frozen.d20);
    expect(d20s(Random.fromSeed(frozen.seed).stream(frozen.stream))).toEqual(frozen.streamD20);
  });

  it("goes on from a saved state", () => {
    const random = Random.fromSeed("saved");
    draws(random);
    expect(draws(Random.fromState(JSON.parse(JSON.stringify(random.state()))))).toEqual(draws(random));
  });

  it.each([[[]], [[0, 0, 0, 0]], [[1, 2, 3]], [[1, 2, 3, 0.5]], [[1, 2, 3, 2 ** 40]]])(
    "refuses the state %j",
    (state) => {
      expect(refusalOf(() => Random.fromState(state))).toBe("bad-random-state");
    },
  );

  it("gives the same stream whatever it has drawn", () => {
    const random = Random.fromSeed("streams");
    const before = draws(random.stream(7));
    draws(random);
    expect(draws(random.stream(7))).toEqual(before);
    expect(draws(random.stream(7 + 2 ** 32))).not.toEqual(before);
  });

  it("makes short seeds that differ", () => {
    const seeds = Array.from({ length: 1200 }, newSeed);
    expect(seeds.filter((seed) => !/^[a-z2-9]{8}$/.test(seed))).toEqual([]);
    // One repeat is possible, if very unlikely.
    expect(new Set(seeds).size).toBeGreaterThan(seeds.length - 2);
  });
});

describe("fairness", () => {
  it.each([2, 6, 20, 100, "F"] as const)("holds for a d%s", (sides) => {
    const source = randomFaces(Random.fromSeed("dice"));
    const die = makePool({ count: 1, sides });
    expectUniform(sides === "F" ? 3 : sides, () => Number(rollDice(die, source).total) + (sides === "F" ? 1 : -1));
  });

  it("holds for one throw after another", () => {
    const random = Random.fromSeed("pairs");
    expectUniform(400, () => random.below(20) * 20 + random.below(20));
  });

  it.each([2 ** 21, 3 * 2 ** 30, 2 ** 45])("holds below %d", (bound) => {
    const random = Random.fromSeed("large");
    expectUniform(48, () => Math.floor((random.below(bound) / bound) * 48));
  });

  it("holds across neighbouring seeds", () => {
    const first = (seed: number): number => Random.fromSeed(`${seed}`).below(20);
    expectUniform(400, (index) => first(2 * index) * 20 + first(2 * index + 1));
  });

  it("holds across neighbouring streams, within one, and for one stream of neighbouring seeds", () => {
    const random = Random.fromSeed("1");
    expectUniform(400, (index) => random.stream(2 * index).below(20) * 20 + random.stream(2 * index + 1).below(20));
    expectUniform(400, (index) => {
      const stream = random.stream(index);
      return stream.below(20) * 20 + stream.below(20);
    });
    const other = Random.fromSeed("2");
    expectUniform(400, (index) => random.stream(index).below(20) * 20 + other.stream(index).below(20));
  });

  it("holds for two cards from a deck, across neighbouring seeds", () => {
    const cards = Array.from({ length: 13 }, (_, value) => ({ name: `${value}`, value, suit: "" }));
    expectUniform(13 * 12, (seed) => {
      const [pile, random] = [new Pile({ name: "deck", cards }), Random.fromSeed(`${seed}`)];
      const [first, second] = [pile.draw(random).value, pile.draw(random).value];
      return first * 12 + ((second - first + 12) % 13);
    });
  });
});
