import { signal } from "@preact/signals";
import type { MessageArguments } from "../../report/catalogue.js";
import { chooseLanguage, type Language, packFrom } from "../../report/language.js";
import { Voice } from "../../report/voice.js";
import { Wording } from "../../report/wording.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { recall } from "../storage/preferences.js";
import { loadPack } from "./packs.js";

/** A component that reads it, or calls `t` or `wordingOf`, is drawn again when the language changes. */
export const voice = signal(new Voice(packFrom("en", {})));

export function t(id: string, args?: MessageArguments): string {
  return voice.value.text(id, args);
}

export function wordingOf(rulebook: Rulebook): Wording {
  return new Wording(voice.value, rulebook);
}

/** English is loaded only once a translation turns out to have a gap. */
class LoneVoice extends Voice {
  #hasGap = false;

  override text(id: string, args?: MessageArguments): string {
    const text = super.text(id, args);
    if (text === id && !this.#hasGap) this.#fillGaps();
    return text;
  }

  async #fillGaps(): Promise<void> {
    this.#hasGap = true;
    const english = await loadPack("en");
    if (voice.peek() === this) voice.value = new Voice(this.pack, english);
  }
}

let wanted: Language | undefined;

export async function speak(language: Language): Promise<void> {
  wanted = language;
  const pack = await loadPack(language);
  if (wanted !== language) return;
  voice.value = new LoneVoice(pack);
  document.documentElement.lang = voice.value.locale;
}

export function preferredLanguage(): Language {
  return chooseLanguage([recall("language") ?? "", ...navigator.languages]);
}
