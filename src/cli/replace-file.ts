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
import { refuseFile } from "./files.js";

// A writer claims a file by making a draft beside it, named for its own process, and goes ahead only if it then sees no
// other live draft. Renaming the draft over the file saves and unlocks in one step. Lock libraries must wait for a killed
// writer's lock to grow old; here it is known at once to be dead, and no two writers ever contend for one name.

/** A draft this old belongs to a process that has hung, or whose number has been given to another. */
const STALE_MS = 30_000;
const PATIENCE_MS = 2 * STALE_MS;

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
    const pid = name.startsWith(prefix) && /^(\d+)-[0-9a-f]{8}\.draft$/.exec(name.slice(prefix.length))?.[1];
    if (!pid || name === own) return false;
    const age = Date.now() - (statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (isAlive(Number(pid)) && age < STALE_MS) return true;
    rmSync(join(folder, name), { force: true });
    return false;
  });
  return rivals.length > 0;
}

async function claim(file: string): Promise<{ draft: string; descriptor: number }> {
  const [folder, prefix] = [dirname(file), `.${basename(file).slice(0, 100)}.`];
  const deadline = Date.now() + PATIENCE_MS;
  for (let tries = 1; Date.now() < deadline; tries++) {
    const own = `${prefix}${process.pid}-${randomBytes(4).toString("hex")}.draft`;
    const draft = join(folder, own);
    const descriptor = openSync(draft, "wx");
    if (!hasRival(folder, prefix, own)) return { draft, descriptor };
    closeSync(descriptor);
    rmSync(draft, { force: true });
    await sleep(Math.random() * Math.min(tries * 20, 400));
  }
  return refuse("file-busy", { file });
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
    const file = existsSync(path) ? realpathSync(path) : path;
    const { draft, descriptor } = await claim(file);
    try {
      const result = produce();
      if (existsSync(file)) {
        accessSync(file, constants.W_OK);
        fchmodSync(descriptor, statSync(file).mode);
      }
      writeFileSync(descriptor, result.text);
      fsyncSync(descriptor);
      renameSync(draft, file);
      return result;
    } finally {
      closeSync(descriptor);
      rmSync(draft, { force: true });
    }
  } catch (error) {
    if (isSystemError(error)) refuseFile(path, error);
    throw error;
  }
}
