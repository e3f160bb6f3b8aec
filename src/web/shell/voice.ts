import { signal } from "@preact/signals";
import type { MessageArguments } from "../../report/catalogue.js";
import { chooseLanguage, type Language, packFrom } from "../../report/language.js";
import { Voice } from "../../report/voice.js";
import { Wording } from "../../report/wording.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { recall } from "../storage/preferences.js";
import { isForFirstScreen } from "./first-words.js";
import { loadPack } from "./packs.js";

/** A component that reads it, or calls `t` or `wordingOf`, is drawn again when the language changes. */
export const voice = signal(new Voice(packFrom("en", {})));

export function t(id: string, args?: MessageArguments): string {
  return voice.value.text(id, args);
}

export function wordingOf(rulebook: Rulebook): Wording {
  return new Wording(voice.value, rulebook);
}

/** How much has to be loaded. English is needed only once a translation turns out to have a gap. */
const FIRST_SCREEN = 0;
const WHOLE_LANGUAGE = 1;
const WITH_ENGLISH = 2;

let spoken = { language: "en" as Language, extent: FIRST_SCREEN };
let wanted = spoken;

class GrowingVoice extends Voice {
  override text(id: string, args?: MessageArguments): string {
    const text = super.text(id, args);
    // Without a network the id has to do.
    if (text === id && wanted.extent < WITH_ENGLISH) load({ ...wanted, extent: WITH_ENGLISH }).catch(() => undefined);
    return text;
  }
}

let loading = Promise.resolve();

function load(request: typeof wanted): Promise<void> {
  wanted = request;
  const { language, extent } = request;
  const own = loadPack(language, extent === FIRST_SCREEN ? isForFirstScreen : undefined);
  // What failed to load is forgotten, or every later screen would wait for it in vain.
  const giveUp = (error: unknown): Promise<void> => {
    if (wanted !== request) return loading;
    wanted = spoken;
    loading = Promise.resolve();
    throw error;
  };
  loading = Promise.all([own, extent === WITH_ENGLISH ? loadPack("en") : undefined]).then(([pack, english]) => {
    if (wanted !== request) return loading;
    spoken = request;
    voice.value = new GrowingVoice(pack, english);
    document.documentElement.lang = voice.value.locale;
    return undefined;
  }, giveUp);
  return loading;
}

export function speak(language: Language): Promise<void> {
  return load({ ...wanted, language });
}

/** For whatever is loaded after the first screen. */
export function loadAllWords(): Promise<void> {
  return wanted.extent === FIRST_SCREEN ? load({ ...wanted, extent: WHOLE_LANGUAGE }) : loading;
}

export function preferredLanguage(): Language {
  return chooseLanguage([recall("language") ?? "", ...navigator.languages]);
}
