import type { Chain } from "./chain.js";
import { IntegerList } from "./integers.js";

/** A chain's strongly connected components. Edges between them lead only from a later one to an earlier one. */
export interface Components {
  /** Every node that can be reached, component by component. */
  readonly nodes: Int32Array;
  /** Where each component starts in `nodes`, and last where they end. */
  readonly starts: Int32Array;
}

const FINISHED = 2 ** 31 - 1;

/** Tarjan's algorithm, with a stack of its own: a duel's paths are far longer than the call stack. */
export function componentsOf({ size, firstEdge, targets }: Chain, root: number): Components {
  const [order, lowest] = [new Int32Array(size), new Int32Array(size)];
  const [path, open] = [new Int32Array(size), new Int32Array(size)];
  const nextEdge = firstEdge.slice();
  const [nodes, starts] = [new IntegerList(), new IntegerList()];
  let [depth, openCount, visited] = [0, 0, 0];
  const enter = (node: number): void => {
    order[node] = lowest[node] = ++visited;
    path[depth++] = open[openCount++] = node;
  };
  const finish = (head: number): void => {
    starts.push(nodes.length);
    for (let member = -1; member !== head; ) {
      member = open[--openCount] as number;
      lowest[member] = FINISHED;
      nodes.push(member);
    }
  };
  for (enter(root); depth > 0; ) {
    const node = path[depth - 1] as number;
    const edge = nextEdge[node] as number;
    if (edge === firstEdge[node + 1]) {
      depth--;
      if (lowest[node] === order[node]) finish(node);
      continue;
    }
    // An edge to a new node is looked at again once that node has been searched.
    const target = targets[edge] as number;
    if (order[target] === 0) enter(target);
    else {
      lowest[node] = Math.min(lowest[node] as number, lowest[target] as number);
      nextEdge[node] = edge + 1;
    }
  }
  starts.push(nodes.length);
  return { nodes: nodes.view(), starts: starts.view() };
}
