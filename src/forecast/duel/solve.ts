import { LIMITS } from "../../problem/limits.js";
import { refuse } from "../../problem/problem.js";
import { type Attrition, attritionOf } from "./attrition.js";
import { type SolvedGame, solveBest } from "./best/solve.js";
import { exploreChain } from "./chain.js";
import type { Course } from "./course.js";
import type { Duellist } from "./duellist.js";
import { solveChain } from "./flow.js";
import { Grid } from "./grid.js";
import { lengthsOfChain, solvePartOfChain } from "./march.js";
import { Meter } from "./meter.js";
import { isRace, runRace } from "./race.js";
import { ENDINGS, endingOf, type Lengths, NO_LENGTHS, STALEMATE, type Verdict } from "./verdict.js";

export interface Solution {
  readonly verdict: Verdict;
  /** The chance that the duel ends in each round. It takes work of its own, and may stop short. */
  lengths(): Lengths;
  /** Where decisions were left open. */
  readonly solved?: SolvedGame;
}

/** A mean that is larger rests on chances too small for a float. */
const MOST_ROUNDS = 1e80;

function listOf({ lengths, isListWhole }: Lengths): Lengths {
  return { lengths, isListWhole };
}

function solveAttrition(course: Course, attrition: Attrition, meter: Meter): Solution | undefined {
  const grid = new Grid(attrition);
  // A race is quick unless blows seldom land, which is no trouble to the grid.
  const race = isRace(attrition) ? runRace(attrition, Math.min(grid.cost, LIMITS.duelWork) / 2) : undefined;
  meter.spend(race?.work ?? 0);
  if (race?.verdict) return { verdict: race.verdict, lengths: () => listOf(race) };
  if (meter.spent + grid.cost > LIMITS.duelWork) return undefined;
  meter.spend(grid.cost);
  const lengths = (): Lengths => {
    if (race) return listOf(runRace(attrition, LIMITS.duelWork / 10));
    const states = 2 * attrition.first.endurance * attrition.second.endurance;
    return states > LIMITS.duelStates
      ? NO_LENGTHS
      : lengthsOfChain(exploreChain(course, new Meter(LIMITS.duelWork)), 0);
  };
  return { verdict: grid.solve(), lengths };
}

function solveAnyDuel(course: Course, meter: Meter): Solution {
  const chain = exploreChain(course, meter);
  const verdict = chain.explored === chain.size ? solveChain(chain, meter) : solvePartOfChain(chain, meter);
  return { verdict, lengths: () => lengthsOfChain(chain, verdict.chances[STALEMATE] ?? 0) };
}

function solveByTactic(course: Course, meter: Meter): Solution {
  const attrition = attritionOf(course, meter);
  return (attrition && solveAttrition(course, attrition, meter)) ?? solveAnyDuel(course, meter);
}

function solveByBestPlay(course: Course, meter: Meter): Solution {
  const solved = solveBest(course, meter);
  const { chain, verdict } = solved.playout;
  return { verdict, solved, lengths: () => lengthsOfChain(chain, verdict.chances[STALEMATE] ?? 0) };
}

function alreadyOver({ first, second }: Course): Solution | undefined {
  const isDown = ({ start }: Duellist): boolean => !start.state.look.isStanding;
  if (!isDown(first) && !isDown(second)) return undefined;
  const isPossible = ENDINGS.map((ending) => ending === endingOf(isDown(first), isDown(second)));
  return {
    verdict: { chances: isPossible.map(Number), isPossible, rounds: 0, errorBound: 0 },
    lengths: () => NO_LENGTHS,
  };
}

/** Solves a duel by the quickest method that fits it. */
export function solve(course: Course, meter: Meter): Solution {
  course.arena.budget = meter;
  const over = alreadyOver(course);
  if (over) return over;
  const solution = course.open.length > 0 ? solveByBestPlay(course, meter) : solveByTactic(course, meter);
  const { errorBound, rounds } = solution.verdict;
  return errorBound <= LIMITS.duelError && rounds <= MOST_ROUNDS ? solution : refuse("too-much-work");
}
