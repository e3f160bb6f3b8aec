import { readOneOf, required } from "../document/read.js";
import { scalar } from "../document/tree.js";
import { asBoolean } from "../formula/coerce.js";
import { unlessRefused } from "../problem/problem.js";
import { buildAction, plainAction, readDefinitions, type Written } from "./actions.js";
import { readEffectLine, readEffects } from "./effects.js";
import { type Condition, MISHAPS, OCCASIONS, type Occasion, TARGET, type Trigger } from "./rulebook.js";
import { combatantAt, factOf, type Names, readFormula } from "./scope.js";
import { SlotTable } from "./slots.js";
import type { Workshop } from "./workshop.js";

const SUBJECTS = ["standing", "fallen", "anyone", "side"] as const;

/** A trigger on something that was done to a combatant also knows how much, and by whom. */
function namesOn(workshop: Workshop, on: Occasion): Names {
  const names: Names = new Map();
  if (MISHAPS.some((mishap) => mishap === on)) names.set("source", () => combatantAt(workshop, TARGET));
  if (on === "hurt" || on === "healed") names.set("amount", () => factOf("amount"));
  if (on === "hurt") names.set("felled", () => factOf("felled"));
  return names;
}

export function readTrigger(workshop: Workshop, written: Written): Trigger {
  const { keys, own, at } = written;
  const on = readOneOf(required(keys.on, "on", at), OCCASIONS);
  const isMishap = MISHAPS.some((mishap) => mishap === on);
  const { action, when } = buildAction(workshop, written, new SlotTable(workshop, own, namesOn(workshop, on)), []);
  const subject = keys.for ? readOneOf(keys.for, SUBJECTS) : isMishap ? "anyone" : "standing";
  return { action, on, for: subject, when, place: at.place };
}

/** The trigger that ends a condition by a save, if it has one. */
export function readSave(workshop: Workshop, against: Condition): Trigger | undefined {
  const { name, key, label, ends } = against;
  const written = workshop.conditions.get(name)?.ends;
  if (!written?.save) return undefined;
  const own = readDefinitions(workshop, `${key}.ends`, written);
  const table = new SlotTable(workshop, own);
  const when = readFormula(written.save, table.scope, asBoolean);
  const effects = readEffects(workshop, scalar(`self loses ${name}`), table.scope);
  const has = readFormula(scalar(`self.${name}`), table.scope, asBoolean);
  table.finish(own);
  const outcomes = [
    { name: "saved", key, label, when, effects, isHit: false },
    { name: "failed", key, label, effects: [], isHit: false },
  ];
  const action = { ...plainAction({ name: key, key, label }, table.slots, []), outcomes };
  return { action, on: ends.at === "start" ? "turnStart" : "turnEnd", for: "anyone", when: has, against };
}

/** The condition with the action by which a game master gives it. */
export function withInflict(workshop: Workshop, condition: Condition): Condition {
  const { scope, slots } = new SlotTable(workshop, []);
  const effects = unlessRefused(() => readEffectLine(workshop, scalar(`target gains ${condition.name}`), scope));
  return { ...condition, inflict: effects && plainAction(condition, slots, effects) };
}
