import type { Budget } from "../../../problem/budget.js";
import { START } from "../chain.js";
import { componentsOf } from "../components.js";
import { FIRST_WINS, SECOND_WINS } from "../verdict.js";
import type { DuelGame } from "./game.js";
import { Knot, TIE } from "./knot.js";

/** How to play a game best, for each of those who decide in it. */
export interface Strategy {
  /** By node: the first duellist's chance to win, less the second's. */
  readonly values: Float64Array;
  /** By node: the edge that a decision takes. */
  readonly taken: Int32Array;
}

/** Sweeps that also improve are a quick guess. They can't be trusted where play may go on for ever. */
const GUESSES = 40;

/** Strategy iteration after Hoffman and Karp, with one more way to improve: one who is losing may stall for ever. */
class Improver {
  readonly knot: Knot;
  readonly #game: DuelGame;
  readonly #budget: Budget;
  /** By node: 1 while it is in the refuge that is being looked for. */
  readonly #isInRefuge: Uint8Array;
  /** By node: the edge that the iteration ended with. */
  readonly #proven: Int32Array;
  #decisions: number[] = [];

  constructor(game: DuelGame, budget: Budget) {
    this.knot = new Knot(game, budget);
    this.#game = game;
    this.#budget = budget;
    this.#isInRefuge = new Uint8Array(game.size);
    this.#proven = new Int32Array(game.size);
  }

  /** Every component that it leads to must have been solved. */
  solve(members: Int32Array): void {
    const { knot } = this;
    knot.tie(members);
    // A node that is alone leads to itself only in a round in which nothing happens, and that is worth 0.
    if (members.length === 1) {
      const node = members[0] as number;
      knot.sweep(true);
      if (this.#game.signs[node] !== 0) knot.taken[node] = this.#firstAsGood(node);
      return;
    }
    this.#decisions = [];
    for (const node of members) if (this.#game.signs[node] !== 0) this.#decisions.push(node);
    for (let left = Math.min(GUESSES, 2 + members.length / 16); left > 0 && !knot.sweep(true); ) left--;
    do {
      do knot.evaluate();
      while (this.#improve(-1) || this.#stall(-1, false));
    } while (this.#improve(1) || this.#stall(1, true));
    this.#settleTies();
  }

  #improve(sign: number): boolean {
    let isChanged = false;
    for (const node of this.#decisions)
      if (this.#game.signs[node] === sign && this.knot.improve(node)) isChanged = true;
    return isChanged;
  }

  #isAsGood(node: number, edge: number): boolean {
    const { knot } = this;
    return knot.worth(node, edge) >= knot.worth(node, knot.taken[node] as number) - TIE;
  }

  #firstAsGood(node: number, among?: Uint8Array): number {
    const { firstEdge, targets } = this.#game;
    for (let edge = firstEdge[node] as number; edge < (firstEdge[node + 1] as number); edge++)
      if (this.#isAsGood(node, edge) && (!among || among[targets[edge] as number])) return edge;
    return -1;
  }

  /**
   * The nodes at which one duellist is losing, but can keep the play among them for ever. With `mayOtherChange`, that
   * holds whichever of its best options the other takes; otherwise, as long as it keeps to those that it takes now.
   */
  #withRefuge<T>(sign: number, mayOtherChange: boolean, use: (refuge: readonly number[]) => T): T {
    const { firstEdge, targets, signs } = this.#game;
    const { members, values, taken } = this.knot;
    const isIn = this.#isInRefuge;
    const holds = (node: number): boolean => {
      if (signs[node] === sign) return this.#firstAsGood(node, isIn) >= 0;
      if (signs[node] !== 0 && !mayOtherChange) return isIn[targets[taken[node] as number] as number] === 1;
      for (let edge = firstEdge[node] as number; edge < (firstEdge[node + 1] as number); edge++)
        if (!isIn[targets[edge] as number] && (signs[node] === 0 || this.#isAsGood(node, edge))) return false;
      return true;
    };
    let refuge: number[] = [];
    for (const node of members) if (sign * (values[node] as number) < -TIE) refuge.push(node);
    for (const node of refuge) isIn[node] = 1;
    for (let before = Infinity; refuge.length < before; ) {
      before = refuge.length;
      this.#budget.spend(2 * before);
      refuge = refuge.filter((node) => {
        isIn[node] = Number(holds(node));
        return isIn[node];
      });
    }
    const result = use(refuge);
    for (const node of refuge) isIn[node] = 0;
    return result;
  }

  /** Says whether it found anywhere to stall. */
  #stall(sign: number, mayOtherChange: boolean): boolean {
    return this.#withRefuge(sign, mayOtherChange, (refuge) => {
      const own = refuge.filter((node) => this.#game.signs[node] === sign);
      return this.#take(own, (node) => this.#firstAsGood(node, this.#isInRefuge));
    });
  }

  /** Takes the first of equally good options, except where that would let a loser off: a win can't be put off for ever. */
  #settleTies(): void {
    for (const node of this.#decisions) this.#proven[node] = this.knot.taken[node] as number;
    if (!this.#take(this.#decisions, (node) => this.#firstAsGood(node))) return;
    for (const loser of [1, -1]) {
      const restore = (refuge: readonly number[]): boolean =>
        this.#take(
          refuge.filter((node) => this.#game.signs[node] === -loser),
          (node) => this.#proven[node] as number,
        );
      while (this.#withRefuge(loser, false, restore));
    }
  }

  /** Says whether any of them changed. */
  #take(nodes: readonly number[], edgeAt: (node: number) => number): boolean {
    const { taken } = this.knot;
    let isChanged = false;
    for (const node of nodes) {
      const edge = edgeAt(node);
      isChanged ||= edge !== taken[node];
      taken[node] = edge;
    }
    return isChanged;
  }
}

/** Solves a game one component at a time, from its endings back to its start. */
export function strategyOf(game: DuelGame, budget: Budget): Strategy {
  const { nodes, starts } = componentsOf(game, START);
  const improver = new Improver(game, budget);
  const { values, taken } = improver.knot;
  values[FIRST_WINS] = 1;
  values[SECOND_WINS] = -1;
  for (let end = 1; end < starts.length; end++) {
    const members = nodes.subarray(starts[end - 1], starts[end]);
    if ((members[0] as number) >= START) improver.solve(members);
  }
  return { values, taken };
}
