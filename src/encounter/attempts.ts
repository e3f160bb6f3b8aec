import { refuse } from "../problem/problem.js";
import { checkAble, reachOf, type Scene, unmetRequirement } from "../resolve/scene.js";
import { type Action, ATTACKER, TARGET } from "../rulebook/rulebook.js";
import { hasFallen } from "../rulebook/sheet.js";

/** Refuses a turn's targets before any die is thrown. `scene` holds the first of them. */
export function checkTargets(action: Action, scene: Scene, names: readonly string[]): void {
  checkAble(action, scene);
  const limit = action.hasTarget ? reachOf(action, scene).targets : 0;
  if (names.length > limit) refuse("too-many-targets", { who: scene.sheets[ATTACKER]?.name ?? "", limit });
  const twice = names.find((name, position) => names.indexOf(name) !== position);
  if (twice !== undefined) refuse("repeated-target", { name: twice });
}

/**
 * Whether a turn that has begun goes on to another attempt. `target` counts the targets before this one, and `time` the
 * attempts already made at it. The rules are asked anew each time, so a jammed gun ends a burst.
 * An attacker who falls stops, unless `isDying`: felled before the turn, by a blow of the same moment.
 */
export function goesOn(action: Action, scene: Scene, target: number, time: number, isDying = false): boolean {
  const { rulebook, sheets, rulings } = scene;
  const isDown = (sheet: number): boolean => sheets[sheet] !== undefined && hasFallen(rulebook, sheets[sheet], rulings);
  if ((isDown(ATTACKER) && !isDying) || (time > 0 && isDown(TARGET)) || unmetRequirement(action, scene)) return false;
  const { targets, times } = reachOf(action, scene);
  return target < targets && time < times;
}
