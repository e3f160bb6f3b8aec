import type { Simulation } from "./simulation.js";

/** What some runs came to. It holds only counts, so tallies add up to the same in any order. It is plain data. */
export interface Tally {
  runs: number;
  /** Attempts at any action. */
  attempts: number;
  /** Runs that were still open at the cap on rounds. */
  capped: number;
  /** By side. */
  readonly wins: number[];
  /** By side: the runs that ended with someone down who stood at the start. */
  readonly losses: number[];
  /** By combatant: the runs at whose end it was down. */
  readonly falls: number[];
  /** By supply: its sum at the end of the runs that the players' side won. */
  readonly left: number[];
  /** By round: the runs that ended in it. Capped runs are not among them. */
  readonly endings: number[];
  /** The names of actions that were taken, in these runs or in others of the same simulation, in alphabetical order. */
  taken: readonly string[];
}

export function emptyTally({ sides, entrants, supplies }: Simulation): Tally {
  const zeros = (list: readonly unknown[]): number[] => list.map(() => 0);
  return {
    runs: 0,
    attempts: 0,
    capped: 0,
    wins: zeros(sides),
    losses: zeros(sides),
    falls: zeros(entrants),
    left: zeros(supplies),
    endings: [0],
    taken: [],
  };
}

/** Adds one to a count. The list grows to reach it. */
export function countOne(counts: number[], index: number): void {
  while (counts.length <= index) counts.push(0);
  counts[index] = (counts[index] as number) + 1;
}

function sumOf(one: readonly number[], other: readonly number[]): number[] {
  return Array.from({ length: Math.max(one.length, other.length) }, (_, at) => (one[at] ?? 0) + (other[at] ?? 0));
}

export function mergeTallies(one: Tally, other: Tally): Tally {
  return {
    runs: one.runs + other.runs,
    attempts: one.attempts + other.attempts,
    capped: one.capped + other.capped,
    wins: sumOf(one.wins, other.wins),
    losses: sumOf(one.losses, other.losses),
    falls: sumOf(one.falls, other.falls),
    left: sumOf(one.left, other.left),
    endings: sumOf(one.endings, other.endings),
    taken: [...new Set([...one.taken, ...other.taken])].sort(),
  };
}
