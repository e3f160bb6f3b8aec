import type { Deck } from "../chance/deck.js";
import type { Tree } from "../document/tree.js";
import type { Table } from "../formula/table.js";
import type { Phrase, Problem } from "../problem/problem.js";
import type { Action, Requirement } from "./parts/action.js";
import type { Field, Formula, Named } from "./parts/field.js";
import type { Condition, Hands, PrintedTable, Tactic, Trigger, Turns } from "./parts/fight.js";

export * from "./parts/action.js";
export * from "./parts/field.js";
export * from "./parts/fight.js";

export const RULEBOOK_FORMAT = 2;

/** Keys of a combatant in an encounter, which no stat may be named after. */
export const COMBATANT_KEYS = ["name", "side", "count", "hidden", "notes", "fullHp", "weapons", "wields"] as const;

/** The text that a rulebook was compiled from. With `base`, it needs nothing else, so it can be stored. */
export interface RulebookSource {
  readonly text: string;
  readonly file?: string;
  /** The rulebook that this one extends. */
  readonly base?: RulebookSource;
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
  /** All that a sheet holds: the stats, then the conditions and what is implied. */
  readonly fields: readonly Field[];
  readonly hp: Field;
  readonly fullHp: Field;
  /** Computed: the combatant has not fallen, and has no condition that keeps it from standing. */
  readonly stands: Field;
  /** It holds a combatant's name, where some formula compares combatants or remembers one. */
  readonly identity?: Field;
  readonly conditions: readonly Condition[];
  readonly hands: readonly Hands[];
  readonly triggers: readonly Trigger[];
  readonly situation: readonly Field[];
  readonly rulings: readonly Field[];
  readonly tables: readonly Table[];
  readonly printed: readonly PrintedTable[];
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
