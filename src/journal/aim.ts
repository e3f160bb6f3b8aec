import { chooseAction } from "../encounter/tactic.js";
import { type Scene, unmetRequirement } from "../resolve/scene.js";
import type { Action } from "../rulebook/rulebook.js";
import type { Attempt } from "./entry.js";
import { type Fight, listedFighters, rulesOf } from "./fight.js";
import type { Fighter } from "./state.js";

/** Whom a fighter would go for: its last target while that stands, or else the first enemy, one in sight if any is. */
export function likelyTarget(fight: Fight, attacker: Fighter): Fighter | undefined {
  const rules = rulesOf(fight);
  const enemies = listedFighters(fight.state).filter(
    (other) => other.side !== attacker.side && rules.isStanding(other),
  );
  const isOwn = (entry: { kind: string }): entry is Attempt =>
    entry.kind === "attempt" && (entry as Attempt).cast.attacker?.id === attacker.id;
  const last = fight.events.findLast(({ entries }) => entries.some(isOwn))?.entries.findLast(isOwn);
  return enemies.find(({ id }) => id === last?.cast.target?.id) ?? enemies.find(({ hidden }) => !hidden) ?? enemies[0];
}

/** The actions whose requirements hold, and the one that the rulebook's tactic would take. */
export function openActions(scene: Scene): { actions: Action[]; likely: Action } {
  const { rulebook } = scene;
  const actions = [...rulebook.actions.values()].filter((action) => !unmetRequirement(action, scene));
  return { actions, likely: chooseAction(scene) ?? actions[0] ?? rulebook.attack };
}

/** Whether the fighter whose turn it is has taken an action in it. */
export function hasActed({ events, state }: Fight): boolean {
  const turn = events.findLastIndex(({ entries }) => entries.some(({ kind }) => kind === "turn"));
  return events
    .slice(turn + 1)
    .flatMap(({ entries }) => entries)
    .some(
      (entry) => entry.kind === "attempt" && entry.amends === undefined && entry.cast.attacker?.id === state.current,
    );
}
