import { type Language, packFrom } from "../../report/language.js";
import { Voice } from "../../report/voice.js";
import { voice } from "../shell/voice.js";

/** Whatever concerns the fight comes worded from the game master, so these few are all that a phone loads. */
const FILES = import.meta.glob<string>("../../../locales/*/{web,web-line,web-player}.ftl", {
  query: "?raw",
  import: "default",
});

export async function speakToPlayer(language: Language): Promise<void> {
  const own = Object.entries(FILES).filter(([path]) => path.includes(`/${language}/`));
  const files = await Promise.all(own.map(async ([path, load]) => [path, await load()] as const));
  voice.value = new Voice(packFrom(language, Object.fromEntries(files)));
  document.documentElement.lang = voice.value.locale;
}
