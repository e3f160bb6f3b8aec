import { FIGHT_FORMAT, type FightEvent, fightData, type Journal, parseFight } from "../../api/tracker.js";
import { tellingTitle } from "../../campaign/title.js";
import { titleOf } from "../../rulebook/phrases.js";
import { aborting, database, type StoredFight } from "./database.js";

/** Where a fight came from. */
export type Provenance = Pick<StoredFight, "origin" | "campaign">;

interface Kept extends Provenance {
  readonly fight: Journal;
}

/** A fight as it was last read or written. */
export interface Saved extends Kept {
  readonly revision: number;
  /** It is stored in an older format, so the next write replaces all of it. */
  readonly isOutdated?: boolean;
}

/** Carries the id of each fight that is written or deleted to the app's other tabs and windows. */
const news = new BroadcastChannel("tohit-fights");

export function onFightChanged(listener: (id: string) => void): () => void {
  const hear = ({ data }: MessageEvent<string>): void => listener(data);
  news.addEventListener("message", hear);
  return () => news.removeEventListener("message", hear);
}

export function announceFight(id: string): void {
  news.postMessage(id);
}

/** Undo and redo only move along it, so they write no event. */
function tapeOf({ events, undone }: Journal): FightEvent[] {
  return events.concat(undone.toReversed());
}

export function piecesOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

export function summaryOf(id: string, { fight, origin, campaign }: Kept, revision: number): StoredFight {
  const { state, rulebook, events } = fight;
  const { round, order } = state;
  const phrase = titleOf(rulebook);
  const rules = { ...phrase, translations: [...(phrase.translations ?? [])] };
  return {
    id,
    title: tellingTitle(state),
    origin,
    campaign,
    rules,
    round,
    combatants: order.length,
    savedAt: Date.now(),
    done: events.length,
    revision,
  };
}

/** The pieces that differ from the saved ones, from the first such position on. */
function changedPieces(fight: Journal, saved: Journal | undefined): { from: number; pieces: string[] } {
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
    const { from, pieces } = changedPieces(kept.fight, stored && !saved?.isOutdated ? saved?.fight : undefined);
    const revision = (saved?.revision ?? 0) + 1;
    await journals.delete(piecesOf(id, from));
    await Promise.all(pieces.map(async (piece, offset) => journals.put(piece, [id, from + offset])));
    await fights.put(summaryOf(id, kept, revision));
    return { ...kept, revision };
  };
  const [written] = await Promise.all([write().catch(aborting(transaction)), transaction.done]);
  if (written) announceFight(id);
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
  if (!file || file.stored.isDeleted) return undefined;
  const { origin, campaign, revision } = file.stored;
  const isOutdated = !file.text.slice(0, 100).includes(`"format":${FIGHT_FORMAT},`);
  return { fight: parseFight(file.text), origin, campaign, revision, isOutdated };
}

export async function storedRevision(id: string): Promise<number | undefined> {
  const stored = await (await database()).get("fights", id);
  return stored?.isDeleted ? undefined : stored?.revision;
}

/** Those in the bin too. */
export async function listFights(): Promise<StoredFight[]> {
  return (await database()).getAll("fights");
}

/** Into the bin, or out of it. A tab that still has a fight of the bin can save it again under its id. */
export async function setFightDeleted(id: string, isDeleted: boolean): Promise<void> {
  const { store, done } = (await database()).transaction("fights", "readwrite");
  const write = async (): Promise<void> => {
    const stored = await store.get(id);
    if (stored)
      await store.put({ ...stored, isDeleted, savedAt: Date.now(), revision: stored.revision + Number(!isDeleted) });
  };
  await Promise.all([write(), done]);
  announceFight(id);
}

export async function eraseFight(id: string): Promise<void> {
  const transaction = (await database()).transaction(["fights", "journals"], "readwrite");
  await Promise.all([
    transaction.objectStore("fights").delete(id),
    transaction.objectStore("journals").delete(piecesOf(id)),
    transaction.done,
  ]);
  announceFight(id);
}
