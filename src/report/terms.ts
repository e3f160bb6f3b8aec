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

function termText(wording: Wording, term: Term, isFirst: boolean, names: Trace["names"]): string {
  const { voice } = wording;
  const { factors, bound, from } = term;
  const value = isFirst ? wording.value(term.value) : voice.signed(term.value);
  if (bound) return voice.text("term-bound", { bound, limit: wording.value(from?.[0] ?? 0) });
  if (!factors) return [termName(wording, term, names), value].filter((part) => part !== undefined).join(" ");
  const [left, right] = [factors.left, factors.right].map((terms) =>
    terms.length > 1 ? `(${termsText(wording, terms, names)})` : termsText(wording, terms, names) || "0",
  );
  return `${left} ${factors.operator === "*" ? "×" : "÷"} ${right} = ${value}`;
}

/** "Attack 15, Shield −2". */
export function termsText(wording: Wording, terms: readonly Term[], names: Trace["names"]): string {
  return terms.map((term, position) => termText(wording, term, position === 0, names)).join(", ");
}
