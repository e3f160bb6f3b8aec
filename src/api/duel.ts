import { itemsOf, readFlag, readOneOf } from "../document/read.js";
import { DUELLISTS, type Duel, type DuellistRole, type DuelOdds, solveDuel } from "../forecast/duel/duel.js";
import { LIMITS } from "../problem/limits.js";
import { inContext, refuse } from "../problem/problem.js";
import { allSynonyms } from "../report/embedded.js";
import { answering } from "./error.js";
import { type LeftOutAnswer, leftOutAnswer } from "./left-out.js";
import { MATCHUP_KEYS, type Matchup, readRequest, rulebookOf } from "./request.js";
import { readScene } from "./request-scene.js";

export { solveDuel } from "../forecast/duel/duel.js";

export interface DuelRequest extends Matchup {
  /** Who plays best. Anyone else follows the tactic. */
  readonly best?: readonly DuellistRole[];
  /** Also work out `lengths`. */
  readonly lengths?: boolean;
  /** Also work out `strikingSecond`. */
  readonly strikingSecond?: boolean;
}

export interface DuelAnswer extends DuelOdds {
  /** The chance that the duel ends in round 1, 2 and so on. For a very long or large duel, the list stops short. */
  readonly lengths?: readonly number[];
  /** The odds if the target strikes first instead. Absent if turns are simultaneous, or if that duel is too large. */
  readonly strikingSecond?: DuelOdds;
  /** With exploding dice: how many explosions of each die were followed. */
  readonly depth?: number;
  readonly leftOut?: LeftOutAnswer;
}

export function duelAnswer(solved: Duel): DuelAnswer {
  const { attackerWins, targetWins, draw, bothFall, stalemate, rounds, errorBound, lengths, strikingSecond } = solved;
  return {
    ...{ attackerWins, targetWins, draw, bothFall, stalemate, rounds, errorBound },
    ...(strikingSecond && { strikingSecond }),
    ...(lengths && { lengths }),
    ...(solved.isCutOff && { depth: LIMITS.explosionDepth }),
    ...leftOutAnswer(solved.leftOut),
  };
}

/** The solved odds of a fight to the finish, in which the attacker strikes first in every round. */
export function duel(request: DuelRequest): DuelAnswer {
  return answering(request, (voice) => {
    const keys = readRequest(request, [...MATCHUP_KEYS, "best", "lengths", "strikingSecond"]);
    const isAsked = (key: "lengths" | "strikingSecond"): boolean =>
      inContext({ within: key }, () => readFlag(keys[key]));
    const best = inContext({ within: "best" }, () => itemsOf(keys.best).map((item) => readOneOf(item, DUELLISTS)));
    const { scene, attacker, target } = readScene(voice, rulebookOf(request.rules), keys, allSynonyms);
    if (!target) return refuse("missing-combatant", { role: "target" });
    return duelAnswer(
      solveDuel(
        { ...scene, attacker, target },
        { best, lengths: isAsked("lengths"), strikingSecond: isAsked("strikingSecond") },
      ),
    );
  });
}
