import { type Scene, unmetRequirement } from "../resolve/scene.js";
import { type Action, ATTACKER } from "../rulebook/rulebook.js";
import { frameOf } from "../rulebook/scope.js";

/** What a combatant run by the program does: the first action of the tactic that it can take. With none, it waits. */
export function chooseAction(scene: Scene): Action | undefined {
  const own = frameOf(scene.sheets[ATTACKER], scene.rulings);
  const chosen = scene.rulebook.tactic.find(
    ({ action, when }) => (when?.expression.run(own) ?? true) && !unmetRequirement(action, scene),
  );
  return chosen?.action;
}
