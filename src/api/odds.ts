import { printFraction } from "../chance/fraction.js";
import { LIMITS } from "../problem/limits.js";
import { allSynonyms } from "../report/embedded.js";
import { type Odds, oddsOf } from "../resolve/odds.js";
import { type Chances, chancesOf } from "./dice.js";
import { answering } from "./error.js";
import { MATCHUP_KEYS, type Matchup, readRequest, rulebookOf, type Stats } from "./request.js";
import { readScene } from "./request-scene.js";

export interface OddsRequest extends Matchup {
  readonly ally?: Stats;
  readonly action?: string;
}

/** Every probability and mean is an exact fraction in lowest terms, such as `"3/8"`. */
export interface OddsAnswer {
  readonly outcomes: Chances;
  /** By the hit points that the target loses. */
  readonly damage: Chances;
  readonly mean: string;
  /** The chance of an outcome that counts as a hit. */
  readonly hits: string;
  /** The chance that the target is down afterwards. */
  readonly fells: string;
  /** For each other number of the target's that can change, such as a stun track: by how much. */
  readonly tracks?: Readonly<Record<string, Chances>>;
  /** With exploding dice: how many explosions of each die were followed. */
  readonly depth?: number;
}

export function oddsAnswer({ outcomes, damage, otherTracks, hits, fellsTarget, isCutOff }: Odds): OddsAnswer {
  const tracks = otherTracks.map(({ field, amounts }) => [field.name, chancesOf(amounts)]);
  return {
    outcomes: Object.fromEntries(outcomes.map(([{ name }, chance]) => [name, printFraction(chance)])),
    damage: chancesOf(damage.amounts),
    mean: printFraction(damage.mean),
    hits: printFraction(hits),
    fells: printFraction(fellsTarget),
    ...(tracks.length > 0 && { tracks: Object.fromEntries(tracks) }),
    ...(isCutOff && { depth: LIMITS.explosionDepth }),
  };
}

/** The exact odds of one attack. */
export function odds(request: OddsRequest): OddsAnswer {
  return answering(request, (voice) => {
    const keys = readRequest(request, [...MATCHUP_KEYS, "ally", "action"]);
    const { action, scene } = readScene(voice, rulebookOf(request.rules), keys, allSynonyms);
    return oddsAnswer(oddsOf(action, scene));
  });
}
