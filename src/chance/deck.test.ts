import { describe, expect, it } from "vitest";
import { refusalOf } from "../../test/support/chance.js";
import { type Deck, Pile } from "./deck.js";
import { Random } from "./random.js";

const joker = { name: "Joker", value: 15, suit: "none" };
const DECK: Deck = {
  name: "small",
  cards: [{ name: "10H", value: 10, suit: "H" }, { name: "QS", value: 12, suit: "S" }, joker, joker],
};

describe("a pile of cards", () => {
  it.each(["10H", "10h", " 10 H", "10♥", "10♡", "10♥\uFE0F"])("takes %j", (name) => {
    const pile = new Pile(DECK);
    expect(pile.take(name).name).toBe("10H");
    expect(pile.left.map((card) => card.name)).toEqual(["QS", "Joker", "Joker"]);
  });

  it("gives a card as often as the deck holds it", () => {
    const pile = new Pile(DECK);
    expect([pile.take("joker"), pile.take("joker")]).toEqual([joker, joker]);
    expect(() => pile.take("joker")).toThrow('card-already-played {"card":"Joker","copies":2}');
  });

  it("suggests the card that was meant", () => {
    const problems = [expect.objectContaining({ code: "unknown-card", suggestion: "Joker" })];
    expect(() => new Pile(DECK).take("jokr")).toThrow(expect.objectContaining({ problems }));
  });

  it("draws each remaining card once, and leaves the deck whole", () => {
    const pile = new Pile(DECK);
    const random = Random.fromSeed("cards");
    pile.take("QS");
    expect([1, 2, 3].map(() => pile.draw(random).name).sort()).toEqual(["10H", "Joker", "Joker"]);
    expect(refusalOf(() => pile.draw(random))).toBe("deck-empty");
    expect(DECK.cards).toHaveLength(4);
  });
});
