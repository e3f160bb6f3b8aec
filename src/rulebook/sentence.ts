import type { Scalar } from "../document/tree.js";
import { type Problem, problem } from "../problem/problem.js";

/** A placeholder of a `say`: `{formula}`, or `{formula | one | other}` for a word that follows a number. */
export interface Placeholder {
  readonly formula: string;
  /** The offset of the formula in the sentence. */
  readonly start: number;
  readonly forms: readonly string[];
}

/** Splits a sentence into its plain text and its placeholders. */
export function splitSentence(sentence: string): (string | Placeholder)[] {
  let offset = 0;
  return sentence.split(/(\{[^{}]*\})/).map((piece, position) => {
    const start = offset + 1;
    offset += piece.length;
    if (position % 2 === 0) return piece;
    const [formula = "", ...forms] = piece.slice(1, -1).split("|");
    const indent = formula.length - formula.trimStart().length;
    return { formula: formula.trim(), start: start + indent, forms: forms.map((form) => form.trim()) };
  });
}

/** A brace without its partner would be printed as it is, with the formula beside it. */
export function loneBraces(sentence: Scalar): Problem[] {
  const plain = sentence.text.replace(/\{[^{}]*\}/g, (placeholder) => " ".repeat(placeholder.length));
  return [...plain.matchAll(/[{}]/g)].map(({ 0: sign, index }) =>
    problem("lone-brace", { sign }, { place: sentence.placeAt(index, index + 1) }),
  );
}

/** Placeholders that every action has: the three names, and the hit points that each lost. `lost` is the target's. */
export const ACTION_PLACEHOLDERS: ReadonlySet<string> = new Set([
  "attacker",
  "target",
  "ally",
  "lost",
  "attacker.lost",
  "target.lost",
  "ally.lost",
]);

/** More of them, each of which gives way to a rulebook's own name. `gained` is the hit points that the target regained. */
export const SPARE_PLACEHOLDERS: ReadonlySet<string> = new Set([
  ...["self", "source", "self.lost"],
  ...["gained", "self.gained", "attacker.gained", "target.gained", "ally.gained"],
]);
