import type { Budget } from "../../problem/budget.js";
import { LIMITS } from "../../problem/limits.js";
import { type Chain, START } from "./chain.js";
import { addTo, BOTH_FALL, ENDINGS, type Lengths, UNLISTED, type Verdict } from "./verdict.js";

/** Too little to be worth following, even from every node in every round. */
const NEGLIGIBLE = 1e-20;
/** A duel that goes on with no more chance than this is over. */
const FINISHED = 1e-14;
const NODE_COST = 12;
const EDGE_COST = 2;

/** Probability at some of a chain's nodes. */
class Spread {
  readonly amounts: Float64Array;
  nodes: number[] = [];

  constructor(size: number) {
    this.amounts = new Float64Array(size);
  }

  add(node: number, amount: number): void {
    if (this.amounts[node] === 0) this.nodes.push(node);
    addTo(this.amounts, node, amount);
  }
}

/** Probability that goes through a chain round by round. It touches only the nodes that are likely enough to matter. */
class March {
  /** By ending. */
  readonly chances = new Float64Array(ENDINGS.length);
  /** The chance that another round begins. */
  going = 1;
  /** What was negligible, or came to an unexplored node. */
  lost = 0;
  work = 0;
  readonly #chain: Chain;
  #now: Spread;
  #next: Spread;

  constructor(chain: Chain) {
    this.#chain = chain;
    this.#now = new Spread(chain.size);
    this.#next = new Spread(chain.size);
    this.#now.add(START, 1);
  }

  /** Gives the chance that the duel ends in this round. */
  playRound(): number {
    const [now, next] = [this.#now, this.#next];
    let ended = 0;
    // The list grows as it is read: a round's later moves join it.
    for (const node of now.nodes) {
      const amount = now.amounts[node] as number;
      now.amounts[node] = 0;
      if (node >= this.#chain.explored || amount < NEGLIGIBLE) this.lost += amount;
      else ended += this.#pour(node, amount);
    }
    now.nodes = [];
    [this.#now, this.#next] = [next, now];
    this.going = next.nodes.reduce((sum, node) => sum + (next.amounts[node] as number), 0);
    return ended;
  }

  #pour(node: number, amount: number): number {
    const { firstEdge, targets, beginsRound } = this.#chain;
    const chances = this.#chain.chances[node] as Float64Array;
    const first = firstEdge[node] as number;
    let ended = 0;
    for (let result = 0; result < chances.length; result++) {
      const target = targets[first + result] as number;
      const share = amount * (chances[result] as number);
      if (target >= START) (beginsRound[target] ? this.#next : this.#now).add(target, share);
      else {
        addTo(this.chances, target, share);
        ended += share;
      }
    }
    this.work += NODE_COST + EDGE_COST * chances.length;
    return ended;
  }
}

/** The chance that the duel ends in each round, as far as the work reaches. */
export function lengthsOfChain(chain: Chain, stalemate: number): Lengths {
  const march = new March(chain);
  const lengths: number[] = [];
  while (march.going - stalemate > UNLISTED && lengths.length < LIMITS.duelRounds && march.work < LIMITS.duelWork / 2) {
    const ended = march.playRound();
    if (march.lost > UNLISTED) break;
    lengths.push(ended);
  }
  return { lengths, isListWhole: march.going + march.lost === 0 };
}

/** Solves a chain that was too large to explore whole. That serves if the duel hardly ever gets as far as the rest. */
export function solvePartOfChain(chain: Chain, budget: Budget): Verdict {
  const march = new March(chain);
  let rounds = 0;
  while (march.going > FINISHED && march.lost <= LIMITS.duelError) {
    const workBefore = march.work;
    rounds += march.going;
    march.playRound();
    budget.spend(march.work - workBefore);
  }
  const { going, lost } = march;
  const chances = [...march.chances];
  // Either fighter may win in the part that is unknown.
  const isPossible = chances.map((chance, ending) => chance > 0 || ending < BOTH_FALL);
  return { chances, isPossible, rounds, errorBound: Math.max(going + lost, Number.MIN_VALUE) };
}
