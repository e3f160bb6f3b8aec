import { refuse } from "../problem/problem.js";

/** A fraction in lowest terms, with a denominator above 1. */
interface Ratio {
  readonly numerator: number;
  readonly denominator: number;
}

/** An exact number. Whole numbers, the usual case, are plain safe integers. */
export type Num = number | Ratio;

/** Guards every result: past 2⁵³ a float would round without a word. Adding 0 turns −0 into 0. */
export function safe(value: number): number {
  return Number.isSafeInteger(value) ? value + 0 : refuse("number-too-large");
}

function greatestCommonDivisor(a: number, b: number): number {
  let [x, y] = [Math.abs(a), Math.abs(b)];
  while (y > 0) [x, y] = [y, x % y];
  return x;
}

export function ratio(numerator: number, denominator: number): Num {
  if (denominator === 0) refuse("division-by-zero");
  const divisor = greatestCommonDivisor(safe(numerator), safe(denominator)) * Math.sign(denominator);
  if (divisor === denominator) return numerator / divisor + 0;
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

export const numeratorOf = (value: Num): number => (typeof value === "number" ? value : value.numerator);
export const denominatorOf = (value: Num): number => (typeof value === "number" ? 1 : value.denominator);

export function add(a: Num, b: Num): Num {
  if (typeof a === "number" && typeof b === "number") return safe(a + b);
  const numerator = safe(numeratorOf(a) * denominatorOf(b)) + safe(numeratorOf(b) * denominatorOf(a));
  return ratio(numerator, denominatorOf(a) * denominatorOf(b));
}

export function negate(value: Num): Num {
  return typeof value === "number" ? 0 - value : { numerator: -value.numerator, denominator: value.denominator };
}

export function subtract(a: Num, b: Num): Num {
  return add(a, negate(b));
}

export function multiply(a: Num, b: Num): Num {
  if (typeof a === "number" && typeof b === "number") return safe(a * b);
  return ratio(numeratorOf(a) * numeratorOf(b), denominatorOf(a) * denominatorOf(b));
}

export function divide(a: Num, b: Num): Num {
  return ratio(numeratorOf(a) * denominatorOf(b), denominatorOf(a) * numeratorOf(b));
}

/** Negative, zero or positive, as `a` is below, equal to or above `b`. */
export function compare(a: Num, b: Num): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return Number(BigInt(numeratorOf(a)) * BigInt(denominatorOf(b)) - BigInt(numeratorOf(b)) * BigInt(denominatorOf(a)));
}

export function floor(value: Num): number {
  if (typeof value === "number") return value;
  const remainder = value.numerator % value.denominator;
  return (value.numerator - remainder) / value.denominator - (remainder < 0 ? 1 : 0);
}

export function ceil(value: Num): number {
  return 0 - floor(negate(value));
}

export function abs(value: Num): Num {
  return numeratorOf(value) < 0 ? negate(value) : value;
}

/** Halves go away from zero. */
function round(value: Num): number {
  if (typeof value === "number") return value;
  return Math.sign(value.numerator) * floor(add(abs(value), ratio(1, 2))) + 0;
}

/** The nearest float, for display and for sampling. */
export function toFloat(value: Num): number {
  return typeof value === "number" ? value : value.numerator / value.denominator;
}

/** `7` or `3/2`. Equal numbers print alike, so this also serves as a key. */
export function printNumber(value: Num): string {
  return typeof value === "number" ? String(value) : `${value.numerator}/${value.denominator}`;
}

/** The exact value of digits with an optional point: `0.1` is one tenth. */
export function fromDecimal(digits: string): Num {
  const [whole = "", fraction = ""] = digits.split(".");
  const places = fraction.replace(/0+$/, "");
  return ratio(Number(whole + places), 10 ** places.length);
}

function comparing(comparator: Comparator): (a: Num, b: Num) => Num {
  return (a, b) => Number(COMPARISONS[comparator](compare(a, b)));
}

/** The operations that formulas and dice share. Each takes its operands two at a time, or one alone. */
export const BINARY = {
  "+": add,
  "-": subtract,
  "*": multiply,
  "/": divide,
  min: (a: Num, b: Num): Num => (compare(a, b) <= 0 ? a : b),
  max: (a: Num, b: Num): Num => (compare(a, b) >= 0 ? a : b),
  // Among dice, a comparison is 1 where it holds, and 0 where it doesn't.
  "=": comparing("="),
  "<>": comparing("<>"),
  "<": comparing("<"),
  "<=": comparing("<="),
  ">": comparing(">"),
  ">=": comparing(">="),
} as const;
export const UNARY = { negate, floor, ceil, round, abs } as const;

export type BinaryOperator = keyof typeof BINARY;
export type UnaryOperator = keyof typeof UNARY;

/** What each comparison asks of the result of `compare`. */
export const COMPARISONS = {
  "=": (order: number): boolean => order === 0,
  "<>": (order: number): boolean => order !== 0,
  "<": (order: number): boolean => order < 0,
  "<=": (order: number): boolean => order <= 0,
  ">": (order: number): boolean => order > 0,
  ">=": (order: number): boolean => order >= 0,
} as const;

export type Comparator = keyof typeof COMPARISONS;

export function isComparator(operator: string): operator is Comparator {
  return Object.hasOwn(COMPARISONS, operator);
}
