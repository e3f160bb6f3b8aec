import type { Budget } from "../problem/budget.js";
import { Automaton, type Node } from "./automaton.js";
import { LOOKUP_COST, productCost, STATE_COST, wordsOf } from "./cost.js";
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

/** What one card can do to one hand: for each holding before it, the index of the holding after it. */
interface Moves {
  readonly passed: readonly number[];
  /** −1 where the hand is full. */
  readonly taken: readonly number[];
  /** How many holdings there are afterwards. */
  readonly holdings: number;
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

  // A count that leads to a whole deal is at most the total, so floats are exact wherever they hold the total.
  const fitsFloats = total <= Number.MAX_SAFE_INTEGER;
  const cellCost = fitsFloats ? (hands.length + 1) / 3 : (hands.length + 1) * productCost(wordsOf(total), 0);
  for (const step of steps) budget.spend(cellsAfter(step) * cellCost);
  budget.spend(cellsAfter(steps.at(-1) ?? []) * LOOKUP_COST);
  const table = fitsFloats ? new FloatTable() : new BigTable();
  for (const step of steps) dealCard(table, step);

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

interface Plan {
  /** For each card. */
  readonly moves: readonly Moves[];
  /** How many holdings there are after the last card, and which of them are full hands. */
  readonly holdings: number;
  readonly full: readonly { readonly index: number; readonly seen: readonly number[] }[];
}

function planHand({ count, views }: Hand, cards: readonly Card[], budget: Budget): Plan {
  const singles = cards.map((card) => summaryOf(views, card));
  // Cards that this hand can't tell apart are the same input.
  const kinds = new Map<string, number>();
  const inputs = singles.map(summaryKey).map((key, card) => kinds.get(key) ?? (kinds.set(key, card) && card));
  const forget = forgetting(views, cards);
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

function cellsAfter(step: readonly Moves[]): number {
  return step.reduce((cells, { holdings }) => cells * holdings, 1);
}

/** The ways to reach each cell, before a card and after it. */
interface Table {
  isReached(cell: number): boolean;
  ways(cell: number): bigint;
  open(cells: number): void;
  carry(from: number, to: number): void;
  close(): void;
}

class FloatTable implements Table {
  #before = Float64Array.of(1);
  #after = this.#before;

  isReached(cell: number): boolean {
    return this.#before[cell] !== 0;
  }
  ways(cell: number): bigint {
    return BigInt(this.#before[cell] ?? 0);
  }
  open(cells: number): void {
    this.#after = new Float64Array(cells);
  }
  carry(from: number, to: number): void {
    this.#after[to] = (this.#after[to] ?? 0) + (this.#before[from] ?? 0);
  }
  close(): void {
    this.#before = this.#after;
  }
}

class BigTable implements Table {
  #before = [1n];
  #after = this.#before;

  isReached(cell: number): boolean {
    return this.#before[cell] !== 0n;
  }
  ways(cell: number): bigint {
    return this.#before[cell] ?? 0n;
  }
  open(cells: number): void {
    this.#after = new Array<bigint>(cells).fill(0n);
  }
  carry(from: number, to: number): void {
    this.#after[to] = (this.#after[to] ?? 0n) + (this.#before[from] ?? 0n);
  }
  close(): void {
    this.#before = this.#after;
  }
}

function dealCard(table: Table, step: readonly Moves[]): void {
  const strides = step.map((_, hand) => cellsAfter(step.slice(hand + 1)));
  // For each hand along the way that has room, how far its taking the card moves a cell.
  const jumps = new Int32Array(step.length);
  const visit = (hand: number, before: number, after: number, takers: number): void => {
    const { passed, taken } = step[hand] ?? { passed: [0], taken: [-1] };
    const stride = strides[hand] ?? 1;
    const isLast = hand >= step.length - 1;
    for (let holding = 0; holding < passed.length; holding++) {
      const from = before * passed.length + holding;
      if (isLast && !table.isReached(from)) continue;
      const ifPassed = passed[holding] ?? 0;
      const ifTaken = taken[holding] ?? -1;
      const to = after + ifPassed * stride;
      let open = takers;
      if (ifTaken >= 0) jumps[open++] = (ifTaken - ifPassed) * stride;
      if (isLast) {
        table.carry(from, to);
        for (let taker = 0; taker < open; taker++) table.carry(from, to + (jumps[taker] ?? 0));
      } else visit(hand + 1, from, to, open);
    }
  };
  table.open(cellsAfter(step));
  visit(0, 0, 0, 0);
  table.close();
}
