import type { Synonyms } from "../rulebook/given.js";
import { isLanguage, LANGUAGES, type Language, packFrom } from "./language.js";
import { synonymsIn } from "./translation.js";
import { Voice } from "./voice.js";

// Every language at once, for the library and the command. The web app loads one language at a time instead.
const FILES = import.meta.glob<string>(
  ["../../locales/*/*.ftl", "!**/cli*.ftl", "!**/web*.ftl", "../../rulebooks/translations/*.yaml"],
  { query: "?raw", import: "default", eager: true },
);

/** A voice that also knows a shell's own messages. */
export function voiceWith(language: Language, shellFiles: Readonly<Record<string, string>>): Voice {
  const files = { ...FILES, ...shellFiles };
  return new Voice(packFrom(language, files), packFrom("en", files));
}

const voices = new Map<Language, Voice>();

export function voiceOf(language: Language): Voice {
  const known = voices.get(language);
  if (known) return known;
  const voice = voiceWith(language, {});
  voices.set(language, voice);
  return voice;
}

export const allSynonyms: Synonyms = (phrase) =>
  synonymsIn(
    Object.keys(LANGUAGES)
      .filter(isLanguage)
      .map((language) => voiceOf(language).pack),
  )(phrase);
