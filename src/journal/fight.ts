import { rulebookFrom } from "../encounter/carried-rules.js";
import { findNamed } from "../encounter/encounter.js";
import type { Synonyms } from "../rulebook/given.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import type { FightCommand } from "./commands.js";
import type { Entry } from "./entry.js";
import { FightRules } from "./fighter.js";
import { type Patch, patched } from "./patch.js";
import type { Fighter, FightState, StoredStats } from "./state.js";

/** One thing that was done: the command, what the log says of it, and exactly what it changed. */
export interface FightEvent {
  /** The round in which it began. */
  readonly round: number;
  /** Absent where the fight opens, and where format 1 left too little to tell. */
  readonly command?: FightCommand;
  /** The fighters of the player who gave it. Absent for the game master. */
  readonly by?: readonly number[];
  /** Its attempts hold every die, card and answer that went into them. */
  readonly entries: readonly Entry[];
  readonly patch: Patch;
}

/**
 * A fight as it is kept. The state is a fold over what the events changed, never a replay of the rules, so that undo
 * is whole and no later release can rewrite a past round. It is immutable: each operation gives a new one.
 */
export interface Journal {
  /** The rules in force, and those that it began under. */
  readonly rulebook: Rulebook;
  readonly firstRulebook: Rulebook;
  readonly seed: string;
  readonly start: FightState;
  /** The first opens round 1, and can't be undone. */
  readonly events: readonly FightEvent[];
  /** What redo would bring back, the next one last. */
  readonly undone: readonly FightEvent[];
  readonly state: FightState;
  /** Lets commands name fields and options by their labels in the bundled translations. It is not saved. */
  readonly synonyms?: Synonyms;
  /** What else a combatant, a weapon or a side may be called here, as in an example that was translated. It is not saved. */
  readonly otherNames?: (name: string) => readonly string[];
}

/** Enough of a fight to ask how things stand. */
export type Moment = Pick<Journal, "rulebook" | "state" | "synonyms">;

const rulesByRulings = new WeakMap<StoredStats, FightRules>();

export function rulesOf({
  rulebook,
  state,
  synonyms,
}: Omit<Moment, "state"> & { state: Pick<FightState, "rulings"> }): FightRules {
  const known = rulesByRulings.get(state.rulings);
  const isSame = known?.rulebook === rulebook && known.synonyms === synonyms;
  const rules = isSame ? known : new FightRules(rulebook, state.rulings, synonyms);
  rulesByRulings.set(state.rulings, rules);
  return rules;
}

export function listedFighters({ fighters }: FightState): Fighter[] {
  return Object.values(fighters);
}

export function fightersInOrder({ fighters, order }: FightState): Fighter[] {
  return order.map((id) => fighters[id] as Fighter);
}

export function currentFighter({ fighters, current }: FightState): Fighter | undefined {
  return current === undefined ? undefined : fighters[current];
}

export function findFighter(state: FightState, name: string): Fighter {
  return findNamed(listedFighters(state), name);
}

/** The fight as it stands in another of its states. */
export function withState(fight: Omit<Journal, "rulebook" | "state">, state: FightState): Journal {
  return { ...fight, state, rulebook: state.rules ? rulebookFrom(state.rules) : fight.firstRulebook };
}

/** The state before one of the events. */
export function stateBefore({ start, events }: Pick<Journal, "start" | "events">, event: number): FightState {
  return patched(
    start,
    events.slice(0, event).map(({ patch }) => patch),
  );
}

/** What a command has added to the log. An answer adds its own to the event that was waiting for it. */
export function newsOf(before: Journal, after: Journal): FightEvent[] {
  const [was, is] = [before.events.at(-1), after.events.at(-1) as FightEvent];
  const known = before.events.length === after.events.length ? (was?.entries.length ?? 0) : 0;
  return [{ ...is, round: before.state.round, entries: is.entries.slice(known) }];
}

/** The sides that still have someone standing. With fewer than two, the fight is decided. */
export function standingSides(moment: Moment): string[] {
  const rules = rulesOf(moment);
  return [
    ...new Set(
      listedFighters(moment.state)
        .filter((fighter) => rules.isStanding(fighter))
        .map(({ side }) => side),
    ),
  ];
}
