import { KEYWORDS } from "../../formula/syntax.js";
import { ROLES } from "../../rulebook/rulebook.js";

type TokenKind = "keyword" | "role" | "dice" | "number" | "word";

export interface Token {
  readonly kind: TokenKind;
  readonly from: number;
  readonly to: number;
}

export const OWNERS: readonly string[] = [...ROLES, "self", "source"];

function kindOf(text: string): TokenKind | undefined {
  if (text.startsWith('"')) return "word";
  if (/^\d*d[\d%F]/.test(text)) return "dice";
  if (/^\d/.test(text)) return "number";
  if (KEYWORDS.has(text) || text === "gains" || text === "loses") return "keyword";
  return OWNERS.includes(text) ? "role" : undefined;
}

/** The parts of a formula that are worth a colour. It never fails, since the formula may be half written. */
export function formulaTokens(formula: string): Token[] {
  return [...formula.matchAll(/"[^"\n]*"|[\p{L}\p{M}\p{N}_%!]+/gu)].flatMap(({ 0: text, index }) => {
    const kind = kindOf(text);
    return kind ? [{ kind, from: index, to: index + text.length }] : [];
  });
}
