import { refuse } from "../problem/problem.js";

/** An exact probability or mean, in lowest terms, with a positive denominator. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export function gcd(a: bigint, b: bigint): bigint {
  let larger = a < 0n ? -a : a;
  let smaller = b < 0n ? -b : b;
  while (smaller > 0n) {
    const remainder = larger % smaller;
    larger = smaller;
    smaller = remainder;
  }
  return larger;
}

export function lcm(a: bigint, b: bigint): bigint {
  if (a === 0n || b === 0n) return 0n;
  const multiple = (a / gcd(a, b)) * b;
  return multiple < 0n ? -multiple : multiple;
}

export function fraction(numerator: bigint, denominator: bigint): Fraction {
  if (denominator === 0n) refuse("division-by-zero");
  const divisor = denominator < 0n ? -gcd(numerator, denominator) : gcd(numerator, denominator);
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

/** `3/8`, `1` or `0`. */
export function printFraction({ numerator, denominator }: Fraction): string {
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}

/** Reads what `printFraction` writes, in lowest terms or not. */
export function parseFraction(text: string): Fraction | undefined {
  const [, numerator, denominator = "1"] = /^(-?\d+)(?:\s*\/\s*(\d+))?$/.exec(text.trim()) ?? [];
  if (numerator === undefined || BigInt(denominator) === 0n) return undefined;
  return fraction(BigInt(numerator), BigInt(denominator));
}

/** The number of binary digits, rounded up to a multiple of four. */
export function bitLength(value: bigint): number {
  return value.toString(16).length * 4;
}

/** The nearest float, or its neighbour, however large the two parts are. They need not be in lowest terms. */
export function fractionToFloat({ numerator, denominator }: Fraction): number {
  const [top, bottom] = [Number(numerator), Number(denominator)];
  if (Number.isSafeInteger(top) && Number.isSafeInteger(bottom)) return top / bottom;
  const shift = 80 + bitLength(denominator) - bitLength(numerator);
  const scaled = Number((numerator << BigInt(shift)) / denominator);
  // In two steps, because the whole power of two may lie outside the floats while the answer doesn't.
  const half = Math.trunc(shift / 2);
  return scaled * 2 ** -half * 2 ** (half - shift);
}
