import type { LeftOut } from "../forecast/left-out.js";

/** What a forecast takes no account of, by name. An empty list is absent. */
export interface LeftOutAnswer {
  /** Actions that nobody took, though someone could pay for them. */
  readonly actions?: readonly string[];
  /** Weapons and spells that were never in hand. */
  readonly weapons?: readonly string[];
  /** Conditions that are none of the rulebook's. */
  readonly reminders?: readonly string[];
  /** Combatants who have the average of what they would roll on joining. */
  readonly averaged?: readonly string[];
}

export function leftOutAnswer({ actions, ...rest }: LeftOut): { leftOut?: LeftOutAnswer } {
  const lists = Object.entries({ actions: actions.map(({ name }) => name), ...rest }).filter(
    ([, names]) => names.length > 0,
  );
  return lists.length > 0 ? { leftOut: Object.fromEntries(lists) } : {};
}
