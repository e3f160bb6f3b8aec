import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";
import type { CampaignData } from "../../campaign/file.js";
import { newSeed } from "../../chance/random.js";
import type { Phrase } from "../../problem/problem.js";

const VERSION = 2;

/** How a fight came to be here, unless it was started here. */
export type FightOrigin = "copy" | "import";

/** What the list of fights shows of one. */
export interface StoredFight {
  readonly id: string;
  readonly title: string | undefined;
  readonly origin?: FightOrigin;
  /** The id of the campaign that it was started from. */
  readonly campaign?: string;
  readonly isDeleted?: boolean;
  /** The title of its rulebook. */
  readonly rules: Omit<Phrase, "translations"> & { readonly translations: readonly (readonly [string, string])[] };
  readonly round: number;
  readonly combatants: number;
  readonly savedAt: number;
  /** How many of its stored events are in force. The rest were undone. */
  readonly done: number;
  /** Counts the writes, so that a tab can tell that another has written. */
  readonly revision: number;
}

/** A rulebook of the user's own. It is a draft, so it may not load. */
export interface StoredRulebook {
  readonly format: number;
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly savedAt: number;
  /** Counts the writes, so that a tab can tell that another has written. */
  readonly revision: number;
  /** It lies in the bin, from where it can be restored. */
  readonly isDeleted: boolean;
}

export interface StoredCampaign {
  readonly id: string;
  readonly campaign: CampaignData;
  readonly savedAt: number;
  readonly revision: number;
  readonly isDeleted: boolean;
}

interface Schema extends DBSchema {
  fights: { key: string; value: StoredFight };
  /** Each fight's file as JSON, under the fight's id and a position: its head at 0, then one event each. */
  journals: { key: [string, number]; value: string };
  rulebooks: { key: string; value: StoredRulebook };
  campaigns: { key: string; value: StoredCampaign };
}

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, StoreNames<Schema>[], Mode>;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  const opened = await openDB<Schema>("tohit", VERSION, {
    upgrade(older, version) {
      if (version < 1) {
        older.createObjectStore("fights", { keyPath: "id" });
        older.createObjectStore("journals");
        older.createObjectStore("rulebooks", { keyPath: "id" });
      }
      if (version < 2) older.createObjectStore("campaigns", { keyPath: "id" });
    },
    blocking() {
      opened.close();
      opening = undefined;
    },
    terminated() {
      opening = undefined;
    },
  });
  return opened;
}

/** Rejects where the browser keeps nothing. The next call tries again. */
export function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= open().catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

/** Ids sort by age. */
export function newId(): string {
  return Date.now().toString(36) + newSeed();
}

/** Without this, a browser may clear the store when the disk runs low. */
export function askToKeep(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}

/** For a failure in the middle of a transaction, which must then write nothing. */
export function aborting(transaction: Pick<IDBTransaction, "error" | "abort">): (error: unknown) => never {
  return (error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  };
}

/** Where nothing can be stored, a tab may still hold fights. */
export const thisTab = { hasHadFight: false };
