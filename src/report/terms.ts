import type { Plain } from "../formula/value.js";
import type { Term, Trace } from "../resolve/trace.js";
import type { Wording } from "./wording.js";

type Names = Trace["names"];

function isBelowZero(value: Plain): boolean {
  return String(value).startsWith("-");
}

/** A number or a fraction such as `-1/2`, without its sign. */
function sizeText({ voice }: Wording, value: Plain): string {
  return typeof value === "number" ? voice.number(Math.abs(value)) : String(value).replace("-", "");
}

function productText(wording: Wording, factors: NonNullable<Term["factors"]>, names: Names): string {
  const [left, right] = [factors.left, factors.right].map((terms) =>
    terms.length > 1 ? `(${termsText(wording, terms, names)})` : termsText(wording, terms, names) || "0",
  );
  return `${left} ${factors.operator === "*" ? "×" : "÷"} ${right}`;
}

/** Where a number came from that is not itself the value of anything: "Strength 7", "Cover: Half" or "Tired, Aino". */
export function sourceText(wording: Wording, term: Term, names: Names): string | undefined {
  const { key, of, from = [], isNegated, bound } = term;
  if (key === undefined || bound || (from.length === 0 && !isNegated)) return undefined;
  const values = isNegated ? [false] : from.filter((value) => value !== true);
  const args = { label: wording.label(key), value: values.map((value) => wording.value(value)).join(", ") };
  const isOwnNumber = values.length === 1 && typeof values[0] === "number" && !key.startsWith("tables.");
  const text = values.length === 0 ? args.label : wording.voice.text(isOwnNumber ? "line-value" : "line-word", args);
  const owner = of && names[of];
  return owner ? `${text}, ${owner}` : text;
}

/** "capped at 5 (Accuracy)". */
function boundText(wording: Wording, bound: string, { key, from }: Term): string {
  const text = wording.voice.text("term-bound", { bound, limit: wording.value(from?.[0] ?? 0) });
  return key === undefined ? text : `${text} (${wording.label(key)})`;
}

/** A number that follows a name is always that thing's own. Any other stands first, with its source in brackets. */
function operandText(wording: Wording, term: Term, names: Names, isFirst: boolean): string {
  const { key, of, factors, isNegative } = term;
  const size = sizeText(wording, term.value);
  const source = factors ? productText(wording, factors, names) : sourceText(wording, term, names);
  if (source !== undefined) return `${size} (${source})`;
  if (key === undefined) return size;
  const owner = of && names[of];
  const negative = isFirst ? `−${size}` : `(−${size})`;
  return `${wording.label(key)}${owner ? ` (${owner})` : ""} ${isNegative ? negative : size}`;
}

/** A sum as people write one: "THAC0 17 − Armour class (−2) + 2 (From behind)". */
export function termsText(wording: Wording, terms: readonly Term[], names: Names): string {
  const [first, second] = terms;
  if (first?.factors && !second) return productText(wording, first.factors, names);
  const pieces = terms.map((term, position) => {
    if (term.bound) return `${position > 0 ? ", " : ""}${boundText(wording, term.bound, term)}`;
    const isSubtracted = isBelowZero(term.value) !== (term.isNegative ?? false);
    const operand = operandText(wording, term, names, position === 0 && !isSubtracted);
    if (position > 0) return `${terms[position - 1]?.bound ? "," : ""} ${isSubtracted ? "−" : "+"} ${operand}`;
    const text = isSubtracted ? `${/^\d/.test(operand) ? "−" : "− "}${operand}` : operand;
    return second && !term.key && !term.factors ? wording.voice.text("term-base", { value: text }) : text;
  });
  return pieces.join("");
}
