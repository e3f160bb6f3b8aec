import { faceOf } from "../chance/card-names.js";
import type { Card, Deck } from "../chance/deck.js";
import { type Plain, toPlain, type Value, type Values } from "../formula/value.js";
import { foldName } from "../problem/names.js";
import type { Phrase } from "../problem/problem.js";
import { labelOf, titleOf, wordLabel } from "../rulebook/phrases.js";
import { type Field, ROLES, type Rulebook } from "../rulebook/rulebook.js";
import { type Placeholder, splitSentence } from "../rulebook/sentence.js";
import { bundledTranslation } from "./translation.js";
import type { Voice } from "./voice.js";

const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];
const NAME_PLACEHOLDERS = new Set(["attacker", "target", "ally", "self", "source"]);

type PlaceholderValues = Readonly<Record<string, Plain | undefined>>;

/** A rulebook's words in the voice's language, or in the rulebook's own where it has no translation. */
export function phraseText(voice: Voice, phrase: Phrase): string {
  return phrase.translations?.get(voice.language) ?? bundledTranslation(voice.pack, phrase) ?? phrase.text;
}

/** Forms are listed in the order one, few, many, other, leaving out those that the language lacks. */
function pluralForm(locale: string, count: number, forms: readonly string[]): string | undefined {
  const rules = new Intl.PluralRules(locale);
  const used = PLURAL_ORDER.filter((form) => rules.resolvedOptions().pluralCategories.some((each) => each === form));
  return forms[used.indexOf(rules.select(count))] ?? forms.at(-1);
}

/** An empty form takes the space before it away, so `hits {critical | hard |}.` can end in "hits." */
function joinPieces(written: readonly (string | Placeholder)[], filled: readonly string[]): string {
  return filled.reduce((text, piece, at) => (piece === "" && written[at] !== "" ? text.trimEnd() : text + piece), "");
}

/** A sentence with its placeholders filled in, or `undefined` if one of them has no value. */
export function fillSentence(
  voice: Voice,
  phrase: Phrase,
  values: PlaceholderValues,
  print: (value: Plain, formula: string) => string,
): string | undefined {
  const fill = ({ formula, forms }: Placeholder, locale: string): string | undefined => {
    const value = Object.hasOwn(values, formula) ? values[formula] : undefined;
    if (value === undefined) return undefined;
    if (forms.length === 0) return NAME_PLACEHOLDERS.has(formula) ? String(value) : print(value, formula);
    return typeof value === "boolean" ? (forms[value ? 0 : 1] ?? "") : pluralForm(locale, Number(value), forms);
  };
  // A later release's translation may want a value that an old fight didn't record. The rulebook's own text can't.
  for (const sentence of new Set([phraseText(voice, phrase), phrase.text])) {
    const locale = [...(phrase.translations ?? [])].find(
      ([code, text]) => text === sentence && /^[a-z]{2,3}$/.test(code),
    )?.[0];
    const pieces = splitSentence(sentence).map((piece) =>
      typeof piece === "string" ? piece : fill(piece, locale ?? voice.locale),
    );
    if (!pieces.includes(undefined)) return joinPieces(splitSentence(sentence), pieces as string[]);
  }
  return undefined;
}

/** One rulebook in one voice. */
export class Wording {
  readonly voice: Voice;
  readonly rulebook: Rulebook;

  constructor(voice: Voice, rulebook: Rulebook) {
    this.voice = voice;
    this.rulebook = rulebook;
  }

  get title(): string {
    return phraseText(this.voice, titleOf(this.rulebook));
  }

  /** The phrase under a whole key, such as `about` or `stats.hp.note`. */
  phrase(key: string): string | undefined {
    const phrase = this.rulebook.phrases.get(key);
    return phrase && phraseText(this.voice, phrase);
  }

  label(key: string): string {
    return phraseText(this.voice, labelOf(this.rulebook, key));
  }

  word(word: string, fieldKey?: string): string {
    return phraseText(this.voice, wordLabel(this.rulebook, word, fieldKey));
  }

  /** K♥ for `KH`. A card that is a suit of its own, as the joker is, has that suit's label. */
  card(card: Card): string {
    if (card.rank !== undefined) return faceOf(card);
    const isItsSuit = foldName(card.name) === foldName(card.suit) && !this.rulebook.phrases.has(`words.${card.name}`);
    return this.word(isItsSuit ? card.suit : card.name);
  }

  /** The card of this name, in the deck that the roll with this key draws from, or else in any. */
  findCard(name: string, rollKey?: string): Card | undefined {
    const { actions, decks } = this.rulebook;
    const deck = [...actions.values()].flatMap(({ slots }) => slots).find(({ key }) => key === rollKey)?.deck;
    const likely: readonly Deck[] = deck ? [deck] : decks;
    return likely.flatMap(({ cards }) => cards).find((card) => card.name === name);
  }

  /** A value for people to read. With its field, dice, options and named numbers are known for what they are. */
  value(value: Plain, field?: Field): string {
    if (typeof value === "number") {
      const rank = field && this.phrase(`${field.key}.words.${value}`);
      return rank ? `${this.voice.number(value)} (${rank})` : this.voice.number(value);
    }
    if (typeof value === "boolean") return this.voice.text(value ? "yes" : "no");
    const card = field || this.rulebook.phrases.has(`words.${value}`) ? undefined : this.findCard(value);
    if (card) return this.card(card);
    const isDice = field
      ? field.type.kind === "dice" || field.type.kind === "list"
      : /^\d+d[\d%F]/.test(value) && !this.rulebook.phrases.has(`words.${value}`);
    return isDice ? this.voice.dice(value) : this.word(value, field?.key);
  }

  /** A value as a form holds it. A number stays as it was typed, since it may be such as `3+1`. */
  typed(text: string, field: Field): string {
    const isYesNo = field.type.kind === "boolean" && /^(true|false)$/.test(text);
    return field.type.kind === "number" ? text : this.value(isYesNo ? text === "true" : text, field);
  }

  /** A field with its value: "Cover: Half". */
  setting(field: Field, value: Value, id: "line-word" | "line-value" = "line-word"): string {
    return this.voice.text(id, { label: this.label(field.key), value: this.value(toPlain(value), field) });
  }

  /** How the rulings stand that the rulebook marks as `main`: those that nobody should overlook. */
  mainRulings(rulings: Values): string[] {
    return this.rulebook.rulings.flatMap((field) => {
      const value = rulings[field.index];
      return field.isMain && value !== undefined ? [this.setting(field, value)] : [];
    });
  }

  /** The `say` of whatever has this key. */
  sentence(key: string, values: PlaceholderValues): string | undefined {
    const phrase = this.rulebook.phrases.get(`${key}.say`);
    const statIn = (formula: string): Field | undefined =>
      this.rulebook.stats.find(({ name }) => ROLES.some((role) => formula === `${role}.${name}`));
    return phrase && fillSentence(this.voice, phrase, values, (value, formula) => this.value(value, statIn(formula)));
  }
}
