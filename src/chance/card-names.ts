import { foldName } from "../problem/names.js";

/** All that tells a card from the others of its deck. */
export interface CardFace {
  readonly name: string;
  readonly suit: string;
  /** Absent on a card that its deck lists by itself, such as a joker. */
  readonly rank?: string;
}

// What people call cards: English, Polish, French, Finnish, Russian and Portuguese, in that order.
const SUITS = [
  ["♣", "♧ clubs club trefl trefle trèfle trèfles risti ristit трефы треф трефа крести крестей paus"],
  ["♦", "♢ diamonds diamond karo kara carreau carreaux ruutu ruudut бубны бубен бубей буби бубна ouros ouro"],
  ["♥", "♡ hearts heart kier kiery cœur cœurs coeur coeurs hertta hertat червы червей черви черва copas"],
  ["♠", "♤ spades spade pik piki pique piques pata padat пики пик пика espadas"],
] as const;
const JOKERS = "joker dżoker jokeri джокер curinga coringa";
/** Court cards and the ace, where a language has another letter for them. */
const RANKS = [
  ["j", "w v в"],
  ["q", "d д"],
  ["k", "r к"],
  ["a", "т"],
] as const;
const LINKING_WORDS = new Set(["of", "de"]);

/** A phone's keyboard puts a variation selector after a suit symbol, which goes with the accents. */
function fold(text: string): string {
  return foldName(text).normalize("NFD").replace(/\p{M}/gu, "");
}

function meanings(lists: readonly (readonly [string, string])[]): Map<string, string> {
  return new Map(
    lists.flatMap(([meaning, words]) => [meaning, ...words.split(" ")].map((word) => [fold(word), meaning])),
  );
}

const SYMBOLS = meanings(SUITS);
const RANK_LETTERS = meanings(RANKS);
const JOKER_WORDS = meanings([["joker", JOKERS]]);

/** The symbol of a suit that has one. It goes by the suit's name, since the letter C is clubs or copas as a deck likes. */
function suitSymbol(suit: string): string | undefined {
  return SYMBOLS.get(fold(suit));
}

/** `KH` reads as K♥. A card of any other kind of deck keeps its name. */
export function faceOf({ name, rank, suit }: CardFace): string {
  const symbol = rank === undefined ? undefined : suitSymbol(suit);
  return symbol === undefined ? name : rank + symbol;
}

function isRank(text: string, rank: string): boolean {
  return text === fold(rank) || RANK_LETTERS.get(text) === fold(rank);
}

/** Whether a folded text is the card's rank and suit, in either order. */
function spellsOut(text: string, { rank, suit }: CardFace): boolean {
  if (rank === undefined) return false;
  const symbol = suitSymbol(suit);
  const suitWords = [fold(suit), ...[...SYMBOLS].flatMap(([word, meaning]) => (meaning === symbol ? [word] : []))];
  return suitWords.some((word) => {
    if (text.startsWith(word)) return isRank(text.slice(word.length), rank);
    return text.endsWith(word) && isRank(text.slice(0, -word.length).replace(/(?<=.)(of|de)$/, ""), rank);
  });
}

/** In a deck whose suits have other names, a symbol stands for its English initial. */
function withInitials(text: string): string {
  return text.replace(/[♣♧♦♢♥♡♠♤]/gu, (symbol) => "ccddhhss".charAt("♣♧♦♢♥♡♠♤".indexOf(symbol)));
}

/** The card that a person means by `KH`, `K♥`, `K of hearts`, `K de copas` or `curinga`. */
export function cardCalled<T extends CardFace>(cards: readonly T[], name: string): T | undefined {
  const text = fold(name);
  return (
    cards.find((card) => card.name === name) ??
    cards.find((card) => foldName(card.name) === foldName(name)) ??
    cards.find((card) => spellsOut(text, card)) ??
    cards.find((card) => JOKER_WORDS.has(text) && JOKER_WORDS.has(fold(card.name))) ??
    cards.find((card) => suitSymbol(card.suit) === undefined && withInitials(fold(card.name)) === withInitials(text))
  );
}

/** What is typed is split at spaces, so the words of one card are put back together. */
export function joinCardWords(cards: readonly CardFace[], words: readonly string[]): string[] {
  const names: string[] = [];
  for (let at = 0; at < words.length; ) {
    const length = LINKING_WORDS.has(fold(words[at + 1] ?? "")) ? 3 : 2;
    const joined = words.slice(at, at + length).join(" ");
    const isSplit = !cardCalled(cards, words[at] as string) && cardCalled(cards, joined) !== undefined;
    names.push(isSplit ? joined : (words[at] as string));
    at += isSplit ? length : 1;
  }
  return names;
}
