// A backup holds the browser's records as they are, so it also saves what this release can't open.
import * as z from "zod/mini";
import { refuse } from "../../problem/problem.js";
import type { StoredCampaign, StoredFight, StoredRulebook } from "./database.js";

const BACKUP_FORMAT = 1;
const KIND = "tohit-backup";

/** With the pieces of its file. */
type WholeFight = StoredFight & { readonly journal: readonly string[] };

export interface Holdings {
  readonly campaigns: readonly StoredCampaign[];
  readonly fights: readonly WholeFight[];
  readonly rulebooks: readonly StoredRulebook[];
}

export interface Backup extends Holdings {
  readonly savedAt: number;
  readonly preferences: Readonly<Record<string, string>>;
}

const recordKeys = { id: z.string(), savedAt: z.number().check(z.gte(0), z.lte(8e15)), revision: z.int() };

const backupSchema = z.object({
  savedAt: recordKeys.savedAt,
  preferences: z.record(z.string(), z.string()),
  campaigns: z.array(
    z.looseObject({
      ...recordKeys,
      isDeleted: z.boolean(),
      campaign: z.looseObject({ format: z.number(), title: z.string() }),
    }),
  ),
  fights: z.array(
    z.looseObject({
      ...recordKeys,
      title: z.optional(z.string()),
      campaign: z.optional(z.string()),
      isDeleted: z.optional(z.boolean()),
      rules: z.object({
        book: z.string(),
        key: z.string(),
        text: z.string(),
        translations: z.array(z.tuple([z.string(), z.string()])),
      }),
      round: z.int(),
      combatants: z.int(),
      done: z.int(),
      journal: z.array(z.string()).check(z.minLength(1)),
    }),
  ),
  rulebooks: z.array(
    z.looseObject({ ...recordKeys, format: z.int(), title: z.string(), text: z.string(), isDeleted: z.boolean() }),
  ),
});

/** JSON with one record a line. */
export function printBackup({ campaigns, fights, rulebooks, ...head }: Backup): string {
  const lists = Object.entries({ campaigns, fights, rulebooks }).map(
    ([name, records]) => `,\n"${name}":[${records.map((record) => `\n${JSON.stringify(record)}`).join(",")}\n]`,
  );
  return `${JSON.stringify({ kind: KIND, format: BACKUP_FORMAT, ...head }).slice(0, -1)}${lists.join("")}}\n`;
}

/** Whether a text means to be a backup, sound or not. */
export function isBackupText(text: string): boolean {
  return text.slice(0, 200).includes(`"${KIND}"`);
}

function jsonIn(text: string): { kind?: unknown; format?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    return isBackupText(text) ? refuse("backup-damaged", { part: "JSON" }) : null;
  }
}

/** Refuses anything but a sound backup of a format that this release knows. */
export function parseBackup(text: string): Backup {
  const data = jsonIn(text);
  if (data?.kind !== KIND) return refuse("not-a-backup");
  if (data.format !== BACKUP_FORMAT) refuse("unknown-format", { format: String(data.format), newest: BACKUP_FORMAT });
  const { data: backup, error } = backupSchema.safeParse(data);
  if (!backup) return refuse("backup-damaged", { part: error?.issues[0]?.path.join(".") ?? "" });
  return { ...backup, fights: backup.fights.map((fight) => ({ ...fight, title: fight.title })) };
}
