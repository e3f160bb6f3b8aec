import { type Signal, signal } from "@preact/signals";
import type { Meeting } from "../../../campaign/campaign.js";

/** So that a look at the bestiary or the odds forgets nothing of an encounter that is being built. */
const drafts = new Map<string, Signal<Meeting | undefined>>();

/** Empty while nothing has been changed. */
export function draftAt(...key: readonly (string | number | undefined)[]): Signal<Meeting | undefined> {
  const draft = drafts.get(key.join(" ")) ?? signal<Meeting>();
  drafts.set(key.join(" "), draft);
  return draft;
}
