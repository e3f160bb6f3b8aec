import { findNamed } from "../encounter/encounter.js";
import type { Synonyms } from "../rulebook/given.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import type { Entry, Who } from "./entry.js";
import { FightRules } from "./fighter.js";
import type { Patch } from "./patch.js";
import type { Fighter, FightState, Stats } from "./state.js";

/** One thing that the game master did: what the log says of it, and exactly what it changed. */
export interface FightEvent {
  /** The round in which it began. */
  readonly round: number;
  readonly entries: readonly Entry[];
  readonly patch: Patch;
}

/**
 * A fight is its journal. The state is a fold over what the events changed, never a replay of the rules, so that undo
 * is whole and no later release can rewrite a past round. It is immutable: each operation gives a new one.
 */
export interface Fight {
  readonly rulebook: Rulebook;
  readonly seed: string;
  readonly start: FightState;
  /** The first opens round 1, and can't be undone. */
  readonly events: readonly FightEvent[];
  /** What redo would bring back, the next one last. */
  readonly undone: readonly FightEvent[];
  readonly state: FightState;
  /** Lets commands name fields and options by their labels in the bundled translations. It is not saved. */
  readonly synonyms?: Synonyms;
}

/** Enough of a fight to ask how things stand. */
export type Moment = Pick<Fight, "rulebook" | "state" | "synonyms">;

const rulesByRulings = new WeakMap<Stats, FightRules>();

export function rulesOf({ rulebook, state, synonyms }: Moment): FightRules {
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

export function whoIs({ party }: FightState, { id, name, side, hidden }: Fighter): Who {
  return { id, name, secrecy: hidden ? "hidden" : side === party ? "open" : "guarded" };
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
