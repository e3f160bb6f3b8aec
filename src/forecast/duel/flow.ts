import type { Budget } from "../../problem/budget.js";
import { type Chain, START } from "./chain.js";
import { componentsOf } from "./components.js";
import { Elimination, PRODUCT_COST } from "./eliminate.js";
import { addTo, ENDINGS, STALEMATE, type Verdict } from "./verdict.js";

/** The largest component that elimination takes on. Its matrix has 72 MB. */
const MOST_ELIMINATED = 3000;
/** A component has drained when no more than this share of what flowed into it is left. */
const DRAINED = 1e-15;
/** The very smallest floats round back to themselves, and would never drain. */
const VANISHED = 1e-200;
const POUR_COST = 0.5;

/** Probability that flows through a chain from its start to its endings. */
class Flow {
  /** By node: what has arrived and not yet moved on. */
  readonly waiting: Float64Array;
  readonly isPossible = ENDINGS.map(() => false);
  rounds = 0;
  /** What was left in components that had all but drained. */
  dropped = 0;
  readonly #chain: Chain;
  readonly #budget: Budget;
  readonly #elimination = new Elimination();
  /** By node: its position in the component at hand, or −1. */
  readonly #positions: Int32Array;
  readonly #visits: Float64Array | undefined;

  constructor(chain: Chain, budget: Budget, visits?: Float64Array) {
    this.#visits = visits;
    this.#chain = chain;
    this.#budget = budget;
    this.#positions = new Int32Array(chain.size).fill(-1);
    this.waiting = new Float64Array(chain.size);
    this.waiting[START] = 1;
  }

  /** Moves on all that waits in a component. Every component that leads to it must have been passed. */
  pass(members: Int32Array): void {
    const head = members[0] as number;
    if (head < START) this.isPossible[head] = true;
    else if (members.length === 1 && !this.#leadsToItself(head)) this.#pour(head, this.waiting[head] as number);
    else this.#passCycles(members.sort());
  }

  #leadsToItself(node: number): boolean {
    const { firstEdge, targets } = this.#chain;
    const end = firstEdge[node + 1] as number;
    for (let edge = firstEdge[node] as number; edge < end; edge++) if (targets[edge] === node) return true;
    return false;
  }

  #passCycles(members: Int32Array): void {
    const { firstEdge, targets } = this.#chain;
    for (let position = 0; position < members.length; position++)
      this.#positions[members[position] as number] = position;
    let [edges, hasWayOut] = [0, false];
    for (const node of members) {
      const end = firstEdge[node + 1] as number;
      edges += end - (firstEdge[node] as number);
      for (let edge = firstEdge[node] as number; edge < end && !hasWayOut; edge++) {
        hasWayOut = this.#positions[targets[edge] as number] === -1;
      }
    }
    if (!hasWayOut) {
      this.isPossible[STALEMATE] = true;
      addTo(this.waiting, STALEMATE, this.#waitingIn(members));
    } else if (!this.#drain(members, POUR_COST * (edges + 4 * members.length))) this.#eliminate(members);
    for (const node of members) this.#positions[node] = -1;
  }

  /** Gauss–Seidel sweeps. They are given up, with `false`, once elimination looks cheaper than going on. */
  #drain(members: Int32Array, sweepCost: number): boolean {
    const size = members.length;
    const allowance = size > MOST_ELIMINATED ? Infinity : PRODUCT_COST * size ** 2 * Math.min(size / 3, 20);
    let left = this.#waitingIn(members);
    const enough = Math.max(left * DRAINED, VANISHED);
    for (let spent = sweepCost; left > enough; spent += sweepCost) {
      if (spent > allowance) return false;
      this.#budget.spend(sweepCost);
      for (let position = 0; position < size; position++) {
        const node = members[position] as number;
        const amount = this.waiting[node] as number;
        this.waiting[node] = 0;
        this.#pour(node, amount);
      }
      left = this.#waitingIn(members);
    }
    this.dropped += left;
    return true;
  }

  #eliminate(members: Int32Array): void {
    const { firstEdge, targets, chances } = this.#chain;
    const system = this.#elimination;
    const outside = members.length;
    system.begin(members.length);
    for (let position = 0; position < members.length; position++) {
      const node = members[position] as number;
      const own = chances[node] as Float64Array;
      for (let result = 0; result < own.length; result++) {
        const to = this.#positions[targets[(firstEdge[node] as number) + result] as number] as number;
        system.connect(position, to < 0 ? outside : to, own[result] as number);
      }
      system.connect(outside, position, this.waiting[node] as number);
    }
    system.solve(this.#budget);
    for (let position = 0; position < members.length; position++) {
      this.#pour(members[position] as number, system.visits(position));
    }
  }

  #pour(node: number, amount: number): void {
    if (amount === 0) return;
    const { firstEdge, targets, beginsRound } = this.#chain;
    const chances = this.#chain.chances[node] as Float64Array;
    const first = firstEdge[node] as number;
    for (let result = 0; result < chances.length; result++) {
      addTo(this.waiting, targets[first + result] as number, amount * (chances[result] as number));
    }
    if (this.#visits) addTo(this.#visits, node, amount);
    if (beginsRound[node]) this.rounds += amount;
  }

  #waitingIn(members: Int32Array): number {
    let sum = 0;
    for (let position = 0; position < members.length; position++)
      sum += this.waiting[members[position] as number] as number;
    return sum;
  }
}

/**
 * Solves a wholly explored chain one component at a time. A component with no way out is a stalemate. `visits` gets the
 * mean number of visits to each node outside those.
 */
export function solveChain(chain: Chain, budget: Budget, visits?: Float64Array): Verdict {
  const { nodes, starts } = componentsOf(chain, START);
  const flow = new Flow(chain, budget, visits);
  for (let end = starts.length - 1; end > 0; end--) flow.pass(nodes.subarray(starts[end - 1], starts[end]));
  const { waiting, isPossible, rounds, dropped } = flow;
  return { chances: [...waiting.subarray(0, START)], isPossible, rounds, errorBound: dropped };
}
