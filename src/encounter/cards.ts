// Hands and discards as an encounter file holds them.

import { entriesOf, itemsOf, readKeys, readOneOf, textIn } from "../document/read.js";
import type { Pair, Tree } from "../document/tree.js";
import { inContext } from "../problem/problem.js";
import { ProblemList } from "../problem/problem-list.js";
import { Dealer, type DeckPiles, type Piles } from "../resolve/piles.js";
import type { Hands, Rulebook } from "../rulebook/rulebook.js";
import { SHARED_HAND } from "./encounter.js";
import { readName } from "./names.js";

export type CardsData = Record<string, { hands?: Record<string, string[]>; shared?: string[]; discards?: string[] }>;

function readDeckPiles(hands: Hands, tree: Tree): DeckPiles {
  const problems = new ProblemList();
  const keys = readKeys(tree, ["hands", "shared", "discards"], problems);
  problems.throwIfAny();
  const cardsIn = (list: Tree | undefined): string[] => itemsOf(list).map(textIn);
  const held = entriesOf(keys.hands).map(({ key, value }) => [readName(key), cardsIn(value)]);
  const written = Object.fromEntries(keys.shared ? [...held, [SHARED_HAND, cardsIn(keys.shared)]] : held);
  return inContext(
    { place: tree.place },
    () => new Dealer(hands, { hands: written, discards: cardsIn(keys.discards) }).piles,
  );
}

export function readPiles({ hands }: Rulebook, tree: Tree): Piles {
  const decks = new Map(hands.map((each) => [each.deck.name, each]));
  const read = ({ key, value }: Pair): [string, DeckPiles] => [
    key.text,
    readDeckPiles(decks.get(readOneOf(key, [...decks.keys()])) as Hands, value),
  ];
  return Object.fromEntries(entriesOf(tree).map(read));
}

export function cardsData(piles: Piles): CardsData {
  const written = Object.entries(piles).map(
    ([
      deck,
      {
        hands: { [SHARED_HAND]: shared, ...hands },
        discards,
      },
    ]) => [deck, { hands, ...(shared && { shared }), discards }],
  );
  return Object.fromEntries(written);
}
