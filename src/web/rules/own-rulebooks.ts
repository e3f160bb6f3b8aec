// The user's own rulebooks, as this browser keeps them.
import { computed, signal } from "@preact/signals";
import { type Problem, problemsOf } from "../../problem/problem.js";
import { loadRulebook } from "../../rulebook/load.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { database, type StoredRulebook } from "../storage/database.js";
import { findOn, needsShelf, type RulebookShelf } from "./shelf.js";

const RECORD_FORMAT = 1;

/** `revision` is that of the record that the draft was made from: 0 for a new one. */
export type RulebookDraft = Pick<StoredRulebook, "id" | "title" | "text" | "revision" | "isDeleted">;

export type SaveResult =
  | { readonly status: "saved"; readonly record: StoredRulebook }
  /** Another tab has written since. `record` is what it wrote. */
  | { readonly status: "conflict"; readonly record: StoredRulebook }
  | { readonly status: "failed" };

const otherTabs = new BroadcastChannel("tohit.rulebooks");

/** Every record, the latest first, the bin included. `undefined` until they have been read. It follows other tabs. */
export const storedRulebooks = signal<readonly StoredRulebook[] | undefined>(undefined, {
  watched: () => void reread(),
});

/** Those that are not in the bin. Any of them may have mistakes: `compiled` tells. */
export const ownRulebooks = computed(() => storedRulebooks.value?.filter(({ isDeleted }) => !isDeleted) ?? []);

async function reread(): Promise<void> {
  try {
    const records = await (await database()).getAll("rulebooks");
    storedRulebooks.value = records.sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    // Where the browser keeps nothing there is nothing to list. A write says that it failed.
    storedRulebooks.value = storedRulebooks.peek() ?? [];
  }
}

otherTabs.addEventListener("message", reread);
// A tab that was frozen in the background has heard nothing.
document.addEventListener("visibilitychange", () => document.hidden || reread());

export async function announceRulebooks(): Promise<void> {
  otherTabs.postMessage(null);
  await reread();
}

export function newDraft(title: string, text: string): RulebookDraft {
  // `randomUUID` is missing where the app is served without TLS.
  const id = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
  return { id: `own-${id}`, title, text, revision: 0, isDeleted: false };
}

async function writeUnlessChanged({ id, title, text, revision, isDeleted }: RulebookDraft): Promise<SaveResult> {
  const { store, done } = (await database()).transaction("rulebooks", "readwrite");
  const write = async (): Promise<SaveResult> => {
    const stored = await store.get(id);
    if (stored && stored.revision !== revision) return { status: "conflict", record: stored };
    const record = { format: RECORD_FORMAT, id, title, text, isDeleted, savedAt: Date.now(), revision: revision + 1 };
    await store.put(record);
    return { status: "saved", record };
  };
  const [written] = await Promise.all([write(), done]);
  return written;
}

export async function saveRulebook(draft: RulebookDraft): Promise<SaveResult> {
  const written = await writeUnlessChanged(draft).catch((): SaveResult => ({ status: "failed" }));
  if (written.status === "saved") await announceRulebooks();
  return written;
}

export async function eraseRulebook(id: string): Promise<void> {
  await (await database()).delete("rulebooks", id);
  await announceRulebooks();
}

export interface Compiled {
  /** Absent while the text has mistakes. */
  readonly rulebook?: Rulebook;
  readonly problems: readonly Problem[];
}

/** The rulebooks that the one with this record's id could extend. */
export function shelfFor(id: string | undefined): RulebookShelf {
  return ownRulebooks.value.flatMap(({ id: other, title, text }) => (other === id ? [] : [{ title, text }]));
}

const latest = new Map<string, Compiled & { readonly key: string }>();

function compile(text: string, shelf: RulebookShelf): Compiled {
  try {
    return { rulebook: loadRulebook({ text }, findOn(shelf)), problems: [] };
  } catch (error) {
    return { problems: problemsOf(error) };
  }
}

/** The same object for as long as the text stays the same, and any that it may extend. */
export function compiled({ id, text }: Pick<StoredRulebook, "id" | "text">): Compiled {
  const shelf = needsShelf(text) ? shelfFor(id) : [];
  const key = text + JSON.stringify(shelf);
  const known = latest.get(id);
  if (known?.key === key) return known;
  const fresh = { ...compile(text, shelf), key };
  latest.set(id, fresh);
  return fresh;
}

/** What a screen can offer beside the built-in rulebooks. `id` is the record's, and never that of a built-in one. */
export const workingRulebooks = computed(() =>
  ownRulebooks.value.flatMap((record) => {
    const { rulebook } = compiled(record);
    return rulebook ? [{ id: record.id, title: record.title, rulebook }] : [];
  }),
);
