import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyViews, oddsOf, refusalOf } from "../../test/support/chance.js";
import { Budget } from "../problem/budget.js";
import { weighDeal } from "./deal.js";
import type { Card, Deck } from "./deck.js";
import { chanceOf, type Distribution, mapDistribution, mapNumbers, mean } from "./distribution.js";
import { fraction } from "./fraction.js";
import { look, type View } from "./view.js";

const deckOf = (values: number[]): Deck => ({
  name: "deck",
  cards: values.map((value, index) => ({ name: `${index}`, value, suit: "CDHS".charAt(index % 4) })),
});
const POKER = deckOf(Array.from({ length: 52 }, (_, index) => (index >> 2) + 1));
const byValue = (fold: View<Card>["fold"]): View<Card> => ({ fold, score: ({ value }) => value });
const bySuit = (fold: View<Card>["fold"]): View<Card> => ({ fold, score: ({ suit }) => "CDHS".indexOf(suit) });

/** Every order in which `count` cards can come off the deck. */
function orders(cards: readonly Card[], count: number): Card[][] {
  if (count === 0) return [[]];
  return cards.flatMap((card, index) => orders(cards.toSpliced(index, 1), count - 1).map((rest) => [card, ...rest]));
}

describe("weighing a deal", () => {
  it("equals dealing in every order", () => {
    const decks = fc.array(fc.nat(4), { minLength: 3, maxLength: 6 }).map(deckOf);
    const hands = fc.array(fc.record({ count: fc.nat(3), views: anyViews(({ value }: Card) => value) }), {
      maxLength: 3,
    });
    fc.assert(
      fc.property(decks, hands, (deck, dealt) => {
        const count = dealt.reduce((sum, hand) => sum + hand.count, 0);
        fc.pre(count <= deck.cards.length);
        const values = orders(deck.cards, count);
        const all: Distribution<Card[]> = { values, weights: values.map(() => 1n), total: BigInt(values.length) };
        const see = (order: Card[]) =>
          dealt.map((hand) => {
            const held = order.splice(0, hand.count);
            return hand.views.map((view) => look(view, held));
          });
        const expected = oddsOf(mapDistribution(all, see, JSON.stringify), JSON.stringify);
        expect(oddsOf(weighDeal(deck, dealt, new Budget()), JSON.stringify)).toEqual(expected);
      }),
      { numRuns: 400 },
    );
  });

  it("knows the poker hands", () => {
    const hand = weighDeal(POKER, [{ count: 5, views: [byValue("matches"), bySuit("matches")] }], new Budget());
    expect(chanceOf(hand, ([seen]) => seen?.[0] === 4)).toEqual(fraction(624n, 2_598_960n));
    expect(chanceOf(hand, ([seen]) => seen?.[1] === 5)).toEqual(fraction(5_148n, 2_598_960n));
  });

  it("deals four and four and one within the budget", () => {
    const four = { count: 4, views: [byValue("sum")] };
    const deal = weighDeal(POKER, [four, four, { count: 1, views: [bySuit("sum")] }], new Budget());
    expect(mean(mapNumbers(deal, (seen) => seen[1]?.[0] ?? 0))).toEqual(fraction(28n, 1n));
  });

  it("stays exact when there are more than 2⁵³ deals", () => {
    const spades: View<Card> = { fold: "sum", score: ({ suit }) => Number(suit === "S") };
    const hand = { count: 13, views: [spades] };
    const bridge = weighDeal(POKER, [hand, hand], new Budget());
    expect(bridge.total).toBeGreaterThan(2n ** 53n);
    expect(oddsOf(bridge, String)["0,13"]).toBe("1/635013559600");
  });

  it("refuses more cards than the deck holds, and more hands than it can follow", () => {
    const hands = (count: number) => Array(8).fill({ count, views: [byValue("sum")] });
    expect(refusalOf(() => weighDeal(POKER, hands(7), new Budget()))).toBe("deck-empty");
    expect(refusalOf(() => weighDeal(POKER, hands(5), new Budget()))).toBe("too-much-work");
  });
});
