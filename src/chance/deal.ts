import type { Budget } from "../problem/budget.js";
import { Automaton, type Node } from "./automaton.js";
import { LOOKUP_COST, STATE_COST } from "./cost.js";
import { countWays, type Moves } from "./deal-table.js";
import { type Card, type Deck, refuseEmpty } from "./deck.js";
import type { Distribution } from "./distribution.js";
import { emptySummary, forgetting, mergeSummaries, type Summary, seenIn, summaryKey, summaryOf } from "./summary.js";
import type { View } from "./view.js";

interface Hand {
  readonly count: number;
  readonly views: readonly View<Card>[];
}

/** A hand while it is dealt. */
interface Holding {
  readonly size: number;
  readonly summary: Summary;
}

/**
 * The joint odds of what each view sees in each hand, when all the hands are dealt from one deck.
 *
 * It goes through the deck once, giving each card to one of the hands or to none, and counts the ways to reach each
 * combination of holdings in a table with one axis for each hand.
 */
export function weighDeal(
  deck: Deck,
  hands: readonly Hand[],
  budget: Budget,
): Distribution<readonly (readonly number[])[]> {
  const total = countDeals(deck, hands);
  const cards = matchesTogether(deck.cards, hands);
  const plans = hands.map((hand) => planHand(hand, cards, budget));
  const steps = cards.map((_, card) => plans.flatMap(({ moves }) => moves[card] ?? []));

  const table = countWays(steps, total, budget);

  let cells = [{ cell: 0, seen: [] as (readonly number[])[] }];
  for (const { full, holdings } of plans) {
    budget.spend(cells.length * full.length * STATE_COST);
    cells = cells.flatMap(({ cell, seen }) =>
      full.map((end) => ({ cell: cell * holdings + end.index, seen: [...seen, end.seen] })),
    );
  }
  const reached = cells.filter(({ cell }) => table.isReached(cell));
  return { values: reached.map(({ seen }) => seen), weights: reached.map(({ cell }) => table.ways(cell)), total };
}

function countDeals(deck: Deck, hands: readonly Hand[]): bigint {
  let left = deck.cards.length;
  let deals = 1n;
  for (const { count } of hands) {
    if (count > left) refuseEmpty(deck);
    for (let dealt = 1; dealt <= count; dealt++) deals = (deals * BigInt(left--)) / BigInt(dealt);
  }
  return deals;
}

/** With equal scores side by side, a hand can forget each group of matches as soon as it is past. */
function matchesTogether(cards: readonly Card[], hands: readonly Hand[]): readonly Card[] {
  const views = hands.flatMap((hand) => hand.views);
  const view = views.find(({ fold }) => fold === "matches") ?? views[0];
  return view ? cards.toSorted((a, b) => view.score(a) - view.score(b)) : cards;
}

interface DealOutline {
  /** For each card. */
  readonly moves: readonly Moves[];
  /** How many holdings there are after the last card, and which of them are full hands. */
  readonly holdings: number;
  readonly full: readonly { readonly index: number; readonly seen: readonly number[] }[];
}

function planHand({ count, views }: Hand, cards: readonly Card[], budget: Budget): DealOutline {
  const singles = cards.map((card) => summaryOf(views, card));
  // Cards that this hand can't tell apart are the same input.
  const keys = singles.map(summaryKey);
  const inputs = keys.map((key) => keys.indexOf(key));
  const forget = forgetting(views, cards);
  // Input 2n takes card n. Input 2n + 1 forgets what no card after it can match.
  const automaton = new Automaton<Holding>(
    ({ size, summary }, input) => {
      const card = input >> 1;
      if (input % 2 === 0) return { size: size + 1, summary: mergeSummaries(views, summary, singles[card] ?? []) };
      return { size, summary: forget?.(summary, size === count ? cards.length : card) ?? summary };
    },
    ({ size, summary }) => `${size}|${summaryKey(summary)}`,
    budget,
  );

  let holdings = [automaton.nodeOf({ size: 0, summary: emptySummary(views) })];
  const moves = inputs.map((input, card): Moves => {
    budget.spend(holdings.length * 2 * LOOKUP_COST);
    const places = new Map<Node<Holding>, number>();
    const placeOf = (reached: Node<Holding>): number => {
      const node = forget ? automaton.move(reached, 2 * card + 1) : reached;
      if (!places.has(node)) places.set(node, places.size);
      return places.get(node) ?? 0;
    };
    const passed = holdings.map(placeOf);
    const taken = holdings.map((node) => (node.state.size < count ? placeOf(automaton.move(node, 2 * input)) : -1));
    holdings = [...places.keys()];
    return { passed, taken, holdings: holdings.length };
  });
  const full = holdings.flatMap(({ state }, index) =>
    state.size === count ? [{ index, seen: seenIn(state.summary) }] : [],
  );
  return { moves, holdings: holdings.length, full };
}
