import type { BinaryOperator, Comparator, Num, UnaryOperator } from "./number.js";

/** Dice that have not been rolled yet: a value that can be rolled, weighed or printed. */
export type Dice =
  | { readonly kind: "constant"; readonly value: Num }
  | Pool
  | { readonly kind: "unary"; readonly operator: UnaryOperator; readonly operand: Dice }
  | { readonly kind: "binary"; readonly operator: BinaryOperator; readonly left: Dice; readonly right: Dice };

/** A test of one die's face. `N` is a number, or in a formula the expression that gives it. */
export interface FaceTest<N = number> {
  readonly comparator: Comparator;
  readonly face: N;
}

export interface Selection<N = number> {
  readonly end: "highest" | "lowest";
  readonly count: N;
}

/** Like dice with their modifiers, which apply in the order of these fields. */
export interface PoolOf<N> {
  readonly count: N;
  /** `"F"` is the Fudge die: −1, 0 or 1. */
  readonly sides: N | "F";
  readonly atLeast?: N;
  readonly atMost?: N;
  /** Without `when`, the highest face explodes. `compound` adds into the same die. */
  readonly explode?: { readonly compound: boolean; readonly when?: FaceTest<N> };
  /** Without `when`, the lowest face is rerolled. */
  readonly reroll?: { readonly once: boolean; readonly when?: FaceTest<N> };
  readonly keep?: Selection<N>;
  readonly drop?: Selection<N>;
  readonly success?: FaceTest<N>;
  readonly failure?: FaceTest<N>;
}

export interface Pool extends PoolOf<number> {
  readonly kind: "pool";
}
