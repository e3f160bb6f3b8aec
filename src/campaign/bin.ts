import type { Campaign, Discarded } from "./campaign.js";
import { freeName, namesOf } from "./names.js";

/** With these things in the bin. Taking them out of their lists is the caller's part. */
export function binning(campaign: Campaign, discarded: readonly Discarded[], deletedAt: number): Campaign {
  const { bin, nextId } = campaign;
  const binned = discarded.map((each, offset) => ({ ...each, id: nextId + offset, deletedAt }));
  return { ...campaign, bin: [...binned, ...bin], nextId: nextId + binned.length };
}

export function erasing(campaign: Campaign, ids: readonly number[]): Campaign {
  const doomed = new Set(ids);
  return { ...campaign, bin: campaign.bin.filter(({ id }) => !doomed.has(id)) };
}

/** A creature whose name has been taken since comes back with a number. */
export function restoring(campaign: Campaign, id: number): Campaign {
  const binned = campaign.bin.find((each) => each.id === id);
  if (!binned) return campaign;
  const rest = erasing(campaign, [id]);
  if (binned.from === "encounters") return { ...rest, encounters: [...rest.encounters, binned.encounter] };
  const { from, creature } = binned;
  return { ...rest, [from]: [...rest[from], { ...creature, name: freeName(namesOf(rest[from]), creature.name) }] };
}
