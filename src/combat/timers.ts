// Conditions that end by time. A timer counts rounds, and is due at one combatant's place in its last.

import { withoutConditions, withTimers } from "../encounter/changes.js";
import type { Combatant, Timer } from "../encounter/encounter.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import type { Battlefield } from "./battlefield.js";
import { type Adjustment, NOBODY, type Task } from "./combat.js";

export function adjusted({ conditions }: Rulebook, combatant: Combatant, adjustment: Adjustment): Combatant {
  switch (adjustment.do) {
    case "age":
      return withTimers(combatant, (ends) => ({ ...ends, rounds: Math.max(0, ends.rounds - 1) }));
    case "lose":
      return withoutConditions(combatant, adjustment.names);
    case "wield":
      return { ...combatant, wields: adjustment.weapon };
    case "time":
      return withTimers(combatant, (ends, name) => {
        if (!ends.isNew) return ends;
        const turnOf =
          conditions.find((each) => each.name === name)?.ends.of === "attacker" ? adjustment.source : undefined;
        return timerOf(
          ends.rounds,
          ends.at,
          turnOf,
          turnOf === undefined ? adjustment.hasActed : adjustment.hasSourceActed,
        );
      });
  }
}

/** One turn is the next one, which is in this round if it hasn't come yet. */
export function timerOf(turns: number, at: Timer["at"], turnOf: string | undefined, hasActed: boolean): Timer {
  return { rounds: hasActed ? turns : turns - 1, at, turnOf };
}

/** What a new round does to everyone's timers. */
export function age(agenda: Task[], battlefield: Battlefield): void {
  for (const who of battlefield.timed) {
    const isRunning = battlefield.combatant(who).conditions?.some(({ ends }) => ends !== undefined && ends.rounds > 0);
    if (isRunning) agenda.push({ kind: "adjustment", who, do: "age" });
  }
}

/**
 * The conditions of one bearer that end at the start or the end of a combatant's turn. With `NOBODY`, those that are
 * left over at the end of their round, since the place that they waited for never came.
 */
export function dueOn(battlefield: Battlefield, bearer: number, turnOf: number, at: Timer["at"]): string[] | undefined {
  const { conditions } = battlefield.combatant(bearer);
  if (!conditions) return undefined;
  let due: string[] | undefined;
  for (const { name, ends } of conditions) {
    if (!ends || ends.rounds > 0 || ends.isNew) continue;
    const isOwn =
      turnOf === NOBODY || (ends.turnOf === undefined ? bearer === turnOf : ends.turnOf === battlefield.nameOf(turnOf));
    if (isOwn && (at === "end" || ends.at === "start")) due = [...(due ?? []), name];
  }
  return due;
}
