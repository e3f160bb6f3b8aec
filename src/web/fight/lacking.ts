import { stage } from "../../journal/act.js";
import { type Fight, listedFighters } from "../../journal/fight.js";
import type { Fighter } from "../../journal/state.js";
import { Budget } from "../../problem/budget.js";
import type { Problem } from "../../problem/problem.js";
import { weigh } from "../../resolve/weigh.js";
import { WORK_FOR_A_TAP } from "./chances.js";
import { problemsIn } from "./session.js";

/** It attacks itself, so that it is tried in both roles. Which stats are needed can depend on the others given. */
function lackedBy(fight: Fight, { name }: Fighter): Problem[] {
  const problems = problemsIn(() => {
    const { action, scene } = stage(fight, { attacker: name, ally: null });
    weigh(action, { ...scene, sheets: [scene.sheets[0], scene.sheets[0]] }, new Budget(WORK_FOR_A_TAP));
  });
  return problems.filter(({ code }) => code === "missing-stat");
}

/** The stat that a change leaves one combatant without, by default the newest, though an attack needs it. */
export function newlyLacking(
  before: Fight,
  after: Fight,
  id = listedFighters(after.state).at(-1)?.id ?? -1,
): Problem[] {
  const [was, is] = [before, after].map((fight) => {
    const fighter = fight.state.fighters[id];
    return fighter ? lackedBy(fight, fighter) : [];
  });
  return is?.filter(({ args }) => !was?.some((known) => known.args.name === args.name)) ?? [];
}
