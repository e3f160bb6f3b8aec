import { encounterNow, type Journal, listedFighters } from "../../api/tracker.js";
import { lackingStats } from "../../encounter/lacking-stats.js";
import type { Problem } from "../../problem/problem.js";

function lackedBy(fight: Journal, id: number | undefined): Problem[] {
  const encounter = encounterNow(fight);
  const name = fight.state.fighters[id ?? -1]?.name;
  return lackingStats({ ...encounter, combatants: encounter.combatants.filter((each) => each.name === name) });
}

/** The stats that a change leaves one combatant without, by default the newest, though an attack needs them. */
export function newlyLacking(before: Journal, after: Journal, id = listedFighters(after.state).at(-1)?.id): Problem[] {
  const known = new Set(lackedBy(before, id).map(({ args }) => args.name));
  return lackedBy(after, id).filter(({ args }) => !known.has(args.name));
}
