// Cards that last from one attempt to the next. What is in no hand and not discarded is the deck, in no order.

import { faceOf } from "../chance/card-names.js";
import { type Card, Pile, refuseEmpty } from "../chance/deck.js";
import type { Random } from "../chance/random.js";
import type { Values } from "../formula/value.js";
import { refuse } from "../problem/problem.js";
import type { Hands } from "../rulebook/parts/fight.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import { frameOf } from "../rulebook/scope.js";

export interface DeckPiles {
  /** The names of the cards, by whoever holds them. */
  readonly hands: Readonly<Record<string, readonly string[]>>;
  readonly discards: readonly string[];
}

/** By the deck's name. Only decks that are held in hands have piles. */
export type Piles = Readonly<Record<string, DeckPiles>>;

const NO_PILES: DeckPiles = { hands: {}, discards: [] };

/** The decks that are held in hands under some rulings. */
export function handsInUse({ hands }: Rulebook, rulings: Values): Hands[] {
  return hands.filter(({ when }) => when?.expression.run(frameOf(undefined, rulings)) ?? true);
}

export function ownEntry<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** One deck's piles while cards move between them. */
export class Dealer {
  readonly #rules: Hands;
  readonly #hands: Map<string, Card[]>;
  #discards: Card[];
  #stock: Pile;
  /** Played or drawn, and not yet discarded. */
  #onTable: Card[] = [];

  /** Refuses piles that hold a card more often than the deck does. */
  constructor(rules: Hands, { hands, discards }: DeckPiles = NO_PILES) {
    const stock = new Pile(rules.deck);
    const taken = (names: readonly string[]): Card[] => names.map((name) => stock.take(name));
    this.#rules = rules;
    this.#stock = stock;
    this.#hands = new Map(Object.entries(hands).map(([holder, names]) => [holder, taken(names)]));
    this.#discards = taken(discards);
  }

  get piles(): DeckPiles {
    const names = (cards: readonly Card[]): string[] => cards.map(({ name }) => name);
    const hands = [...this.#hands].map(([holder, cards]) => [holder, names(cards)]);
    return { hands: Object.fromEntries(hands), discards: names(this.#discards) };
  }

  /** What can come off the deck. An empty deck is replaced by the discards. */
  get left(): readonly Card[] {
    if (this.#stock.left.length === 0) this.#reshuffle();
    return this.#stock.left;
  }

  hand(holder: string): readonly Card[] {
    return this.#hands.get(holder) ?? [];
  }

  /** Takes the card that a person named off the deck. */
  take(name: string): Card {
    const card = new Pile(this.#rules.deck).take(name);
    if (!this.left.includes(card)) refuse("card-not-in-deck", { card: faceOf(card) });
    return this.#shown(this.#stock.take(card.name));
  }

  draw(random: Random): Card {
    return this.left.length > 0 ? this.#shown(this.#stock.draw(random)) : refuseEmpty(this.#rules.deck);
  }

  play(holder: string, name: string, who: string): Card {
    const card = new Pile(this.#rules.deck).take(name);
    const hand = this.hand(holder);
    if (!hand.includes(card)) refuse("card-not-in-hand", { card: faceOf(card), who });
    this.#hands.set(holder, hand.toSpliced(hand.indexOf(card), 1));
    return this.#shown(card);
  }

  /** Discards what was played, then fills these hands as far as the cards go. */
  refill(holders: Iterable<string>, random: Random): void {
    this.#discards.push(...this.#onTable.splice(0));
    for (const holder of holders) {
      const hand = [...this.hand(holder)];
      // A reshuffle on the way must see the cards that have just been drawn.
      this.#hands.set(holder, hand);
      while (hand.length < this.#rules.size && this.left.length > 0) hand.push(this.#stock.draw(random));
    }
  }

  /** Discards the hands of all others. */
  keepOnly(holders: ReadonlySet<string>): void {
    for (const [holder, cards] of this.#hands) {
      if (holders.has(holder)) continue;
      this.#discards.push(...cards);
      this.#hands.delete(holder);
    }
  }

  #shown(card: Card): Card {
    this.#onTable.push(card);
    return card;
  }

  #reshuffle(): void {
    this.#stock = new Pile(this.#rules.deck);
    this.#discards = [];
    for (const { name } of [...this.#onTable, ...[...this.#hands.values()].flat()]) this.#stock.take(name);
  }
}

/** The piles with their holders under other names. The hand of one who has none is discarded. The shared hand has no name. */
export function withHolders(piles: Piles, names: ReadonlyMap<string, string>): Piles {
  const renamed = Object.entries(piles).map(([deck, { hands, discards }]) => {
    const held = Object.entries(hands).map(([holder, cards]) => [holder && names.get(holder), cards] as const);
    const dropped = held.flatMap(([holder, cards]) => (holder === undefined ? cards : []));
    return [
      deck,
      {
        hands: Object.fromEntries(held.filter(([holder]) => holder !== undefined)),
        discards: [...discards, ...dropped],
      },
    ];
  });
  return Object.fromEntries(renamed);
}
