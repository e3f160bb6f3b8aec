import { LIMITS } from "../../problem/limits.js";
import { Fighter, type FighterState, type Progress, TURN_START } from "./fighter.js";
import { IntegerList, TripleIndex } from "./integers.js";
import type { Meter } from "./meter.js";
import type { Pairing } from "./repertoire.js";
import { ENDINGS, endingOf } from "./verdict.js";

/** A duel as a Markov chain. The endings are its first nodes, and every other is a moment at which someone moves. */
export interface Chain {
  readonly size: number;
  /** The nodes from this one on were reached, but the work ran out before they were followed. They have no edges. */
  readonly explored: number;
  /** The edges of a node run from its entry here up to the next node's. */
  readonly firstEdge: Int32Array;
  /** By edge. */
  readonly targets: Int32Array;
  /** By node, then by its edges in order. Nodes that make the same attempt share one list. */
  readonly chances: readonly Float64Array[];
  /** By node: 1 where a round begins. */
  readonly beginsRound: Uint8Array;
}

export const START = ENDINGS.length;

const NO_EDGES = new Float64Array();
const NODE_COST = 40;
const EDGE_COST = 5;
/** The rest of the work is kept for solving. */
const EXPLORING_WORK = 0.6 * LIMITS.duelWork;

/** A node is the first fighter's state, the second's, and a phase: whose turn it is and how far that has got. */
const phaseOf = (isFirst: boolean, progress: Progress): number => 2 * progress + (isFirst ? 0 : 1);
const ROUND_START = phaseOf(true, TURN_START);

class Explorer {
  readonly nodes = new TripleIndex();
  readonly targets = new IntegerList();
  readonly #first: Fighter;
  readonly #second: Fighter;
  readonly #isSimultaneous: boolean;

  constructor({ first, second, isSimultaneous }: Pairing, meter: Meter) {
    this.#first = new Fighter(first, meter);
    this.#second = new Fighter(second, meter);
    this.#isSimultaneous = isSimultaneous;
    for (const ending of ENDINGS) this.nodes.indexOf(ending, 0, -1);
    this.nodes.indexOf(0, 0, ROUND_START);
  }

  /** Adds the node's edges to `targets`, and gives their chances. */
  follow(node: number): Float64Array {
    const phase = this.nodes.part(node, 2);
    const isFirst = phase % 2 === 0;
    const actor = isFirst ? this.#first : this.#second;
    const opponent = isFirst ? this.#second : this.#first;
    const own = actor.states[this.nodes.part(node, isFirst ? 0 : 1)] as FighterState;
    const other = opponent.states[this.nodes.part(node, isFirst ? 1 : 0)] as FighterState;
    const { attempt, progress } = actor.move(own, other, phase >> 1);
    const ownStates = actor.after(own, attempt.own);
    const otherStates = opponent.after(other, attempt.other);
    for (let result = 0; result < ownStates.length; result++) {
      const ownAfter = ownStates[result] as FighterState;
      const otherAfter = otherStates[result] as FighterState;
      const first = isFirst ? ownAfter : otherAfter;
      const second = isFirst ? otherAfter : ownAfter;
      const goesOn = progress !== TURN_START && !otherAfter.isDown && (own.isDown || !ownAfter.isDown);
      this.targets.push(
        goesOn
          ? this.nodes.indexOf(first.id, second.id, phaseOf(isFirst, progress))
          : this.#afterTurn(first, second, isFirst),
      );
    }
    return attempt.chances;
  }

  #afterTurn(first: FighterState, second: FighterState, wasFirst: boolean): number {
    const isOver = (first.isDown || second.isDown) && !(wasFirst && this.#isSimultaneous);
    return isOver
      ? endingOf(first.isDown, second.isDown)
      : this.nodes.indexOf(first.id, second.id, phaseOf(!wasFirst, TURN_START));
  }
}

/** Breadth first, so that what is left out of too large a duel is what takes longest to reach. */
export function exploreChain(pairing: Pairing, meter: Meter): Chain {
  const explorer = new Explorer(pairing, meter);
  const { nodes, targets } = explorer;
  const chances: Float64Array[] = ENDINGS.map(() => NO_EDGES);
  while (chances.length < nodes.size && nodes.size < LIMITS.duelStates && meter.spent < EXPLORING_WORK) {
    const own = explorer.follow(chances.length);
    meter.spend(NODE_COST + EDGE_COST * own.length);
    chances.push(own);
  }
  const firstEdge = new Int32Array(nodes.size + 1);
  const beginsRound = new Uint8Array(nodes.size);
  for (let node = 0; node < nodes.size; node++) {
    firstEdge[node + 1] = (firstEdge[node] as number) + (chances[node] ?? NO_EDGES).length;
    beginsRound[node] = nodes.part(node, 2) === ROUND_START ? 1 : 0;
  }
  return { size: nodes.size, explored: chances.length, firstEdge, targets: targets.view(), chances, beginsRound };
}
