/** Values by name. Where a value is being changed, `null` restores its default. */
export type Settings = Readonly<Record<string, number | boolean | string | null | undefined>>;

/** Real dice and cards by the name of their roll. A name may stand once for each attempt of a burst. */
export type RealRolls = readonly (readonly [name: string, items: readonly (number | string)[]])[];

/** For a command that can set the rules off. */
interface Rolling {
  readonly rolls?: RealRolls;
  /**
   * The fight stops where a person has something to decide, and goes on with `answer`. It also stops for the dice of
   * the sides that roll real ones, or with `all`, for every die. Without it, choices take their usual answers.
   */
  readonly ask?: boolean | "all";
}

/** What holds for one action only. */
interface Circumstances {
  readonly situation?: Settings;
  /** Stats that differ just this once. */
  readonly overrides?: { readonly attacker?: Settings; readonly target?: Settings };
  /** Answers to the action's choices, for every attempt in which they are offered. */
  readonly choices?: Settings;
}

export interface ActCommand extends Circumstances, Rolling {
  readonly do: "act";
  /** By default, whoever's turn it is. */
  readonly attacker?: string;
  /** By default, `attack`. */
  readonly action?: string;
  /** Several make a burst. Where each attempt picks its target, the last one named takes all that are left. */
  readonly targets?: readonly string[];
  /** By default, the standing ally who is closest in the list. `null` is nobody. */
  readonly ally?: string | null;
  /** Makes no more attempts than this. */
  readonly attempts?: number;
  /** Those who join in, for an action that several can take together. */
  readonly with?: readonly string[];
  /** A weapon to take in hand first. */
  readonly weapon?: string;
  /** Refuses a target who is down. */
  readonly standing?: boolean;
}

/** Takes an attempt of the last action again with the same dice. What it gives is laid over what that attempt had. */
export interface AmendCommand extends Circumstances {
  readonly do: "amend";
  /** Which attempt, from 1. What the rules did by themselves since counts on. By default, the action's last. */
  readonly attempt?: number;
  readonly rolls?: RealRolls;
  /** Overrules the dice. `null` takes an overruling back. */
  readonly outcome?: string | null;
}

/** Answers the question that the fight waits at. */
export interface AnswerCommand {
  readonly do: "answer";
  readonly choices?: Settings;
  /** The next die or dice of the roll that was asked for, its total as `=11`, or cards. */
  readonly rolls?: RealRolls;
  /** The target of the next attempt. `null` leaves the rest unused. */
  readonly target?: string | null;
  /** By combatant or by side. */
  readonly initiative?: Readonly<Record<string, number>>;
  /** Leaves it to the program. */
  readonly usual?: boolean;
}

/** Healing stops at full hit points. */
export interface HitPointsCommand extends Rolling {
  readonly do: "damage" | "heal";
  readonly who: readonly string[];
  /** A number, or dice that are rolled once for all. */
  readonly amount: number | string;
  /** Those who take half, rounded down. They need not be in `who`. */
  readonly half?: readonly string[];
}

/** Adds a weapon, or changes the one called `was`. What isn't given stays as it is. */
export interface WeaponCommand {
  readonly do: "weapon";
  readonly who: string;
  readonly name: string;
  readonly was?: string;
  readonly stats?: Settings;
}

export interface EditCommand {
  readonly do: "edit";
  readonly who: string;
  /** Any stat or state. One that the weapon in hand sets is changed on that weapon. */
  readonly stats?: Settings;
  readonly name?: string;
  readonly side?: string;
  readonly hidden?: boolean;
  readonly notes?: string;
  readonly fullHp?: number | string;
  /** Adds or replaces weapons by name. `null` takes one away. */
  readonly weapons?: Readonly<Record<string, Settings | null>>;
}

export interface ConditionCommand {
  readonly do: "condition";
  readonly who: readonly string[];
  /** One of the rulebook's conditions, by its name or label, or else a reminder. */
  readonly name: string;
  /** Who caused it, for what it remembers and how it ends. By default, whoever's turn it is. */
  readonly by?: string;
  /** Values that it remembers in place of those that its formulas give. */
  readonly remembers?: Settings;
  /** Without it, the condition lasts as the rulebook says, or until it is lifted. */
  readonly rounds?: number;
  /** It ends on this combatant's turn. By default, on that of whoever's turn it is now. */
  readonly turnOf?: string;
  /** By default, at the start of that turn. */
  readonly at?: "start" | "end";
}

/** Everything that a game master can do in a fight. Combatants are named. */
export type FightCommand =
  | ActCommand
  | AmendCommand
  | EditCommand
  | ConditionCommand
  | AnswerCommand
  | HitPointsCommand
  | WeaponCommand
  /** `begin` starts a fight that is being prepared. Acting, passing a turn, damage and healing do so too. */
  | ({ readonly do: "next" | "begin" } & Rolling)
  /** Gives the turn to one who hasn't had it in this round. If the present one hasn't acted, its turn comes again. */
  | ({ readonly do: "turn"; readonly who: string } & Rolling)
  /** Plays the present turn by the tactic, or every turn up to the next of the players' side. */
  | ({ readonly do: "auto"; readonly until?: "turn" | "players" } & Rolling)
  /** Rolls dice for the log. `faces` are real ones. */
  | {
      readonly do: "roll";
      readonly dice: string;
      readonly label?: string;
      readonly secret?: boolean;
      readonly faces?: readonly number[];
    }
  /** Restores what the rulebook says. */
  | ({ readonly do: "rest"; readonly who: readonly string[] } & Rolling)
  /** Goes on under other rules: a rulebook's text, followed by those of the rulebooks that it extends. */
  | { readonly do: "rules"; readonly texts: readonly string[] }
  /** Each is an entry as in an encounter, `count` included. A name that is taken gets the next free number. */
  | { readonly do: "add"; readonly combatants: readonly object[] }
  /** An unhurt copy, under the next free number. */
  | { readonly do: "duplicate"; readonly who: string }
  | { readonly do: "remove"; readonly who: readonly string[] }
  | { readonly do: "wield"; readonly who: string; readonly weapon: string }
  | { readonly do: "lift"; readonly who: readonly string[]; readonly name: string }
  /** Sets initiative by combatant or by side; `null` has it rolled again. Without `typed`, rolls anew for all who typed none. */
  | { readonly do: "initiative"; readonly typed?: Readonly<Record<string, number | null>> }
  /** Positions count from 1. */
  | { readonly do: "move"; readonly who: string; readonly position: number }
  | { readonly do: "rulings"; readonly rulings: Settings }
  /** Names the fight, the players' side, or the sides that roll real dice. */
  | { readonly do: "describe"; readonly title?: string; readonly party?: string; readonly realDice?: readonly string[] }
  | { readonly do: "note"; readonly text: string; readonly secret?: boolean };

export type CommandOf<Verb extends FightCommand["do"]> = FightCommand & { readonly do: Verb };
