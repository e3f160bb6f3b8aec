import { fstatSync, writeFileSync } from "node:fs";
import { readLanguage } from "../api/error.js";
import { problem, Refusal } from "../problem/problem.js";
import { voiceWith } from "../report/embedded.js";
import { chooseLanguage } from "../report/language.js";
import type { Voice } from "../report/voice.js";

const MESSAGES = import.meta.glob<string>("../../locales/*/cli*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Control characters could move the cursor or recolour the screen, and direction marks could reorder a line. */
const UNSAFE = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** The language of `--lang`, or else of the user's locale. */
export function terminalVoice(lang: string | undefined): Voice {
  if (lang !== undefined) return voiceWith(readLanguage(lang), MESSAGES);
  const { LANGUAGE = "", LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale =
    LC_ALL ||
    LC_MESSAGES ||
    LANG ||
    (process.platform === "linux" ? "" : Intl.DateTimeFormat().resolvedOptions().locale);
  // As in gettext, `LANGUAGE` counts only where a locale is set.
  return voiceWith(chooseLanguage(/^(C|POSIX)\b/.test(locale) ? [] : [...LANGUAGE.split(":"), locale]), MESSAGES);
}

/** In English, the command heads its CSV with names, which scripts rely on. */
export function labelsCsv({ language }: Voice): boolean {
  return language !== "en";
}

export function safeText(text: string): string {
  return text.replace(UNSAFE, "\ufffd");
}

export function safeJson(json: string): string {
  return json.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function outputRefusal({ code = "", message }: NodeJS.ErrnoException): Refusal {
  return new Refusal([problem("output-failed", { code, detail: message })]);
}

let isOutputFile: boolean | undefined;

/** False if the reader is behind, and "drain" should be waited for. */
export function write(text: string): boolean {
  isOutputFile ??= fstatSync(process.stdout.fd).isFile();
  if (!isOutputFile) return process.stdout.write(text);
  try {
    // The stream would drop in silence what no longer fits on the disk.
    writeFileSync(process.stdout.fd, text);
    return true;
  } catch (error) {
    throw outputRefusal(error as NodeJS.ErrnoException);
  }
}

export function print(text: string): void {
  write(`${safeText(text)}\n`);
}

/** For errors, warnings and progress. */
export function printAside(text: string): void {
  process.stderr.write(`${safeText(text)}\n`);
}

/** Prints a result in the form that was asked for. Only that form is worked out. */
export function printResult(options: { readonly json?: boolean }, data: () => unknown, text: () => string): void {
  if (options.json) write(`${safeJson(JSON.stringify(data(), undefined, 2))}\n`);
  else print(text());
}
