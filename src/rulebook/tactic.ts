import { asScalar, readKeys, required } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import { asBoolean } from "../formula/coerce.js";
import { unknownName } from "../problem/names.js";
import { Refusal, refuse } from "../problem/problem.js";
import { readPreference } from "./aims.js";
import { both, readGuarded } from "./effects.js";
import { KEYS } from "./keys.js";
import type { Action, Tactic } from "./rulebook.js";
import { readFormula, scopeOutsideActions } from "./scope.js";
import { readAtLeast } from "./values.js";
import type { Workshop } from "./workshop.js";

/** A line is an action's name, or a mapping that also says when, at whom and with what. */
export function readTactic(workshop: Workshop, tree: Tree, actions: ReadonlyMap<string, Action>): Tactic[] {
  const scope = scopeOutsideActions(workshop, "turn");
  return readGuarded(workshop, tree, scope, (item, guard): Tactic => {
    const keys = item.kind === "mapping" ? readKeys(item, KEYS.tactic, workshop.problems) : { do: item };
    const { text, place } = asScalar(required(keys.do, "do", item));
    const action = actions.get(text.trim());
    if (!action) throw new Refusal([unknownName("unknown-action", text, actions.keys(), { place })]);
    const aiming = keys.at ?? keys.most;
    if (aiming && !action.hasTarget) refuse("tactic-without-target", { name: action.name }, { place: aiming.place });
    return {
      action,
      when: both(guard, keys.when && readFormula(keys.when, scope, asBoolean)),
      at: keys.at && readPreference(workshop, keys.at, scopeOutsideActions(workshop, "target")),
      most: keys.most && readAtLeast(keys.most, 1),
      with: keys.with && readPreference(workshop, keys.with, scope),
    };
  });
}
