import { foldName, unknownName } from "../problem/names.js";
import { Refusal, refuse } from "../problem/problem.js";
import type { Random } from "./random.js";

export interface Card {
  readonly name: string;
  readonly value: number;
  readonly suit: string;
}

/** Copies, such as two jokers, are the same card listed twice. */
export interface Deck {
  readonly name: string;
  readonly cards: readonly Card[];
}

const SUIT_SYMBOLS = [
  [/[♣♧]/gu, "c"],
  [/[♦♢]/gu, "d"],
  [/[♥♡]/gu, "h"],
  [/[♠♤]/gu, "s"],
] as const;

/** A phone's keyboard puts a variation selector after a suit symbol. */
function foldCardName(name: string): string {
  const bare = foldName(name).replace(/\p{Variation_Selector}/gu, "");
  return SUIT_SYMBOLS.reduce((folded, [symbol, letter]) => folded.replace(symbol, letter), bare);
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
    const { name: found } = this.#find(name);
    const isCopy = (card: Card): boolean => card.name === found;
    const index = this.#left.findIndex(isCopy);
    const [card] = index < 0 ? [] : this.#left.splice(index, 1);
    return card ?? refuse("card-already-played", { card: found, copies: this.#deck.cards.filter(isCopy).length });
  }

  draw(random: Random): Card {
    const [card] = this.#left.length === 0 ? [] : this.#left.splice(random.below(this.#left.length), 1);
    return card ?? refuseEmpty(this.#deck);
  }

  #find(name: string): Card {
    const { cards } = this.#deck;
    const folded = foldCardName(name);
    const card = cards.find((own) => own.name === name) ?? cards.find((own) => foldCardName(own.name) === folded);
    if (card) return card;
    throw new Refusal([unknownName("unknown-card", name, new Set(cards.map((own) => own.name)))]);
  }
}

export function refuseEmpty(deck: Deck): never {
  return refuse("deck-empty", { deck: deck.name, size: deck.cards.length });
}
