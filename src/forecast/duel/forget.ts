import { LOOKUP_COST, STATE_COST } from "../../chance/cost.js";
import type { Sheet } from "../../formula/frame.js";
import type { Budget } from "../../problem/budget.js";
import { problemsOf } from "../../problem/problem.js";
import { applyChanges, type Change } from "../../resolve/change.js";
import { changesKey, keyOf } from "../keys.js";
import type { Repertoire } from "./repertoire.js";

/** Gear with more states than this is taken for a counter that never stops. */
const MOST_STATES = 500;

/** One state of a fighter's gear. */
interface GearState {
  readonly sheet: Sheet;
  /** All that a turn does in this state, except to the gear. */
  behaviour: string;
  /** The states that the results lead to. */
  readonly next: number[];
}

function gearStates(repertoire: Repertoire, budget: Budget): GearState[] | undefined {
  const { tracked, opponent } = repertoire;
  const isOfGear = ({ effect }: Change): boolean => tracked.gear.includes(effect.field.index);
  const states: GearState[] = [];
  const indexes = new Map<string, number>();
  const indexOf = (sheet: Sheet): number => {
    const key = keyOf(sheet.values, tracked.gear);
    if (!indexes.has(key)) indexes.set(key, states.push({ sheet, behaviour: "", next: [] }) - 1);
    return indexes.get(key) as number;
  };
  indexOf(repertoire.sheet);
  for (const state of states) {
    if (states.length > MOST_STATES) return undefined;
    const chosen = repertoire.choose(state.sheet, opponent);
    // An action with several attempts may be under way even where the tactic wouldn't begin it.
    for (const action of tracked.actions.filter((each) => each === chosen || each.times)) {
      const times = repertoire.times(action, state.sheet, opponent);
      state.behaviour += `\n${action.name} ${action === chosen} ${times}`;
      if (times === 0) continue;
      const { chances, own, other } = repertoire.attempt(action, state.sheet, opponent, budget);
      budget.spend(2 * STATE_COST * chances.length);
      own.forEach((changes, result) => {
        const rest = [...changes.filter((change) => !isOfGear(change)), ...(other[result] ?? [])];
        state.behaviour += ` ${chances[result]}${changesKey(rest)}`;
        state.next.push(indexOf(applyChanges([state.sheet], changes.filter(isOfGear))[0] as Sheet));
      });
    }
  }
  return states;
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
 * state of a fighter's gear with the first that has the same future. That is known only if turns read nothing but gear.
 */
export function forgetting(repertoire: Repertoire, budget: Budget): (sheet: Sheet) => Sheet {
  const { gear, turn } = repertoire.tracked;
  const standIns = new Map<string, Sheet>();
  try {
    const readsOnlyGear = turn.other.length === 0 && turn.own.length === gear.length;
    const states = (readsOnlyGear && gear.length > 0 && gearStates(repertoire, budget)) || [];
    const sheetAt = (index: number): Sheet => (states[index] as GearState).sheet;
    groupsOf(states, budget).forEach((group, index) => {
      if (group !== index) standIns.set(keyOf(sheetAt(index).values, gear), sheetAt(group));
    });
  } catch (error) {
    // The rules may fail in a state that no duel lives to see. If one does, it meets the same problem there.
    problemsOf(error);
  }
  return (sheet) => {
    const standIn = standIns.size > 0 && standIns.get(keyOf(sheet.values, gear));
    if (!standIn) return sheet;
    return { ...sheet, values: sheet.values.map((own, stat) => (gear.includes(stat) ? standIn.values[stat] : own)) };
  };
}
