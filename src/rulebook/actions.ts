import type { Num } from "../chance/number.js";
import { asScalar, readOneOf } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import { asBoolean, asNumber } from "../formula/coerce.js";
import { BOOLEAN, expression } from "../formula/expression.js";
import { unknownName } from "../problem/names.js";
import { problem, Refusal, refuse } from "../problem/problem.js";
import { readAim } from "./aims.js";
import { readEffects, readGuarded, under } from "./effects.js";
import { readOutcomes, soleOutcome } from "./outcomes.js";
import { type Action, type Effect, type Shown, type Slot, TARGET } from "./parts/action.js";
import type { Formula, Named } from "./parts/field.js";
import type { Turns } from "./parts/fight.js";
import { decidingExpressions, reachableShapes } from "./reads.js";
import { checkNoRolls, checkRollOrder } from "./roll-order.js";
import { readRequirements } from "./say.js";
import { factOf, readFormula, scopeOutsideActions } from "./scope.js";
import { SlotTable } from "./slots.js";
import { readTakes } from "./turns.js";
import type { Definition, Workshop } from "./workshop.js";
import type { Written } from "./written.js";

function readShown(workshop: Workshop, tree: Tree, table: SlotTable): Shown[] {
  return readGuarded(workshop, tree, table.scope, (item, when) => {
    const { text, place } = asScalar(item);
    const slot = table.use(text.trim());
    if (slot) return { slot, when };
    throw new Refusal([unknownName("unknown-shown", text, table.names(), { place })]);
  });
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

/** An action that only has effects. */
export function plainAction(named: Named, slots: readonly Slot[], effects: readonly Effect[]): Action {
  const parts = { slots, outcomes: [soleOutcome(named, effects)], choices: [] };
  const lacking = { takes: [], requires: [], cost: [], always: [], takesAll: false };
  return { ...named, ...parts, ...lacking, hasTarget: involvesTarget(parts, []) };
}

function readAfterwards(workshop: Workshop, named: Named, tree: Tree): Action {
  const { scope, slots } = new SlotTable(workshop, []);
  const action = plainAction({ ...named, name: `${named.key}.afterwards` }, slots, readEffects(workshop, tree, scope));
  return action.hasTarget ? refuse("target-afterwards", {}, { place: tree.place }) : action;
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

type Reach = Pick<Action, "targets" | "times" | "attempts" | "takesAll">;

function readReach(workshop: Workshop, { keys }: Written, table: SlotTable): Reach {
  const { problems } = workshop;
  const count = (tree: Tree | undefined): Formula<Num> | undefined =>
    problems.attempt(() => tree && readFormula(tree, table.scope, asNumber));
  const other = keys.targets ?? keys.times;
  // Either may be inherited, so both are marked.
  for (const { place } of keys.attempts && other ? [other, keys.attempts] : [])
    problems.add(problem("attempts-and-targets", {}, { place }));
  const takesAll = meansAll(keys.targets, table, workshop);
  const targets = takesAll ? undefined : count(keys.targets);
  return { takesAll, targets, times: count(keys.times), attempts: count(keys.attempts) };
}

type Consequences = Pick<Action, "cost" | "choices" | "always" | "outcomes">;

/** Every outcome has the cost and the effects of the choices before its own, and `always` after them. */
function readConsequences(workshop: Workshop, written: Written, table: SlotTable): Consequences {
  const cost = readEffects(workshop, written.keys.cost, table.scope);
  // Choices are put in the order of their slots, so these take theirs first.
  for (const { name, choice } of written.own) if (choice) workshop.problems.attempt(() => table.use(name));
  const always = readEffects(workshop, written.keys.always, table.scope);
  const own = workshop.problems.attempt(() => readOutcomes(workshop, written, table)) ?? [];
  const choices = table.choices();
  const first = [...onFirstAttempt(cost), ...choices.flatMap(({ choice }) => choice?.effects ?? [])];
  const outcomes = own.map((outcome) => ({ ...outcome, effects: [...first, ...outcome.effects, ...always] }));
  return { cost, choices, always, outcomes };
}

/** Compiles an action in its table, and with it the `when` of a trigger. */
export function buildAction(
  workshop: Workshop,
  written: Written,
  table: SlotTable,
): { action: Action; when?: Formula<boolean> } {
  const { problems } = workshop;
  const { named, keys, own } = written;
  const { scope, slots } = table;
  const read = <T>(tree: Tree | undefined, reader: (given: Tree) => T): T | undefined =>
    tree && problems.attempt(() => reader(tree));

  const requires = readRequirements(workshop, `${named.key}.requires`, keys.requires, table);
  const reach = readReach(workshop, written, table);
  const when = read(keys.when, (tree) => readFormula(tree, scope, asBoolean));
  const consequences = readConsequences(workshop, written, table);
  const show = keys.show && readShown(workshop, keys.show, table);
  table.finish(own);

  const { targets, times, attempts, takesAll } = reach;
  const costs = consequences.cost.flatMap((effect) => [effect, effect.when]);
  const beforehand = [...requires, targets, times, attempts, when, ...costs].filter((each) => each !== undefined);
  problems.attempt(() => checkRollOrder(slots));
  for (const formula of beforehand) problems.attempt(() => checkNoRolls(slots, formula));

  const aim = read(keys.aims, (tree) => readAim(workshop, tree));
  const isAimed = takesAll || [targets, attempts, aim].some((part) => part !== undefined);
  const hasTarget = isAimed || involvesTarget({ slots, ...consequences }, beforehand);
  const together = read(keys.together, (tree) => readFormula(tree, scopeOutsideActions(workshop, "self"), asBoolean));
  const afterwards = read(keys.afterwards, (tree) => readAfterwards(workshop, named, tree));
  const parts = { slots, requires, show, aim, hasTarget, together, afterwards, takes: [] };
  return { action: { ...named, ...reach, ...consequences, ...parts }, when };
}

/** The action, the one that it is `like`, and so on. */
function withModels(written: Written, all: readonly Written[]): Written[] {
  const line = new Set([written]);
  for (const { keys } of line) {
    const others = new Map(all.filter((other) => !line.has(other)).map((other) => [other.named.name, other]));
    if (keys.like) line.add(others.get(readOneOf(keys.like, [...others.keys()])) as Written);
  }
  return [...line];
}

/** One that is `like` another has that one's rolls, steps and choices as far as it uses them, under its own. */
export function definitionsOf(written: Written, all: readonly Written[]): Definition[] {
  const line = withModels(written, all).toReversed();
  return [...new Map(line.flatMap(({ own }) => own.map((each) => [each.name, each] as const))).values()];
}

export function readAction(workshop: Workshop, written: Written, all: readonly Written[], turns: Turns): Action {
  const table = new SlotTable(workshop, definitionsOf(written, all));
  const show = withModels(written, all).find(({ keys }) => keys.show)?.keys.show;
  const { action } = buildAction(workshop, { ...written, keys: { ...written.keys, show } }, table);
  return { ...action, takes: workshop.problems.attempt(() => readTakes(turns.allows, written.keys.takes)) ?? [] };
}
