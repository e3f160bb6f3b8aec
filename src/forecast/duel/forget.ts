import { LOOKUP_COST, STATE_COST } from "../../chance/cost.js";
import type { AnalysedAction } from "../../combat/analysis.js";
import { NOBODY, NONE, newActivity, newCombat } from "../../combat/combat.js";
import { Tactician } from "../../combat/tactic.js";
import type { Sheet } from "../../formula/frame.js";
import type { Budget } from "../../problem/budget.js";
import { unlessRefused } from "../../problem/problem.js";
import type { Change } from "../../resolve/change.js";
import { type Action, ATTACKER, TARGET } from "../../rulebook/rulebook.js";
import { CachedBattlefield } from "../battlefield.js";
import type { Cache } from "../cache/cache.js";
import type { State } from "../cache/states.js";
import { changesKey, keyOf, remembered } from "../keys.js";
import type { Arena, Weighing } from "./arena.js";

/** Gear with more states than this is taken for a counter that never stops. */
const MOST_STATES = 500;

/** One state of a duellist's gear. */
interface GearState {
  readonly state: State;
  /** All that a turn does in this state, except to the gear. */
  behaviour: string;
  /** The states that the results lead to. */
  readonly next: number[];
}

/** The stats that only their owner's turns read or change, such as shots spent, if plain turns read no other that changes. */
function gearIn({ inPlay, states, weighings, answers }: Cache<Weighing>): readonly number[] {
  const { isPlain, reads, writes, standing, actions } = inPlay;
  const gear = states.tracked.filter((stat) => reads[ATTACKER]?.has(stat) || reads[TARGET]?.has(stat));
  const isOwn = (stat: number): boolean =>
    ![reads[TARGET], writes[TARGET], standing].some((fields) => fields?.has(stat));
  const countsAttempts = ({ action, index, reach }: AnalysedAction): boolean =>
    repeats(action) && [weighings[index], answers[reach.index]].some((memory) => memory?.readsProgress);
  return isPlain && gear.every(isOwn) && !actions.some(countsAttempts) ? gear : [];
}

function repeats({ times, attempts }: Action): boolean {
  return times !== undefined || attempts !== undefined;
}

function gearStates({ cache, budget }: Arena, gear: readonly number[], start: State, opponent: State): GearState[] {
  const { actions, analysis } = cache.inPlay;
  const entries = [start, opponent].map((state, side) => ({ name: "", side, start: state }));
  const battlefield = new CachedBattlefield(cache, entries, "order");
  const tactician = new Tactician(cache.setting, battlefield);
  const isOfGear = ({ effect }: Change): boolean => effect.sheet === ATTACKER && gear.includes(effect.field.index);
  const found: GearState[] = [];
  const indexes = new Map<State, number>();
  const indexOf = (state: State): number =>
    remembered(indexes, state, () => found.push({ state, behaviour: "", next: [] }) - 1);
  indexOf(start);
  for (const own of found) {
    if (found.length > MOST_STATES) return [];
    battlefield.put(battlefield.participant(0), own.state);
    const left = battlefield.ask(analysis.allowance, 0, NOBODY);
    const chosen = left && tactician.move(newCombat([0, 1]), 0, left)?.action;
    // An action with several attempts may be under way even where the tactic wouldn't begin it.
    for (const { action, index, reach } of actions.filter((each) => each.index === chosen || repeats(each.action))) {
      const activity = newActivity({ action: index, attacker: 0, targets: action.hasTarget ? [1] : NONE }, false);
      const reached = battlefield.ask(reach, 0, activity.target, activity);
      own.behaviour += `\n${index} ${index === chosen} ${reached?.times} ${reached?.attempts}`;
      if (!reached) continue;
      const { chances, upshots } = battlefield.weighing(activity);
      budget.spend(2 * STATE_COST * chances.length);
      upshots.forEach(({ changes }, result) => {
        const shift = cache.states.shiftOf(changes.filter(isOfGear));
        own.behaviour += ` ${chances[result]}:${changesKey(changes.filter((change) => !isOfGear(change)))}`;
        own.next.push(indexOf(own.state.after[shift] ?? cache.states.follow(own.state, shift)));
      });
    }
  }
  return found;
}

/** For each key, the position of the first one that equals it. */
function firstAlike(keys: readonly string[]): number[] {
  const firsts = new Map(keys.map((key, position) => [key, position] as const).reverse());
  return keys.map((key) => firsts.get(key) as number);
}

/** Moore's algorithm: groups the states that behave alike, then splits the groups until their futures are alike too. */
function groupsOf(states: readonly GearState[], budget: Budget): number[] {
  let groups = firstAlike(states.map(({ behaviour }) => behaviour));
  for (;;) {
    budget.spend(states.reduce((cost, { next }) => cost + LOOKUP_COST * (3 + next.length / 4), 0));
    const finer = firstAlike(states.map(({ next }, index) => `${groups[index]} ${next.map((to) => groups[to])}`));
    if (finer.every((group, index) => group === groups[index])) return groups;
    groups = finer;
  }
}

/**
 * Gives a function that forgets what can no longer matter, such as the shots left in a broken gun, by replacing each
 * state of a duellist's gear with the first that has the same future. That is known only if turns read nothing but gear.
 */
export function forgetting(arena: Arena, start: State, opponent: State): (state: State) => State {
  const gear = start.guise.conditions || opponent.guise.conditions ? [] : gearIn(arena.cache);
  const standIns = new Map<string, Sheet>();
  // The rules may fail in a state that no duel lives to see. If one does, it meets the same problem there.
  unlessRefused(() => {
    const states = gear.length > 0 ? gearStates(arena, gear, start, opponent) : [];
    const sheetAt = (index: number): Sheet => (states[index] as GearState).state.sheet;
    groupsOf(states, arena.budget).forEach((group, index) => {
      if (group !== index) standIns.set(keyOf(sheetAt(index).values, gear), sheetAt(group));
    });
  });
  return (state) => {
    const { guise, sheet } = state;
    const standIn = standIns.size > 0 && standIns.get(keyOf(sheet.values, gear));
    if (!standIn) return state;
    const values = sheet.values.map((own, stat) => (gear.includes(stat) ? standIn.values[stat] : own));
    return arena.cache.states.withSheet(guise, { ...sheet, values });
  };
}
