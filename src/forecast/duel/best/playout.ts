import type { Budget } from "../../../problem/budget.js";
import { type Chain, START } from "../chain.js";
import { solveChain } from "../flow.js";
import { IntegerList } from "../integers.js";
import { ENDINGS, type Verdict } from "../verdict.js";
import type { DuelGame } from "./game.js";

/** How a game goes once every decision in it has been settled. */
export interface Playout {
  readonly chain: Chain;
  readonly verdict: Verdict;
  /** By node of the chain: the node of the game that it is, and the mean number of visits to it. */
  readonly nodes: Int32Array;
  readonly visits: Float64Array;
}

const EDGE_COST = 2;

/** `edgeAt` gives the edge that a decision takes. */
export function playOut(game: DuelGame, edgeAt: (node: number) => number, budget: Budget, from = START): Playout {
  const [nodes, targets, firstEdge] = [new IntegerList(), new IntegerList(), new IntegerList()];
  const numbers = new Int32Array(game.size).fill(-1);
  const numberOf = (node: number): number => {
    if ((numbers[node] as number) < 0) {
      numbers[node] = nodes.length;
      nodes.push(node);
    }
    return numbers[node] as number;
  };
  for (const node of [...ENDINGS, from]) numberOf(node);
  const chances: Float64Array[] = [];
  for (let at = 0; at < nodes.length; at++) {
    const node = nodes.at(at);
    const own = game.chances[node] as Float64Array;
    const first = game.signs[node] === 0 ? (game.firstEdge[node] as number) : edgeAt(node);
    firstEdge.push(targets.length);
    chances.push(own);
    for (let result = 0; result < own.length; result++) targets.push(numberOf(game.targets[first + result] as number));
  }
  firstEdge.push(targets.length);
  budget.spend(EDGE_COST * targets.length);
  const size = nodes.length;
  const beginsRound = new Uint8Array(size).map((_, at) => game.beginsRound[nodes.at(at)] as number);
  const chain = { size, explored: size, firstEdge: firstEdge.view(), targets: targets.view(), chances, beginsRound };
  const visits = new Float64Array(size);
  return { chain, verdict: solveChain(chain, budget, visits), nodes: nodes.view(), visits };
}
