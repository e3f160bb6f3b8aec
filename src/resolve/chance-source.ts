import { joinCardWords } from "../chance/card-names.js";
import { type Card, type Deck, Pile } from "../chance/deck.js";
import type { Dice, Pool } from "../chance/dice.js";
import { compare, type Num, printNumber } from "../chance/number.js";
import { canExplode } from "../chance/pool.js";
import { printDice } from "../chance/print-dice.js";
import type { Random } from "../chance/random.js";
import { nextDie, type Rolled, randomFaces, rollDice, rollTyped } from "../chance/roll.js";
import { weighDice } from "../chance/weigh-dice.js";
import { parseNumber, plainSigns } from "../document/literals.js";
import type { Frame } from "../formula/frame.js";
import { Budget } from "../problem/budget.js";
import { unknownName } from "../problem/names.js";
import { type Details, inContext, Refusal, refuse, unlessRefused } from "../problem/problem.js";
import { labelsOf } from "../rulebook/phrases.js";
import type { Action, Answer, Slot } from "../rulebook/rulebook.js";
import type { Answers } from "./choices.js";
import type { Dealer } from "./piles.js";

/** The faces of a roll's dice, its total written as `=11`, or the names of its cards. */
export type Items = readonly (number | string)[];

/** By the name of the roll. */
export type TypedRolls = ReadonlyMap<string, Items>;

export type Origin = "typed" | "rolled";

/** The rolls of an earlier try at the same attempt. */
export type KeptRolls = ReadonlyMap<string, { readonly items: Items; readonly origin: Origin }>;

/** A deck that is held in hands, and by role, whose hand each in the attempt plays from. */
export interface Holding {
  readonly dealer: Dealer;
  readonly holders: readonly (string | undefined)[];
}

/** Where all that is open in one attempt comes from: its dice, its cards and the answers to its choices. */
export interface Chance {
  /** Makes the rolls that weren't given. Without it, play stops at the first of them. */
  readonly random?: Random;
  readonly typed?: TypedRolls;
  /** Each is used again if it still fits. */
  readonly kept?: KeptRolls;
  readonly answers?: Answers;
  /** Whether play stops for a person where this roll, hand or choice wasn't given. */
  readonly asks?: (slot: Slot, kind: Wanted["kind"]) => boolean;
  readonly holdings?: ReadonlyMap<Deck, Holding>;
}

/** What a person must throw, draw, pick or answer next. */
export type Wanted = {
  readonly slot: Slot;
  /** What has been typed for this roll so far. */
  readonly given: Items;
} & (
  | { readonly kind: "die"; readonly dice: Dice; readonly die: Pool; readonly takesTotal: boolean }
  | { readonly kind: "card"; readonly count: number; readonly left: readonly Card[] }
  | { readonly kind: "hand"; readonly most: number; readonly hand: readonly Card[]; readonly usual: Items }
  | { readonly kind: "choice"; readonly options: readonly Answer[]; readonly usual: Answer }
);

/** Stops a play at the first thing that a person must give. It is no `Error`, which would cost a stack trace. */
export class Waiting {
  readonly wanted: Wanted;

  constructor(wanted: Wanted) {
    this.wanted = wanted;
  }
}

/** Fudge dice are marked with signs. */
const FUDGE_FACES = new Map([
  ["+", 1],
  ["-", -1],
]);

function faceOf(item: number | string): number {
  if (typeof item === "number") return item;
  const text = plainSigns(item);
  return /^[+-]?\d+$/.test(text) ? Number(text) : (FUDGE_FACES.get(text) ?? refuse("not-a-face", { value: item }));
}

/** Enough to list the totals of any dice that a person would add up. */
const TOTAL_WORK = 2_000_000;

/** Refuses a total that real dice can't have shown. */
export function possibleTotal(dice: Dice, total: Num): Num {
  const totals = unlessRefused(() => weighDice(dice, new Budget(TOTAL_WORK)).values);
  const isBeyond = canExplode(dice) && compare(total, totals?.at(-1) ?? 0) > 0;
  const isPossible = isBeyond || (totals?.some((each) => compare(each, total) === 0) ?? true);
  return isPossible ? total : refuse("impossible-total", { total: printNumber(total), dice: printDice(dice) });
}

function rolledTotal(roll: Slot, dice: Dice, [first, second]: Items): Rolled | undefined {
  if (typeof first !== "string" || !first.startsWith("=")) return undefined;
  if (roll.looks.length > 0) refuse("total-not-enough");
  const total = second === undefined ? parseNumber(first.slice(1)) : undefined;
  if (total === undefined) return refuse("not-a-face", { value: String(second ?? first) });
  return { total: possibleTotal(dice, total), dice: [], kept: [] };
}

function cardNames({ deck }: Slot, items: Items): string[] {
  return joinCardWords(deck?.cards ?? [], items.map(String));
}

function about(roll: Slot): { within: string } & Pick<Details, "labels"> {
  return { within: roll.name, labels: labelsOf([roll]) };
}

type Cards = { cards: Card[]; origin: Origin };

/** Where the dice and cards of one attempt come from: a person, an earlier try, or the generator. */
export class ChanceSource {
  readonly #chance: Chance;
  readonly #piles = new Map<Deck, Pile>();
  /** The cards that no roll has shown yet. */
  readonly #unseen = new Map<Deck, Pile>();
  readonly #setAside = new Map<Slot, Cards>();

  /** Cards that were given leave the deck before any is drawn. Two of them clash only if both rolls are made. */
  constructor(action: Action, chance: Chance) {
    this.#chance = chance;
    if (!chance.typed && !chance.kept) return;
    const rolls = new Map(action.slots.filter(({ kind }) => kind === "roll").map((roll) => [roll.name, roll]));
    for (const [name, items] of chance.typed ?? []) {
      const roll = rolls.get(name);
      if (!roll)
        throw new Refusal([unknownName("unknown-roll", name, rolls.keys(), { labels: labelsOf(rolls.values()) })]);
      inContext(about(roll), () => this.#reserve(roll, items, "typed", true));
    }
    for (const [name, { items, origin }] of chance.kept ?? []) {
      const roll = rolls.get(name);
      if (roll && !this.#setAside.has(roll)) unlessRefused(() => this.#reserve(roll, items, origin));
    }
  }

  dice(roll: Slot, dice: Dice): { rolled: Rolled; origin: Origin } {
    const { typed, kept } = this.#chance;
    const random = this.#randomFor(roll, "die");
    const given = typed?.get(roll.name);
    const earlier = given ? undefined : kept?.get(roll.name);
    const read = (items: Items): Rolled => rolledTotal(roll, dice, items) ?? rollTyped(dice, items.map(faceOf));
    const again = earlier && unlessRefused(() => read(earlier.items));
    if (again) return { rolled: again, origin: earlier.origin };
    if (random && !given) return { rolled: rollDice(dice, randomFaces(random)), origin: "rolled" };
    return inContext(about(roll), () => {
      const items = given ?? [];
      const die = random || rolledTotal(roll, dice, items) ? undefined : nextDie(dice, items.map(faceOf));
      const takesTotal = items.length === 0 && roll.looks.length === 0;
      if (die) throw new Waiting({ kind: "die", slot: roll, given: items.map(faceOf), dice, die, takesTotal });
      return { rolled: read(items), origin: "typed" };
    });
  }

  /** Cards off the deck. */
  cards(roll: Slot, deck: Deck, count: number): Cards {
    const { typed, holdings } = this.#chance;
    const random = this.#randomFor(roll, "card");
    const dealer = holdings?.get(deck)?.dealer;
    const pile = dealer ?? pileIn(this.#piles, deck);
    const { cards, origin } = (dealer ? this.#given(roll, (name) => dealer.take(name)) : this.#setAside.get(roll)) ?? {
      cards: [],
      origin: random ? "rolled" : "typed",
    };
    const isTyped = typed?.has(roll.name) ?? false;
    const unseen = pileIn(this.#unseen, deck);
    if (isTyped && !dealer) inContext(about(roll), () => cards.map(({ name }) => unseen.take(name)));
    if (isTyped && (cards.length > count || (random && cards.length < count))) {
      refuse("card-count", { given: cards.length, needed: count }, { ...about(roll), within: [roll.name] });
    }
    // A kept hand that the generator fills up is no longer one that was typed.
    const isFilledUp = cards.length < count;
    while (cards.length < count) {
      const given = cards.map(({ name }) => name);
      if (!random) throw new Waiting({ kind: "card", slot: roll, given, count, left: pile.left });
      cards.push(pile.draw(random));
    }
    return { cards: cards.slice(0, count), origin: isFilledUp ? "rolled" : origin };
  }

  /** Cards from a hand, or `undefined` if this roll isn't played from one. */
  picked(roll: Slot, frame: Frame): Cards | undefined {
    const { fromHand, deck, by } = roll;
    const holding = deck && this.#chance.holdings?.get(deck);
    const holder = holding?.holders[by];
    if (!fromHand || !holding || holder === undefined) return undefined;
    const { most, best } = fromHand;
    const play = (name: string): Card => holding.dealer.play(holder, name, frame.sheets[by]?.name ?? "");
    const given = this.#given(roll, play);
    if (given && given.cards.length > most)
      refuse("too-many-cards", { limit: most }, { ...about(roll), within: [roll.name] });
    if (given) return given;
    const hand = holding.dealer.hand(holder);
    const scoreOf = (card: Card): Num => {
      best.variable.value = card;
      return best.score.run(frame) as Num;
    };
    const ranked = hand.toSorted((a, b) => compare(scoreOf(b), scoreOf(a)));
    const usual = ranked.slice(0, Math.min(1, most)).map(({ name }) => name);
    if (this.#chance.asks?.(roll, "hand"))
      throw new Waiting({ kind: "hand", slot: roll, given: [], most, hand, usual });
    return { cards: usual.map(play), origin: "rolled" };
  }

  /** From piles that last, a card is taken only when its roll is made. */
  #given(roll: Slot, take: (card: string) => Card): Cards | undefined {
    const { name } = roll;
    const taken = (items: Items, origin: Origin): Cards => ({ cards: cardNames(roll, items).map(take), origin });
    const [typed, kept] = [this.#chance.typed?.get(name), this.#chance.kept?.get(name)];
    if (typed) return inContext(about(roll), () => taken(typed, "typed"));
    return kept && unlessRefused(() => taken(kept.items, kept.origin));
  }

  #randomFor(roll: Slot, kind: "die" | "card"): Random | undefined {
    return this.#chance.asks?.(roll, kind) ? undefined : this.#chance.random;
  }

  #reserve(roll: Slot, items: Items, origin: Origin, mayClash = false): void {
    const { deck } = roll;
    if (!deck || this.#chance.holdings?.has(deck)) return;
    const [own, pile] = [new Pile(deck), pileIn(this.#piles, deck)];
    const cards = cardNames(roll, items).map((name) => own.take(name));
    for (const card of cards) if (!mayClash || pile.left.includes(card)) pile.take(card.name);
    this.#setAside.set(roll, { cards, origin });
  }
}

function pileIn(piles: Map<Deck, Pile>, deck: Deck): Pile {
  const pile = piles.get(deck) ?? new Pile(deck);
  piles.set(deck, pile);
  return pile;
}
