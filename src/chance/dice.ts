import type { BinaryOperator, Comparator, Num, UnaryOperator } from "./number.js";

/** Dice that have not been rolled yet: a value that can be rolled, weighed or printed. */
export type Dice =
  | { readonly kind: "constant"; readonly value: Num }
  | Pool
  | RollGroup
  /** `2d6[fire]`: the label is only shown. */
  | { readonly kind: "labelled"; readonly label: string; readonly operand: Dice }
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

/** Which values count, and for what: those of a pool's dice, or the totals of a group's members. */
export interface Counting<N = number> {
  readonly keep?: Selection<N>;
  readonly dropLowest?: N;
  readonly dropHighest?: N;
  readonly success?: FaceTest<N>;
  readonly failure?: FaceTest<N>;
}

/** Like dice with their modifiers, which apply in the order of these fields. The tally comes last. */
export interface PoolOf<N> extends Counting<N> {
  readonly count: N;
  /** `"F"` is the Fudge die: −1, 0 or 1. */
  readonly sides: N | "F";
  readonly atLeast?: N;
  readonly atMost?: N;
  /**
   * Without `when`, the highest face explodes. `compound` adds into the same die. With `penetrates`, each further
   * throw counts 1 less than its face.
   */
  readonly explode?: { readonly compound: boolean; readonly penetrates?: boolean; readonly when?: FaceTest<N> };
  /** Without `when`, the lowest face is rerolled. */
  readonly reroll?: { readonly once: boolean; readonly when?: FaceTest<N> };
}

export interface Pool extends PoolOf<number> {
  readonly kind: "pool";
}

/** Whole rolls that are kept, dropped or counted by their totals, as in `{4d6,3d8}kh1`. */
export interface RollGroup extends Counting {
  readonly kind: "group";
  readonly members: readonly Dice[];
}
