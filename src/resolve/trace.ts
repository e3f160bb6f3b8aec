import type { Plain } from "../formula/value.js";
import type { Answer, Role } from "../rulebook/rulebook.js";
import type { Origin } from "./chance-source.js";

// A trace is plain data with no sentence in it, so a saved fight can be read in any language.
// Saved fights hold traces: a change here is a change of their format.

/** One part of a sum. */
export interface Term {
  /** What it adds, with its sign. */
  readonly value: Plain;
  /** The key of the stat, step, roll or table that names it. */
  readonly key?: string;
  /** Whose stat it is, where the action reads that stat from more than one combatant. */
  readonly of?: Role;
  /** It applies because the thing that names it is false. */
  readonly isNegated?: boolean;
  /** The thing that names it is itself below 0, so a positive `value` is a subtraction. */
  readonly isNegative?: boolean;
  /** The option, the table's keys or the number that it came from, or `true` for a condition that held. */
  readonly from?: readonly Plain[];
  /** It is what a floor (`least`) or a cap (`most`) at `from` made up. */
  readonly bound?: "least" | "most";
  /** It is a product or a quotient of two sums. */
  readonly factors?: { readonly operator: "*" | "/"; readonly left: readonly Term[]; readonly right: readonly Term[] };
}

/** The values of a sentence's placeholders. */
export type Said = Readonly<Record<string, Plain>>;

export interface DiceLine {
  readonly kind: "dice";
  readonly name: string;
  readonly key: string;
  readonly origin: Origin;
  readonly notation: string;
  readonly faces: readonly number[];
  /** Positions in `faces` of the dice that were dropped or rerolled, and of those that exploded. */
  readonly ignored?: readonly number[];
  readonly exploded?: readonly number[];
  /** Absent where the rules look only at the single dice. */
  readonly total?: Plain;
  /** Named bonuses that are part of the roll. */
  readonly terms?: readonly Term[];
}

export interface CardsLine {
  readonly kind: "cards";
  readonly name: string;
  readonly key: string;
  readonly origin: Origin;
  readonly cards: readonly string[];
}

export interface ValueLine {
  readonly kind: "value";
  readonly key: string;
  readonly value: Plain;
  readonly terms?: readonly Term[];
  readonly said?: Said;
  /** `key` is a roll's, and `value` is what these dice of it must show for a hit. */
  readonly mustShow?: { readonly dice: string; readonly bound: "least" | "most" | "only" };
}

/** The comparison that decided the outcome, for an action that doesn't say what to show. */
export interface TestLine {
  readonly kind: "test";
  readonly left: { readonly value: Plain; readonly terms: readonly Term[] };
  readonly right: { readonly value: Plain; readonly terms: readonly Term[] };
  readonly order: "below" | "equal" | "above";
}

export interface ChangeLine {
  readonly kind: "change";
  readonly role: Role;
  readonly key: string;
  readonly before?: Plain;
  readonly after: Plain;
  readonly terms?: readonly Term[];
}

export interface ChoiceLine {
  readonly kind: "choice";
  readonly name: string;
  readonly key: string;
  readonly role: Role;
  readonly answer: Answer;
  /** Nobody gave the answer. */
  readonly isUsual: boolean;
  readonly said?: Said;
}

export type TraceLine = DiceLine | CardsLine | ValueLine | TestLine | ChangeLine | ChoiceLine;

/** What happened in one attempt, and why. */
export interface Trace {
  readonly action: string;
  readonly outcome: string;
  /** The outcome that the dice gave, if the game master chose another. */
  readonly overruled?: string;
  readonly names: Readonly<Partial<Record<Role, string>>>;
  /** Hit points lost. */
  readonly lost: Readonly<Record<Role, Plain>>;
  /** Who fell by it. */
  readonly fallen: readonly Role[];
  readonly said?: Said;
  /** The values that the rulebook shows, by name. */
  readonly values: Readonly<Record<string, Plain>>;
  readonly lines: readonly TraceLine[];
}
