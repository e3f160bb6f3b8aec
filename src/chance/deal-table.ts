import type { Budget } from "../problem/budget.js";
import { LOOKUP_COST, productCost, wordsOf } from "./cost.js";

/** What one card can do to one hand: for each holding before it, the index of the holding after it. */
export interface Moves {
  readonly passed: readonly number[];
  /** −1 where the hand is full. */
  readonly taken: readonly number[];
  /** How many holdings there are afterwards. */
  readonly holdings: number;
}

/** The ways to reach each combination of holdings. The last hand's holding varies fastest from cell to cell. */
export interface Ways {
  isReached(cell: number): boolean;
  ways(cell: number): bigint;
}

/** `steps` holds, for each card, its moves for each hand. `total` is the number of whole deals. */
export function countWays(steps: readonly (readonly Moves[])[], total: bigint, budget: Budget): Ways {
  const hands = steps[0]?.length ?? 0;
  // A count that leads to a whole deal is at most the total, so floats are exact wherever they hold the total.
  const fitsFloats = total <= Number.MAX_SAFE_INTEGER;
  const cellCost = fitsFloats ? (hands + 1) / 3 : (hands + 1) * productCost(wordsOf(total), 0);
  for (const step of steps) budget.spend(cellsAfter(step) * cellCost);
  budget.spend(cellsAfter(steps.at(-1) ?? []) * LOOKUP_COST);
  const table = fitsFloats ? new FloatTable() : new BigTable();
  for (const step of steps) dealCard(table, step);
  return table;
}

function cellsAfter(step: readonly Moves[]): number {
  return step.reduce((cells, { holdings }) => cells * holdings, 1);
}

/** The ways to reach each cell, before a card and after it. */
interface Table extends Ways {
  open(cells: number): void;
  carry(from: number, to: number): void;
  close(): void;
}

class FloatTable implements Table {
  #before = Float64Array.of(1);
  #after = this.#before;

  isReached(cell: number): boolean {
    return this.#before[cell] !== 0;
  }
  ways(cell: number): bigint {
    return BigInt(this.#before[cell] ?? 0);
  }
  open(cells: number): void {
    this.#after = new Float64Array(cells);
  }
  carry(from: number, to: number): void {
    this.#after[to] = (this.#after[to] ?? 0) + (this.#before[from] ?? 0);
  }
  close(): void {
    this.#before = this.#after;
  }
}

class BigTable implements Table {
  #before = [1n];
  #after = this.#before;

  isReached(cell: number): boolean {
    return this.#before[cell] !== 0n;
  }
  ways(cell: number): bigint {
    return this.#before[cell] ?? 0n;
  }
  open(cells: number): void {
    this.#after = new Array<bigint>(cells).fill(0n);
  }
  carry(from: number, to: number): void {
    this.#after[to] = (this.#after[to] ?? 0n) + (this.#before[from] ?? 0n);
  }
  close(): void {
    this.#before = this.#after;
  }
}

function dealCard(table: Table, step: readonly Moves[]): void {
  const strides = step.map((_, hand) => cellsAfter(step.slice(hand + 1)));
  // For each hand along the way that has room, how far its taking the card moves a cell.
  const jumps = new Int32Array(step.length);
  const visit = (hand: number, before: number, after: number, takers: number): void => {
    const { passed, taken } = step[hand] ?? { passed: [0], taken: [-1] };
    const stride = strides[hand] ?? 1;
    const isLast = hand >= step.length - 1;
    for (let holding = 0; holding < passed.length; holding++) {
      const from = before * passed.length + holding;
      if (isLast && !table.isReached(from)) continue;
      const ifPassed = passed[holding] ?? 0;
      const ifTaken = taken[holding] ?? -1;
      const to = after + ifPassed * stride;
      let open = takers;
      if (ifTaken >= 0) jumps[open++] = (ifTaken - ifPassed) * stride;
      if (isLast) {
        table.carry(from, to);
        for (let taker = 0; taker < open; taker++) table.carry(from, to + (jumps[taker] ?? 0));
      } else visit(hand + 1, from, to, open);
    }
  };
  table.open(cellsAfter(step));
  visit(0, 0, 0, 0);
  table.close();
}
