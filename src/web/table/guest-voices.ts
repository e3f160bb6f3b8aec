import { signal } from "@preact/signals";
import { chooseLanguage, type Language } from "../../report/language.js";
import { Voice } from "../../report/voice.js";
import { loadPack } from "../shell/packs.js";
import { voice } from "../shell/voice.js";

/** The languages of the guests, as each is loaded. */
export const guestVoices = signal<ReadonlyMap<Language, Voice>>(new Map());

const asked = new Set<Language>();

async function load(language: Language): Promise<void> {
  asked.add(language);
  // The game master's own language is better than no view.
  const loaded = await loadPack(language).then(
    (pack) => new Voice(pack),
    () => voice.peek(),
  );
  guestVoices.value = new Map(guestVoices.peek()).set(language, loaded);
}

/** Finds a guest's voice among those loaded. One that isn't there yet is sent for. */
export function voiceAmong(loaded: ReadonlyMap<Language, Voice>): (locale: string) => Voice | undefined {
  return (locale) => {
    const language = chooseLanguage([locale]);
    if (!asked.has(language)) load(language);
    return loaded.get(language);
  };
}
