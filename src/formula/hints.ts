import { compare } from "../chance/number.js";
import { problem, problemsOf, Refusal } from "../problem/problem.js";
import { type Syntax, textOf } from "./syntax.js";

/** What people bring from spreadsheets and other dice tools, by the formula and by what the parser stopped at. */
const HABITS: readonly { readonly formula: RegExp; readonly found?: RegExp; readonly code: string }[] = [
  { formula: /^\s*=/, code: "leading-equals" },
  { formula: /\bif\s*\(/, found: /^[,;]$/, code: "if-as-function" },
  { formula: /\b(IF|THEN|ELSE|AND|OR|NOT|IN|If|Then|Else|And|Or|Not)\b/, code: "capital-keyword" },
  { formula: /[<>≤≥].*[<>≤≥]/s, found: /^[<>≤≥]$/, code: "chained-comparison" },
  { formula: /\p{L}\s+d\d|\dd\p{L}{2}/u, found: /^d./, code: "name-in-dice" },
  { formula: /\bin\b.*\d(\+|\.\.)\s*($|[\],;)]|(and|or|then)\b)/s, code: "range-form" },
  { formula: /^[\s\d-]*\.\.[\s\d-]*$/, code: "stray-range" },
  { formula: /\d\s*%\s*($|[-+*/),;<>=]|(and|or|then|else)\b)/, found: /^%$/, code: "percent-sign" },
];

/** Rethrows a formula's syntax error, as the habit behind it if that is a known one. */
export function refuseWithHint(error: unknown, text: string): never {
  const [{ code, args, place }] = problemsOf(error);
  const habit = HABITS.find(({ formula, found }) => formula.test(text) && (found?.test(String(args.found)) ?? true));
  const isVague = code.startsWith("expected-") || (code === "sign-for-word" && habit?.found !== undefined);
  throw habit && isVague ? new Refusal([problem(habit.code, {}, { place })]) : error;
}

/** Books write ranges as `7-9` and `96-00`. Nobody who writes that means a subtraction. */
export function isDashedRange(syntax: Syntax): boolean {
  if (syntax.kind !== "arithmetic" || syntax.operator !== "-") return false;
  const { left, right } = syntax;
  if (left.kind !== "number" || right.kind !== "number" || textOf(syntax).startsWith("(")) return false;
  return compare(left.value, right.value) < 0 || textOf(right) === "00";
}
