// Replacing the lineup on the screen, so that what the user had typed can be had back.
import { signal } from "@preact/signals";
import type { Lineup } from "../../../api/question/lineup.js";
import { rulebookFrom } from "../../../encounter/carried-rules.js";
import type { RulebookSource } from "../../../rulebook/rulebook.js";
import { type Asked, ask, asked } from "./store.js";

/** What stood on the screen before the last replacement. */
export const replaced = signal<Asked>();

/** What was last worked on under each family of rules. */
const byFamily = new Map<string, Asked>();

/** The lineup that the last replacement made. Passing through it, as the arrow keys do in a list, is no work. */
let untouched: Lineup | undefined;

/** The text of the rulebook that this one is, or descends from. */
export function familyOf({ text, base }: RulebookSource): string {
  return base ? familyOf(base) : text;
}

export function familyIn({ rules }: Lineup): string {
  return familyOf(rulebookFrom(rules).source);
}

/** The present question if the user has worked on it and it is of that family, or else the last that was. */
export function lastWorkedOn(family: string): Asked | undefined {
  const now = asked.peek();
  const isWorkedOn = now && now.question.lineup !== untouched && familyIn(now.question.lineup) === family;
  return isWorkedOn ? now : byFamily.get(family);
}

function setAside(left: Asked): void {
  replaced.value = left;
  byFamily.set(familyIn(left.question.lineup), left);
}

/** `isPassing` marks a choice from the list of rules, which is no reason to forget anything. */
export function replace(next: Asked, { isPassing = false } = {}): void {
  const now = asked.peek();
  if (now && now.question.lineup !== untouched) setAside(now);
  if (!isPassing) byFamily.set(familyIn(next.question.lineup), next);
  untouched = next.question.lineup;
  ask(next);
}

/** The two change places, so that this can itself be undone. The pin and the view stay as they are. */
export function undoReplacement(): void {
  const [now, before] = [asked.peek(), replaced.peek()];
  if (!now || !before) return;
  const { lineup, rows, columns } = before.question;
  setAside(now);
  untouched = undefined;
  ask({ ...before, question: { ...now.question, lineup, rows, columns } });
}
