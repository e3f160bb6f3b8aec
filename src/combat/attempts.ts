// How an action goes from one attempt to the next. The rules are asked anew each time, so a jammed gun ends a burst.

import type { AnalysedAction, Analysis } from "./analysis.js";
import type { Battlefield, Hindrance } from "./battlefield.js";
import { type Activity, NOBODY } from "./combat.js";
import { candidatesFor, nearestAllyOn } from "./targets.js";

type Phase = "ready" | "aiming" | undefined;

function cutShort(field: Battlefield, activity: Activity, why: Hindrance): undefined {
  field.tell?.({ kind: "cut-short", activity, why });
  return undefined;
}

/** A trigger finds its targets when its turn comes. */
function start(analysis: Analysis, field: Battlefield, activity: Activity): Phase {
  const analysed = analysis.actions[activity.action] as AnalysedAction;
  const { action, aim, reach, canPay, isAutomatic, usesAlly } = analysed;
  const { attacker } = activity;
  if (!isAutomatic) return "ready";
  if (action.aim) activity.targets = candidatesFor(analysis, field, analysed, attacker, aim);
  activity.target = activity.targets[0] ?? NOBODY;
  if (action.hasTarget && activity.target === NOBODY) return undefined;
  if (usesAlly) activity.ally = nearestAllyOn(field, attacker, activity.targets);
  const isPaid = !canPay || field.ask(canPay, attacker, activity.target, activity);
  const found = isPaid && field.ask(reach, attacker, activity.target, activity);
  if (found) activity.targets = activity.targets.slice(0, found.targets);
  return found ? "ready" : undefined;
}

/** Moves an activity on. Gives what it then waits for, or `undefined` if it is over. */
export function goOn(analysis: Analysis, field: Battlefield, activity: Activity): Phase {
  if (activity.phase === "new") return start(analysis, field, activity);
  const { action, reach, isAutomatic } = analysis.actions[activity.action] as AnalysedAction;
  const { attacker, target, position, time, targets } = activity;
  if (activity.phase === "aimed")
    return field.ask(reach, attacker, target, activity) ? "ready" : cutShort(field, activity, "requirement");
  const isLast = position + 1 >= targets.length;
  if (!action.attempts && !action.times && isLast) return undefined;
  const isDown = !isAutomatic && !activity.isDying && !field.isStanding(attacker);
  if (action.attempts) {
    const found = isDown ? null : field.ask(reach, attacker, target, activity);
    return found && activity.made < found.attempts ? "aiming" : undefined;
  }
  const canRepeat = action.times && !isDown && (target === NOBODY || field.isStanding(target));
  if (canRepeat && time < (field.ask(reach, attacker, target, activity)?.times ?? 0)) return "ready";
  if (isLast) return undefined;
  if (isDown) return cutShort(field, activity, "attacker-down");
  activity.position++;
  activity.time = 0;
  activity.target = targets[activity.position] as number;
  const found = field.ask(reach, attacker, activity.target, activity);
  if (!found) return cutShort(field, activity, "requirement");
  return activity.position < found.targets ? "ready" : cutShort(field, activity, "out-of-reach");
}
