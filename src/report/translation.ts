import FORMER_WORDS from "../../rulebooks/former/words.yaml?raw";
import { entriesOf, itemsOf, textIn } from "../document/read.js";
import { readYaml } from "../document/yaml.js";
import type { Phrase } from "../problem/problem.js";
import { builtInPhrase } from "../rulebook/cover.js";
import type { Synonyms } from "../rulebook/given.js";
import { flattenTranslation, translationOf } from "../rulebook/phrases.js";
import type { LanguagePack } from "./language.js";

const parsed = new Map<string, ReadonlyMap<string, string>>();

let former: ReadonlyMap<string, readonly string[]> | undefined;

/** What earlier releases had in the place of a phrase, in any language. */
function formerWordings(id: string, key: string): readonly string[] {
  former ??= new Map(
    entriesOf(readYaml(FORMER_WORDS)).flatMap((book) =>
      entriesOf(book.value).map((path) => [`${book.key.text} ${path.key.text}`, itemsOf(path.value).map(textIn)]),
    ),
  );
  return former.get(`${id} ${key}`) ?? [];
}

/** A word with no label, or a name in an example, is its own key. */
function isUnchanged(id: string, { key, text }: Phrase): boolean {
  return key.endsWith(`.${text}`) || builtInPhrase(id, key)?.text === text || formerWordings(id, key).includes(text);
}

/** The ids and the files of the bundled translations that may serve a phrase, the most particular first. */
function filesFor(pack: LanguagePack, phrase: Phrase): [id: string, file: string][] {
  return [...pack.rulebooks]
    .filter(([id]) => `${phrase.book}-`.startsWith(`${id}-`) && isUnchanged(id, phrase))
    .sort(([a], [b]) => b.length - a.length);
}

function textsIn(file: string): ReadonlyMap<string, string> {
  const texts =
    parsed.get(file) ?? new Map(flattenTranslation(readYaml(file)).map(([path, { text }]) => [path, text.trim()]));
  parsed.set(file, texts);
  return texts;
}

/**
 * A phrase from the translation that ships with a built-in rulebook. It serves house rules too, and copies whose id
 * starts with the original's, but only for the words that their authors have left as they were.
 */
export function bundledTranslation(pack: LanguagePack, phrase: Phrase): string | undefined {
  return filesFor(pack, phrase).flatMap(([, file]) => translationOf(textsIn(file), phrase.key) ?? [])[0];
}

export function synonymsIn(packs: readonly LanguagePack[]): Synonyms {
  return (phrase) => {
    const ids = new Set(packs.flatMap((pack) => filesFor(pack, phrase).map(([id]) => id)));
    const present = packs.flatMap((pack) => bundledTranslation(pack, phrase) ?? []);
    return [...present, ...[...ids].flatMap((id) => formerWordings(id, phrase.key))];
  };
}
