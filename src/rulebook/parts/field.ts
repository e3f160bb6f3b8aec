// The parts of a rulebook that describe a combatant or a situation.

import type { Dice } from "../../chance/dice.js";
import type { Expression } from "../../formula/expression.js";
import type { Range, ValueType } from "../../formula/table.js";
import type { Value } from "../../formula/value.js";
import type { Phrase, Place } from "../../problem/problem.js";

/** Something with a name. Its words are the phrases under `key`: `<key>.label`, `.note`, `.assumed` and `.say`. */
export interface Named {
  readonly name: string;
  readonly key: string;
  readonly label: Phrase;
}

/** A stat, a piece of state, a situation field or a ruling; or a value that tohit keeps on a sheet by itself. */
export interface Field extends Named {
  readonly group: "stats" | "state" | "situation" | "rulings" | "conditions" | "implied";
  /** Its position in a list of values. All that a sheet holds shares one list. */
  readonly index: number;
  readonly type: ValueType;
  readonly allowsFractions: boolean;
  readonly range?: Range;
  readonly default?: Value;
  /** A default that follows the combatant's other stats. */
  readonly computed?: Formula;
  /** The default holds only where this does. */
  readonly defaultIf?: Formula<boolean>;
  /** The dice that a combatant who wasn't given it rolls on joining a fight. */
  readonly rolled?: Formula<Dice>;
  /** For hit points that can't be raised past full: the field that says what that is. */
  readonly stopsAtFull?: Field;
  /** A rest brings it back to full. */
  readonly isRestored?: boolean;
  /** What overcoming the combatant is worth. */
  readonly isReward?: boolean;
  /** The list that takes a value written as several dice, `1d3/1d3/1d6`. */
  readonly several?: string;
  /** It has no default, and forms need not ask for it. */
  readonly isOptional: boolean;
  /** Forms show it without being unfolded. */
  readonly isMain: boolean;
  /** State that each of a combatant's weapons keeps for itself. */
  readonly isPerWeapon: boolean;
  /** The dice that a new combatant rolls for it, the usual ones first. */
  readonly create?: readonly Dice[];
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
