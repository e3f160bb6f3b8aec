import { readYaml } from "../document/yaml.js";
import type { Phrase } from "../problem/problem.js";
import type { Synonyms } from "../rulebook/given.js";
import { flattenTranslation, translationOf } from "../rulebook/phrases.js";
import type { LanguagePack } from "./language.js";

const parsed = new Map<string, ReadonlyMap<string, string>>();

/** A phrase of a built-in rulebook, from the translation that ships with it. */
export function bundledTranslation(pack: LanguagePack, { book, key }: Phrase): string | undefined {
  const file = pack.rulebooks.get(book);
  if (file === undefined) return undefined;
  const texts =
    parsed.get(file) ?? new Map(flattenTranslation(readYaml(file)).map(([path, { text }]) => [path, text.trim()]));
  parsed.set(file, texts);
  return translationOf(texts, key);
}

export function synonymsIn(packs: readonly LanguagePack[]): Synonyms {
  return (phrase) => packs.flatMap((pack) => bundledTranslation(pack, phrase) ?? []);
}
