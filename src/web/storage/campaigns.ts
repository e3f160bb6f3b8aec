import { signal } from "@preact/signals";
import type { Campaign } from "../../campaign/campaign.js";
import { campaignData, readCampaign } from "../../campaign/file.js";
import { refuse } from "../../problem/problem.js";
import { askToKeep, database, newId, type StoredCampaign } from "./database.js";

const otherTabs = new BroadcastChannel("tohit.campaigns");

/** Every record, the latest first, the bin included. `undefined` until they have been read. It follows other tabs. */
export const storedCampaigns = signal<readonly StoredCampaign[] | undefined>(undefined, {
  watched: () => void reread(),
});

async function reread(): Promise<void> {
  const known = new Map(storedCampaigns.peek()?.map((record) => [record.id, record]));
  try {
    const records = await (await database()).getAll("campaigns");
    // What has not changed stays the same object, so that nothing is worked out from it again.
    storedCampaigns.value = records
      .map((record) => (known.get(record.id)?.revision === record.revision && known.get(record.id)) || record)
      .sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    // Where the browser keeps nothing there is nothing to list. A write says that it failed.
    storedCampaigns.value = [...known.values()];
  }
}

otherTabs.addEventListener("message", reread);
// A tab that was frozen in the background has heard no news.
document.addEventListener("visibilitychange", reread);

export async function announceCampaigns(): Promise<void> {
  otherTabs.postMessage(null);
  await reread();
}

/** Gives its id. */
export async function addCampaign(campaign: Campaign): Promise<string> {
  const record = { id: newId(), campaign: campaignData(campaign), savedAt: Date.now(), revision: 1, isDeleted: false };
  await (await database()).add("campaigns", record);
  askToKeep();
  await announceCampaigns();
  return record.id;
}

/** Reads and writes in one transaction, so that two tabs never write over each other's changes. */
async function rewrite(id: string, change: (record: StoredCampaign) => Partial<StoredCampaign>): Promise<void> {
  const { store, done } = (await database()).transaction("campaigns", "readwrite");
  const write = async (): Promise<void> => {
    const record = (await store.get(id)) ?? refuse("campaign-gone");
    await store.put({ ...record, ...change(record), savedAt: Date.now(), revision: record.revision + 1 });
  };
  await Promise.all([write(), done]);
  await announceCampaigns();
}

/** Rejects with what `change` refuses, or where the browser can't write. Nothing is changed then. */
export function changeCampaign(id: string, change: (campaign: Campaign) => Campaign): Promise<void> {
  return rewrite(id, ({ campaign }) => ({ campaign: campaignData(change(readCampaign(campaign))) }));
}

export function setCampaignDeleted(id: string, isDeleted: boolean): Promise<void> {
  return rewrite(id, () => ({ isDeleted }));
}

export async function eraseCampaign(id: string): Promise<void> {
  await (await database()).delete("campaigns", id);
  await announceCampaigns();
}
