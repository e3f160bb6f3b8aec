// Finds the simple condition under which doing something pays most.

import { remembered } from "../../keys.js";
import type { Sign } from "./deeds.js";

export interface Clause {
  readonly sign: Sign;
  readonly is: "atMost" | "atLeast";
  readonly value: number;
}

/** Moments at which something could be done. */
export interface Evidence {
  /** By moment: what doing it there adds to the duel's value. */
  readonly gains: readonly number[];
  /** By moment too. */
  readonly readings: ReadonlyMap<Sign, readonly number[]>;
}

export interface Fit {
  readonly clauses: readonly Clause[];
  readonly gain: number;
}

const MOST_CLAUSES = 3;
/** One more clause must multiply the gain by this to be worth remembering. */
const WORTHWHILE = 1.12;

export function isMet({ is, value }: Clause, reading: number): boolean {
  return is === "atMost" ? reading <= value : reading >= value;
}

/** The best clause to add to some others. */
function extended({ gains, readings }: Evidence, clauses: readonly Clause[]): Fit {
  const meets = (at: number) => (clause: Clause) => isMet(clause, readings.get(clause.sign)?.[at] as number);
  const moments = [...gains.keys()].filter((at) => clauses.every(meets(at)));
  let best: Fit = { clauses, gain: moments.reduce((sum, at) => sum + (gains[at] as number), 0) };
  for (const [sign, all] of readings) {
    const sums = new Map<number, { gain: number }>();
    for (const at of moments) remembered(sums, all[at] as number, () => ({ gain: 0 })).gain += gains[at] as number;
    if (sums.has(Number.NaN)) continue;
    const rising = [...sums].sort(([a], [b]) => a - b);
    for (const [is, sorted] of [["atMost", rising] as const, ["atLeast", rising.toReversed()] as const]) {
      let gain = 0;
      for (const [value, sum] of sorted.slice(0, -1)) {
        gain += sum.gain;
        if (gain > best.gain) best = { clauses: [...clauses, { sign, is, value }], gain };
      }
    }
  }
  return best;
}

/** Greedy, but each new clause lets the one before it be chosen again. */
export function fitOf(evidence: Evidence): Fit {
  let fit: Fit = { clauses: [], gain: evidence.gains.reduce((sum, gain) => sum + gain, 0) };
  for (let count = 1; count <= MOST_CLAUSES; count++) {
    let next = extended(evidence, fit.clauses);
    if (next.clauses.length < count) break;
    if (count > 1) next = extended(evidence, next.clauses.toSpliced(count - 2, 1));
    if (fit.gain > 0 && next.gain < WORTHWHILE * fit.gain) break;
    fit = next;
  }
  return fit;
}
