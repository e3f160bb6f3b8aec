import type { Term, Trace } from "../resolve/trace.js";
import type { Wording } from "./wording.js";

function termName(wording: Wording, { key, of, from, isNegated }: Term, names: Trace["names"]): string | undefined {
  if (key === undefined) return undefined;
  const { voice } = wording;
  const owner = of && names[of];
  const details = [
    ...(owner ? [owner] : []),
    ...(from ?? []).map((value) => wording.value(value)),
    ...(isNegated ? [voice.text("no")] : []),
  ];
  return details.length > 0 ? `${wording.label(key)} (${details.join(", ")})` : wording.label(key);
}

function productText(wording: Wording, factors: NonNullable<Term["factors"]>, names: Trace["names"]): string {
  const [left, right] = [factors.left, factors.right].map((terms) =>
    terms.length > 1 ? `(${termsText(wording, terms, names)})` : termsText(wording, terms, names) || "0",
  );
  return `${left} ${factors.operator === "*" ? "×" : "÷"} ${right}`;
}

/** "capped at 5 (Accuracy)". */
function boundText(wording: Wording, bound: string, { key, from }: Term): string {
  const text = wording.voice.text("term-bound", { bound, limit: wording.value(from?.[0] ?? 0) });
  return key === undefined ? text : `${text} (${wording.label(key)})`;
}

/** "Attack 15, Shield −2". */
export function termsText(wording: Wording, terms: readonly Term[], names: Trace["names"]): string {
  const { voice } = wording;
  const texts = terms.map((term, position) => {
    const { factors, bound } = term;
    const value = position === 0 ? wording.value(term.value) : voice.signed(term.value);
    if (bound) return boundText(wording, bound, term);
    if (factors) return productText(wording, factors, names) + (terms.length > 1 ? ` = ${value}` : "");
    const name = termName(wording, term, names);
    if (name !== undefined) return `${name} ${value}`;
    return position === 0 && terms.length > 1 ? voice.text("term-base", { value }) : value;
  });
  return texts.join(", ");
}
