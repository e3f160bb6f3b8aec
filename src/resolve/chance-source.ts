import { joinCardWords } from "../chance/card-names.js";
import { type Card, type Deck, Pile } from "../chance/deck.js";
import type { Dice, Pool } from "../chance/dice.js";
import type { Random } from "../chance/random.js";
import { nextDie, type Rolled, randomFaces, rollDice, rollTyped } from "../chance/roll.js";
import { plainSigns } from "../document/literals.js";
import { unknownName } from "../problem/names.js";
import { inContext, Refusal, refuse, unlessRefused } from "../problem/problem.js";
import { labelsOf } from "../rulebook/phrases.js";
import type { Action, Slot } from "../rulebook/rulebook.js";

/** For each named roll, the faces of its dice or the names of its cards. */
export type TypedRolls = ReadonlyMap<string, readonly (number | string)[]>;

export type Origin = "typed" | "rolled";

export interface Chance {
  /** Makes the rolls that weren't given. Without it, play stops at the first of them. */
  readonly random?: Random;
  readonly typed?: TypedRolls;
  /** The rolls of an earlier try at the same action. Each is used again if it still fits. */
  readonly kept?: ReadonlyMap<string, { readonly items: readonly (number | string)[]; readonly origin: Origin }>;
}

/** The one die or card that a person must throw or draw next. */
export type Wanted = {
  readonly roll: Slot;
  /** What has been typed for this roll so far. */
  readonly given: readonly (number | string)[];
} & (
  | { readonly kind: "die"; readonly dice: Dice; readonly die: Pool }
  | { readonly kind: "card"; readonly count: number; readonly left: readonly Card[] }
);

/** Stops a play that has no generator at the first roll that wasn't typed whole. */
class Waiting {
  readonly wanted: Wanted;

  constructor(wanted: Wanted) {
    this.wanted = wanted;
  }
}

/** Tries some play that has no generator. Gives the die or card to ask for next, or `undefined` if it needed no more. */
export function wantedBy(tryPlay: () => unknown): Wanted | undefined {
  try {
    tryPlay();
    return undefined;
  } catch (stop) {
    if (stop instanceof Waiting) return stop.wanted;
    throw stop;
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

/** Where the dice and cards of one action come from: a person, an earlier try, or the generator. */
export class ChanceSource {
  readonly #chance: Chance;
  readonly #piles = new Map<Deck, Pile>();
  readonly #hands = new Map<Slot, { cards: Card[]; origin: Origin }>();

  /** Cards that were given leave the deck before any is drawn. */
  constructor(action: Action, chance: Chance) {
    this.#chance = chance;
    if (!chance.typed && !chance.kept) return;
    const rolls = new Map(action.slots.filter(({ kind }) => kind === "roll").map((roll) => [roll.name, roll]));
    for (const [name, items] of chance.typed ?? []) {
      const roll = rolls.get(name);
      if (!roll)
        throw new Refusal([unknownName("unknown-roll", name, rolls.keys(), { labels: labelsOf(rolls.values()) })]);
      inContext({ within: name, labels: labelsOf([roll]) }, () => this.#setAside(roll, items, "typed"));
    }
    for (const [name, { items, origin }] of chance.kept ?? []) {
      const roll = rolls.get(name);
      if (roll && !this.#hands.has(roll)) unlessRefused(() => this.#setAside(roll, items, origin));
    }
  }

  dice(roll: Slot, dice: Dice): { rolled: Rolled; origin: Origin } {
    const { random, typed, kept } = this.#chance;
    const given = typed?.get(roll.name);
    const earlier = given ? undefined : kept?.get(roll.name);
    const again = earlier && unlessRefused(() => rollTyped(dice, earlier.items.map(faceOf)));
    if (again) return { rolled: again, origin: earlier.origin };
    if (random && !given) return { rolled: rollDice(dice, randomFaces(random)), origin: "rolled" };
    return inContext({ within: roll.name, labels: labelsOf([roll]) }, () => {
      const faces = (given ?? []).map(faceOf);
      const die = random ? undefined : nextDie(dice, faces);
      if (die) throw new Waiting({ kind: "die", roll, given: faces, dice, die });
      return { rolled: rollTyped(dice, faces), origin: "typed" };
    });
  }

  cards(roll: Slot, deck: Deck, count: number): { cards: readonly Card[]; origin: Origin } {
    const { random, typed } = this.#chance;
    const pile = this.#pileOf(deck);
    const { cards, origin } = this.#hands.get(roll) ?? { cards: [], origin: random ? "rolled" : "typed" };
    const isTyped = typed?.has(roll.name) ?? false;
    if (isTyped && (cards.length > count || (random && cards.length < count))) {
      refuse("card-count", { given: cards.length, needed: count }, { within: [roll.name], labels: labelsOf([roll]) });
    }
    // A kept hand that the generator fills up is no longer one that was typed.
    const isFilledUp = cards.length < count;
    while (cards.length < count) {
      if (!random)
        throw new Waiting({ kind: "card", roll, given: cards.map(({ name }) => name), count, left: pile.left });
      cards.push(pile.draw(random));
    }
    return { cards: cards.slice(0, count), origin: isFilledUp ? "rolled" : origin };
  }

  #setAside(roll: Slot, items: readonly (number | string)[], origin: Origin): void {
    if (!roll.deck) return;
    const pile = this.#pileOf(roll.deck);
    const cards = joinCardWords(roll.deck.cards, items.map(String)).map((name) => pile.take(name));
    this.#hands.set(roll, { cards, origin });
  }

  #pileOf(deck: Deck): Pile {
    const pile = this.#piles.get(deck) ?? new Pile(deck);
    this.#piles.set(deck, pile);
    return pile;
  }
}
