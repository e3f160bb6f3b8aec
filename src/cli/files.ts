import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { type GatherOptions, gatherEncounter } from "../campaign/gather.js";
import { decodeFile } from "../document/decode.js";
import { type FileKind, isZip, kindOfText } from "../document/kind.js";
import { readYaml } from "../document/yaml.js";
import { BUNDLED_ENCOUNTERS } from "../encounter/bundled.js";
import type { Encounter } from "../encounter/encounter.js";
import { LIMITS } from "../problem/limits.js";
import { unknownName } from "../problem/names.js";
import { inContext, type Place, type Problem, problem, Refusal, refuse } from "../problem/problem.js";
import { allSynonyms } from "../report/embedded.js";
import { exampleEncounter, nameInExample } from "../report/example-encounter.js";
import { problemText } from "../report/problems.js";
import type { Voice } from "../report/voice.js";
import { type FindBase, withBases } from "../rulebook/bases.js";
import { BUILT_IN } from "../rulebook/built-in.js";
import { builtInRulebook, loadRulebook } from "../rulebook/load.js";
import type { Rulebook, RulebookSource } from "../rulebook/rulebook.js";
import { commandLineVoice } from "./failure.js";
import { printAside } from "./terminal.js";

/** UTF-8 takes at most four bytes for a character. */
const MOST_TEXT_BYTES = LIMITS.fileLength * 4;

export function refuseFile(file: string, error: unknown): never {
  if (error instanceof Refusal) throw error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  return refuse("file-unusable", { file, code, detail: message });
}

export function readBytes(file: string, limit: number): Uint8Array {
  try {
    const found = statSync(file);
    // A device such as /dev/zero would never end.
    if (found.size > limit || found.isCharacterDevice()) refuse("file-too-big", { file, limit });
    return readFileSync(file);
  } catch (error) {
    return refuseFile(file, error);
  }
}

export function printWarning(voice: Voice, found: Problem): void {
  printAside(voice.text("cli-warning", { message: problemText(voice, found) }));
}

/** Reads a text file in any encoding, and warns where that had to be guessed. */
export function readText(file: string): { text: string; file: string } {
  const voice = commandLineVoice(process.argv.slice(2));
  const bytes = readBytes(file, MOST_TEXT_BYTES);
  if (isZip(bytes)) refuse("wrong-kind", { kind: "roster" }, { within: [file] });
  const { text, encoding, isGuess } = decodeFile(bytes, { file, language: voice.language });
  if (isGuess) printWarning(voice, problem("encoding-assumed", { encoding }, { within: [file] }));
  return { text, file };
}

export function refuseOtherKind({ text, file }: RulebookSource, wanted: readonly FileKind[]): void {
  const kind = kindOfText(text);
  if (kind && !wanted.includes(kind))
    refuse("wrong-kind", { kind }, { within: file === undefined ? undefined : [file] });
}

/** A file that can't be read is called what it is, if it is of another kind. */
export function readAs<T>(kind: FileKind, source: RulebookSource, read: (source: RulebookSource) => T): T {
  try {
    return read(source);
  } catch (error) {
    if (error instanceof Refusal) refuseOtherKind(source, [kind]);
    throw error;
  }
}

function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}

/** The path that a rulebook's name stands for, unless it is an id. A built-in id wins over a file of that name. */
export function rulesPath(name: string, folder = "."): string | undefined {
  const path = pathFrom(folder, name);
  return !BUILT_IN.has(name) && (/[./\\]/.test(name) || isFile(path)) ? path : undefined;
}

/** `extends` may be a path from the file that says it. */
export const baseBeside: FindBase = (name, { file = "." }) => {
  const path = rulesPath(name, dirname(file));
  return path === undefined ? undefined : readText(path);
};

/** A rulebook's file, with all that it extends. */
export function readRulebook(path: string): RulebookSource {
  return readAs("rulebook", readText(path), (source) => withBases(source, baseBeside));
}

/** A built-in id, or a path from `folder`. */
export function openRulebook(name: string, folder?: string, place?: Place): Rulebook {
  const path = rulesPath(name, folder);
  return path === undefined
    ? builtInRulebook(name, place)
    : inContext({ place }, () => readAs("rulebook", readRulebook(path), loadRulebook));
}

function pathFrom(folder: string, name: string): string {
  return isAbsolute(name) ? name : join(folder, name);
}

/** Finds the rulebook, the bestiary and the party of an encounter from the folder of its file. */
export function filesBeside(file: string): GatherOptions {
  const folder = dirname(file);
  return {
    findRules: (name, place) => openRulebook(name, folder, place),
    openFile: (name) => readAs("encounter", readText(pathFrom(folder, name)), (read) => readYaml(read.text, read.file)),
  };
}

export function isEncounterName(name: string): boolean {
  return isFile(name) || BUNDLED_ENCOUNTERS.has(name);
}

function isExample(name: string): boolean {
  return !isFile(name) && BUNDLED_ENCOUNTERS.has(name);
}

/** An example speaks the user's language, and still answers to its English names, which the help gives. */
export function nameIn(encounter: string, name: string): string {
  return isExample(encounter) ? nameInExample(commandLineVoice(process.argv.slice(2)), encounter, name) : name;
}

/** A file, or the name of a bundled example. */
export function openEncounter(name: string): Encounter {
  if (!isEncounterName(name) && !/[./\\]/.test(name))
    throw new Refusal([unknownName("unknown-encounter", name, BUNDLED_ENCOUNTERS.keys())]);
  if (isExample(name)) return exampleEncounter(commandLineVoice(process.argv.slice(2)), name);
  const options = { ...filesBeside(name), synonyms: allSynonyms };
  return readAs("encounter", readText(name), ({ text, file }) => gatherEncounter(readYaml(text, file), options));
}
