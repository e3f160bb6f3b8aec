// Whom an action can be aimed at, and whom the program picks.

import { nearestAlly } from "../encounter/encounter.js";
import { LIMITS } from "../problem/limits.js";
import type { Aims } from "../rulebook/rulebook.js";
import type { AnalysedAction, Analysis, Preferring, Query } from "./analysis.js";
import type { Battlefield } from "./battlefield.js";
import { NOBODY } from "./combat.js";

export function isInReach({ isInReach: query }: Analysis, battlefield: Battlefield, who: number): boolean {
  return battlefield.isStanding(who) || !query || battlefield.ask(query, who, NOBODY);
}

function isOnAimedSide(battlefield: Battlefield, at: Aims["at"], attacker: number, other: number): boolean {
  if (at === "anyone") return true;
  return at === "self"
    ? other === attacker
    : (battlefield.sideOf(other) === battlefield.sideOf(attacker)) === (at === "allies");
}

/** Whether a person may aim an action at someone. */
export function canAimAt(
  analysis: Analysis,
  battlefield: Battlefield,
  { action, aim }: AnalysedAction,
  attacker: number,
  other: number,
): boolean {
  return (
    isOnAimedSide(battlefield, action.aim?.at ?? "anyone", attacker, other) &&
    isInReach(analysis, battlefield, other) &&
    (!aim.when || battlefield.ask(aim.when, attacker, other))
  );
}

/** Ties keep their order. */
export function ranked(
  battlefield: Battlefield,
  rank: Query<number> | undefined,
  attacker: number,
  candidates: readonly number[],
): readonly number[] {
  if (!rank || candidates.length < 2) return candidates;
  const list = (asked: Battlefield): number[] => {
    const scores = new Map(candidates.map((other) => [other, asked.ask(rank, attacker, other)]));
    return candidates.toSorted((a, b) => (scores.get(a) as number) - (scores.get(b) as number));
  };
  return battlefield.noteOnly?.(list) ?? list(battlefield);
}

/**
 * Everyone that the program would aim an action at, the likeliest first. They are those who stand, unless `at` has a
 * `when`, which then says who. Of an action that may be aimed at anyone, they are the enemies, unless it has.
 */
export function candidatesFor(
  analysis: Analysis,
  battlefield: Battlefield,
  analysed: AnalysedAction,
  attacker: number,
  at: Preferring,
): readonly number[] {
  const aimed = analysed.action.aim?.at ?? "enemies";
  const side = aimed === "anyone" && !at.when ? "enemies" : aimed;
  const candidates = side === "enemies" ? battlefield.enemies(attacker, LIMITS.combatants) : [];
  for (const other of battlefield.listed) {
    const isNew = battlefield.isStanding(other) ? side !== "enemies" : at.when !== undefined;
    if (isNew && isOnAimedSide(battlefield, side, attacker, other)) candidates.push(other);
  }
  const fitting = candidates.filter(
    (other) =>
      (!at.when || battlefield.ask(at.when, attacker, other)) &&
      canAimAt(analysis, battlefield, analysed, attacker, other),
  );
  return ranked(battlefield, at.rank ?? analysed.aim.rank, attacker, fitting);
}

/** Whether the forecast's choice of target alone says whom the program goes for. */
export function takesAnyEnemy({ action, aim }: AnalysedAction, at: Preferring): boolean {
  const side = action.aim?.at;
  return side !== "allies" && side !== "self" && !at.when && !at.rank && !aim.when && !aim.rank;
}

/** The standing fellow who is closest in the list, and is none of the targets. */
export function nearestAllyOn(battlefield: Battlefield, attacker: number, targets: readonly number[]): number {
  const { listed } = battlefield;
  const counts = (position: number): boolean => {
    const other = listed[position] as number;
    return (
      battlefield.sideOf(other) === battlefield.sideOf(attacker) &&
      battlefield.isStanding(other) &&
      !targets.includes(other)
    );
  };
  return listed[nearestAlly(listed.length, listed.indexOf(attacker), counts) ?? -1] ?? NOBODY;
}
