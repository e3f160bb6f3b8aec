import { unknownName } from "../problem/names.js";
import { Refusal, refuse } from "../problem/problem.js";
import { type CardFace, cardCalled, faceOf } from "./card-names.js";
import type { Random } from "./random.js";

export interface Card extends CardFace {
  readonly value: number;
}

/** Copies, such as two jokers, are the same card listed twice. */
export interface Deck {
  readonly name: string;
  readonly cards: readonly Card[];
}

/** A deck that cards are leaving. */
export class Pile {
  readonly #deck: Deck;
  readonly #left: Card[];

  constructor(deck: Deck) {
    this.#deck = deck;
    this.#left = deck.cards.slice();
  }

  get left(): readonly Card[] {
    return this.#left;
  }

  /** Takes out the card that a person named. */
  take(name: string): Card {
    const found = this.#find(name);
    const isCopy = (card: Card): boolean => card.name === found.name;
    const index = this.#left.findIndex(isCopy);
    const [card] = index < 0 ? [] : this.#left.splice(index, 1);
    if (card) return card;
    const labels = new Map([[found.name, { book: "", key: "", text: faceOf(found) }]]);
    return refuse(
      "card-already-played",
      { card: found.name, copies: this.#deck.cards.filter(isCopy).length },
      { labels },
    );
  }

  draw(random: Random): Card {
    const [card] = this.#left.length === 0 ? [] : this.#left.splice(random.below(this.#left.length), 1);
    return card ?? refuseEmpty(this.#deck);
  }

  #find(name: string): Card {
    const { cards } = this.#deck;
    const card = cardCalled(cards, name);
    if (card) return card;
    throw new Refusal([unknownName("unknown-card", name, new Set(cards.map(faceOf)))]);
  }
}

export function refuseEmpty(deck: Deck): never {
  return refuse("deck-empty", { deck: deck.name, size: deck.cards.length });
}
