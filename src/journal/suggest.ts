import { chooseAction } from "../encounter/tactic.js";
import { reachOf } from "../resolve/scene.js";
import { stage } from "./act.js";
import { lastAttempt } from "./amend.js";
import type { ActCommand } from "./commands.js";
import { currentFighter, type Fight, listedFighters, type Moment, rulesOf } from "./fight.js";

/** What the rulebook's tactic would have the current fighter do, against the first enemies in the list. */
export function tacticCommand(moment: Moment): ActCommand | undefined {
  const attacker = currentFighter(moment.state);
  const enemies = listedFighters(moment.state).filter(
    (other) => other.side !== attacker?.side && rulesOf(moment).isStanding(other),
  );
  const names = enemies.map(({ name }) => name);
  if (!attacker || names.length === 0) return undefined;
  const { scene } = stage(moment, { targets: names.slice(0, 1) });
  const action = chooseAction(scene);
  return (
    action && {
      do: "act",
      action: action.name,
      targets: action.hasTarget ? names.slice(0, reachOf(action, scene).targets) : [],
    }
  );
}

/** The last action again, with new dice, if those who took part are still there. */
export function repeatCommand(fight: Fight): ActCommand | undefined {
  const last = lastAttempt(fight);
  if (!last) return undefined;
  const { trace, cast, situation, overrides } = last.attempt;
  const attempts = fight.events[last.madeAt]?.entries.filter((entry) => entry.kind === "attempt") ?? [];
  const ids = [cast.attacker?.id, ...new Set(attempts.flatMap((each) => each.cast.target?.id ?? []))];
  const [attacker, ...targets] = ids.flatMap((id) => fight.state.fighters[id ?? -1]?.name ?? []);
  return targets.length + 1 === ids.length && attacker !== undefined
    ? { do: "act", attacker, action: trace.action, targets, situation, overrides }
    : undefined;
}
