import { DONE, PASSED } from "../combat/order.js";
import { treeOf } from "../document/tree.js";
import { readName } from "../encounter/names.js";
import { foldName, unknownName } from "../problem/names.js";
import { Refusal, refuse } from "../problem/problem.js";
import type { CommandOf, ConditionCommand } from "./commands.js";
import type { Draft } from "./draft.js";
import { currentFighter, listedFighters } from "./fight.js";
import type { Condition, Fighter } from "./state.js";

export function checkCount(name: string, value: number, most = Number.MAX_SAFE_INTEGER / 2): number {
  return Number.isInteger(value) && value >= 1 && value <= most
    ? value
    : refuse("expected-count", { value: String(value) }, { within: [name] });
}

export function requiredName(text: string | undefined): string {
  return readName(treeOf(text)) || refuse("missing-key", { name: "name" });
}

/** One round lasts until that fighter's next turn, which is in this round if it hasn't come yet. */
function endOf(draft: Draft, { rounds, turnOf, at }: ConditionCommand, bearer: Fighter): Condition["ends"] {
  if (rounds === undefined) return (turnOf ?? at) === undefined ? undefined : refuse("missing-key", { name: "rounds" });
  const timer = turnOf === undefined ? (currentFighter(draft.state) ?? bearer) : draft.find(turnOf);
  const hasHadTurn = timer.mark === DONE || timer.mark === PASSED;
  return {
    round: draft.state.round + checkCount("rounds", rounds) - (hasHadTurn ? 0 : 1),
    turnOf: timer.id,
    at: at ?? "start",
  };
}

function without({ conditions }: Fighter, name: string): Condition[] {
  return conditions.filter((condition) => foldName(condition.name) !== foldName(name));
}

export function setCondition(draft: Draft, command: ConditionCommand): void {
  const name = requiredName(command.name);
  for (const fighter of draft.findAll(command.who)) {
    const ends = endOf(draft, command, fighter);
    draft.put({ ...fighter, conditions: [...without(fighter, name), { name, ...(ends && { ends }) }] });
    draft.log({ kind: "condition", who: draft.who(fighter), name, rounds: command.rounds });
  }
}

function endConditions(draft: Draft, fighter: Fighter, ending: readonly Condition[]): void {
  if (ending.length === 0) return;
  draft.put({ ...fighter, conditions: fighter.conditions.filter((condition) => !ending.includes(condition)) });
  for (const { name } of ending) draft.log({ kind: "condition-ends", who: draft.who(fighter), name });
}

export function liftCondition(draft: Draft, { who, name }: CommandOf<"lift">): void {
  const fighters = draft.findAll(who);
  const isNamed = (condition: Condition): boolean => foldName(condition.name) === foldName(name);
  const held = fighters.flatMap(({ conditions }) => conditions);
  if (!held.some(isNamed))
    throw new Refusal([
      unknownName(
        "unknown-condition",
        name,
        held.map((condition) => condition.name),
      ),
    ]);
  for (const fighter of fighters) endConditions(draft, fighter, fighter.conditions.filter(isNamed));
}

/** Ends every condition that `isDue` picks by its end, once its round has come. */
export function expireConditions(draft: Draft, isDue: (ends: NonNullable<Condition["ends"]>) => boolean): void {
  for (const fighter of listedFighters(draft.state)) {
    endConditions(
      draft,
      fighter,
      fighter.conditions.filter(({ ends }) => ends && ends.round <= draft.state.round && isDue(ends)),
    );
  }
}

/** What was timed by a fighter who leaves keeps its moment in the round, on the turn next to it. */
export function handOverTimers(draft: Draft, leaving: number): void {
  const { order } = draft.state;
  const position = order.indexOf(leaving);
  const [following, preceding] = [order[position + 1], order[position - 1]];
  const heir =
    following === undefined
      ? { turnOf: preceding ?? leaving, at: "end" as const }
      : { turnOf: following, at: "start" as const };
  for (const fighter of listedFighters(draft.state)) {
    if (!fighter.conditions.some(({ ends }) => ends?.turnOf === leaving)) continue;
    const retimed = (condition: Condition): Condition =>
      condition.ends?.turnOf === leaving ? { ...condition, ends: { ...condition.ends, ...heir } } : condition;
    draft.put({ ...fighter, conditions: fighter.conditions.map(retimed) });
  }
}
