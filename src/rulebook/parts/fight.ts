// The parts of a rulebook that say how a fight goes between actions.

import type { Deck } from "../../chance/deck.js";
import type { Dice } from "../../chance/dice.js";
import type { Num } from "../../chance/number.js";
import type { Value } from "../../formula/value.js";
import type { Place } from "../../problem/problem.js";
import type { Action, Preference, Role, Slot } from "./action.js";
import type { Field, Formula, Named } from "./field.js";

/** What can happen to one combatant, besides a turn or a round beginning or ending. */
export const MISHAPS = ["hurt", "healed", "falls", "rises", "rest", "fightEnd"] as const;
export type Mishap = (typeof MISHAPS)[number];
export const OCCASIONS = [
  ...(["fightStart", "roundStart", "turnStart", "turnEnd", "roundEnd"] as const),
  ...MISHAPS.filter((each) => each !== "fightEnd"),
  "expires",
] as const;
export type Occasion = (typeof OCCASIONS)[number];

export const SUBJECTS = ["standing", "fallen", "anyone", "side"] as const;

/** An action that happens by itself. */
export interface Trigger {
  readonly action: Action;
  readonly on: Occasion;
  /** Whom it is for. With `side`, it happens once for each side, whoever's turn it is. */
  readonly for: (typeof SUBJECTS)[number];
  /** It is compiled with the action, and can read its steps. */
  readonly when?: Formula<boolean>;
  readonly place?: Place;
  /** On `expires`: the condition whose time runs out. */
  readonly of?: Condition;
  /** The condition that it is the save against. */
  readonly against?: Condition;
}

/** How one who doesn't stand is. The down can be helped up and struck; the fled and the dead are out of reach. */
export const FATES = ["down", "fled", "dead"] as const;
export type Fate = (typeof FATES)[number];

export interface Condition extends Named {
  /** Whether a sheet has it. If the field is computed, the condition also holds wherever that formula does. */
  readonly field: Field;
  /** Each with its formula, as it was written. */
  readonly remembers: readonly (Field & { readonly text: string })[];
  readonly acts: boolean;
  readonly means?: Fate;
  readonly ends: {
    /** It ends at the start or the end of the last of so many turns, its bearer's or those of whoever caused it. */
    readonly turns?: string;
    readonly of: "self" | "attacker";
    /** The field that an effect sets to that number. */
    readonly clock: Field;
    readonly at: "start" | "end";
    readonly on: readonly Mishap[];
  };
  /** The action that does nothing but give it to its target, unless what it remembers needs another action's steps. */
  readonly inflict?: Action;
}

/** A deck whose cards are held, and whose piles last. */
export interface Hands {
  readonly deck: Deck;
  readonly size: number;
  /** Those who are not on the players' side all play from one hand. */
  readonly isShared: boolean;
  /** It reads only rulings. */
  readonly when?: Formula<boolean>;
}

/** A kind of action, and how many of them a turn has. */
export interface Allowance extends Named {
  readonly count: Formula<Num>;
}

export interface Turns extends Named {
  /** Absent for the listed order. */
  readonly initiative?: Formula<Dice>;
  readonly first: "highest" | "lowest";
  readonly by: "combatant" | "side";
  readonly each: "fight" | "round";
  readonly ties: "listed" | "simultaneous" | "players" | "others";
  readonly allows: readonly Allowance[];
  /** When it holds, everyone standing at the start of a round acts in it. It reads only rulings. */
  readonly simultaneous?: Formula<boolean>;
}

/** One line of the tactic: the program takes the first that holds, and whose action it can take. */
export interface Tactic {
  readonly action: Action;
  /** Among those that the action aims at. */
  readonly at?: Preference;
  /** It takes no more targets than this, even if the action could. */
  readonly most?: number;
  /** Among the combatant's weapons. Without it, the one in hand. */
  readonly with?: Preference;
  readonly when?: Formula<boolean>;
}

/** A field that a printed table sets, with each value that it takes. */
export interface PrintedAxis {
  readonly field: Field;
  /** Whose stat it is. Absent for a situation field or a ruling. */
  readonly role?: Role;
  readonly values: readonly Value[];
  /** It was written as a list or a range, and so heads its rows. One bare value only sets the scene. */
  readonly isHeading: boolean;
}

/** A table for people to read, whose cells are worked out from the rules. No formula can look it up. */
export interface PrintedTable extends Named {
  readonly action: Action;
  /** The step that each cell gives. */
  readonly cell: Slot;
  /** A step that marks the cells where it holds, or is not 0. */
  readonly mark?: Slot;
  /** Each block has a row for every combination of its variations. */
  readonly rows: readonly (readonly PrintedAxis[])[];
  readonly columns?: PrintedAxis;
}
