// How an action goes from one attempt to the next. The rules are asked anew each time, so a jammed gun ends a burst.

import type { AnalysedAction, Analysis } from "./analysis.js";
import type { Battlefield, Hindrance } from "./battlefield.js";
import { type Activity, NOBODY } from "./combat.js";
import { candidatesFor, nearestAllyOn } from "./targets.js";

type Phase = "ready" | "aiming" | undefined;

function cutShort(battlefield: Battlefield, activity: Activity, why: Hindrance): undefined {
  battlefield.tell?.({ kind: "cut-short", activity, why });
  return undefined;
}

/** A trigger finds its targets when its turn comes. */
function start(analysis: Analysis, battlefield: Battlefield, activity: Activity): Phase {
  const analysed = analysis.actions[activity.action] as AnalysedAction;
  const { action, aim, reach, canPay, isAutomatic, usesAlly } = analysed;
  const { attacker } = activity;
  if (!isAutomatic) return "ready";
  if (action.aim) activity.targets = candidatesFor(analysis, battlefield, analysed, attacker, aim);
  activity.target = activity.targets[0] ?? NOBODY;
  if (action.hasTarget && activity.target === NOBODY) return undefined;
  if (usesAlly) activity.ally = nearestAllyOn(battlefield, attacker, activity.targets);
  const isPaid = !canPay || battlefield.ask(canPay, attacker, activity.target, activity);
  const found = isPaid && battlefield.ask(reach, attacker, activity.target, activity);
  if (found) activity.targets = activity.targets.slice(0, found.targets);
  return found ? "ready" : undefined;
}

/** Moves an activity on. Gives what it then waits for, or `undefined` if it is over. */
export function goOn(analysis: Analysis, battlefield: Battlefield, activity: Activity): Phase {
  if (activity.phase === "new") return start(analysis, battlefield, activity);
  const { action, reach, isAutomatic } = analysis.actions[activity.action] as AnalysedAction;
  const { attacker, target, position, time, targets } = activity;
  if (activity.phase === "aimed")
    return battlefield.ask(reach, attacker, target, activity)
      ? "ready"
      : cutShort(battlefield, activity, "requirement");
  const isLast = position + 1 >= targets.length;
  if (!action.attempts && !action.times && isLast) return undefined;
  const isDown = !isAutomatic && !activity.isDying && !battlefield.isStanding(attacker);
  if (action.attempts) {
    const found = isDown ? null : battlefield.ask(reach, attacker, target, activity);
    return found && activity.made < found.attempts ? "aiming" : undefined;
  }
  const canRepeat = action.times && !isDown && (target === NOBODY || battlefield.isStanding(target));
  if (canRepeat && time < (battlefield.ask(reach, attacker, target, activity)?.times ?? 0)) return "ready";
  if (isLast) return undefined;
  if (isDown) return cutShort(battlefield, activity, "attacker-down");
  activity.position++;
  activity.time = 0;
  activity.target = targets[activity.position] as number;
  const found = battlefield.ask(reach, attacker, activity.target, activity);
  if (!found) return cutShort(battlefield, activity, "requirement");
  return activity.position < found.targets ? "ready" : cutShort(battlefield, activity, "out-of-reach");
}
