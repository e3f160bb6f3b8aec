// Books print damage in ways that notation would take for arithmetic: `1-6` for −5, and `1d4/1d4/1d8` for a quotient.
import { plainSigns } from "../document/literals.js";

/** A die anywhere in a text, by any of its letters. */
export const HAS_DIE = /(?<!\p{L})[dknwкд][\d%f(]/iu;

/** Two bare numbers with a dash between them, at the start. */
const RANGE = /^(\d{1,6}) ?- ?(\d{1,6})(?=$|[^\d\p{L}.,]|[x ])(?! ?[dknwкд][\d%])/iu;

/** Real dice first. */
const SIDES = [6, 4, 8, 10, 12, 20, 100, 3, 2];

function withBonus(count: number, sides: number, bonus: number): string {
  return `${count}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}

/** The dice that a range stands for: `2-8` is `2d4`, and `2-7` is `1d6+1`. */
function diceOfRange(low: number, high: number): string {
  if (low === high) return String(low);
  if (SIDES.includes(high / low) && high / low > 3) return withBonus(low, high / low, 0);
  const sides = SIDES.filter(
    (each) => (high - low) % (each - 1) === 0 && (high - low) / (each - 1) <= Math.max(1, low),
  );
  const most = sides.length > 0 ? Math.max(...sides) : high - low + 1;
  const count = (high - low) / (most - 1);
  return withBonus(count, most, low - count);
}

export function startsWithRange(text: string): boolean {
  return RANGE.test(plainSigns(text));
}

/** `1-6+1` as `1d6+1`. Any other text comes back with plain signs. */
export function withDiceForRange(text: string): string {
  return plainSigns(text).replace(RANGE, (range, low: string, high: string) =>
    Number(low) <= Number(high) ? diceOfRange(Number(low), Number(high)) : range,
  );
}

/** Splits at the separators that stand outside all brackets. */
export function splitOutsideBrackets(text: string, separator: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    if ("([{".includes(character)) depth++;
    if (")]}".includes(character)) depth--;
    if (depth === 0 && character === separator) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim());
}

/** The notation of each attack of `1d4/1d4/1d8` or `1-3/1-3/1-6`. `undefined` for one roll, such as `1d6/2`. */
export function routineIn(text: string): string[] | undefined {
  const attacks = splitOutsideBrackets(plainSigns(text), "/").map(withDiceForRange);
  const [first = "", second, third] = attacks;
  if (second === undefined || attacks.includes("")) return undefined;
  const isHalving = third === undefined && !HAS_DIE.test(second) && second !== "1" && !startsWithRange(text);
  return isHalving && (HAS_DIE.test(first) || first === "1") ? undefined : attacks;
}
