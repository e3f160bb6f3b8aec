import { isLanguage, LANGUAGES, type Language, type LanguagePack, packFrom } from "../../report/language.js";
import { synonymsIn } from "../../report/translation.js";
import type { Synonyms } from "../../rulebook/given.js";

const FILES = import.meta.glob<string>(
  ["../../../locales/*/*.ftl", "!**/cli*.ftl", "!**/web-player.ftl", "../../../rulebooks/translations/*.yaml"],
  { query: "?raw", import: "default" },
);

export const ALL_LANGUAGES: readonly Language[] = Object.keys(LANGUAGES).filter(isLanguage);

export async function loadPack(language: Language, isWanted = (_path: string) => true): Promise<LanguagePack> {
  const own = Object.entries(FILES).filter(
    ([path]) => (path.includes(`/${language}/`) || path.endsWith(`.${language}.yaml`)) && isWanted(path),
  );
  const files = await Promise.all(own.map(async ([path, load]) => [path, await load()] as const));
  return packFrom(language, Object.fromEntries(files));
}

/** For imports, which may name stats in any language. It loads them all. */
export async function loadSynonyms(): Promise<Synonyms> {
  return synonymsIn(await Promise.all(ALL_LANGUAGES.map((language) => loadPack(language))));
}
