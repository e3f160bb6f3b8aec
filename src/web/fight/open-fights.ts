import { computed, signal } from "@preact/signals";
import { type Journal, startFight } from "../../api/tracker.js";
import type { Encounter } from "../../encounter/encounter.js";
import { linkTo, navigate } from "../shell/route.js";
import { askToKeep, thisTab } from "../storage/database.js";
import { loadFight, onFightChanged, type Provenance, setFightDeleted } from "../storage/fights.js";
import { recall, remember } from "../storage/preferences.js";
import { answerRollCall } from "./roll-call.js";
import { SavedFight } from "./saved-fight.js";

/** The one on the Fight screen. */
export const openFight = signal<SavedFight>();

/** That fight as it stands, for other screens. After a reload it is empty until `openSaved` has been called. */
export const currentFight = computed(() => openFight.value?.fight.value);

/** Fights that were left before they could be saved stay here, so that they can still be opened or downloaded. */
let held: readonly SavedFight[] = [];

export function unsavedFights(): SavedFight[] {
  return held.filter(({ isUnsaved }) => isUnsaved);
}

function show(saved: SavedFight): void {
  held = [...new Set([...unsavedFights(), saved])];
  openFight.value = saved;
  thisTab.hasHadFight = true;
  remember("fight", saved.id.peek());
}

/** Opens a fight by its id: by default the open one, or that of the last visit. False if there is none such. */
export async function openSaved(id = openFight.peek()?.id.peek() ?? recall("fight")): Promise<boolean> {
  const known = held.find((each) => each.id.peek() === id);
  const stored = known || id === undefined ? undefined : await loadFight(id);
  const saved =
    known ?? (stored && id !== undefined ? new SavedFight(stored.fight, { stored: { ...stored, id } }) : undefined);
  if (saved) show(saved);
  return saved !== undefined;
}

/** Adds a fight to the list and goes to it. It never replaces another. */
export function addFight(fight: Journal, provenance: Provenance = {}): void {
  const saved = new SavedFight(fight, provenance);
  saved.save();
  show(saved);
  navigate(linkTo("fight", saved.id.peek()));
  askToKeep();
}

export function startEncounter(encounter: Encounter, campaign?: string): void {
  addFight(startFight(encounter), { campaign });
}

/** What was stored of it goes to the bin. */
export async function forgetFight(id: string): Promise<void> {
  held = held.filter((each) => each.id.peek() !== id);
  if (openFight.peek()?.id.peek() === id) openFight.value = undefined;
  await setFightDeleted(id, true);
}

export function catchUp(): void {
  // If the store can't be read now, the next write will say so.
  openFight
    .peek()
    ?.catchUp()
    .catch(() => undefined);
}

onFightChanged((id) => id === openFight.peek()?.id.peek() && catchUp());
// A tab that was frozen in the background has heard no news.
document.addEventListener("visibilitychange", catchUp);
addEventListener("beforeunload", (event) => unsavedFights().length > 0 && event.preventDefault());
answerRollCall(() => {
  const saved = openFight.peek();
  return saved && { id: saved.id.peek(), isSaved: saved.saving.peek() !== "failed" };
});
