import { randomBytes } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fsyncSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { refuse } from "../problem/problem.js";
import { commandLineVoice } from "./failure.js";
import { refuseFile } from "./files.js";
import { printAside } from "./terminal.js";

// A writer claims a file by making a draft beside it, named for its own process, and goes ahead only if it then sees no
// other live draft. Renaming the draft over the file saves and unlocks in one step. Lock libraries must wait for a killed
// writer's lock to grow old; here it is known at once to be dead, and no two writers ever contend for one name.

/** A draft this old belongs to a process that has hung, or whose number has been given to another. */
const STALE_MS = 30_000;
const PATIENCE_MS = 2 * STALE_MS;
const SILENT_WAIT_MS = 1000;
/** Windows refuses a rename while a virus scanner, an indexer or a reader has the file open. */
const PASSING_REFUSALS = ["EPERM", "EACCES", "EBUSY"];
const RENAME_TRIES = 12;
/** A name can have 255 bytes, and a character four. */
const NAME_CHARACTERS = 48;

/** Some disks take `Night` and `night`, or two spellings of an accent, for one name. On others, those files just take turns. */
function folded(name: string): string {
  return name.toUpperCase().toLowerCase().normalize("NFC");
}

function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Clears away dead drafts as it looks. If one's writer was alive after all, its rename fails, and nothing is lost. */
function hasRival(folder: string, prefix: string, own: string): boolean {
  const rivals = readdirSync(folder).filter((name) => {
    const [, stem = "", mark, pid] = /^(.*\.)((\d+)-[0-9a-f]{8})\.draft$/s.exec(name) ?? [];
    if (!pid || folded(stem) !== folded(prefix) || mark === own) return false;
    const age = Date.now() - (statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (isAlive(Number(pid)) && age < STALE_MS) return true;
    rmSync(join(folder, name), { force: true });
    return false;
  });
  return rivals.length > 0;
}

async function claim(file: string): Promise<{ draft: string; descriptor: number }> {
  const [folder, prefix] = [dirname(file), `.${[...folded(basename(file))].slice(0, NAME_CHARACTERS).join("")}.`];
  const began = Date.now();
  let hasTold = false;
  for (let tries = 1; Date.now() < began + PATIENCE_MS; tries++) {
    const own = `${process.pid}-${randomBytes(4).toString("hex")}`;
    const draft = join(folder, `${prefix}${own}.draft`);
    const descriptor = openSync(draft, "wx");
    if (!hasRival(folder, prefix, own)) return { draft, descriptor };
    closeSync(descriptor);
    rmSync(draft, { force: true });
    if (!hasTold && Date.now() >= began + SILENT_WAIT_MS) {
      printAside(commandLineVoice(process.argv.slice(2)).text("cli-fight-waiting", { file }));
      hasTold = true;
    }
    await sleep(Math.random() * Math.min(tries * 20, 400));
  }
  return refuse("file-busy", { file });
}

async function renamePatiently(draft: string, file: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return renameSync(draft, file);
    } catch (error) {
      if (tries === RENAME_TRIES || !PASSING_REFUSALS.includes((error as NodeJS.ErrnoException).code ?? ""))
        throw error;
      await sleep(tries * 40);
    }
  }
}

/** Without this, a power cut could undo the rename. */
function syncFolder(folder: string): void {
  try {
    const descriptor = openSync(folder, "r");
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // Windows and some network disks can't sync a folder, and the file is saved all the same.
  }
}

/** Closes the draft, whatever happens. */
function fillDraft<T extends { readonly text: string }>(descriptor: number, file: string, produce: () => T): T {
  try {
    const result = produce();
    if (existsSync(file)) {
      accessSync(file, constants.W_OK);
      fchmodSync(descriptor, statSync(file).mode);
    }
    writeFileSync(descriptor, result.text);
    fsyncSync(descriptor);
    return result;
  } finally {
    closeSync(descriptor);
  }
}

function isSystemError(error: unknown): boolean {
  return error instanceof Error && "syscall" in error;
}

/**
 * Replaces a file with the text that `produce` gives, whole or not at all. No other tohit writes the file in between, so
 * `produce` may read it. If `produce` throws, the file is untouched.
 */
export async function replaceFile<T extends { readonly text: string }>(path: string, produce: () => T): Promise<T> {
  try {
    const file = existsSync(path) ? realpathSync.native(path) : path;
    const { draft, descriptor } = await claim(file);
    try {
      const result = fillDraft(descriptor, file, produce);
      await renamePatiently(draft, file);
      syncFolder(dirname(file));
      return result;
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    if (isSystemError(error)) refuseFile(path, error);
    throw error;
  }
}
