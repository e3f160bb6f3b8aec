import { itemsOf, readFlag, readOneOf } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import type { Advice } from "../forecast/duel/best/advice.js";
import type { Deed } from "../forecast/duel/best/deeds.js";
import { DUELLISTS, type Duel, type DuellistRole, type DuelOdds, solveDuel } from "../forecast/duel/duel.js";
import { LIMITS } from "../problem/limits.js";
import { inContext, refuse } from "../problem/problem.js";
import { adviceWords } from "../report/best-play.js";
import type { Duellists } from "../report/duel.js";
import { allSynonyms } from "../report/embedded.js";
import { Wording } from "../report/wording.js";
import { answering } from "./error.js";
import { type LeftOutAnswer, leftOutAnswer } from "./left-out.js";
import { MATCHUP_KEYS, type Matchup, readRequest, rulebookOf } from "./request.js";
import { readScene } from "./request-scene.js";

export { type Duel, solveDuel } from "../forecast/duel/duel.js";

export interface DuelRequest extends Matchup {
  /** Who plays best. Anyone else follows the tactic. */
  readonly best?: readonly DuellistRole[];
  /** Also work out `advice`, for those who play best. */
  readonly advice?: boolean;
  /** Also work out `lengths`. */
  readonly lengths?: boolean;
  /** Also work out `strikingSecond`. */
  readonly strikingSecond?: boolean;
}

/** What best play has to teach one who plays it. The other plays as it does in the answer. */
export interface DuelAdvice {
  readonly who: DuellistRole;
  /** Its chance to win by the tactic, by the rules of thumb, and by best play. */
  readonly wins: { readonly tactic: number; readonly rules: number; readonly best: number };
  /** Sentences. The first that applies is followed, and otherwise the tactic. */
  readonly rules: readonly string[];
  /** Options that are never worth taking, and those that are always best. */
  readonly never: readonly DuelOption[];
  readonly always: readonly DuelOption[];
}

/** An action, a weapon, or a choice with its answer. */
export interface DuelOption {
  readonly action?: string;
  readonly weapon?: string;
  readonly choice?: string;
  readonly answer?: boolean | string;
}

export interface DuelAnswer extends DuelOdds {
  /** Absent if it is too much work to find. */
  readonly advice?: readonly DuelAdvice[];
  /** The chance that the duel ends in round 1, 2 and so on. For a very long or large duel, the list stops short. */
  readonly lengths?: readonly number[];
  /** The odds if the target strikes first instead. Absent if turns are simultaneous, or if that duel is too large. */
  readonly strikingSecond?: DuelOdds;
  /** With exploding dice: how many explosions of each die were followed. */
  readonly depth?: number;
  readonly leftOut?: LeftOutAnswer;
}

function adviceAnswer(wording: Wording, names: Duellists, advice: Advice): DuelAdvice {
  const nameIn = (key: string): string => key.slice(key.lastIndexOf(".") + 1);
  const optionOf = ({ action, weapon, choice, answer }: Deed): DuelOption =>
    action ? { action: nameIn(action) } : choice ? { choice: nameIn(choice), answer } : { weapon };
  return {
    who: DUELLISTS[advice.who] as DuellistRole,
    wins: advice.wins,
    rules: adviceWords(wording, names, advice).rules,
    never: advice.never.map(optionOf),
    always: advice.always.map(optionOf),
  };
}

/** Those who play best, as a person named them. */
export function readBest(tree: Tree | undefined, within: string): DuellistRole[] {
  const readRoles = (item: Tree): readonly DuellistRole[] => {
    const word = readOneOf(item, [...DUELLISTS, "both"]);
    return word === "both" ? DUELLISTS : [word];
  };
  return inContext({ within }, () => itemsOf(tree).flatMap(readRoles));
}

export function duelAnswer(wording: Wording, names: Duellists, solved: Duel): DuelAnswer {
  const { attackerWins, targetWins, draw, bothFall, stalemate, rounds, errorBound, lengths, strikingSecond } = solved;
  return {
    ...{ attackerWins, targetWins, draw, bothFall, stalemate, rounds, errorBound },
    ...(strikingSecond && { strikingSecond }),
    ...(solved.advice && { advice: solved.advice.map((advice) => adviceAnswer(wording, names, advice)) }),
    ...(lengths && { lengths }),
    ...(solved.isCutOff && { depth: LIMITS.explosionDepth }),
    ...leftOutAnswer(solved.leftOut),
  };
}

/** The solved odds of a fight to the finish, in which the attacker strikes first in every round. */
export function duel(request: DuelRequest): DuelAnswer {
  return answering(request, (voice) => {
    const keys = readRequest(request, [...MATCHUP_KEYS, "best", "advice", "lengths", "strikingSecond"]);
    const isAsked = (key: "advice" | "lengths" | "strikingSecond"): boolean =>
      inContext({ within: key }, () => readFlag(keys[key]));
    const best = readBest(keys.best, "best");
    const { scene, attacker, target } = readScene(voice, rulebookOf(request.rules), keys, allSynonyms);
    if (!target) return refuse("missing-combatant", { role: "target" });
    return duelAnswer(
      new Wording(voice, scene.rulebook),
      { attacker: attacker.name, target: target.name },
      solveDuel(
        { ...scene, attacker, target },
        { best, advice: isAsked("advice"), lengths: isAsked("lengths"), strikingSecond: isAsked("strikingSecond") },
      ),
    );
  });
}
