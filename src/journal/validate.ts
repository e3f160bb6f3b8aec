import * as z from "zod/mini";
import { Random } from "../chance/random.js";
import { analysisOf } from "../combat/analysis.js";
import { NOBODY } from "../combat/combat.js";
import { problemsOf, refuse } from "../problem/problem.js";
import { Dealer } from "../resolve/piles.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import { type Journal, listedFighters, rulesOf, withState } from "./fight.js";
import { type FightState, stateSchema } from "./state.js";

// Zod would otherwise compile its checks from text, which the web app's content security policy forbids.
z.config({ jitless: true });

/** `where` is the path of the first thing that is wrong. */
export function refuseDamaged(where: string): never {
  return refuse("damaged-fight", { where });
}

export function parsed<T>(schema: z.ZodMiniType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  return result.success ? result.data : refuseDamaged(result.error.issues[0]?.path.join(".") ?? "");
}

function checkTurn({ turn, errand, fighters }: FightState, rulebook: Rulebook): void {
  const count = analysisOf(rulebook).actions.length;
  const isHere = (who: number): boolean => who === NOBODY || fighters[who] !== undefined;
  const isSound = (task: NonNullable<typeof turn>["agenda"][number]): boolean =>
    task.kind === "activity"
      ? task.action >= 0 &&
        task.action < count &&
        task.attacker !== NOBODY &&
        [task.attacker, task.target, task.ally, ...task.targets, ...task.helpers].every(isHere)
      : fighters[task.who] !== undefined && (task.kind !== "aftermath" || isHere(task.source));
  if (!(turn?.agenda.every(isSound) ?? true) || !(errand?.targets?.every(isHere) ?? true)) refuseDamaged("turn");
}

/** A file's events could fold to anything, so a state that came from them is checked before it is used. */
export function checkState(journal: Omit<Journal, "rulebook" | "state">, state: FightState): Journal {
  const { fighters, order, current, random, turn, isPreparing, piles = [] } = parsed(stateSchema, state);
  const ids = Object.entries(fighters).map(([key, { id }]) =>
    String(id) === key && id < state.nextId ? id : refuseDamaged("fighters"),
  );
  const isOrdered =
    order.length === ids.length && order.toSorted((a, b) => a - b).every((id, index) => id === ids[index]);
  const needsCurrent =
    !isPreparing && ["opening", "turnStart", "ready", "acting", "turnEnd", "closing"].includes(turn?.stage ?? "");
  if (!isOrdered || (current === undefined ? needsCurrent : !fighters[current])) refuseDamaged("order");
  try {
    const fight = withState(journal, state);
    Random.fromState(random);
    checkTurn(state, fight.rulebook);
    for (const fighter of listedFighters(state)) rulesOf(fight).sheet(fighter);
    for (const [name, held] of piles)
      new Dealer(fight.rulebook.hands.find(({ deck }) => deck.name === name) ?? refuseDamaged("piles"), held);
    return fight;
  } catch (error) {
    const [found] = problemsOf(error);
    throw found.code === "damaged-fight" ? error : refuseDamaged(found.within?.join(".") ?? "state");
  }
}
