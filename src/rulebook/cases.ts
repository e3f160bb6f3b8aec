import type { Pair, Scalar, Tree } from "../document/tree.js";
import { parseFormula } from "../formula/parse.js";
import { partOf, type Syntax } from "../formula/syntax.js";
import { refuse } from "../problem/problem.js";

/** One item of a case list: `if …:`, `else if …:` or `else:`. */
export interface CaseItem {
  readonly key: Scalar;
  readonly followsElse: boolean;
  readonly condition?: Syntax;
  readonly body: Tree;
}

const CASE = /^(else\b\s*)?(if\b\s*)?/;
const QUOTED_WORD = /^(?!\d+$|true$|false$)[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u;
const DICE_LIKE = /^\d*[dknwкд](\d|F$)/i;

function readCase({ key, value }: Pair): CaseItem {
  const [opening = "", hasElse, hasIf] = CASE.exec(key.text) ?? [];
  if (!hasIf && key.text.trim() !== "else") refuse("case-form", {}, { place: key.place });
  const condition = hasIf ? parseFormula(partOf(key, opening.length)) : undefined;
  return { key, followsElse: hasElse !== undefined, condition, body: value };
}

export function casesOf(item: Tree): CaseItem[] {
  return item.kind === "mapping" ? item.entries.map(readCase) : refuse("case-form", {}, { place: item.place });
}

/** YAML takes the quotes off `x: "parry"`. Nobody should have to write them twice, so one quoted word stays a word. */
function isQuotedWord(tree: Scalar): boolean {
  return tree.isQuoted && QUOTED_WORD.test(tree.text) && !DICE_LIKE.test(tree.text);
}

/** A formula, or a case list as the `if … then … else` that it stands for. */
export function syntaxOf(tree: Tree, mayBeWord = false): Syntax {
  if (tree.kind === "scalar") {
    if (!mayBeWord || !isQuotedWord(tree)) return parseFormula(tree);
    return { kind: "word", value: tree.text, source: tree, start: 0, end: tree.text.length };
  }
  const cases = (tree.kind === "list" ? tree.items : [tree]).flatMap(casesOf);
  const last = cases.pop();
  if (!last || last.condition) return refuse("missing-else", {}, { place: last?.key.place ?? tree.place });
  return cases.reduceRight(
    (ifFalse: Syntax, { key, condition, body }): Syntax => {
      if (!condition) refuse("else-not-last", {}, { place: key.place });
      return {
        kind: "if",
        condition,
        ifTrue: syntaxOf(body, mayBeWord),
        ifFalse,
        source: key,
        start: 0,
        end: key.text.length,
      };
    },
    syntaxOf(last.body, mayBeWord),
  );
}

/** A formula for people to read: one line, or one line a case. */
export function formulaText(tree: Tree, mayBeWord = false): string {
  if (tree.kind === "scalar")
    return mayBeWord && isQuotedWord(tree) ? `"${tree.text}"` : tree.text.trim().replace(/\s+/g, " ");
  if (tree.kind === "list") return tree.items.map((item) => formulaText(item, mayBeWord)).join("\n");
  const line = ({ key, value }: Pair): string => {
    const body = formulaText(value, mayBeWord);
    return value.kind === "scalar" ? `${key.text}: ${body}` : `${key.text}:\n${body.replace(/^/gm, "  ")}`;
  };
  return tree.entries.map(line).join("\n");
}
