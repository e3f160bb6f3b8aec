import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { refusalOf } from "../../test/support/chance.js";
import { fraction, printFraction } from "./fraction.js";
import { add, BINARY, compare, divide, fromDecimal, multiply, printNumber, ratio, toFloat, UNARY } from "./number.js";

const tops = fc.integer({ min: -60, max: 60 });
const bottoms = fc.integer({ min: 1, max: 12 });

describe("exact numbers", () => {
  it("do arithmetic as fractions do", () => {
    fc.assert(
      fc.property(tops, bottoms, tops, bottoms, (a, b, c, d) => {
        const exact = (top: number, bottom: number): string => printFraction(fraction(BigInt(top), BigInt(bottom)));
        const result = (operator: keyof typeof BINARY): string =>
          printNumber(BINARY[operator](ratio(a, b), ratio(c, d)));
        expect(result("+")).toBe(exact(a * d + c * b, b * d));
        expect(result("-")).toBe(exact(a * d - c * b, b * d));
        expect(result("*")).toBe(exact(a * c, b * d));
        if (c !== 0) expect(result("/")).toBe(exact(a * d, b * c));
        expect(result("max")).toBe(a * d > c * b ? exact(a, b) : exact(c, d));
        expect(result("min")).toBe(a * d < c * b ? exact(a, b) : exact(c, d));
      }),
    );
  });

  it("round as written, with halves away from zero and never to −0", () => {
    fc.assert(
      fc.property(tops, bottoms, (top, bottom) => {
        const [value, float] = [ratio(top, bottom), top / bottom];
        expect(UNARY.floor(value)).toBe(Math.floor(float) + 0);
        expect(UNARY.ceil(value)).toBe(Math.ceil(float) + 0);
        expect(UNARY.round(value)).toBe(Math.sign(float) * Math.round(Math.abs(float)) + 0);
        expect(toFloat(UNARY.abs(value))).toBe(Math.abs(float));
        expect(toFloat(UNARY.negate(value))).toBe(0 - float);
      }),
      { numRuns: 500 },
    );
  });

  it("read decimals exactly", () => {
    expect(add(fromDecimal("0.1"), fromDecimal("0.2"))).toEqual(ratio(3, 10));
    expect(fromDecimal("2.000")).toBe(2);
  });

  it("compare fractions that floats can't tell apart", () => {
    const large = Number.MAX_SAFE_INTEGER;
    expect(compare(ratio(large, large - 1), ratio(large - 1, large - 2))).toBeLessThan(0);
  });

  it("refuse what they can't hold", () => {
    expect(refusalOf(() => add(Number.MAX_SAFE_INTEGER, 1))).toBe("number-too-large");
    expect(refusalOf(() => multiply(ratio(1, 2 ** 30), ratio(1, 2 ** 30)))).toBe("number-too-large");
    expect(refusalOf(() => divide(1, 0))).toBe("division-by-zero");
  });
});
