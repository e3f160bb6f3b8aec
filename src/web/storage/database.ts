import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Phrase } from "../../problem/problem.js";

const VERSION = 1;

/** How a fight came to be here, unless it was started here. */
export type FightOrigin = "copy" | "import";

/** What the list of fights shows of one. */
export interface StoredFight {
  readonly id: string;
  readonly title: string | undefined;
  readonly origin?: FightOrigin;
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

interface Schema extends DBSchema {
  fights: { key: string; value: StoredFight };
  /** Each fight's file as JSON, under the fight's id and a position: its head at 0, then one event each. */
  journals: { key: [string, number]; value: string };
  rulebooks: { key: string; value: StoredRulebook };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  const opened = await openDB<Schema>("tohit", VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore("fights", { keyPath: "id" });
      fresh.createObjectStore("journals");
      fresh.createObjectStore("rulebooks", { keyPath: "id" });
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
