import type { Num } from "../chance/number.js";
import type { Place } from "../problem/problem.js";
import type { Value, Values } from "./value.js";

/** A combatant as the rules see it: a value for each of the rulebook's stats. */
export interface Sheet {
  readonly name: string;
  readonly values: Values;
  /** Where the combatant was described, for errors. */
  readonly place?: Place;
}

/** A roll that has been made: its total, and what each of its views sees. */
export interface Seen {
  readonly total: Num;
  view(index: number): number;
}

/** Everything that one evaluation reads. Playing and weighing differ only in how they fill it. */
export interface Frame {
  /** The attacker (or `self`), the target and the ally. */
  readonly sheets: readonly (Sheet | undefined)[];
  readonly situation: Values;
  readonly rulings: Values;
  /** The value of a step, computed at most once. */
  step(slot: number): Value;
  /** Whether a step has a value, found out at most once. */
  hasStep(slot: number): boolean;
  roll(slot: number): Seen;
  /** Operations spent so far in `first`, `sum` and `count` over ranges. */
  searchWork: number;
}
