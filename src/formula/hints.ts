import { problem, problemsOf, Refusal } from "../problem/problem.js";

/** What people bring from spreadsheets and other dice tools, by the formula and by what the parser stopped at. */
const HABITS: readonly { readonly formula: RegExp; readonly found?: RegExp; readonly code: string }[] = [
  { formula: /^\s*=/, code: "leading-equals" },
  { formula: /\bif\s*\(/, found: /^[,;]$/, code: "if-as-function" },
  { formula: /\b(IF|THEN|ELSE|AND|OR|NOT|IN|If|Then|Else|And|Or|Not)\b/, code: "capital-keyword" },
  { formula: /[<>≤≥].*[<>≤≥]/s, found: /^[<>≤≥]$/, code: "chained-comparison" },
  { formula: /\p{L}\s+d\d|\dd\p{L}{2}/u, found: /^d./, code: "name-in-dice" },
];

/** Rethrows a formula's syntax error, as the habit behind it if that is a known one. */
export function refuseWithHint(error: unknown, text: string): never {
  const [{ code, args, place }] = problemsOf(error);
  const habit = HABITS.find(({ formula, found }) => formula.test(text) && (found?.test(String(args.found)) ?? true));
  throw habit && code.startsWith("expected-") ? new Refusal([problem(habit.code, {}, { place })]) : error;
}
