// Everything that the one whose turn it is could do instead of following the tactic.

import { unlessRefused } from "../problem/problem.js";
import type { Reach } from "../resolve/scene.js";
import { type AnalysedAction, type Analysis, analysisOf } from "./analysis.js";
import type { Battlefield, Setting } from "./battlefield.js";
import { type Combat, type Move, NOBODY, NONE } from "./combat.js";
import { armedScene, isAllowed, openingReach } from "./tactic.js";
import { canAimAt, takesAnyEnemy } from "./targets.js";

/** An action that doesn't say whom it is for is for enemies. */
function targetsOf(analysis: Analysis, battlefield: Battlefield, analysed: AnalysedAction, who: number): number[] {
  const isEnemy = (other: number): boolean => battlefield.sideOf(other) !== battlefield.sideOf(who);
  return battlefield.listed
    .filter((other) => (analysed.action.aim || isEnemy(other)) && canAimAt(analysis, battlefield, analysed, who, other))
    .sort((a, b) => Number(isEnemy(b)) - Number(isEnemy(a)));
}

function reachOf(setting: Setting, battlefield: Battlefield, analysed: AnalysedAction, move: Move): Reach | null {
  if (move.weapon === undefined) return openingReach(battlefield, analysed, move, move.targets[0] ?? NOBODY);
  const scene = armedScene(battlefield, setting, move, move.weapon);
  return (analysed.canPay?.answer(scene) ?? true) ? analysed.reach.answer(scene) : null;
}

/** At each target alone, and at all of them where it reaches so far. One that lacks a stat for it has none. */
function movesOf(setting: Setting, battlefield: Battlefield, analysed: AnalysedAction, attacker: number): Move[] {
  const { action, index } = analysed;
  const { weapons, wields } = battlefield.combatant(attacker);
  const all = action.hasTarget ? targetsOf(analysisOf(setting.rulebook), battlefield, analysed, attacker) : NONE;
  const alone = action.takesAll && all.length > 1 ? [] : all.map((target) => [target]);
  const aims = action.hasTarget ? [...alone, ...(all.length > 1 ? [all] : [])] : [NONE];
  return [undefined, ...weapons.map(({ name }) => name).filter((name) => name !== wields)]
    .flatMap((weapon) => aims.map((targets): Move => ({ action: index, attacker, targets, weapon })))
    .filter(
      (move) =>
        (unlessRefused(() => reachOf(setting, battlefield, analysed, move))?.targets ?? -1) >= move.targets.length,
    );
}

/** A move's line matters only where it picks the targets of later attempts. */
function withoutIdleLine({ tactic }: Analysis, move: Move): Move {
  const line = tactic[move.line ?? -1];
  return line?.action.action.attempts && !takesAnyEnemy(line.action, line.at) ? move : { ...move, line: undefined };
}

/**
 * The moves of one who fights alone, with `undefined` for ending the turn. They are in order of preference among equals:
 * `usual`, then those that cost nothing, then ending the turn, then the rest.
 */
export function movesOpenTo(
  setting: Setting,
  battlefield: Battlefield,
  { current, left }: Combat,
  usual: Move | undefined,
): (Move | undefined)[] {
  const analysis = analysisOf(setting.rulebook);
  const allowed = analysis.actions.filter(({ isAutomatic, action }) => !isAutomatic && isAllowed(action, left));
  const those = (isFree: boolean): Move[] =>
    allowed
      .filter(({ action }) => (action.cost.length === 0) === isFree)
      .flatMap((analysed) => movesOf(setting, battlefield, analysed, current));
  const keyOf = (move?: Move): string => JSON.stringify([move?.action, move?.targets, move?.weapon]);
  const others = [...those(true), undefined, ...those(false)].filter((move) => keyOf(move) !== keyOf(usual));
  return [usual && withoutIdleLine(analysis, usual), ...others];
}
