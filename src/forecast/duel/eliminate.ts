import type { Budget } from "../../problem/budget.js";
import { addTo } from "./verdict.js";

/** A multiplication and an addition, over neighbouring memory. */
export const PRODUCT_COST = 0.2;

/**
 * The mean number of visits to each of `size` states, by Gaussian elimination. `rows` has `size + 1` rows and columns,
 * and is used up: the last row is what flows in from outside, and the last column is each state's chance to leave.
 *
 * As Grassmann, Taksar and Heyman do, it adds up the ways out of a state rather than taking the way back from 1.
 * Nothing is subtracted, so a duel of 10²⁰ rounds comes out as precisely as one of two.
 */
export function visitsByElimination(rows: Float64Array, size: number, budget: Budget): Float64Array {
  const width = size + 1;
  const waysOut = new Float64Array(size);
  for (let state = 0; state < size; state++) {
    const from = state * width;
    let last = state;
    for (let column = state + 1; column <= size; column++) {
      addTo(waysOut, state, rows[from + column] as number);
      if (column < size && rows[from + column] !== 0) last = column;
    }
    let products = 4 * (size - state);
    for (let row = state + 1; row <= size; row++) {
      const share = (rows[row * width + state] as number) / (waysOut[state] as number);
      if (share === 0) continue;
      for (let column = state + 1; column <= last; column++) {
        addTo(rows, row * width + column, share * (rows[from + column] as number));
      }
      addTo(rows, row * width + size, share * (rows[from + size] as number));
      products += last - state;
    }
    budget.spend(PRODUCT_COST * products);
  }
  const visits = new Float64Array(size);
  for (let state = size - 1; state >= 0; state--) {
    let inflow = rows[size * width + state] as number;
    for (let row = state + 1; row < size; row++)
      inflow += (visits[row] as number) * (rows[row * width + state] as number);
    visits[state] = inflow / (waysOut[state] as number);
  }
  return visits;
}
