import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { oddsOf } from "../../test/support/chance.js";
import { chanceOf, Mixture, mapNumbers, mean, printProbabilities, probabilities } from "./distribution.js";
import { fraction, printFraction } from "./fraction.js";
import { ratio } from "./number.js";

const D4 = { values: [1, 2, 3, 4], weights: [1n, 1n, 1n, 1n], total: 4n };

describe("a distribution", () => {
  it("merges and sorts what it is mapped to", () => {
    const mapped = mapNumbers(D4, (face) => ratio(Math.abs(face - 3), 2));
    expect(mapped).toEqual({ values: [0, ratio(1, 2), 1], weights: [1n, 2n, 1n], total: 4n });
  });

  it("has exact chances and means", () => {
    expect(chanceOf(D4, (face) => face > 2)).toEqual(fraction(1n, 2n));
    expect(mean(mapNumbers(D4, (face) => ratio(-1, face)))).toEqual(fraction(-25n, 48n));
  });

  it("is mixed from parts with different totals", () => {
    const mixture = new Mixture<string>();
    mixture.add("miss", "miss", 1n, 2n);
    mixture.add("never", "never", 0n, 7n);
    mixture.add("hit", "hit", 1n, 3n);
    mixture.add("miss", "miss", 2n, 12n);
    expect(oddsOf(mixture.finish(), String)).toEqual({ miss: "2/3", hit: "1/3" });
  });

  it("reduces its probabilities as Euclid does", () => {
    const products = fc
      .array(fc.tuple(fc.constantFrom(2n, 3n, 5n, 97n, 999_983n, 2n ** 61n - 1n), fc.nat(120)), { maxLength: 4 })
      .map((powers) => powers.reduce((product, [prime, exponent]) => product * prime ** BigInt(exponent), 1n));
    fc.assert(
      fc.property(fc.array(products, { minLength: 1 }), products, (weights, total) => {
        const expected = weights.map((weight) => fraction(weight, total));
        expect(probabilities({ values: weights, weights, total })).toEqual(expected);
        expect(printProbabilities({ values: weights, weights, total })).toEqual(expected.map(printFraction));
      }),
    );
  });
});
