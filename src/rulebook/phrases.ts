import { asScalar, entriesOf, type Keyed } from "../document/read.js";
import { isBlank, type Scalar, type Tree } from "../document/tree.js";
import { unknownName } from "../problem/names.js";
import { type Labels, type Phrase, type Problem, refuse } from "../problem/problem.js";
import type { Merged } from "./extend.js";
import type { Field, Named, Rulebook } from "./rulebook.js";

/** A translation mirrors the rulebook's paths, nested or joined with dots. This gives its texts by path. */
export function flattenTranslation(tree: Tree, prefix = ""): [string, Scalar][] {
  return entriesOf(tree).flatMap(({ key, value }): [string, Scalar][] => {
    if (value.kind === "mapping") return flattenTranslation(value, `${prefix}${key.text}.`);
    return isBlank(value) ? [] : [[prefix + key.text, asScalar(value)]];
  });
}

/** In a translation, `stats.hp: …` is short for `stats.hp.label: …`. */
export function translationOf<T>(texts: ReadonlyMap<string, T>, key: string): T | undefined {
  return texts.get(key) ?? texts.get(key.replace(/\.label$/, ""));
}

/** `hitBonus` and `hit-bonus` read as "Hit bonus", and `7-9` as itself. Two letters, such as `hp` or `ac`, are initials. */
function labelFromName(name: string): string {
  if (/^[a-z]{2}$/.test(name)) return name.toUpperCase();
  const words = name
    .replace(/(\p{Ll})(\p{Lu})(?!\p{Lu})/gu, (_, a, b) => `${a} ${b.toLowerCase()}`)
    .replace(/_|-(?=\p{L})|(?<=\p{L})-(?=\d)/gu, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** `pt-BR` and `PT` are both `pt`. */
export function languageOf(tag: string): string {
  return tag
    .trim()
    .toLowerCase()
    .replace(/[-_.@].*/, "");
}

/** Gathers the words of a rulebook as it is read. */
export class PhraseBook {
  readonly phrases = new Map<string, Phrase>();
  readonly #merged: Merged;
  readonly #language: string;
  readonly #translations: (readonly [string, Map<string, Scalar>])[];
  readonly #used = new Set<Scalar>();

  constructor(merged: Merged, language: string, translations: Tree | undefined) {
    this.#merged = merged;
    this.#language = language;
    this.#translations = entriesOf(translations).map(({ key, value }) => [
      languageOf(key.text),
      new Map(flattenTranslation(value)),
    ]);
  }

  /** Adds a text, or a mapping of languages to texts. Gives every wording of it. */
  add(key: string, tree: Tree): Scalar[] {
    const wordings = new Map(
      tree.kind === "mapping"
        ? tree.entries.map((entry) => [languageOf(entry.key.text), asScalar(entry.value)])
        : [[this.#language, asScalar(tree)]],
    );
    const own =
      wordings.get(this.#language) ?? [...wordings.values()][0] ?? refuse("expected-text", {}, { place: tree.place });
    const book = this.#merged.inherited.get(own);
    for (const [language, texts] of this.#translations) {
      const text = translationOf(texts, key);
      if (!text) continue;
      this.#used.add(text);
      // A text that a house rule has replaced leaves its old translations behind.
      if (book !== undefined || !this.#merged.inherited.has(text)) wordings.set(language, text);
    }
    const translations = new Map([...wordings].map(([language, { text }]) => [language, text.trim()]));
    this.phrases.set(key, { book: book ?? this.#merged.book, key, text: own.text.trim(), translations });
    return [...wordings.values()];
  }

  /** Adds the label, note and assumption of a named thing. Without a label, its name serves. */
  describe(section: string, name: Scalar, keys: Keyed<"label" | "note" | "assumed">): Named {
    const key = section ? `${section}.${name.text}` : name.text;
    this.add(`${key}.label`, keys.label ?? { ...name, text: labelFromName(name.text) });
    if (keys.note) this.add(`${key}.note`, keys.note);
    if (keys.assumed) this.add(`${key}.assumed`, keys.assumed);
    return { name: name.text, key, label: this.phrases.get(`${key}.label`) as Phrase };
  }

  addAll(section: string, tree: Tree | undefined): void {
    for (const { key, value } of entriesOf(tree)) this.add(`${section}.${key.text}`, value);
  }

  /** Call it last. An option may be translated without having a label; any other stray path is a warning. */
  finish(): Problem[] {
    const strays = this.#translations.flatMap(([, texts]) => [...texts]).filter(([, text]) => !this.#used.has(text));
    return strays.flatMap(([key, text]) => {
      const word = /(?:^|\.)words\.(.+)$/.exec(key)?.[1];
      if (word !== undefined) this.add(key, { ...text, text: word });
      if (word !== undefined || this.#merged.inherited.has(text)) return [];
      return [unknownName("unused-translation", key, this.phrases.keys(), { place: text.place })];
    });
  }
}

function plainPhrase(rulebook: Rulebook, key: string, text: string): Phrase {
  return { book: rulebook.id, key, text };
}

/** The label of whatever has this key. */
export function labelOf(rulebook: Rulebook, key: string): Phrase {
  return rulebook.phrases.get(`${key}.label`) ?? plainPhrase(rulebook, key, key.slice(key.lastIndexOf(".") + 1));
}

/** The label of an option, a table's heading or a suit. A field may have its own for a word. */
export function wordLabel(rulebook: Rulebook, word: string, fieldKey?: string): Phrase {
  const { phrases } = rulebook;
  return (
    phrases.get(`${fieldKey}.words.${word}`) ??
    phrases.get(`words.${word}`) ??
    plainPhrase(rulebook, `words.${word}`, word)
  );
}

/** A field's options, or those of its numbers that have names, as a skill of 3 is a professional's. */
export function wordsOf({ phrases }: Rulebook, { key, type }: Field): string[] {
  if (type.kind === "word") return [...type.words];
  const prefix = `${key}.words.`;
  return [...phrases.keys()].flatMap((each) => (each.startsWith(prefix) ? [each.slice(prefix.length)] : []));
}

/** For a problem that mentions these things by name. */
export function labelsOf(things: Iterable<Named>): Labels {
  return new Map([...things].map(({ name, label }) => [name, label]));
}

/** For a problem with a field's value: the labels of the field and of its options. */
export function fieldLabels(rulebook: Rulebook, { name, key, label, type }: Field): Labels {
  const words = type.kind === "word" ? [...type.words] : [];
  return new Map([...words.map((word) => [word, wordLabel(rulebook, word, key)] as const), [name, label]]);
}

export function titleOf(rulebook: Rulebook): Phrase {
  return rulebook.phrases.get("title") ?? plainPhrase(rulebook, "title", rulebook.id);
}

/** The name of something that a rulebook has without declaring it, and so has no words for. */
export function impliedName(name: string): Named {
  return { name, key: name, label: { book: "", key: name, text: name } };
}
