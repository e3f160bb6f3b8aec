import { isSimultaneous } from "../../combat/order.js";
import { LIMITS } from "../../problem/limits.js";
import { problemsOf, refuse } from "../../problem/problem.js";
import type { Scene } from "../../resolve/scene.js";
import { ATTACKER, TARGET } from "../../rulebook/rulebook.js";
import { Meter } from "./meter.js";
import { type Pairing, Repertoire } from "./repertoire.js";
import { solve } from "./solve.js";
import { trackedIn } from "./tracked.js";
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
  /** The chance that the duel ends in round 1, 2 and so on. For a very long or large duel, the list stops short. */
  readonly lengths?: readonly number[];
  /** The duel is certain to be over by the last round of `lengths`. */
  readonly isListWhole?: boolean;
  /** The odds if the target strikes first instead. Absent if turns are simultaneous, or if that duel is too large. */
  readonly strikingSecond?: DuelOdds;
}

export interface DuelOptions {
  /** Also find `lengths`. */
  readonly lengths?: boolean;
  /** Also find `strikingSecond`. */
  readonly strikingSecond?: boolean;
  /** Called after each of the parts that were asked for. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Counts the work of the plain answer. */
  readonly meter?: Meter;
}

function pairingOf(scene: Scene): Pairing {
  const { rulebook, rulings, sheets } = scene;
  const [attacker, target] = [sheets[ATTACKER], sheets[TARGET] ?? refuse("missing-combatant", { role: "target" })];
  const tracked = trackedIn(rulebook);
  return {
    first: new Repertoire({ ...scene, sheets: [attacker, target] }, tracked),
    second: new Repertoire({ ...scene, sheets: [target, attacker] }, tracked),
    isSimultaneous: isSimultaneous(rulebook, rulings),
  };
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

function oddsStrikingSecond(pairing: Pairing): DuelOdds | undefined {
  if (pairing.isSimultaneous) return undefined;
  const swapped = { ...pairing, first: pairing.second, second: pairing.first };
  return unlessTooLarge(() => oddsIn(solve(swapped, new Meter(LIMITS.duelWork)).verdict, SECOND_WINS, FIRST_WINS));
}

/** The odds of a fight to the finish, in which the scene's attacker strikes first in every round and has no ally. */
export function solveDuel(scene: Scene, options: DuelOptions = {}): Duel {
  const { meter = new Meter(LIMITS.duelWork), onProgress } = options;
  const total = 1 + Number(options.lengths ?? false) + Number(options.strikingSecond ?? false);
  let done = 0;
  const part = <T>(result: T): T => {
    onProgress?.(++done, total);
    return result;
  };
  const pairing = pairingOf(scene);
  const solution = part(unlessTooLarge(() => solve(pairing, meter)) ?? refuse("duel-too-large"));
  return {
    ...oddsIn(solution.verdict, FIRST_WINS, SECOND_WINS),
    isSimultaneous: pairing.isSimultaneous,
    isCutOff: pairing.first.isCutOff || pairing.second.isCutOff,
    ...(options.lengths && part(unlessTooLarge(solution.lengths) ?? NO_LENGTHS)),
    ...(options.strikingSecond && { strikingSecond: part(oddsStrikingSecond(pairing)) }),
  };
}
