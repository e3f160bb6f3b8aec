import type { Card, Deck } from "../chance/deck.js";
import { entriesOf, type Keyed, readKeys, textIn } from "../document/read.js";
import type { Entry, Scalar, Tree } from "../document/tree.js";
import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import type { ProblemList } from "../problem/problem-list.js";
import { KEYS } from "./keys.js";
import { readWholeNumber } from "./values.js";

function checkSize(size: number, at: Tree): void {
  if (size < 1 || size > LIMITS.cardsInDeck) refuse("deck-size", { limit: LIMITS.cardsInDeck }, { place: at.place });
}

function singleCards({ key, value }: Entry, problems: ProblemList): Card[] {
  const keys = value.kind === "mapping" ? readKeys(value, KEYS.card, problems) : { value };
  const copies = keys.copies ? readWholeNumber(keys.copies) : 1;
  checkSize(copies, value);
  const suit = keys.suit ? textIn(keys.suit) : "none";
  return new Array<Card>(copies).fill({ name: key.text, value: keys.value ? readWholeNumber(keys.value) : 0, suit });
}

/** Every rank in every suit, then the cards that are listed one by one. */
export function readDeck(name: Scalar, keys: Keyed<"ranks" | "suits" | "cards">, problems: ProblemList): Deck {
  const suits = keys.suits
    ? entriesOf(keys.suits).map(({ key, value }) => [key.text, textIn(value)] as const)
    : [["", "none"] as const];
  checkSize(1 + suits.length * entriesOf(keys.ranks).length, name);
  const cards = suits.flatMap(([letter, suit]) =>
    entriesOf(keys.ranks).map(
      ({ key, value }): Card => ({ name: key.text + letter, value: readWholeNumber(value), suit, rank: key.text }),
    ),
  );
  for (const entry of entriesOf(keys.cards)) checkSize(cards.push(...singleCards(entry, problems)), name);
  checkSize(cards.length, name);
  const byName = new Map(cards.map((card) => [card.name.toUpperCase(), card]));
  const twin = cards.find((card) => byName.get(card.name.toUpperCase()) !== card);
  return twin ? refuse("repeated-key", { name: twin.name }, { place: name.place }) : { name: name.text, cards };
}
