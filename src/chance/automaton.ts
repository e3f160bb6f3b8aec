import type { Budget } from "../problem/budget.js";
import { STATE_COST } from "./cost.js";

/** A state that exists once, so that it can be a Map's key, with the moves from it that have been worked out. */
export interface Node<State> {
  readonly state: State;
  readonly moves: (Node<State> | undefined)[];
}

/** Builds states as they are reached, and works each move out only once. */
export class Automaton<State> {
  readonly #nodes = new Map<string, Node<State>>();
  readonly #step: (state: State, input: number) => State;
  readonly #key: (state: State) => string;
  readonly #budget: Budget;

  /** An input is a small whole number, such as the index of a face. */
  constructor(step: (state: State, input: number) => State, key: (state: State) => string, budget: Budget) {
    this.#step = step;
    this.#key = key;
    this.#budget = budget;
  }

  nodeOf(state: State): Node<State> {
    const key = this.#key(state);
    this.#budget.spend(STATE_COST + 10 * key.length);
    let node = this.#nodes.get(key);
    if (!node) {
      this.#budget.spend(STATE_COST);
      node = { state, moves: [] };
      this.#nodes.set(key, node);
    }
    return node;
  }

  move(from: Node<State>, input: number): Node<State> {
    from.moves[input] ??= this.nodeOf(this.#step(from.state, input));
    return from.moves[input];
  }
}
