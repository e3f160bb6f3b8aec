// Everything that the browser holds, out to one file and back.
import type { Backup, Holdings } from "./backup-file.js";
import { announceCampaigns } from "./campaigns.js";
import { aborting, askToKeep, database, newId, type Transaction } from "./database.js";
import { announceFight, piecesOf } from "./fights.js";
import { portablePreferences } from "./preferences.js";
import { arrivalsOf, type Restorable, restored, type WhichToKeep } from "./restoring.js";

const STORES = ["campaigns", "fights", "journals", "rulebooks"] as const;

async function holdingsIn(transaction: Transaction<"readonly" | "readwrite">): Promise<Holdings> {
  const [campaigns, summaries, rulebooks] = await Promise.all([
    transaction.objectStore("campaigns").getAll(),
    transaction.objectStore("fights").getAll(),
    transaction.objectStore("rulebooks").getAll(),
  ]);
  const journals = transaction.objectStore("journals");
  const fights = await Promise.all(
    summaries.map(async (summary) => ({ ...summary, journal: await journals.getAll(piecesOf(summary.id)) })),
  );
  return { campaigns, fights, rulebooks };
}

export async function readHoldings(): Promise<Holdings> {
  return holdingsIn((await database()).transaction([...STORES]));
}

export async function makeBackup(): Promise<Backup> {
  return { savedAt: Date.now(), preferences: portablePreferences(), ...(await readHoldings()) };
}

async function write(transaction: Transaction<"readwrite">, { campaigns, fights, rulebooks }: Holdings): Promise<void> {
  const journals = transaction.objectStore("journals");
  await Promise.all([
    ...campaigns.map((record) => transaction.objectStore("campaigns").put(record)),
    ...rulebooks.map((record) => transaction.objectStore("rulebooks").put(record)),
    ...fights.flatMap(({ journal, ...summary }) => [
      transaction.objectStore("fights").put(summary),
      journals.delete(piecesOf(summary.id)),
      ...journal.map((piece, position) => journals.put(piece, [summary.id, position])),
    ]),
  ]);
}

/** All or nothing. It compares again as it writes, since another tab may have written while the user was choosing. */
export async function restoreBackup(backup: Holdings, choiceFor: (arrival: Restorable) => WhichToKeep): Promise<void> {
  const transaction = (await database()).transaction([...STORES], "readwrite");
  const work = async (): Promise<Holdings> => {
    const arrivals = arrivalsOf(await holdingsIn(transaction), backup);
    const records = restored(arrivals, choiceFor, (shelf) => (shelf === "rulebooks" ? `own-${newId()}` : newId()));
    await write(transaction, records);
    return records;
  };
  const [{ fights }] = await Promise.all([work().catch(aborting(transaction)), transaction.done]);
  askToKeep();
  for (const { id } of fights) announceFight(id);
  await announceCampaigns();
}
