import { type ActCommand, type AmendCommand, repeatCommand } from "../../api/tracker.js";
import { preference } from "../storage/preferences.js";
import { DiceDialog, wantedFor } from "./dialogs/dice-dialog.js";
import { orToast, type Session } from "./session.js";

export const dice = preference("dice", ["rolled", "real"]);

/** Carries out a command, after asking for the real dice and cards that it needs if the table uses those. */
export function rollFor(session: Session, command: ActCommand | AmendCommand): void {
  const first = dice.value === "real" && wantedFor(session.fight, command);
  if (first) {
    session.open(<DiceDialog session={session} command={command} first={first} />);
  } else {
    session.perform(command);
    session.close();
  }
}

export function rollPlan(session: Session): void {
  const command = session.plan.value?.command;
  if (command) orToast(() => rollFor(session, command));
}

export function repeatLast(session: Session): void {
  const command = repeatCommand(session.fight);
  if (command) orToast(() => rollFor(session, command));
}
