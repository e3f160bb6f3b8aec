import type { CombatantData } from "../encounter/write-encounter.js";

const LONGEST_ENDING = 3;

interface Card {
  readonly creature: CombatantData;
  /** Both begin with a space, as does each of their words. */
  readonly name: string;
  readonly everything: string;
}

/** Without case, accents and punctuation, which are slow to type on a phone. */
function plainWords(text: string): string {
  const bare = text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replaceAll("ł", "l");
  return ` ${bare.replace(/[^\p{L}\p{N}]+/gu, " ").trim()}`;
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** The lower, the better it fits. `undefined` if it doesn't. */
function rankOf({ name, everything }: Card, phrase: string, words: readonly string[]): number | undefined {
  if (!words.every((word) => everything.includes(word))) return undefined;
  if (name.startsWith(phrase)) return name === phrase ? 0 : 1;
  if (words.every((word) => name.includes(` ${word}`))) return 2;
  return words.every((word) => name.includes(word)) ? 3 : 4;
}

/** Finds creatures by any words of theirs: those whose names begin so first, and those whose notes hold them last. */
export class CreatureSearch {
  readonly #cards: readonly Card[];

  /** `locale` gives the order of the alphabet. */
  constructor(creatures: readonly CombatantData[], locale: string) {
    const { compare } = new Intl.Collator(locale, { numeric: true });
    this.#cards = creatures
      .toSorted((a, b) => compare(a.name, b.name))
      .map((creature) => ({
        creature,
        name: plainWords(creature.name),
        everything: plainWords(textsIn(creature).join(" ")),
      }));
  }

  find(query: string): CombatantData[] {
    const phrase = plainWords(query);
    const words = phrase.trim().split(" ");
    const ranks: CombatantData[][] = [[], [], [], [], []];
    for (const card of this.#cards) ranks[rankOf(card, phrase, words) ?? -1]?.push(card.creature);
    const found = ranks.flat();
    // In most of our languages, a plural is the name with an ending.
    return found.length > 0
      ? found
      : this.#cards
          .filter(
            ({ name }) => name !== " " && phrase.startsWith(name) && phrase.length <= name.length + LONGEST_ENDING,
          )
          .map(({ creature }) => creature);
  }

  /** "8 hob" asks for eight of what "hob" finds, unless a creature's name begins with all of it. */
  findCounted(query: string): { count: number; found: CombatantData[] } {
    const [, count, rest = ""] = /^\s*([1-9]\d*)\s*[x×*]?\s+(.*)$/i.exec(query) ?? [];
    const phrase = plainWords(query);
    return count === undefined || this.#cards.some(({ name }) => rest !== "" && name.startsWith(phrase))
      ? { count: 1, found: this.find(query) }
      : { count: Number(count), found: this.find(rest) };
  }
}
