import { printFraction } from "../chance/fraction.js";
import { readFlag } from "../document/read.js";
import { wholeOddsOf } from "../forecast/whole-odds.js";
import { LIMITS } from "../problem/limits.js";
import { inContext } from "../problem/problem.js";
import { allSynonyms } from "../report/embedded.js";
import { type Consequence, type Direction, type Odds, oddsOf } from "../resolve/odds.js";
import { ROLES, type Role } from "../rulebook/parts/action.js";
import type { Field } from "../rulebook/parts/field.js";
import { type Chances, chancesOf } from "./dice.js";
import { answering } from "./error.js";
import { MATCHUP_KEYS, type Matchup, readRequest, rulebookOf, type Stats } from "./request.js";
import { readScene } from "./request-scene.js";

export { wholeOddsOf } from "../forecast/whole-odds.js";

type Consequences = Readonly<Record<string, Readonly<Partial<Record<Direction, Chances>>>>>;

export interface OddsRequest extends Matchup {
  readonly ally?: Stats;
  readonly action?: string;
  /** The whole action at that one target, and not its first attempt. */
  readonly whole?: boolean;
}

/** Every probability and mean is an exact fraction in lowest terms, such as `"3/8"`. */
export interface OddsAnswer {
  /** Present where they are of the whole action. */
  readonly whole?: true;
  /** How many attempts the action may make at the target, if several. Without `whole`, the odds are of the first. */
  readonly attempts?: number;
  /** With `whole`, the chance that at least one attempt has each. */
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
  /** By role, then by stat or condition: how much of it is lost or gained. The target's damage is not among them. */
  readonly changes?: Readonly<Partial<Record<Role, Consequences>>>;
  /** The chance that the attacker is down afterwards, if there is any. */
  readonly attackerFalls?: string;
  /** With exploding dice: how many explosions of each die were followed. */
  readonly depth?: number;
}

function changesIn(consequences: readonly Consequence[]): OddsAnswer["changes"] {
  const byField = (own: readonly Consequence[]): Consequences => {
    const ways = (field: Field): Consequences[string] =>
      Object.fromEntries(
        own.filter((each) => each.field === field).map(({ direction, amounts }) => [direction, chancesOf(amounts)]),
      );
    return Object.fromEntries(own.map(({ field }) => [field.name, ways(field)]));
  };
  return Object.fromEntries(
    consequences.map(({ role }) => [ROLES[role], byField(consequences.filter((each) => each.role === role))]),
  );
}

export function oddsAnswer(odds: Odds): OddsAnswer {
  const { isWhole, attempts, outcomes, damage, otherTracks, consequences, hits, fellsTarget, fellsAttacker, isCutOff } =
    odds;
  const tracks = otherTracks.map(({ field, amounts }) => [field.name, chancesOf(amounts)]);
  return {
    ...(isWhole && { whole: true }),
    ...(attempts > 1 && { attempts }),
    outcomes: Object.fromEntries(outcomes.map(([{ name }, chance]) => [name, printFraction(chance)])),
    damage: chancesOf(damage.amounts),
    mean: printFraction(damage.mean),
    hits: printFraction(hits),
    fells: printFraction(fellsTarget),
    ...(tracks.length > 0 && { tracks: Object.fromEntries(tracks) }),
    ...(consequences.length > 0 && { changes: changesIn(consequences) }),
    ...(fellsAttacker.numerator > 0n && { attackerFalls: printFraction(fellsAttacker) }),
    ...(isCutOff && { depth: LIMITS.explosionDepth }),
  };
}

/** The exact odds of one attack. */
export function odds(request: OddsRequest): OddsAnswer {
  return answering(request, (voice) => {
    const keys = readRequest(request, [...MATCHUP_KEYS, "ally", "action", "whole"]);
    const { action, scene, cast } = readScene(voice, rulebookOf(request.rules), keys, allSynonyms);
    const isWhole = inContext({ within: "whole" }, () => readFlag(keys.whole));
    return oddsAnswer(isWhole ? wholeOddsOf(action, scene, cast) : oddsOf(action, scene));
  });
}
