import type { LeftOut } from "../forecast/left-out.js";
import type { Voice } from "./voice.js";
import { phraseText } from "./wording.js";

/** A longer list is cut short. */
const MOST_NAMES = 12;

/** A sentence for each kind of thing that a forecast leaves out. */
export function leftOutNotes(voice: Voice, { reminders, actions, weapons, averaged }: LeftOut): string[] {
  const note = (id: string, all: readonly string[]): string[] => {
    const names = all.length > MOST_NAMES ? [...all.slice(0, MOST_NAMES), "…"] : all;
    return all.length > 0 ? [voice.text(id, { names: names.join(", ") })] : [];
  };
  return [
    ...note(
      "left-out-actions",
      actions.map(({ label }) => phraseText(voice, label)),
    ),
    ...note("left-out-weapons", weapons),
    ...note("left-out-reminders", reminders),
    ...note("left-out-averaged", averaged),
  ];
}
