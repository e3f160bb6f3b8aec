import { asScalar, type Keyed, readKeys, readOneOf, readYesNo, required } from "../document/read.js";
import type { Entry, Scalar, Tree } from "../document/tree.js";
import { asBoolean, asNumber } from "../formula/coerce.js";
import { BOOLEAN, type Expression, expression } from "../formula/expression.js";
import { LIMITS } from "../problem/limits.js";
import { unknownName } from "../problem/names.js";
import { problem, Refusal, refuse } from "../problem/problem.js";
import { readAim } from "./aims.js";
import { readDefinition } from "./declarations.js";
import { readEffects, readGuarded, under } from "./effects.js";
import { KEYS } from "./keys.js";
import { decidingExpressions, reachableShapes } from "./reads.js";
import {
  type Action,
  type Effect,
  type Formula,
  type Named,
  type Outcome,
  type Say,
  type Shown,
  type Slot,
  TARGET,
  type Turns,
} from "./rulebook.js";
import { readRequirements, readSay } from "./say.js";
import { factOf, readFormula, scopeOutsideActions } from "./scope.js";
import { SlotTable } from "./slots.js";
import { readTakes } from "./turns.js";
import type { Definition, Workshop } from "./workshop.js";

function readOutcomes(workshop: Workshop, section: string, tree: Tree, table: SlotTable): Outcome[] {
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
      effects: own,
      say: keys.say && readSay(workshop, named.key, keys.say, table),
      isHit: keys.hit ? readYesNo(keys.hit) : own.some(({ sheet }) => sheet === TARGET),
    };
  });
}

function readShown(workshop: Workshop, tree: Tree, table: SlotTable): Shown[] {
  return readGuarded(workshop, tree, table.scope, (item, when) => {
    const { text, place } = asScalar(item);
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

export function checkNoRolls(slots: readonly Slot[], formula: Formula): void {
  const read = reachableShapes(slots, [formula.expression]).flatMap((shape) =>
    "slot" in shape ? (slots[shape.slot] ?? []) : [],
  );
  const roll = read.find(({ kind, choice }) => kind === "roll" || choice);
  if (roll) refuse("roll-too-early", { name: roll.name }, { place: formula.place });
}

export type ActionKeys = Keyed<(typeof KEYS.action)[number] | (typeof KEYS.trigger)[number]>;

function readChoiceDefinition(workshop: Workshop, section: string, { key, value }: Entry): Definition {
  const keys = readKeys(value, KEYS.choice, workshop.problems);
  const named = workshop.phrases.describe(section, key, keys);
  return { ...named, kind: "step", at: key, body: value, isLabelled: true, keys, choice: keys };
}

export function readDefinitions(workshop: Workshop, actionKey: string, sections: ActionKeys): Definition[] {
  const own = new Map<string, Definition>();
  for (const name of ["rolls", "steps", "choices"] as const) {
    workshop.each(sections[name], (entry) => {
      workshop.checkFree(entry.key, own);
      if (name === "rolls" && own.size >= LIMITS.rollsInAction) {
        refuse("too-many-rolls", { limit: LIMITS.rollsInAction }, { place: entry.key.place });
      }
      const section = `${actionKey}.${name}`;
      own.set(
        entry.key.text,
        name === "choices"
          ? readChoiceDefinition(workshop, section, entry)
          : readDefinition(workshop, section, name === "rolls" ? "roll" : "step", entry),
      );
    });
  }
  return [...own.values()];
}

/** Whether an action reads or changes its target. */
function involvesTarget(parts: Pick<Action, "slots" | "outcomes" | "choices">, more: readonly Formula[]): boolean {
  const read = reachableShapes(parts.slots, [
    ...decidingExpressions(parts),
    ...more.map(({ expression }) => expression),
  ]);
  return (
    parts.outcomes.some(({ effects }) => effects.some(({ sheet }) => sheet === TARGET)) ||
    read.some((shape) => shape.kind === "stat" && shape.sheet === TARGET)
  );
}

/** An action that only has effects, and its one outcome, which goes by the action's own words. */
export function plainAction(named: Named, slots: readonly Slot[], effects: readonly Effect[], say?: Say): Action {
  const isHit = effects.some(({ sheet }) => sheet === TARGET);
  const outcomes = [{ ...named, name: "done", effects, say, isHit }];
  const parts = { slots, outcomes, choices: [] };
  return {
    ...named,
    ...parts,
    hasTarget: involvesTarget(parts, []),
    takesAll: false,
    takes: [],
    requires: [],
    cost: [],
    always: [],
  };
}

function readAfterwards(workshop: Workshop, named: Named, tree: Tree): Action {
  const { scope, slots } = new SlotTable(workshop, []);
  const action = plainAction({ ...named, name: `${named.key}.afterwards` }, slots, readEffects(workshop, tree, scope));
  return action.hasTarget ? refuse("not-here", { name: "target" }, { place: tree.place }) : action;
}

function onFirstAttempt(cost: readonly Effect[]): Effect[] {
  const attempt = factOf("attempt");
  const isFirst = expression({ type: BOOLEAN, parts: [attempt], run: (frame) => attempt.run(frame) === 1 });
  return under({ expression: isFirst, text: "attempt = 1" }, cost);
}

/** `all` is everyone that the action aims at, unless the rulebook has a name of its own like that. */
function meansAll(tree: Tree | undefined, table: SlotTable, workshop: Workshop): boolean {
  return (
    tree?.kind === "scalar" &&
    tree.text.trim() === "all" &&
    ![...table.names(), ...workshop.shared.keys()].includes("all")
  );
}

function readAllOutcomes(
  workshop: Workshop,
  action: Written,
  table: SlotTable,
  first: Effect[],
  last: Effect[],
): Outcome[] {
  const { named, keys, at } = action;
  if (keys.outcomes && (keys.effects || keys.say))
    refuse("effects-and-outcomes", {}, { place: (keys.effects ?? keys.say)?.place });
  const own =
    keys.outcomes || !(keys.effects || keys.say)
      ? readOutcomes(workshop, `${named.key}.outcomes`, required(keys.outcomes, "outcomes", at), table)
      : plainAction(
          named,
          table.slots,
          readEffects(workshop, keys.effects, table.scope),
          keys.say && readSay(workshop, named.key, keys.say, table),
        ).outcomes;
  return own.map((outcome) => ({ ...outcome, effects: [...first, ...outcome.effects, ...last] }));
}

/** An action or a trigger, as it was written. */
export interface Written {
  readonly at: Scalar;
  readonly named: Named;
  readonly keys: ActionKeys;
  readonly own: readonly Definition[];
}

export function readWritten(workshop: Workshop, section: "actions" | "triggers", { key, value }: Entry): Written {
  const keys: ActionKeys = readKeys(value, section === "actions" ? KEYS.action : KEYS.trigger, workshop.problems);
  const named = workshop.phrases.describe(section, key, keys);
  return { at: key, named, keys, own: readDefinitions(workshop, named.key, keys) };
}

/** Compiles an action in its table, and with it the `when` of a trigger. */
export function buildAction(
  workshop: Workshop,
  written: Written,
  table: SlotTable,
  takes: readonly number[],
): { action: Action; when?: Formula<boolean> } {
  const { problems } = workshop;
  const { named, keys, own } = written;
  const { scope, slots } = table;
  const requires = readRequirements(workshop, `${named.key}.requires`, keys.requires, table);
  const takesAll = meansAll(keys.targets, table, workshop);
  const [targets, times, attempts] = [takesAll ? undefined : keys.targets, keys.times, keys.attempts].map((tree) =>
    problems.attempt(() => tree && readFormula(tree, scope, asNumber)),
  );
  if (keys.attempts && (keys.targets || keys.times))
    problems.add(problem("attempts-and-targets", {}, { place: keys.attempts.place }));
  const when = problems.attempt(() => keys.when && readFormula(keys.when, scope, asBoolean));
  const cost = readEffects(workshop, keys.cost, scope);
  const choices = table.choices(own);
  const always = readEffects(workshop, keys.always, scope);
  const first = [...onFirstAttempt(cost), ...choices.flatMap(({ choice }) => choice?.effects ?? [])];
  const outcomes = problems.attempt(() => readAllOutcomes(workshop, written, table, first, always)) ?? [];
  const show = keys.show && readShown(workshop, keys.show, table);
  table.finish(own);
  problems.attempt(() => checkRollOrder(slots));
  const beforehand = [...requires, targets, times, attempts, when, ...cost].filter((formula) => formula !== undefined);
  for (const formula of beforehand) problems.attempt(() => checkNoRolls(slots, formula));
  const aim = problems.attempt(() => keys.aims && readAim(workshop, keys.aims));
  const isAimed = [targets, attempts, aim].some((part) => part !== undefined) || takesAll;
  const action: Action = {
    ...{
      ...named,
      slots,
      requires,
      targets,
      times,
      takesAll,
      attempts,
      aim,
      takes,
      cost,
      choices,
      show,
      always,
      outcomes,
    },
    hasTarget: isAimed || involvesTarget({ slots, outcomes, choices }, beforehand),
    together: problems.attempt(
      () => keys.together && readFormula(keys.together, scopeOutsideActions(workshop, "self"), asBoolean),
    ),
    afterwards: problems.attempt(() => keys.afterwards && readAfterwards(workshop, named, keys.afterwards)),
  };
  return { action, when };
}

/** One that is `like` another has that one's rolls and steps, under its own, and shows what that one shows. */
export function readAction(workshop: Workshop, written: Written, all: readonly Written[], turns: Turns): Action {
  const { keys, own } = written;
  const others = new Map(all.filter((other) => other !== written).map((other) => [other.named.name, other]));
  const model = keys.like && others.get(readOneOf(keys.like, [...others.keys()]));
  const borrowed = model?.own.filter(({ name, choice }) => !choice && !own.some((each) => each.name === name)) ?? [];
  const table = new SlotTable(workshop, [...borrowed, ...own]);
  const takes = workshop.problems.attempt(() => readTakes(turns.allows, keys.takes)) ?? [];
  return buildAction(workshop, { ...written, keys: { show: model?.keys.show, ...keys } }, table, takes).action;
}
