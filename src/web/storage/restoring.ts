// What restoring a backup writes, given what the browser holds already.
import type { Holdings } from "./backup-file.js";

export const SHELVES = ["campaigns", "fights", "rulebooks"] as const;
export type Shelf = (typeof SHELVES)[number];

export type Held = Holdings[Shelf][number];

/** For something that is here and in the backup, and differs. What is replaced goes to the bin. */
export type WhichToKeep = "both" | "mine" | "backup";

export interface Restorable {
  readonly shelf: Shelf;
  readonly theirs: Held;
  readonly standing: "new" | "same" | "differs";
  /** What has the same id here. */
  readonly mine?: Held;
}

/** What the user made, without where and when it was kept. */
function contentOf(record: Held): string {
  if ("journal" in record) return JSON.stringify([record.done, record.journal]);
  return JSON.stringify("text" in record ? [record.title, record.text] : { ...record.campaign, ownRules: undefined });
}

/** A copy that an earlier restoring made counts as the same, so restoring twice adds nothing. */
export function arrivalsOf(here: Holdings, backup: Holdings): Restorable[] {
  return SHELVES.flatMap((shelf) => {
    const byId = new Map<string, Held>(here[shelf].map((record) => [record.id, record]));
    const ownIds = new Set(backup[shelf].map(({ id }) => id));
    const copies = new Set(here[shelf].filter(({ id, isDeleted }) => !ownIds.has(id) && !isDeleted).map(contentOf));
    return backup[shelf].map((theirs): Restorable => {
      const mine = byId.get(theirs.id);
      if (!mine) return { shelf, theirs, standing: "new" };
      const content = contentOf(theirs);
      if (content !== contentOf(mine))
        return { shelf, theirs, mine, standing: copies.has(content) ? "same" : "differs" };
      // One that has only been put in the bin since comes out of it.
      return { shelf, theirs, mine, standing: mine.isDeleted && !theirs.isDeleted ? "new" : "same" };
    });
  });
}

/** The records to write. A fight and a campaign that come in follow their campaign and their rulebook to a new id. */
export function restored(
  arrivals: readonly Restorable[],
  choiceFor: (arrival: Restorable) => WhichToKeep,
  newId: (shelf: Shelf) => string,
): Holdings {
  const writes: Record<Shelf, Held[]> = { campaigns: [], fights: [], rulebooks: [] };
  const displaced: Record<Shelf, Held[]> = { campaigns: [], fights: [], rulebooks: [] };
  const moved = new Map<string | undefined, string>();
  for (const arrival of arrivals) {
    const { shelf, theirs, mine, standing } = arrival;
    const choice = standing === "differs" ? choiceFor(arrival) : undefined;
    if (standing === "same" || choice === "mine") continue;
    if (choice === "both") moved.set(theirs.id, newId(shelf));
    if (choice === "backup" && mine) displaced[shelf].push({ ...mine, id: newId(shelf), isDeleted: true });
    // A tab that has the old one open must see that it was written.
    const revision = Math.max(theirs.revision, (mine?.revision ?? 0) + 1);
    writes[shelf].push({ ...theirs, id: moved.get(theirs.id) ?? theirs.id, revision });
  }
  const [came, went] = [writes, displaced] as [Holdings, Holdings];
  const campaigns = came.campaigns.map((record) => {
    const ownRules = moved.get(record.campaign.ownRules);
    return ownRules ? { ...record, campaign: { ...record.campaign, ownRules } } : record;
  });
  const fights = came.fights.map((record) => {
    const campaign = moved.get(record.campaign);
    return campaign ? { ...record, campaign } : record;
  });
  return {
    campaigns: [...campaigns, ...went.campaigns],
    fights: [...fights, ...went.fights],
    rulebooks: [...came.rulebooks, ...went.rulebooks],
  };
}
