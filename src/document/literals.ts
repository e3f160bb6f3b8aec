import { divide, fromDecimal, type Num, negate } from "../chance/number.js";
import type { Range } from "../formula/table.js";
import { foldName } from "../problem/names.js";
import { refuse } from "../problem/problem.js";

// What people type in our six languages, and what their spreadsheets write for TRUE and FALSE.
const YES = new Set("true yes y on 1 x ✓ ✔ tak prawda oui vrai kyllä tosi да истина sim verdadeiro".split(" "));
const NO = new Set("false no n off 0 nie fałsz non faux ei epätosi нет ложь não nao falso".split(" "));

const NUMBER = String.raw`[+-]?\d+(?:\.\d+)?`;
const SPAN = new RegExp(String.raw`^(${NUMBER})(?:-|\.{2,3}|to)(${NUMBER})$`);
const FROM = new RegExp(String.raw`^(?:(?:>=|≥)(${NUMBER})|(${NUMBER})(?:\+|\.{2,3}|ormore))$`);
const UP_TO = new RegExp(String.raw`^(?:(?:<=|≤|\.{2,3}|upto)(${NUMBER})|(${NUMBER})(?:-|orless))$`);
const BEYOND = /^([<>])([+-]?\d+)$/;

export function parseYesNo(text: string): boolean | undefined {
  const word = foldName(text);
  return YES.has(word) ? true : NO.has(word) ? false : undefined;
}

/** Any dash as a minus, `½` as `1/2`, and no invisible characters. */
export function plainSigns(text: string): string {
  return text
    .replace(/(\d)([¼-¾⅐-⅞])/g, "$1 $2")
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/⁄/g, "/")
    .replace(/\p{Cf}/gu, "")
    .trim();
}

/** Moves the point of a spreadsheet's `1.2E+01`, digit by digit, so that nothing is rounded. */
function withoutExponent(text: string): string {
  const [, whole, fraction = "", exponent] = /^(\d)(?:[.,](\d+))?e([+-]\d\d?)$/i.exec(text) ?? [];
  if (whole === undefined) return text;
  const point = 1 + Number(exponent);
  const digits = "0".repeat(Math.max(0, 1 - point)) + (whole + fraction).padEnd(point, "0");
  return `${digits.slice(0, Math.max(1, point))}.${digits.slice(Math.max(1, point))}0`;
}

/** A number as people write it: `7,0`, `+2`, `−1`, `1 200`, `1/2`, `1.2E+01`. `1,200` could be two numbers, and is refused. */
export function parseNumber(text: string): Num | undefined {
  // Most numbers are plain digits, and tables and rosters hold thousands of them.
  if (/^\d{1,15}$/.test(text)) return Number(text);
  const [, sign, body = ""] = /^([+-]?)\s*(.*)$/s.exec(plainSigns(text)) ?? [];
  if (/^[1-9]\d{0,2}(,\d{3}|\.000)$/.test(body)) refuse("ambiguous-number", { value: text.trim() });
  const spelt = withoutExponent(body);
  const digits = /^\d{1,3}( \d{3})+([.,]\d+)?$/.test(spelt) ? spelt.replaceAll(" ", "") : spelt;
  const [, top, bottom] = /^(\d+(?:[.,]\d+)?|[.,]\d+)(?:\s*\/\s*(\d+))?$/.exec(digits) ?? [];
  if (top === undefined) return undefined;
  const value = divide(fromDecimal(top.replace(",", ".")), fromDecimal(bottom ?? "1"));
  return sign === "-" ? negate(value) : value;
}

/** `3`, `1-3`, `1..3`, `20+`, `≤ −3` and their kin. As on percentile tables, `96-00` ends at 100. */
export function parseRange(text: string): Range | undefined {
  const plain = plainSigns(text).replace(/\s/g, "").toLowerCase();
  const number = (digits?: string): Num | undefined => (digits === "00" ? 100 : parseNumber(digits ?? ""));
  const span = SPAN.exec(plain);
  if (span) return { from: parseNumber(span[1] ?? ""), to: number(span[2]) };
  const from = FROM.exec(plain);
  if (from) return { from: number(from[1] ?? from[2]) };
  const upTo = UP_TO.exec(plain);
  if (upTo) return { to: number(upTo[1] ?? upTo[2]) };
  const beyond = BEYOND.exec(plain);
  if (beyond) return beyond[1] === ">" ? { from: Number(beyond[2]) + 1 } : { to: Number(beyond[2]) - 1 };
  const single = number(text.trim());
  return single === undefined ? undefined : { from: single, to: single };
}
