// What the main buttons and their keys do.

import { repeatCommand } from "../../api/tracker.js";
import type { Session } from "./session.js";

/** Nothing is left to play, unless the game master says so. */
export function isOver({ turn, playsOn }: Session): boolean {
  return turn.value.isDecided && !playsOn.value;
}

export function rollPlan(session: Session): void {
  const command = session.plan.value?.command;
  if (command && !isOver(session)) session.tap(command);
}

export function repeatLast(session: Session): void {
  const command = repeatCommand(session.fight);
  if (command) session.tap(command);
}

export function playMonsters(session: Session): void {
  if (!isOver(session)) session.tap({ do: "auto", until: "players" });
}
