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
