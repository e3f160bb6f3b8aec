import type { Card, Deck } from "../chance/deck.js";
import { entriesOf, type Keyed, readFlag, readKeys, required, textIn } from "../document/read.js";
import { isBlank, type Pair, type Scalar, scalar, type Tree } from "../document/tree.js";
import { asBoolean, asNumber } from "../formula/coerce.js";
import { compile } from "../formula/compile.js";
import type { Scope } from "../formula/context.js";
import { type Variable, variableOf } from "../formula/expression.js";
import { LIMITS } from "../problem/limits.js";
import { inContext, refuse } from "../problem/problem.js";
import type { ProblemList } from "../problem/problem-list.js";
import { syntaxOf } from "./cases.js";
import { KEYS } from "./keys.js";
import type { FromHand } from "./parts/action.js";
import type { Hands } from "./parts/fight.js";
import { readFormula, scopeOutsideActions } from "./scope.js";
import { checkRange, readAtLeast, readWholeNumber } from "./values.js";
import type { Workshop } from "./workshop.js";

function checkSize(size: number, at: Tree): void {
  if (size < 1 || size > LIMITS.cardsInDeck) refuse("deck-size", { limit: LIMITS.cardsInDeck }, { place: at.place });
}

function singleCards({ key, value }: Pair, problems: ProblemList): Card[] {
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

export function readHands(workshop: Workshop, deck: Deck, tree: Tree): Hands {
  const keys = readKeys(tree, KEYS.hands, workshop.problems);
  const size = readWholeNumber(required(keys.size, "size", tree));
  inContext({ place: keys.size?.place }, () => checkRange(size, { from: 1, to: deck.cards.length }));
  const when = keys.when && readFormula(keys.when, scopeOutsideActions(workshop, "rulings"), asBoolean);
  return { deck, size, isShared: readFlag(keys.shared), when };
}

export function readFromHand(
  workshop: Workshop,
  deck: Deck | undefined,
  tree: Tree,
  scope: Scope,
): FromHand | undefined {
  if (tree.kind === "scalar" && !isBlank(tree) && !readFlag(tree)) return undefined;
  if (!deck) return refuse("hand-without-cards", {}, { place: tree.place });
  const keys = readKeys(tree.kind === "scalar" ? undefined : tree, KEYS.fromHand, workshop.problems);
  const variable: Variable = { value: 0 };
  const syntax = syntaxOf(keys.best ?? scalar("card.value"));
  const card = new Map([["card", variableOf({ kind: "card", deck }, variable)]]);
  const score = asNumber(compile(syntax, scope, card), syntax);
  return { most: keys.most ? readAtLeast(keys.most, 1) : 1, best: { variable, score } };
}
