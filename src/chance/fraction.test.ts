import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fraction, fractionToFloat, gcd, lcm, parseFraction, printFraction } from "./fraction.js";

describe("a fraction", () => {
  it("is in lowest terms, with the sign on top", () => {
    const fractions = [fraction(6n, 16n), fraction(5n, 5n), fraction(0n, -7n), fraction(10n, -4n)];
    expect(fractions.map(printFraction)).toEqual(["3/8", "1", "0", "-5/2"]);
    expect([gcd(-12n, 18n), lcm(4n, 6n), lcm(0n, 0n)]).toEqual([6n, 12n, 0n]);
  });

  it("reads back from its text", () => {
    fc.assert(
      fc.property(fc.bigInt(), fc.bigInt({ min: 1n }), (top, bottom) => {
        expect(parseFraction(printFraction(fraction(top, bottom)))).toEqual(fraction(top, bottom));
      }),
    );
  });

  it.each(["", "1/0", "1/", "/2", "0.5", "1/2/3", "0x10"])("is not %j", (text) => {
    expect(parseFraction(text)).toBeUndefined();
  });

  it("becomes the right float however large its parts", () => {
    fc.assert(
      fc.property(fc.integer(), fc.integer({ min: 1 }), fc.nat(2000), (top, bottom, digits) => {
        const scale = 7n ** BigInt(digits);
        expect(fractionToFloat({ numerator: BigInt(top) * scale, denominator: BigInt(bottom) * scale })).toBe(
          top / bottom,
        );
      }),
    );
    expect(fractionToFloat(fraction(1n, 2n ** 1070n))).toBe(2 ** -1070);
    expect(fractionToFloat(fraction(1n, 10n ** 4000n))).toBe(0);
    expect(fractionToFloat(fraction(2n ** 1000n, 1n))).toBe(2 ** 1000);
    expect(fractionToFloat({ numerator: 0n, denominator: 10n ** 4000n })).toBe(0);
  });
});
