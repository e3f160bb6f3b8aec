import type { Budget } from "../../problem/budget.js";
import { addTo } from "./verdict.js";

/** A multiplication and an addition, over neighbouring memory. */
export const PRODUCT_COST = 0.2;

/**
 * Finds the mean number of visits to each of some states, by Gaussian elimination. As Grassmann, Taksar and Heyman do,
 * it adds up the ways out of a state rather than taking the way back from 1. Nothing is subtracted, so a duel of
 * 10²⁰ rounds comes out as precisely as one of two. One instance serves a million small systems without allocating.
 */
export class Elimination {
  /** A row and a column for each state, and a last one of each for the outside. */
  #cells = new Float64Array();
  #size = 0;

  begin(size: number): void {
    const count = (size + 1) ** 2;
    if (count > this.#cells.length) this.#cells = new Float64Array(count);
    else for (let cell = 0; cell < count; cell++) this.#cells[cell] = 0;
    this.#size = size;
  }

  /** Adds to the chance of going from one state to another. The number of states stands for the outside. */
  connect(from: number, to: number, chance: number): void {
    addTo(this.#cells, from * (this.#size + 1) + to, chance);
  }

  /** Afterwards, `visits` has the answers. */
  solve(budget: Budget): void {
    const [cells, size] = [this.#cells, this.#size];
    for (let state = 0; state < size; state++) budget.spend(PRODUCT_COST * this.#bypass(state));
    for (let state = size - 1; state >= 0; state--) {
      let inflow = this.visits(state);
      for (let row = state + 1; row < size; row++)
        inflow += this.visits(row) * (cells[row * (size + 1) + state] as number);
      cells[size * (size + 1) + state] = inflow / (cells[state * (size + 1) + state] as number);
    }
  }

  /** After `solve`: turns what each state gains by its own ways out into all that it can expect to gain. */
  expect(gains: Float64Array): void {
    const [cells, size] = [this.#cells, this.#size];
    const cell = (row: number, column: number): number => cells[row * (size + 1) + column] as number;
    for (let state = 0; state < size; state++) {
      const share = (gains[state] as number) / cell(state, state);
      for (let row = state + 1; row < size; row++) addTo(gains, row, share * cell(row, state));
    }
    for (let state = size - 1; state >= 0; state--) {
      for (let column = state + 1; column < size; column++)
        addTo(gains, state, cell(state, column) * (gains[column] as number));
      gains[state] = (gains[state] as number) / cell(state, state);
    }
  }

  visits(state: number): number {
    return this.#cells[this.#size * (this.#size + 1) + state] as number;
  }

  /** Leads all that goes to a state straight on, and leaves its ways out on the diagonal. Gives the products that took. */
  #bypass(state: number): number {
    const cells = this.#cells;
    const size = this.#size;
    const from = state * (size + 1);
    let waysOut = cells[from + size] as number;
    let last = state;
    for (let column = state + 1; column < size; column++) {
      waysOut += cells[from + column] as number;
      if (cells[from + column] !== 0) last = column;
    }
    cells[from + state] = waysOut;
    let products = 8 * (size - state);
    for (let row = from + size + 1; row <= size * (size + 1); row += size + 1) {
      const share = (cells[row + state] as number) / waysOut;
      if (share === 0) continue;
      for (let column = state + 1; column <= last; column++)
        addTo(cells, row + column, share * (cells[from + column] as number));
      addTo(cells, row + size, share * (cells[from + size] as number));
      products += last - state;
    }
    return products;
  }
}
