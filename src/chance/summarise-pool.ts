import type { Budget } from "../problem/budget.js";
import { Automaton, type Node } from "./automaton.js";
import { LOOKUP_COST, productCost, STATE_COST, wordsOf } from "./cost.js";
import type { Pool } from "./dice.js";
import { type Distribution, mapDistribution } from "./distribution.js";
import type { Polynomial } from "./polynomial.js";
import { emptySummary, forgetting, mergeSummaries, type Summary, summaryKey, summaryOf } from "./summary.js";
import { holding, keptRanks } from "./tally.js";
import type { ExplodedDie, Throw } from "./throws.js";
import type { View } from "./view.js";

/** Following a move, and adding a weight to where it leads. */
const MOVE_COST = 2 * LOOKUP_COST;

type Views = readonly View<number>[];
type Weights<State> = Map<Node<State>, bigint>;

/**
 * The general way to weigh a pool: any views, with any modifiers. `alone` says that the summaries will be merged with
 * no others, so they needn't remember scores for dice outside the pool to match.
 */
export function summarisePool(
  pool: Pool,
  chain: ExplodedDie,
  views: Views,
  alone: boolean,
  budget: Budget,
): Distribution<Summary> {
  return chain.length === 1 ? faceByFace(pool, chain[0], views, alone, budget) : dieByDie(pool, chain, views, budget);
}

function addWeight<State>(weights: Weights<State>, node: Node<State>, weight: bigint): void {
  weights.set(node, (weights.get(node) ?? 0n) + weight);
}

function toDistribution<State>(weights: Weights<State>, total: bigint): Distribution<State> {
  return { values: [...weights.keys()].map(({ state }) => state), weights: [...weights.values()], total };
}

/** For a fixed number of like dice: decides how many show each face, from the lowest up, so that their ranks are known. */
function faceByFace(pool: Pool, die: Throw, views: Views, alone: boolean, budget: Budget): Distribution<Summary> {
  const { count } = pool;
  const { values, weights } = die.stops;
  const { from, to } = keptRanks(pool, count);
  const words = Math.ceil((count * Math.log2(Number(die.total) + 1)) / 64);
  const cost = MOVE_COST + 2 * productCost(words, words / 2);
  budget.spend(values.length * (count + 1) * STATE_COST);
  const forget = alone ? forgetting(views, values) : undefined;

  // Input 2n adds a die that shows face n. Input 2n + 1 forgets what no higher face can match.
  const automaton = new Automaton<Summary>(
    (summary, input) => {
      const face = input >> 1;
      if (input % 2 === 1) return forget?.(summary, face) ?? summary;
      return mergeSummaries(views, summary, summaryOf(views, values[face] ?? 0));
    },
    summaryKey,
    budget,
  );
  // The summaries so far, by the number of dice that have been given a face.
  let layers: Weights<Summary>[] = [new Map([[automaton.nodeOf(emptySummary(views)), 1n]])];
  weights.forEach((faceWeight, face) => {
    const next = Array.from({ length: count + 1 }, (): Weights<Summary> => new Map());
    const isLast = face === weights.length - 1;
    layers.forEach((layer, placed) => {
      if (layer.size === 0) return;
      budget.spend((layer.size + 1) * (count - placed + 1) * cost);
      const ways = waysToShow(count - placed, faceWeight);
      for (const [start, weight] of layer) {
        let node = start;
        for (let rank = placed; rank <= count; rank++) {
          const target = next[rank];
          if (target && (!isLast || rank === count)) {
            addWeight(target, forget ? automaton.move(node, 2 * face + 1) : node, weight * (ways[rank - placed] ?? 0n));
          }
          if (rank >= from && rank < to) node = automaton.move(node, 2 * face);
        }
      }
    });
    layers = next;
  });
  return toDistribution(layers[count] ?? new Map(), die.total ** BigInt(count));
}

/** For each number of the `dice`, the weight of just that many showing a face. */
function waysToShow(dice: number, faceWeight: bigint): bigint[] {
  const ways = [1n];
  for (let showing = 1; showing <= dice; showing++) {
    ways.push(((ways[showing - 1] ?? 0n) * faceWeight * BigInt(dice - showing + 1)) / BigInt(showing));
  }
  return ways;
}

/** The dice so far: those whose fate is still open, ascending, and a summary of those that are sure to count. */
interface Sorting {
  readonly held: readonly number[];
  readonly summary: Summary;
}

/** Takes dice one at a time, and holds only those at the ends of the pool that keep or drop must see. */
function sorter(
  pool: Pool,
  views: Views,
): { take: (sorting: Sorting, value: number) => Sorting; finish: (sorting: Sorting) => Summary } {
  const { room, released } = holding(pool);
  const withDie = (summary: Summary, value: number): Summary => mergeSummaries(views, summary, summaryOf(views, value));
  return {
    take: ({ held, summary }, value) => {
      const sorted = [...held, value].sort((a, b) => a - b);
      if (sorted.length <= room) return { held: sorted, summary };
      const settled = sorted.splice(released, 1);
      return { held: sorted, summary: pool.keep ? summary : settled.reduce(withDie, summary) };
    },
    finish: ({ held, summary }) => {
      const { from, to } = keptRanks(pool, held.length);
      return held.slice(from, to).reduce(withDie, summary);
    },
  };
}

/** For dice that explode into further dice, whose number isn't known beforehand. */
function dieByDie(pool: Pool, chain: ExplodedDie, views: Views, budget: Budget): Distribution<Summary> {
  const values = [...new Set(chain.flatMap(({ stops, continues }) => [...stops.values, ...continues.values]))];
  const inputs = new Map(values.map((value, index) => [value, index]));
  const { take, finish } = sorter(pool, views);
  const automaton = new Automaton<Sorting>(
    (sorting, input) => take(sorting, values[input] ?? 0),
    ({ held, summary }) => `${held}|${summaryKey(summary)}`,
    budget,
  );
  let total = 1n;
  const advance = (from: Weights<Sorting>, by: Polynomial, into: Weights<Sorting>): Weights<Sorting> => {
    budget.spend(from.size * by.values.length * (MOVE_COST + productCost(wordsOf(total), 1)));
    by.values.forEach((value, index) => {
      const input = inputs.get(value) ?? 0;
      const factor = by.weights[index] ?? 0n;
      for (const [node, weight] of from) addWeight(into, automaton.move(node, input), weight * factor);
    });
    return into;
  };

  let settled: Weights<Sorting> = new Map([[automaton.nodeOf({ held: [], summary: emptySummary(views) }), 1n]]);
  for (let die = 0; die < pool.count; die++) {
    let exploding = settled;
    settled = new Map();
    for (const next of chain) {
      total *= next.total;
      budget.spend(settled.size * (MOVE_COST + productCost(wordsOf(total), 1)));
      for (const [node, weight] of settled) settled.set(node, weight * next.total);
      advance(exploding, next.stops, settled);
      exploding = advance(exploding, next.continues, new Map());
    }
  }
  return mapDistribution(toDistribution(settled, total), finish, summaryKey);
}
