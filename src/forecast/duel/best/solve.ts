import { LIMITS } from "../../../problem/limits.js";
import { refuse } from "../../../problem/problem.js";
import { START } from "../chain.js";
import type { Course } from "../course.js";
import type { Meter } from "../meter.js";
import { FIRST_WINS, SECOND_WINS, type Verdict } from "../verdict.js";
import { type DuelGame, GameExplorer } from "./game.js";
import { type Playout, playOut } from "./playout.js";
import { type Strategy, strategyOf } from "./strategy.js";

export interface SolvedGame {
  readonly game: DuelGame;
  readonly strategy: Strategy;
  /** By best play, from the start. */
  readonly playout: Playout;
}

/** The first duellist's chance to win, less the second's. */
export function leadIn({ chances }: Verdict): number {
  return (chances[FIRST_WINS] as number) - (chances[SECOND_WINS] as number);
}

export function solveGame(game: DuelGame, meter: Meter): SolvedGame {
  const strategy = strategyOf(game, meter);
  const playout = playOut(game, (node) => strategy.taken[node] as number, meter);
  // The odds are found forwards and the values backwards. They disagree where a duel is too long for floats.
  if (!(Math.abs(leadIn(playout.verdict) - (strategy.values[START] as number)) <= LIMITS.duelError))
    refuse("too-much-work");
  return { game, strategy, playout };
}

/** Solves a duel whose course leaves decisions open. Both must stand. */
export function solveBest(course: Course, meter: Meter): SolvedGame {
  const explorer = new GameExplorer(course);
  explorer.nodeAfter(course.start, course.first.start, course.second.start);
  return solveGame(explorer.explore(meter), meter);
}
