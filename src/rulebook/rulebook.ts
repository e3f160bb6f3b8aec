import type { Deck } from "../chance/deck.js";
import type { Dice } from "../chance/dice.js";
import type { Num } from "../chance/number.js";
import type { Tree } from "../document/tree.js";
import type { Expression, Look } from "../formula/expression.js";
import type { Range, Table, ValueType } from "../formula/table.js";
import type { Value } from "../formula/value.js";
import type { Phrase, Place, Problem } from "../problem/problem.js";

export const RULEBOOK_FORMAT = 1;

/** The combatants of an action, in the order of a frame's sheets. */
export const ROLES = ["attacker", "target", "ally"] as const;
export type Role = (typeof ROLES)[number];
export const [ATTACKER, TARGET, ALLY] = [0, 1, 2];

/** Keys of a combatant in an encounter, which no stat may be named after. */
export const COMBATANT_KEYS = ["name", "side", "count", "hidden", "notes", "fullHp", "weapons", "wields"] as const;

/** The text that a rulebook was compiled from. With `base`, it needs nothing else, so it can be stored. */
export interface RulebookSource {
  readonly text: string;
  readonly file?: string;
  /** The rulebook that this one extends. */
  readonly base?: RulebookSource;
}

/** Something with a name. Its words are the phrases under `key`: `<key>.label`, `.note`, `.assumed` and `.say`. */
export interface Named {
  readonly name: string;
  readonly key: string;
  readonly label: Phrase;
}

/** A stat, a piece of state, a situation field or a ruling. */
export interface Field extends Named {
  readonly group: "stats" | "state" | "situation" | "rulings";
  /** Its position in a list of values. Stats and state share one list. */
  readonly index: number;
  readonly type: ValueType;
  readonly allowsFractions: boolean;
  readonly range?: Range;
  readonly default?: Value;
  /** A default that follows the combatant's other stats. */
  readonly computed?: Formula;
  /** It has no default, and forms need not ask for it. */
  readonly isOptional: boolean;
  /** Forms show it without being unfolded. */
  readonly isMain: boolean;
  /** State that each of a combatant's weapons keeps for itself. */
  readonly isPerWeapon: boolean;
  /** The dice that a new combatant rolls for it. */
  readonly create?: Dice;
  /** The stat that takes the `+1` of a value written `3+1`. */
  readonly bonus?: string;
  /** What tables of creatures call it, besides its name and its label. */
  readonly headings: readonly string[];
}

/** A compiled formula with the text that it came from, one line a case. */
export interface Formula<T extends Value = Value> {
  readonly expression: Expression<T>;
  readonly text: string;
  readonly place?: Place;
}

/** A sentence, and the formula behind each of its placeholders. */
export interface Say {
  readonly phrase: Phrase;
  readonly placeholders: ReadonlyMap<string, Expression>;
}

export interface Requirement extends Named, Formula<boolean> {
  readonly say?: Say;
}

/** A step or a roll: a value that is computed at most once in an action. */
export interface Slot extends Named, Formula {
  readonly kind: "step" | "roll";
  readonly index: number;
  /** A step that has a label is explained under it. One that has none is explained by its terms. */
  readonly isLabelled: boolean;
  readonly say?: Say;
  readonly looks: readonly Look[];
  /** For a roll of cards. Its expression then gives their number. */
  readonly deck?: Deck;
}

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

export interface Action extends Named {
  readonly slots: readonly Slot[];
  readonly requires: readonly Requirement[];
  readonly hasTarget: boolean;
  /** How many different targets one turn may take, and how many attempts at each. */
  readonly targets?: Formula<Num>;
  readonly times?: Formula<Num>;
  /** Absent where the rulebook leaves the choice to tohit. */
  readonly show?: readonly Shown[];
  readonly always: readonly Effect[];
  readonly outcomes: readonly Outcome[];
}

export interface Turns extends Named {
  /** Absent for the listed order. */
  readonly initiative?: Formula<Dice>;
  readonly first: "highest" | "lowest";
  readonly by: "combatant" | "side";
  readonly each: "fight" | "round";
  readonly ties: "listed" | "simultaneous";
  /** When it holds, everyone standing at the start of a round acts in it. It reads only rulings. */
  readonly simultaneous?: Formula<boolean>;
}

/** One line of the tactic: the program takes the first whose condition and requirements hold. */
export interface Tactic {
  readonly action: Action;
  readonly when?: Formula<boolean>;
}

/** A formula of the `formulas` section, as it was written. */
export interface NamedFormula extends Named {
  readonly parameters: readonly string[];
  readonly text: string;
}

export interface Rulebook {
  readonly id: string;
  readonly source: RulebookSource;
  /** The language of its own words. */
  readonly language: string;
  readonly phrases: ReadonlyMap<string, Phrase>;
  readonly stats: readonly Field[];
  readonly hp: Field;
  readonly situation: readonly Field[];
  readonly rulings: readonly Field[];
  readonly tables: readonly Table[];
  readonly decks: readonly Deck[];
  readonly formulas: readonly NamedFormula[];
  readonly checks: readonly Requirement[];
  readonly falls: Formula<boolean>;
  readonly actions: ReadonlyMap<string, Action>;
  /** The action named `attack`, or else the first. */
  readonly attack: Action;
  readonly tactic: readonly Tactic[];
  readonly turns: Turns;
  readonly examples: readonly Tree[];
  readonly warnings: readonly Problem[];
}
