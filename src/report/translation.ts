import { readYaml } from "../document/yaml.js";
import type { Phrase } from "../problem/problem.js";
import type { Synonyms } from "../rulebook/given.js";
import { findBuiltIn } from "../rulebook/load.js";
import { flattenTranslation, translationOf } from "../rulebook/phrases.js";
import type { LanguagePack } from "./language.js";

const parsed = new Map<string, ReadonlyMap<string, string>>();

/** A word with no label, or a name in an example, is its own key. */
function isUnchanged(id: string, { key, text }: Phrase): boolean {
  return key.endsWith(`.${text}`) || findBuiltIn(id)?.phrases.get(key)?.text === text;
}

/**
 * A phrase from the translation that ships with a built-in rulebook. It serves house rules too, and copies whose id
 * starts with the original's, but only for the words that their authors have left as they were.
 */
export function bundledTranslation(pack: LanguagePack, phrase: Phrase): string | undefined {
  const { book, key } = phrase;
  const [id, file] = [...pack.rulebooks].find(([each]) => `${book}-`.startsWith(`${each}-`)) ?? [];
  if (id === undefined || file === undefined || !isUnchanged(id, phrase)) return undefined;
  const texts =
    parsed.get(file) ?? new Map(flattenTranslation(readYaml(file)).map(([path, { text }]) => [path, text.trim()]));
  parsed.set(file, texts);
  return translationOf(texts, key);
}

export function synonymsIn(packs: readonly LanguagePack[]): Synonyms {
  return (phrase) => packs.flatMap((pack) => bundledTranslation(pack, phrase) ?? []);
}
