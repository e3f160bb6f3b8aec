import { LIMITS } from "../../problem/limits.js";
import { type Chain, START } from "./chain.js";
import { POUR_COST } from "./flow.js";
import { addTo } from "./verdict.js";

export interface Lengths {
  /** The chance that the duel ends in round 1, 2 and so on. */
  readonly lengths: readonly number[];
  /** It is certain to be over by the last of them. */
  readonly isListWhole: boolean;
}

export const NO_LENGTHS: Lengths = { lengths: [], isListWhole: false };

/** A list of lengths stops where the duels that end later are together less likely than this. */
export const UNLISTED = 1e-9;
/** Too little to be worth following, even from every node in every round. */
const NEGLIGIBLE = 1e-20;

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

/** The chance that the duel ends in each round, as far as the work reaches. `ends` is the chance that it ever does. */
export function lengthsOfChain(chain: Chain, ends: number): Lengths {
  const { firstEdge, targets, beginsRound } = chain;
  let [now, next] = [new Spread(chain.size), new Spread(chain.size)];
  const lengths: number[] = [];
  let [listed, work, lost] = [0, 0, 0];
  const playRound = (): number => {
    let ended = 0;
    // The list grows as it is read: a round's later moves join it.
    for (const node of now.nodes) {
      const amount = now.amounts[node] as number;
      now.amounts[node] = 0;
      if (node >= chain.explored || amount < NEGLIGIBLE) {
        lost += amount;
        continue;
      }
      const [chances, first] = [chain.chances[node] as Float64Array, firstEdge[node] as number];
      for (let result = 0; result < chances.length; result++) {
        const target = targets[first + result] as number;
        const share = amount * (chances[result] as number);
        if (target < START) ended += share;
        else (beginsRound[target] ? next : now).add(target, share);
      }
      work += POUR_COST * (8 + 2 * chances.length);
    }
    now.nodes = [];
    [now, next] = [next, now];
    return ended;
  };
  now.add(START, 1);
  while (ends - listed > UNLISTED && lengths.length < LIMITS.duelRounds && work < LIMITS.duelWork / 2) {
    const ended = playRound();
    if (lost > UNLISTED) break;
    lengths.push(ended);
    listed += ended;
  }
  return { lengths, isListWhole: lost === 0 && now.nodes.length === 0 };
}
