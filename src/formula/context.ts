import type { Problem } from "../problem/problem.js";
import type { Expression } from "./expression.js";
import type { Span, Syntax } from "./syntax.js";

/** A named formula with parameters. Each call is checked and compiled with its own arguments. */
export interface Template {
  readonly parameters: readonly string[];
  /** Calls `compile` with the formula's body, unless the formula is already being compiled. */
  expand(at: Span, compile: (body: Syntax) => Expression): Expression;
}

/** The names that a formula can use. */
export interface Scope {
  find(name: string, at: Span): Expression | undefined;
  template(name: string): Template | undefined;
  templateNames(): Iterable<string>;
  unknown(name: string, at: Span, variables: Iterable<string>): Problem;
  /** Shared by all the formulas of a rulebook, to bound their compilation together. */
  readonly meter: { depth: number; operations: number };
}

/** Where a piece of a formula is compiled. */
export interface Context {
  readonly scope: Scope;
  /** Parameters, and the names bound by `first`, `sum` and `count`. */
  readonly variables: ReadonlyMap<string, Expression>;
  compile(syntax: Syntax, variables?: ReadonlyMap<string, Expression>): Expression;
}
