import { signal } from "@preact/signals";
import { decodeText } from "../../../document/decode.js";
import { LIMITS } from "../../../problem/limits.js";
import { refuse } from "../../../problem/problem.js";
import { linkTo, navigate } from "../../shell/route.js";
import { loadAllWords } from "../../shell/voice.js";
import { type Backup, isBackupText, parseBackup } from "../../storage/backup-file.js";

/** The backup that is up for restoring. Nothing is written until the user says so. */
export const chosenBackup = signal<Backup>();

export async function chooseBackup(file: File): Promise<void> {
  if (file.size > LIMITS.backupLength) refuse("file-too-long", { limit: LIMITS.backupLength }, { within: [file.name] });
  chosenBackup.value = parseBackup(decodeText(new Uint8Array(await file.arrayBuffer()), { file: file.name }));
}

/** For a backup that was chosen as if it were a fight: it leads on to restoring. False if the files are no such. */
export async function offerBackupAmong([file, ...others]: readonly File[]): Promise<boolean> {
  if (!file || others.length > 0 || !isBackupText(await file.slice(0, 200).text())) return false;
  await loadAllWords();
  await chooseBackup(file);
  navigate(linkTo("backup"));
  return true;
}
