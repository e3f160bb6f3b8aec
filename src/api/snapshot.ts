import { Random } from "../chance/random.js";
import { type CarriedRules, carriedRules, rulebookFrom } from "../encounter/carried-rules.js";
import { type Journal, withState } from "../journal/fight.js";
import type { FightState } from "../journal/state.js";

/** A fight for a worker to look ahead from: plain data, without its past, and without the dice that it will roll. */
export interface Snapshot {
  readonly rules: CarriedRules;
  readonly state: FightState;
}

export function snapshotOf({ rulebook, state }: Journal): Snapshot {
  return { rules: carriedRules(rulebook), state: { ...state, rules: undefined, random: [] } };
}

/** Its dice come from `seed`. */
export function fightIn({ rules, state }: Snapshot, seed: string): Journal {
  const start = { ...state, random: Random.fromSeed(seed).state() };
  return withState({ firstRulebook: rulebookFrom(rules), seed, start, events: [], undone: [] }, start);
}
