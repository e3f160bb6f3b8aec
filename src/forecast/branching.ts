// For drivers that keep many combats, and load each in turn to answer its attempt in every way.

import type { AnalysedAction, Analysis } from "../combat/analysis.js";
import type { Activity, Combat } from "../combat/combat.js";
import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";

/** The combat must be waiting for an attempt. */
export function activityOf({ agenda }: Combat): Activity {
  return agenda[agenda.length - 1] as Activity;
}

/** A machine counts triggers only between two loads. Those that set each other off also pile up on the agenda. */
export function checkChain({ actions }: Analysis, { agenda }: Combat): void {
  const begun = agenda.flatMap((task) => (task.kind === "activity" && task.made > 0 ? task : []));
  if (begun.length <= LIMITS.chainedTriggers) return;
  const { action, trigger } = actions[(begun.at(-1) as Activity).action] as AnalysedAction;
  refuse("endless-triggers", { name: action.name, limit: LIMITS.chainedTriggers }, { place: trigger?.place });
}
