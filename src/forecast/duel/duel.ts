import { analysisOf } from "../../combat/analysis.js";
import type { Setting } from "../../combat/battlefield.js";
import { allInPlay } from "../../combat/in-play.js";
import { enlisted } from "../../encounter/changes.js";
import { type Combatant, sheetOf } from "../../encounter/encounter.js";
import { LIMITS } from "../../problem/limits.js";
import { problemsOf, refuse } from "../../problem/problem.js";
import { handsInUse } from "../../resolve/piles.js";
import type { State } from "../cache/states.js";
import { type LeftOut, leftOutOf, withoutTaken } from "../left-out.js";
import { Arena } from "./arena.js";
import { type Advice, adviceOf } from "./best/advice.js";
import { Course, FIRST, SECOND } from "./course.js";
import { Duellist } from "./duellist.js";
import { Meter } from "./meter.js";
import { type Solution, solve } from "./solve.js";
import { BOTH_FALL, chanceOfEndings, FIRST_WINS, NO_LENGTHS, SECOND_WINS, STALEMATE, type Verdict } from "./verdict.js";

/** Each chance is 0 or 1 when that is certain, and only then. */
export interface DuelOdds {
  readonly attackerWins: number;
  readonly targetWins: number;
  /** The sum of `bothFall` and `stalemate`. */
  readonly draw: number;
  readonly bothFall: number;
  /** Nobody ever falls. */
  readonly stalemate: number;
  /** The mean number begun, or `null` if the duel may never end. */
  readonly rounds: number | null;
  /** The probability that was not followed to an ending. No chance is further off than this, rounding aside. */
  readonly errorBound: number;
}

export interface Duel extends DuelOdds {
  readonly isSimultaneous: boolean;
  /** Some dice could explode, and were followed only to the depth in `LIMITS`. */
  readonly isCutOff: boolean;
  readonly leftOut: LeftOut;
  /** The chance that the duel ends in round 1, 2 and so on. For a very long or large duel, the list stops short. */
  readonly lengths?: readonly number[];
  /** The duel is certain to be over by the last round of `lengths`. */
  readonly isListWhole?: boolean;
  /** The odds if the target strikes first instead. Absent if turns are simultaneous, or if that duel is too large. */
  readonly strikingSecond?: DuelOdds;
  /** For each who plays best, unless the duel is over before it begins. Absent if it is too much work to find. */
  readonly advice?: readonly Advice[];
}

/** The two who fight, in the order in which they strike. */
export const DUELLISTS = ["attacker", "target"] as const;
export type DuellistRole = (typeof DUELLISTS)[number];

export interface DuelOptions {
  /** Who plays best. Anyone else follows the tactic. */
  readonly best?: readonly DuellistRole[];
  /** Also find `lengths`. */
  readonly lengths?: boolean;
  /** Also find `strikingSecond`. */
  readonly strikingSecond?: boolean;
  /** Also find `advice`. */
  readonly advice?: boolean;
  /** Called after each of the parts that were asked for, and with best play, during the first. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Counts the work of the plain answer. */
  readonly meter?: Meter;
}

/** Two who fight to the finish. The attacker strikes first in every round, and neither has an ally. */
export interface Pairing extends Setting {
  readonly attacker: Combatant;
  readonly target: Combatant;
}

export function courseOf(pairing: Pairing, meter: Meter, best: readonly DuellistRole[] = []): Course {
  const { rulebook, rulings, attacker, target } = pairing;
  if (handsInUse(rulebook, rulings).length > 0) refuse("duel-with-hands");
  const open = [FIRST, SECOND].filter((who) => best.includes(DUELLISTS[who] as DuellistRole));
  const canRearm = best.some((role) => pairing[role].weapons.some(({ name }) => name !== pairing[role].wields));
  const arena = new Arena(pairing, meter, open.length > 0 ? allInPlay(analysisOf(rulebook), canRearm) : undefined);
  // Timers and formulas tell the two apart by name.
  const otherName = target.name === attacker.name ? `${target.name} 2` : target.name;
  const [one, other] = [attacker, { ...target, name: otherName }].map((combatant) => {
    sheetOf(pairing, combatant);
    return arena.cache.states.stateOf(enlisted(pairing, combatant));
  }) as [State, State];
  return new Course(
    arena,
    new Duellist(arena, attacker.name, one, other),
    new Duellist(arena, otherName, other, one),
    open,
  );
}

function oddsIn(verdict: Verdict, attackerWins: number, targetWins: number): DuelOdds {
  return {
    attackerWins: chanceOfEndings(verdict, [attackerWins]),
    targetWins: chanceOfEndings(verdict, [targetWins]),
    draw: chanceOfEndings(verdict, [BOTH_FALL, STALEMATE]),
    bothFall: chanceOfEndings(verdict, [BOTH_FALL]),
    stalemate: chanceOfEndings(verdict, [STALEMATE]),
    rounds: verdict.isPossible[STALEMATE] ? null : verdict.rounds,
    errorBound: verdict.errorBound,
  };
}

function unlessTooLarge<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (problemsOf(error)[0].code === "too-much-work") return undefined;
    throw error;
  }
}

function meterFor(best: readonly unknown[]): Meter {
  return new Meter(best.length > 0 ? LIMITS.bestPlayWork : LIMITS.duelWork);
}

function oddsStrikingSecond({ arena, first, second, isSimultaneous, open }: Course): DuelOdds | undefined {
  if (isSimultaneous) return undefined;
  const meter = meterFor(open);
  const swapped = open.map((who) => SECOND - who);
  arena.budget = meter;
  return unlessTooLarge(() =>
    oddsIn(solve(new Course(arena, second, first, swapped), meter).verdict, SECOND_WINS, FIRST_WINS),
  );
}

function adviceIn(course: Course, { solved }: Solution): Advice[] | undefined {
  const meter = new Meter(LIMITS.bestPlayWork);
  course.arena.budget = meter;
  return solved ? unlessTooLarge(() => course.open.map((who) => adviceOf(course, solved, who, meter))) : [];
}

/** One who plays best leaves no action and no weapon out. */
function leftOutIn(pairing: Pairing, best: readonly DuellistRole[]): LeftOut {
  const all = leftOutOf(pairing, [pairing.attacker, pairing.target], false);
  if (best.length === 0) return all;
  const others = DUELLISTS.flatMap((role) => (best.includes(role) ? [] : pairing[role]));
  const { actions, weapons } = leftOutOf(pairing, others, false);
  return { ...all, actions: others.length > 0 ? actions : [], weapons };
}

export function solveDuel(pairing: Pairing, options: DuelOptions = {}): Duel {
  const { best = [], meter = meterFor(best), onProgress } = options;
  const total = 1 + [options.lengths, options.advice, options.strikingSecond].filter(Boolean).length;
  let done = 0;
  meter.onProgress = (share): void => {
    done = Math.max(done, share);
    onProgress?.(done, total);
  };
  const part = <T>(result: T): T => {
    done = Math.floor(done) + 1;
    onProgress?.(done, total);
    return result;
  };
  const course = courseOf(pairing, meter, best);
  const solution = part(unlessTooLarge(() => solve(course, meter)) ?? refuse("duel-too-large"));
  return {
    ...oddsIn(solution.verdict, FIRST_WINS, SECOND_WINS),
    isSimultaneous: course.isSimultaneous,
    isCutOff: course.arena.isCutOff,
    leftOut: withoutTaken(leftOutIn(pairing, best), [...course.arena.taken]),
    ...(options.lengths && part(unlessTooLarge(solution.lengths) ?? NO_LENGTHS)),
    ...(options.advice && { advice: part(adviceIn(course, solution)) }),
    ...(options.strikingSecond && { strikingSecond: part(oddsStrikingSecond(course)) }),
  };
}
