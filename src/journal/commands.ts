/** Values by name. Where a value is being changed, `null` restores its default. */
export type Settings = Readonly<Record<string, number | boolean | string | null | undefined>>;

/** Real dice and cards by the name of their roll. A name may stand once for each attempt of a burst. */
export type RealRolls = readonly (readonly [name: string, items: readonly (number | string)[]])[];

/** What holds for one action only. */
interface Circumstances {
  readonly situation?: Settings;
  /** Stats that differ just this once. */
  readonly overrides?: { readonly attacker?: Settings; readonly target?: Settings };
  readonly rolls?: RealRolls;
}

export interface ActCommand extends Circumstances {
  readonly do: "act";
  /** By default, whoever's turn it is. */
  readonly attacker?: string;
  /** By default, `attack`. */
  readonly action?: string;
  /** Several make a burst. */
  readonly targets?: readonly string[];
  /** By default, the standing ally who is closest in the list. `null` is nobody. */
  readonly ally?: string | null;
}

/** Takes the last attempt again with the same dice. What it gives is laid over what that attempt had. */
export interface AmendCommand extends Circumstances {
  readonly do: "amend";
  /** Overrules the dice. `null` takes an overruling back. */
  readonly outcome?: string | null;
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
  readonly name: string;
  /** Without it, the condition lasts until it is lifted. */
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
  | { readonly do: "next" }
  /** Healing stops at full hit points. */
  | { readonly do: "damage" | "heal"; readonly who: readonly string[]; readonly amount: number | string }
  /** Each is an entry as in an encounter, `count` included. A name that is taken gets the next free number. */
  | { readonly do: "add"; readonly combatants: readonly object[] }
  /** An unhurt copy, under the next free number. */
  | { readonly do: "duplicate"; readonly who: string }
  | { readonly do: "remove"; readonly who: readonly string[] }
  | { readonly do: "wield"; readonly who: string; readonly weapon: string }
  | { readonly do: "lift"; readonly who: readonly string[]; readonly name: string }
  /** Sets initiative by name; `null` has it rolled again. Without `typed`, rolls anew for all who typed none. */
  | { readonly do: "initiative"; readonly typed?: Readonly<Record<string, number | null>> }
  /** Positions count from 1. */
  | { readonly do: "move"; readonly who: string; readonly position: number }
  | { readonly do: "rulings"; readonly rulings: Settings }
  /** Names the fight, or the players' side. */
  | { readonly do: "describe"; readonly title?: string; readonly party?: string }
  | { readonly do: "note"; readonly text: string; readonly secret?: boolean };

export type CommandOf<Verb extends FightCommand["do"]> = FightCommand & { readonly do: Verb };
