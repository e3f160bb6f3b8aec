// What a fighter would likely do next.

import type { AnalysedAction } from "../combat/analysis.js";
import { type Activity, NOBODY, NONE } from "../combat/combat.js";
import { READY } from "../combat/order.js";
import { isAllowed, openingReach } from "../combat/tactic.js";
import { canAimAt, candidatesFor } from "../combat/targets.js";
import { unlessRefused } from "../problem/problem.js";
import type { Reach } from "../resolve/scene.js";
import type { Action } from "../rulebook/parts/action.js";
import type { Allowance } from "../rulebook/parts/fight.js";
import { nextMove } from "./act.js";
import { amendable } from "./amendable.js";
import { inCircumstances } from "./attempt.js";
import type { ActCommand } from "./commands.js";
import { canAct, sharesMoment } from "./drive.js";
import type { AttemptEntry, Circumstances, Entry } from "./entry.js";
import { currentFighter, fightersInOrder, type Journal, listedFighters, rulesOf } from "./fight.js";
import { Scribe } from "./scribe.js";
import type { Fighter } from "./state.js";

/** What the rulebook's tactic would have the current fighter do, against the first enemies in sight. */
export function tacticCommand(fight: Journal): ActCommand | undefined {
  const scribe = new Scribe(fight);
  const move = unlessRefused(() => nextMove(scribe));
  if (!move) return undefined;
  const namesOf = (ids: readonly number[]): string[] => ids.map((who) => scribe.battlefield.nameOf(who));
  return {
    do: "act",
    action: scribe.machine.analysis.actions[move.action]?.action.name,
    targets: namesOf(move.targets),
    ...(move.helpers?.length && { with: namesOf(move.helpers) }),
    ...(move.weapon !== undefined && { weapon: move.weapon }),
  };
}

/** The last action again, with new dice, if those who took part are still there. It is refused where a target is down. */
export function repeatCommand(fight: Journal): ActCommand | undefined {
  const chosen = amendable(fight)
    .map(({ latest }) => latest)
    .filter(({ isUpkeep }) => !isUpkeep);
  const last = chosen.at(-1);
  if (!last) return undefined;
  const { trace, cast, situation, overrides } = last;
  const attempts = chosen.filter(
    (each) => each.trace.action === trace.action && each.cast.attacker?.id === cast.attacker?.id,
  );
  const ids = [cast.attacker?.id, ...new Set(attempts.flatMap((each) => each.cast.target?.id ?? []))];
  const [attacker, ...targets] = ids.flatMap((id) => fight.state.fighters[id ?? -1]?.name ?? []);
  return targets.length + 1 === ids.length && attacker !== undefined
    ? { do: "act", attacker, action: trace.action, targets, situation, overrides, standing: true }
    : undefined;
}

/** Whom a fighter would go for: its last target while that stands, or else the first enemy in sight. */
export function likelyTarget(fight: Journal, attacker: Fighter): Fighter | undefined {
  const rules = rulesOf(fight);
  const enemies = listedFighters(fight.state).filter(
    (other) => other.side !== attacker.side && rules.isStanding(other),
  );
  const isOwn = (entry: Entry): entry is AttemptEntry =>
    entry.kind === "attempt" && entry.cast.attacker?.id === attacker.id;
  const last = fight.events.findLast(({ entries }) => entries.some(isOwn))?.entries.findLast(isOwn);
  return enemies.find(({ id }) => id === last?.cast.target?.id) ?? enemies.find(({ hidden }) => !hidden);
}

/** An action that a fighter could take now. */
export interface Option {
  readonly action: Action;
  /** The turn has enough left for it. A game master may take it anyway. */
  readonly isAllowed: boolean;
  /** Whom it can be aimed at, and how many of them it takes. Where each attempt picks one, that is one an attempt. */
  readonly targets: readonly number[];
  readonly mostTargets: number;
}

/** The actions that a fighter can pay for and has someone to aim at. */
export function optionsOf(fight: Journal, who: number, circumstances: Partial<Circumstances> = {}): Option[] {
  const scribe = new Scribe(fight);
  const { battlefield, machine, combat } = scribe;
  const left =
    who === combat.current ? combat.left : (battlefield.ask(machine.analysis.allowance, who, NOBODY) ?? NONE);
  const optionOf = (analysed: AnalysedAction): Option | undefined => {
    const { action, index } = analysed;
    const targets = action.hasTarget
      ? battlefield.listed.filter((other) => canAimAt(machine.analysis, battlefield, analysed, who, other))
      : [];
    const likeliest = action.aim ? targets : [battlefield.enemy(who), ...targets].filter((other) => other !== NOBODY);
    // An action that needs only one target that it suits may not suit the first.
    const reachAt = (target: number): Reach | null =>
      openingReach(battlefield, analysed, { action: index, attacker: who, targets: [target] }, target);
    let reach: Reach | null = null;
    for (const target of action.hasTarget ? likeliest : [NOBODY]) reach ??= reachAt(target);
    const mostTargets = !action.hasTarget ? 0 : action.attempts ? reach?.attempts : reach?.targets;
    return reach ? { action, isAllowed: isAllowed(action, left), targets, mostTargets: mostTargets ?? 0 } : undefined;
  };
  const chosen = machine.analysis.actions.filter(({ isAutomatic }) => !isAutomatic);
  return inCircumstances(scribe, circumstances, who, NONE, () =>
    chosen.flatMap((analysed) => unlessRefused(() => optionOf(analysed)) ?? []),
  );
}

/** How the present turn stands. */
export interface TurnStatus {
  readonly left: readonly { readonly kind: Allowance; readonly count: number }[];
  readonly hasActed: boolean;
  readonly canAct: boolean;
  /** It is down, and acts because it shares its moment with whoever felled it. */
  readonly isDying: boolean;
  /** By position in the order: acts at the same moment as the one before. */
  readonly joins: readonly boolean[];
  /** At most one of several sides stands, and nobody has a blow left to strike in this moment. */
  readonly isDecided: boolean;
}

export function turnStatus(fight: Journal): TurnStatus {
  const scribe = new Scribe(fight);
  const { battlefield, machine, combat, current: who } = scribe;
  const whole =
    (who !== NOBODY && unlessRefused(() => battlefield.ask(machine.analysis.allowance, who, NOBODY))) || NONE;
  const left = scribe.books.isPreparing ? whole : combat.left;
  const isDying = who !== NOBODY && !battlefield.isStanding(who) && sharesMoment(scribe, who);
  const hasActed = whole.some((count, kind) => (left[kind] ?? 0) < count);
  const isReadyThoughDown = (other: number, at: number): boolean =>
    combat.marks[at] === READY && !battlefield.isStanding(other);
  const canStrikeBack =
    battlefield.sidesStanding > 0 && ((isDying && !hasActed) || combat.turnOrder.order.some(isReadyThoughDown));
  const sides = new Set(battlefield.listed.map((each) => battlefield.sideOf(each)));
  return {
    left: fight.rulebook.turns.allows.map((kind, at) => ({ kind, count: Math.max(0, left[at] ?? 0) })),
    hasActed,
    canAct: who !== NOBODY && (isDying || canAct(scribe, who)),
    isDying,
    joins: combat.turnOrder.joins,
    isDecided: sides.size > 1 && battlefield.sidesStanding < 2 && !canStrikeBack,
  };
}

/** Those who may take the present turn instead, or the next one: where sides roll, a side acts in any order. */
export function fellowsToCome(fight: Journal): Fighter[] {
  const current = currentFighter(fight.state);
  if (!current || fight.rulebook.turns.by !== "side") return [];
  const scribe = new Scribe(fight);
  return fightersInOrder(fight.state).filter(
    ({ id, side }) => side === current.side && id !== current.id && !scribe.hasHadTurn(id) && canAct(scribe, id),
  );
}

/** Whom the next attempt of an action could go at, the likeliest first. */
export function nextTargets(fight: Journal, { action, attacker }: Activity): readonly number[] {
  const { battlefield, machine } = new Scribe(fight);
  return candidatesFor(machine.analysis, battlefield, machine.analysis.actions[action] as AnalysedAction, attacker, {});
}
