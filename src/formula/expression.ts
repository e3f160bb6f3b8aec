import type { Deck } from "../chance/deck.js";
import type { BinaryOperator, Comparator } from "../chance/number.js";
import type { View } from "../chance/view.js";
import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import type { Facts, Frame, GroupName, Sheet } from "./frame.js";
import type { Span } from "./syntax.js";
import type { Table, ValueType } from "./table.js";
import type { Value } from "./value.js";

export type { ValueType };

/** A way to look at the single dice or cards of a roll. */
export interface Inspection {
  readonly fold: View<unknown>["fold"];
  readonly variable: Variable;
  readonly score: Expression;
}

/** Several combatants. Formulas see them only through a fold, such as `count(m in side, m.stands)`. */
export interface Members {
  readonly kind: "group";
  readonly name: GroupName;
  /** A combatant that stands for each member in turn: whichever `current` gives. */
  member(variable: Expression, current: () => Sheet): Expression;
}

export type Type =
  | ValueType
  | { readonly kind: "combatant"; stat(name: string, at: Span): Expression; identity(at: Span): Expression }
  | Members
  | { readonly kind: "table"; readonly table: Table }
  | { readonly kind: "deck" | "card"; readonly deck: Deck }
  | { readonly kind: "draw"; readonly deck: Deck; readonly isOneCard: boolean }
  | {
      readonly kind: "roll";
      readonly draw?: Type & { kind: "draw" };
      total(): Expression;
      look(look: Inspection): Expression;
    };

/** A name bound by `first`, `sum` or `count`. Formulas never recurse, so one cell for each is enough. */
export interface Variable {
  value: Value;
}

/** What an expression is, as far as explaining it and tracing what it reads need to know. */
export type Shape =
  | { readonly kind: "constant" | "negate" | "rounding" | "if" | "pool" | "roundedDice" | "other" }
  | { readonly kind: "binary"; readonly operator: BinaryOperator }
  | { readonly kind: "comparison"; readonly operator: Comparator }
  | { readonly kind: "logic"; readonly operator: "and" | "or" | "not" }
  | { readonly kind: "cell"; readonly table: Table; readonly column?: number }
  | { readonly kind: "stat"; readonly sheet: number; readonly index: number }
  | { readonly kind: "combatant"; readonly sheet: number }
  | { readonly kind: "situation" | "rulings"; readonly index: number }
  | { readonly kind: "fact"; readonly name: keyof Facts }
  | { readonly kind: "group"; readonly name: GroupName }
  | { readonly kind: "step"; readonly slot: number }
  /** Without `view`, the roll's total. */
  | { readonly kind: "roll"; readonly slot: number; readonly view?: number }
  | { readonly kind: "variable" | "search"; readonly variable: Variable };

/** A checked formula, compiled to a closure. */
export interface Expression<T extends Value = Value> {
  readonly type: Type;
  readonly shape: Shape;
  readonly parts: readonly Expression[];
  readonly run: (frame: Frame) => T;
  /** Present on what can be absent: a stat without a default, a table's cell, the ally. */
  readonly exists?: (frame: Frame) => boolean;
  /** Where dice that are still unrolled were first written. */
  readonly diceAt?: Span;
  /** Present on a value that has parts of its own, as a condition has what it remembers. */
  readonly member?: (name: string, at: Span) => Expression;
  /** Operations in one run, and calls deep. Both are bounded, so nothing hangs or overflows the stack. */
  readonly size: number;
  readonly depth: number;
}

export const NUMBER: ValueType = { kind: "number" };
export const BOOLEAN: ValueType = { kind: "boolean" };
export const DICE: ValueType = { kind: "dice" };
export const LIST: ValueType = { kind: "list" };
export const IDENTITY: ValueType = { kind: "word", words: new Set(), isIdentity: true };

/** A name that stands for what its cell holds just then. */
export function variableOf(type: Type, variable: Variable): Expression {
  return expression({ type, shape: { kind: "variable", variable }, run: () => variable.value });
}

type Outline<T extends Value> = Pick<Expression<T>, "type" | "run"> & Partial<Expression<T>>;

/** `size` and `depth`, if given, are what the expression needs beyond its parts. */
export function expression<T extends Value>(outline: Outline<T>): Expression<T> {
  const { type, run, exists, shape = { kind: "other" }, parts = [] } = outline;
  const size = parts.reduce((sum, part) => sum + part.size, 1 + (outline.size ?? 0));
  const depth = 1 + parts.reduce((deepest, part) => Math.max(deepest, part.depth), outline.depth ?? 0);
  if (size > LIMITS.formulaSize || depth > LIMITS.formulaDepth) refuse("formula-too-large");
  const diceAt = type.kind === "dice" ? (outline.diceAt ?? parts.find((part) => part.diceAt)?.diceAt) : undefined;
  return { type, shape, parts, run, exists, diceAt, size, depth };
}

export function constant<T extends Value>(type: Type, value: T): Expression<T> {
  return expression({ type, shape: { kind: "constant" }, run: () => value });
}

/** A name, such as a table's, that has a type but no value of its own. */
export function typeOnly(type: Type): Expression {
  return constant(type, false);
}

/** The shapes of an expression and of all its parts. It doesn't follow steps and rolls. */
export function shapesIn(root: Expression): Shape[] {
  const seen = new Set([root]);
  for (const { parts } of seen) for (const part of parts) seen.add(part);
  return [...seen].map(({ shape }) => shape);
}
