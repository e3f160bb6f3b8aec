import type { Counting, PoolOf } from "../chance/dice.js";
import type { Comparator, Num } from "../chance/number.js";
import type { Place } from "../problem/problem.js";

/** The text of a formula, and the way back from an offset in it to a place in its file. */
export interface Source {
  readonly text: string;
  placeAt(start: number, end: number): Place | undefined;
}

export interface Span {
  readonly source: Source;
  readonly start: number;
  readonly end: number;
}

type Form =
  | { readonly kind: "number"; readonly value: Num }
  | { readonly kind: "boolean"; readonly value: boolean }
  | { readonly kind: "word"; readonly value: string }
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "pool"; readonly pool: PoolOf<Syntax> }
  | { readonly kind: "group"; readonly members: readonly Syntax[]; readonly tally: Counting<Syntax> }
  | { readonly kind: "labelled"; readonly label: string; readonly operand: Syntax }
  | { readonly kind: "member"; readonly owner: Syntax; readonly name: string }
  | { readonly kind: "lookup"; readonly table: Syntax; readonly keys: readonly Syntax[] }
  | { readonly kind: "call"; readonly name: string; readonly operands: readonly Syntax[] }
  | { readonly kind: "negate" | "not"; readonly operand: Syntax }
  | {
      readonly kind: "arithmetic";
      readonly operator: "+" | "-" | "*" | "/";
      readonly left: Syntax;
      readonly right: Syntax;
    }
  | { readonly kind: "comparison"; readonly operator: Comparator; readonly left: Syntax; readonly right: Syntax }
  | { readonly kind: "logic"; readonly operator: "and" | "or"; readonly left: Syntax; readonly right: Syntax }
  | { readonly kind: "range"; readonly from: Syntax; readonly to: Syntax }
  | { readonly kind: "in"; readonly item: Syntax; readonly among: readonly Syntax[] }
  | { readonly kind: "if"; readonly condition: Syntax; readonly ifTrue: Syntax; readonly ifFalse: Syntax };

export type Syntax = Form & Span;
export type SyntaxOf<Kind extends Form["kind"]> = Syntax & { readonly kind: Kind };

export const KEYWORDS: ReadonlySet<string> = new Set(["if", "then", "else", "and", "or", "not", "in", "true", "false"]);

export function placeOf(span: Span): Place | undefined {
  return span.source.placeAt(span.start, span.end);
}

export function textOf(span: Span): string {
  return span.source.text.slice(span.start, span.end);
}

/** Text that stands in no file, such as a command's argument. */
export function looseSource(text: string): Source {
  return { text, placeAt: nowhere };
}

function nowhere(): undefined {
  return undefined;
}

/** A stretch of a source as a source of its own. */
export function partOf(source: Source, start: number, end = source.text.length): Source {
  return { text: source.text.slice(start, end), placeAt: (from, to) => source.placeAt(start + from, start + to) };
}
