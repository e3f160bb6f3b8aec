// The parts of a rulebook that say what an action comes to.

import type { Deck } from "../../chance/deck.js";
import type { Num } from "../../chance/number.js";
import type { Expression, Inspection } from "../../formula/expression.js";
import type { Frame } from "../../formula/frame.js";
import type { Phrase } from "../../problem/problem.js";
import type { Field, Formula, Named } from "./field.js";

/** The combatants of an action, in the order of a frame's sheets. */
export const ROLES = ["attacker", "target", "ally"] as const;
export type Role = (typeof ROLES)[number];
export const [ATTACKER, TARGET, ALLY] = [0, 1, 2];
/** Where a shape names its sheet, this stands for a member of a group. */
export const MEMBER = 3;

/** A sentence, and the formula behind each of its placeholders. */
export interface Say {
  readonly phrase: Phrase;
  readonly placeholders: ReadonlyMap<string, Expression>;
}

export interface Requirement extends Named, Formula<boolean> {
  readonly say?: Say;
}

/** Yes or no, or the name of an option. */
export type Answer = boolean | string;

/** What makes a step a question for someone. The step's own formula gives the usual answer. */
export interface Choice {
  /** The sheet of whoever answers. */
  readonly by: number;
  /** The answers that are open just now. With none, the question isn't put. */
  options(frame: Frame): readonly Answer[];
  /** All that must hold for an answer to be open. */
  guards(answer: Answer): readonly Expression[];
  /** Every answer that it can have. */
  readonly all: readonly Answer[];
  /** As they were written, for the reference. */
  readonly when?: Formula<boolean>;
  readonly usually?: Formula;
  /** Its cost, then its other effects. They are among those of every outcome too. */
  readonly effects: readonly Effect[];
}

/** How a roll of cards is played where its deck is held in hands. */
export interface FromHand {
  readonly most: number;
  /** The program plays the one card that scores highest. */
  readonly best: Omit<Inspection, "fold">;
}

/** A step or a roll: a value that is computed at most once in an action. */
export interface Slot extends Named, Formula {
  readonly kind: "step" | "roll";
  readonly index: number;
  /** A step that has a label is explained under it. One that has none is explained by its terms. */
  readonly isLabelled: boolean;
  readonly say?: Say;
  readonly looks: readonly Inspection[];
  /** For a roll of cards. Its expression then gives their number. */
  readonly deck?: Deck;
  readonly fromHand?: FromHand;
  /** For a roll: the sheet of whoever throws it. */
  readonly by: number;
  /** For a roll: it is made once for all the attempts of an action. */
  readonly isShared: boolean;
  /** For a step: the sheet of one whose player is told it, whatever secrets went into it. */
  readonly tells?: number;
  readonly choice?: Choice;
}

/** One whose `text` is empty is implied by the effect before it, as a condition's time is by gaining it. */
export interface Effect extends Formula {
  readonly sheet: number;
  readonly field: Field;
  readonly operator: "=" | "+=" | "-=";
  readonly when?: Formula<boolean>;
}

export interface Outcome extends Named {
  /** Absent on the last outcome, which takes whatever is left. */
  readonly when?: Formula<boolean>;
  /** Its own effects, then those that the action always has. */
  readonly effects: readonly Effect[];
  readonly say?: Say;
  /** It counts toward the chance to hit. */
  readonly isHit: boolean;
}

export interface Shown {
  readonly slot: Slot;
  readonly when?: Formula<boolean>;
}

/** Which of some candidates count, and in what order. */
export interface Preference {
  readonly when?: Formula<boolean>;
  readonly rank?: Formula<Num> & { readonly first: "lowest" | "highest" };
}

export const AIMS = ["enemies", "allies", "self", "anyone"] as const;

/** Whom an action is for. One is among one's own allies. */
export interface Aims extends Preference {
  readonly at: (typeof AIMS)[number];
}

export interface Action extends Named {
  readonly slots: readonly Slot[];
  readonly requires: readonly Requirement[];
  readonly hasTarget: boolean;
  /** How many different targets one turn may take, and how many attempts at each. */
  readonly targets?: Formula<Num>;
  readonly times?: Formula<Num>;
  /** It takes everyone that it aims at. */
  readonly takesAll: boolean;
  /** In place of `targets` and `times`: how many attempts it makes, each of which picks its own target. */
  readonly attempts?: Formula<Num>;
  /** Without it, a person may aim at anyone, and the program at the enemies who stand. */
  readonly aim?: Aims;
  /** How much of each kind of action it takes, in the order of `Turns.allows`. */
  readonly takes: readonly number[];
  /** Paid with the first attempt. These are among the effects of every outcome too. */
  readonly cost: readonly Effect[];
  /** Those of the attacker's side of whom it holds can join in, and give their turns for it. */
  readonly together?: Formula<boolean>;
  /** Its steps that are questions, in the order in which they are put. */
  readonly choices: readonly Slot[];
  /** What follows for the attacker once the last attempt is settled. */
  readonly afterwards?: Action;
  /** Absent where the rulebook leaves the choice to tohit. */
  readonly show?: readonly Shown[];
  readonly always: readonly Effect[];
  readonly outcomes: readonly Outcome[];
}
