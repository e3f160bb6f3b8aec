import { LIMITS } from "../../problem/limits.js";
import { Fighter, type FighterState, TURN_START } from "./fighter.js";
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
const EDGE_COST = 7;
/** The rest of the work is kept for solving. */
const EXPLORING_WORK = 0.55 * LIMITS.duelWork;

// A node is the first fighter's state, the second's, and a phase. A phase is a turn's progress over these two flags.
const SECONDS_TURN = 1;
/** The turn began with its taker already felled, in a simultaneous round. Being down doesn't stop such a turn. */
const DYING = 2;
const FLAG_BITS = 2;
const ROUND_START = 0;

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
    const isFirst = (phase & SECONDS_TURN) === 0;
    const actor = isFirst ? this.#first : this.#second;
    const opponent = isFirst ? this.#second : this.#first;
    const own = actor.states[this.nodes.part(node, isFirst ? 0 : 1)] as FighterState;
    const other = opponent.states[this.nodes.part(node, isFirst ? 1 : 0)] as FighterState;
    const { attempt, progress } = actor.move(own, other, phase >> FLAG_BITS);
    const nextPhase = (progress << FLAG_BITS) | (phase & (SECONDS_TURN | DYING));
    const ownStates = actor.after(own, attempt.own);
    const otherStates = opponent.after(other, attempt.other);
    for (let result = 0; result < ownStates.length; result++) {
      const ownAfter = ownStates[result] as FighterState;
      const otherAfter = otherStates[result] as FighterState;
      const first = isFirst ? ownAfter : otherAfter;
      const second = isFirst ? otherAfter : ownAfter;
      const goesOn = progress !== TURN_START && !otherAfter.isDown && (!ownAfter.isDown || (phase & DYING) !== 0);
      this.targets.push(
        goesOn ? this.nodes.indexOf(first.id, second.id, nextPhase) : this.#afterTurn(first, second, isFirst),
      );
    }
    return attempt.chances;
  }

  #afterTurn(first: FighterState, second: FighterState, wasFirst: boolean): number {
    const isOver = first.isDown || (second.isDown && !(wasFirst && this.#isSimultaneous));
    if (isOver) return endingOf(first.isDown, second.isDown);
    return this.nodes.indexOf(first.id, second.id, wasFirst ? SECONDS_TURN | (second.isDown ? DYING : 0) : ROUND_START);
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
