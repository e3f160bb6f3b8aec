import { readKeys, readYesNo, required } from "../document/read.js";
import type { Entry, Tree } from "../document/tree.js";
import { asBoolean, asNumber } from "../formula/coerce.js";
import type { Expression } from "../formula/expression.js";
import { LIMITS } from "../problem/limits.js";
import { unknownName } from "../problem/names.js";
import { problem, Refusal, refuse } from "../problem/problem.js";
import { readDefinition } from "./declarations.js";
import { readEffects, readGuarded } from "./effects.js";
import { KEYS } from "./keys.js";
import { decidingExpressions, reachableShapes } from "./reads.js";
import { type Action, type Effect, type Formula, type Outcome, type Shown, type Slot, TARGET } from "./rulebook.js";
import { readRequirements, readSay } from "./say.js";
import { readFormula } from "./scope.js";
import { SlotTable } from "./slots.js";
import type { Definition, Workshop } from "./workshop.js";

function readOutcomes(
  workshop: Workshop,
  section: string,
  tree: Tree,
  table: SlotTable,
  always: readonly Effect[],
): Outcome[] {
  const { problems } = workshop;
  const last = tree.kind === "mapping" ? tree.entries.at(-1) : undefined;
  if (!last) refuse("no-outcomes", {}, { place: tree.place });
  return workshop.each(tree, (entry) => {
    const keys = readKeys(entry.value, KEYS.outcome, problems);
    const named = workshop.phrases.describe(section, entry.key, keys);
    const where = [{ name: named.name }, { place: entry.key.place }] as const;
    if (entry === last && keys.when) problems.add(problem("last-outcome-has-when", ...where));
    if (entry !== last && !keys.when) problems.add(problem("outcome-without-when", ...where));
    const own = readEffects(workshop, keys.effects, table.scope);
    return {
      ...named,
      when: problems.attempt(() => keys.when && readFormula(keys.when, table.scope, asBoolean)),
      effects: [...own, ...always],
      say: keys.say && readSay(workshop, named.key, keys.say, table),
      isHit: keys.hit ? readYesNo(keys.hit) : own.some(({ sheet }) => sheet === TARGET),
    };
  });
}

function readShown(workshop: Workshop, tree: Tree, table: SlotTable): Shown[] {
  return readGuarded(workshop, tree, table.scope, ({ text, place }, when) => {
    const slot = table.use(text.trim());
    if (slot) return { slot, when };
    throw new Refusal([unknownName("unknown-shown", text, table.names(), { place })]);
  });
}

function rollsBehind(slots: readonly Slot[], roots: readonly Expression[]): Slot[] {
  return reachableShapes(slots, roots).flatMap((shape) => (shape.kind === "roll" ? [slots[shape.slot] as Slot] : []));
}

/** The odds deal all of a deck's cards at once, and score each die as it is rolled. Neither can wait for itself. */
function checkRollOrder(slots: readonly Slot[]): void {
  const rolls = slots.filter(({ kind }) => kind === "roll");
  const groupOf = (roll: Slot): Slot[] =>
    rolls.filter((other) => other === roll || (roll.deck && other.deck === roll.deck));
  const needs = (roll: Slot): Slot[] =>
    rollsBehind(
      slots,
      groupOf(roll).flatMap(({ expression, looks }) => [expression, ...looks.map(({ score }) => score)]),
    );
  const needed = new Map(rolls.map((roll) => [roll, needs(roll)]));
  for (const roll of rolls) {
    const reached = new Set(needed.get(roll));
    for (const other of reached) for (const next of needed.get(other) ?? []) reached.add(next);
    if (reached.has(roll)) refuse("roll-needs-itself", { name: roll.name }, { place: roll.place });
  }
}

function checkNoRolls(slots: readonly Slot[], formula: Formula): void {
  const [roll] = rollsBehind(slots, [formula.expression]);
  if (roll) refuse("roll-too-early", { name: roll.name }, { place: formula.place });
}

function readDefinitions(
  workshop: Workshop,
  actionKey: string,
  sections: { rolls?: Tree; steps?: Tree },
): Definition[] {
  const own = new Map<string, Definition>();
  for (const [section, kind] of [
    ["rolls", "roll"],
    ["steps", "step"],
  ] as const) {
    workshop.each(sections[section], (entry) => {
      workshop.checkFree(entry.key, own);
      if (kind === "roll" && own.size >= LIMITS.rollsInAction) {
        refuse("too-many-rolls", { limit: LIMITS.rollsInAction }, { place: entry.key.place });
      }
      own.set(entry.key.text, readDefinition(workshop, `${actionKey}.${section}`, kind, entry));
    });
  }
  return [...own.values()];
}

/** Also gives the action's own steps and rolls, so that unused ones can be reported. */
export function readAction(workshop: Workshop, { key, value }: Entry): { action: Action; own: Definition[] } {
  const { problems } = workshop;
  const keys = readKeys(value, KEYS.action, problems);
  const named = workshop.phrases.describe("actions", key, keys);
  const own = readDefinitions(workshop, named.key, keys);
  const table = new SlotTable(workshop, own);
  const { scope, slots } = table;
  const requires = readRequirements(workshop, `${named.key}.requires`, keys.requires, table);
  const [targets, times] = [keys.targets, keys.times].map((tree) =>
    problems.attempt(() => tree && readFormula(tree, scope, asNumber)),
  );
  const always = readEffects(workshop, keys.always, scope);
  const outcomes =
    problems.attempt(() =>
      readOutcomes(workshop, `${named.key}.outcomes`, required(keys.outcomes, "outcomes", key), table, always),
    ) ?? [];
  const show = keys.show && readShown(workshop, keys.show, table);
  table.finish(own);
  problems.attempt(() => checkRollOrder(slots));
  const beforehand = [...requires, targets, times].filter((formula) => formula !== undefined);
  for (const formula of beforehand) problems.attempt(() => checkNoRolls(slots, formula));
  const read = reachableShapes(slots, [
    ...decidingExpressions({ outcomes }),
    ...beforehand.map(({ expression }) => expression),
  ]);
  const hasTarget =
    targets !== undefined ||
    outcomes.some(({ effects }) => effects.some(({ sheet }) => sheet === TARGET)) ||
    read.some((shape) => shape.kind === "stat" && shape.sheet === TARGET);
  return { action: { ...named, slots, requires, hasTarget, targets, times, show, always, outcomes }, own };
}
