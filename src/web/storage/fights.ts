import type { Fight, FightEvent } from "../../journal/fight.js";
import { fightData, parseFight } from "../../journal/file.js";
import { titleOf } from "../../rulebook/phrases.js";
import { database, type FightOrigin, type StoredFight } from "./database.js";

interface Kept {
  readonly fight: Fight;
  readonly origin: FightOrigin | undefined;
}

/** A fight as it was last read or written. */
export interface Saved extends Kept {
  readonly revision: number;
}

/** Carries the id of each fight that is written or deleted to the app's other tabs and windows. */
const news = new BroadcastChannel("tohit-fights");

export function onFightChanged(listener: (id: string) => void): () => void {
  const hear = ({ data }: MessageEvent<string>): void => listener(data);
  news.addEventListener("message", hear);
  return () => news.removeEventListener("message", hear);
}

/** Undo and redo only move along it, so they write no event. */
function tapeOf({ events, undone }: Fight): FightEvent[] {
  return events.concat(undone.toReversed());
}

function piecesOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

export function summaryOf(id: string, { fight, origin }: Kept, revision: number): StoredFight {
  const { state, rulebook, events } = fight;
  const { title, round, order } = state;
  const phrase = titleOf(rulebook);
  const rules = { ...phrase, translations: [...(phrase.translations ?? [])] };
  return {
    id,
    title,
    origin,
    rules,
    round,
    combatants: order.length,
    savedAt: Date.now(),
    done: events.length,
    revision,
  };
}

/** The pieces that differ from the saved ones, from the first such position on. */
function changedPieces(fight: Fight, saved: Fight | undefined): { from: number; pieces: string[] } {
  const tape = tapeOf(fight);
  const { events, undone, ...head } = fightData(fight);
  if (!saved) return { from: 0, pieces: [head, ...tape].map((piece) => JSON.stringify(piece)) };
  const savedTape = tapeOf(saved);
  const differs = tape.findIndex((event, position) => event !== savedTape[position]);
  const same = differs < 0 ? tape.length : differs;
  return { from: same + 1, pieces: tape.slice(same).map((event) => JSON.stringify(event)) };
}

/** Writes what has changed since `saved`, all or nothing. `undefined` if another tab has written in between. */
export async function writeFight(id: string, kept: Kept, saved: Saved | undefined): Promise<Saved | undefined> {
  const transaction = (await database()).transaction(["fights", "journals"], "readwrite");
  const [fights, journals] = [transaction.objectStore("fights"), transaction.objectStore("journals")];
  const write = async (): Promise<Saved | undefined> => {
    const stored = await fights.get(id);
    if (stored && stored.revision !== saved?.revision) return undefined;
    const { from, pieces } = changedPieces(kept.fight, stored && saved?.fight);
    const revision = (saved?.revision ?? 0) + 1;
    await journals.delete(piecesOf(id, from));
    await Promise.all(pieces.map(async (piece, offset) => journals.put(piece, [id, from + offset])));
    await fights.put(summaryOf(id, kept, revision));
    return { ...kept, revision };
  };
  const abort = (error: unknown): never => {
    if (!transaction.error) transaction.abort();
    throw error;
  };
  const [written] = await Promise.all([write().catch(abort), transaction.done]);
  if (written) news.postMessage(id);
  return written;
}

/** The fight's file, unchecked, so that even one which this release can't open can be taken out. */
export async function readStoredFile(id: string): Promise<{ text: string; stored: StoredFight } | undefined> {
  const transaction = (await database()).transaction(["fights", "journals"]);
  const [stored, [head = "{}", ...tape]] = await Promise.all([
    transaction.objectStore("fights").get(id),
    transaction.objectStore("journals").getAll(piecesOf(id)),
  ]);
  if (!stored) return undefined;
  const [events, undone] = [tape.slice(0, stored.done), tape.slice(stored.done).reverse()].map((list) =>
    list.join(",\n"),
  );
  const text = `${head.slice(0, -1)},\n"events":[\n${events}\n],\n"undone":[\n${undone}\n]}\n`;
  return { text, stored };
}

export async function loadFight(id: string): Promise<Saved | undefined> {
  const file = await readStoredFile(id);
  return file && { fight: parseFight(file.text), origin: file.stored.origin, revision: file.stored.revision };
}

export async function storedRevision(id: string): Promise<number | undefined> {
  return (await (await database()).get("fights", id))?.revision;
}

export async function listFights(): Promise<StoredFight[]> {
  return (await database()).getAll("fights");
}

export async function deleteFight(id: string): Promise<void> {
  const transaction = (await database()).transaction(["fights", "journals"], "readwrite");
  await Promise.all([
    transaction.objectStore("fights").delete(id),
    transaction.objectStore("journals").delete(piecesOf(id)),
    transaction.done,
  ]);
  news.postMessage(id);
}
