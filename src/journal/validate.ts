import * as z from "zod/mini";
import { Random } from "../chance/random.js";
import { problemsOf, refuse } from "../problem/problem.js";
import { type Fight, rulesOf } from "./fight.js";
import { stateSchema } from "./state.js";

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

/** A file's events could fold to anything, so a state that came from them is checked before it is used. */
export function checkState(fight: Fight): Fight {
  const { fighters, order, current, random } = parsed(stateSchema, fight.state);
  const ids = Object.entries(fighters).map(([key, { id }]) =>
    String(id) === key && id < fight.state.nextId ? id : refuseDamaged("fighters"),
  );
  const isOrdered =
    order.length === ids.length && order.toSorted((a, b) => a - b).every((id, index) => id === ids[index]);
  if (!isOrdered || (current !== undefined && !fighters[current])) refuseDamaged("order");
  try {
    Random.fromState(random);
    const rules = rulesOf(fight);
    for (const fighter of Object.values(fight.state.fighters)) rules.combatant(fighter);
  } catch (error) {
    refuseDamaged(problemsOf(error)[0].within?.join(".") ?? "state");
  }
  return fight;
}
