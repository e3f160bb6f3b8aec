import type { Deck } from "../chance/deck.js";
import type { Dice } from "../chance/dice.js";
import type { Num } from "../chance/number.js";
import type { Tree } from "../document/tree.js";
import type { Expression, Look } from "../formula/expression.js";
import type { Frame } from "../formula/frame.js";
import type { Range, Table, ValueType } from "../formula/table.js";
import type { Value } from "../formula/value.js";
import type { Phrase, Place, Problem } from "../problem/problem.js";

export const RULEBOOK_FORMAT = 2;

/** The combatants of an action, in the order of a frame's sheets. */
export const ROLES = ["attacker", "target", "ally"] as const;
export type Role = (typeof ROLES)[number];
export const [ATTACKER, TARGET, ALLY] = [0, 1, 2];
/** Where a shape names its sheet, this stands for a member of a group. */
export const MEMBER = 3;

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
  readonly best: Omit<Look, "fold">;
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
export interface Aim extends Preference {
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
  readonly aim?: Aim;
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

/** What can happen to one combatant, besides a turn or a round beginning or ending. */
export const MISHAPS = ["hurt", "healed", "falls", "rises", "rest", "fightEnd"] as const;
export type Mishap = (typeof MISHAPS)[number];
export const OCCASIONS = ["fightStart", "roundStart", "turnStart", "turnEnd", "roundEnd", ...MISHAPS] as const;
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
  /** The condition that it is the save against. */
  readonly against?: Condition;
}

/** How one who doesn't stand is. The down can be helped up and struck; the fled and the dead are out of reach. */
export const FATES = ["down", "fled", "dead"] as const;
export type Fate = (typeof FATES)[number];

export interface Condition extends Named {
  /** Whether a sheet has it. If the field is computed, the condition also holds wherever that formula does. */
  readonly field: Field;
  readonly remembers: readonly Field[];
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
export interface Variation {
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
  readonly rows: readonly (readonly Variation[])[];
  readonly columns?: Variation;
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
