import type { Attrition } from "./attrition.js";
import { PRODUCT_COST } from "./eliminate.js";
import { addTo, ENDINGS, endingOf, type Verdict } from "./verdict.js";

/** A cell that can be reached is visited at least this often, so that a chance of 0 means that it can't happen. */
const LEAST_VISITS = 1e-200;
/** Cells kept at one time, at 16 bytes each. */
const MOST_KEPT = 8_000_000;

/** A turn as steps on the grid: down by the first fighter's loss, and across by the second's. */
interface Turn {
  /** Those that move. */
  readonly steps: readonly { readonly chance: number; readonly down: number; readonly across: number }[];
  readonly chances: Float64Array;
  readonly stays: number;
  readonly moves: number;
}

function turnOf(all: Turn["steps"]): Turn {
  const sumOf = (steps: Turn["steps"]): number => steps.reduce((sum, { chance }) => sum + chance, 0);
  const steps = all.filter(({ down, across }) => down + across > 0);
  const stays = sumOf(all.filter(({ down, across }) => down + across === 0));
  return { steps, chances: Float64Array.from(steps, ({ chance }) => chance), stays, moves: sumOf(steps) };
}

function scatter(into: Float64Array, column: number, offsets: number[], chances: Float64Array, visits: number): void {
  if (visits === 0) return;
  const amount = Math.max(visits, LEAST_VISITS);
  for (let step = 0; step < offsets.length; step++) {
    addTo(into, column + (offsets[step] as number), amount * (chances[step] as number));
  }
}

/**
 * A duel of attrition over the grid of both fighters' losses. Losses only grow, so one pass solves it, and only the
 * rows that one blow can span are kept. The cells past a fighter's endurance collect the endings.
 */
export class Grid {
  readonly #duel: Attrition;
  readonly #first: Turn;
  readonly #second: Turn;
  readonly #keptRows: number;
  readonly #width: number;

  constructor(duel: Attrition) {
    this.#duel = duel;
    this.#first = turnOf(duel.first.blows.map(({ chance, own, other }) => ({ chance, down: own, across: other })));
    this.#second = turnOf(duel.second.blows.map(({ chance, own, other }) => ({ chance, down: other, across: own })));
    const steps = [...this.#first.steps, ...this.#second.steps];
    this.#keptRows = 1 + steps.reduce((most, { down }) => Math.max(most, down), 0);
    this.#width = duel.second.endurance + steps.reduce((most, { across }) => Math.max(most, across), 0);
  }

  /** The work of solving it, which is known beforehand. */
  get cost(): number {
    if (this.#keptRows * this.#width > MOST_KEPT) return Infinity;
    const cells = (this.#duel.first.endurance + this.#keptRows) * this.#width;
    return PRODUCT_COST * cells * (8 + this.#first.steps.length + this.#second.steps.length);
  }

  solve(): Verdict {
    const { first, second } = this.#duel;
    // What flows into each cell before the first fighter's turn, and before the second's.
    const beforeFirst = new Float64Array(this.#keptRows * this.#width);
    const beforeSecond = beforeFirst.slice();
    const chances = new Float64Array(ENDINGS.length);
    let rounds = 0;
    beforeFirst[0] = 1;
    for (let row = 0; row < first.endurance + this.#keptRows; row++) {
      const start = this.#startOf(row);
      const isStanding = row < first.endurance;
      if (isStanding) rounds += this.#playRow(row, beforeFirst, beforeSecond);
      for (let column = isStanding ? second.endurance : 0; column < this.#width; column++) {
        addTo(chances, this.#endingAt(row, column), beforeFirst[start + column] as number);
        this.#endRound(row, column, beforeSecond[start + column] as number, chances);
      }
      beforeFirst.fill(0, start, start + this.#width);
      beforeSecond.fill(0, start, start + this.#width);
    }
    return { chances: [...chances], isPossible: Array.from(chances, (chance) => chance > 0), rounds, errorBound: 0 };
  }

  /** Gives the mean number of rounds that begin in the row. */
  #playRow(row: number, beforeFirst: Float64Array, beforeSecond: Float64Array): number {
    const [first, second, start] = [this.#first, this.#second, this.#startOf(row)];
    const offsetsOf = ({ steps }: Turn): number[] =>
      steps.map(({ down, across }) => this.#startOf(row + down) + across);
    const [firstOffsets, secondOffsets] = [offsetsOf(first), offsetsOf(second)];
    // Rounds in which both miss lead back to the same cell, and sum as a geometric series.
    const repeats = 1 / (first.moves + first.stays * second.moves);
    let rounds = 0;
    for (let column = 0; column < this.#duel.second.endurance; column++) {
      const late = beforeSecond[start + column] as number;
      const visits = ((beforeFirst[start + column] as number) + second.stays * late) * repeats;
      scatter(beforeSecond, column, firstOffsets, first.chances, visits);
      scatter(beforeFirst, column, secondOffsets, second.chances, late + first.stays * visits);
      rounds += visits;
    }
    return rounds;
  }

  /** Someone has fallen in the first fighter's turn. */
  #endRound(row: number, column: number, amount: number, chances: Float64Array): void {
    if (amount === 0) return;
    const strikesBack = this.#duel.isSimultaneous && row < this.#duel.first.endurance;
    const { steps, stays } = strikesBack ? this.#second : { steps: [], stays: 1 };
    const least = Math.max(amount, LEAST_VISITS);
    addTo(chances, this.#endingAt(row, column), least * stays);
    for (const { chance, down, across } of steps)
      addTo(chances, this.#endingAt(row + down, column + across), least * chance);
  }

  #endingAt(row: number, column: number): number {
    return endingOf(row >= this.#duel.first.endurance, column >= this.#duel.second.endurance);
  }

  #startOf(row: number): number {
    return (row % this.#keptRows) * this.#width;
  }
}
