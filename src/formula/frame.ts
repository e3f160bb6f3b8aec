import type { Num } from "../chance/number.js";
import type { Place } from "../problem/problem.js";
import type { Value, Values } from "./value.js";

/** A combatant as the rules see it: a value for each of the rulebook's stats. */
export interface Sheet {
  readonly name: string;
  readonly values: Values;
  /** The indexes of the values that someone gave, as against defaults. */
  readonly given?: ReadonlySet<number>;
  /** Where the combatant was described, for errors. */
  readonly place?: Place;
}

/** A roll that has been made: its total, and what each of its views sees. */
export interface Seen {
  readonly total: Num;
  view(index: number): number;
}

/** Several combatants, as the one who acts sees them. `earlier` are the targets before the present one. */
export const GROUPS = ["side", "enemies", "targets", "earlier", "attackers"] as const;
export type GroupName = (typeof GROUPS)[number];

/** What formulas can know of the moment, besides the combatants in it. */
export interface Facts {
  /** The number of this attempt in its action, from 1. */
  readonly attempt: number;
  /** For a trigger: the hit points that were lost or regained, and whether that felled the one who lost them. */
  readonly amount: Num;
  readonly felled: boolean;
}

export const USUAL_FACTS: Facts = { attempt: 1, amount: 0, felled: false };

/** Everything that one evaluation reads. Playing and weighing differ only in how they fill it. */
export interface Frame {
  /** The attacker (or `self`), the target and the ally. */
  readonly sheets: readonly (Sheet | undefined)[];
  readonly situation: Values;
  readonly rulings: Values;
  readonly facts: Facts;
  group(name: GroupName): readonly Sheet[];
  /** The value of a step, computed at most once. */
  step(slot: number): Value;
  /** Whether a step has a value, found out at most once. */
  hasStep(slot: number): boolean;
  roll(slot: number): Seen;
  /** Operations spent so far in `first`, `sum` and `count` over ranges. */
  searchWork: number;
}
