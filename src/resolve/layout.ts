import { type Expression, type Shape, shapesIn } from "../formula/expression.js";
import type { Action, Outcome, Slot } from "../rulebook/parts/action.js";
import { decidingExpressions, expressionsOf, partsBehind, reachableShapes } from "../rulebook/reads.js";

/** What weighing knows about a step or a roll before any stats are given. */
export interface SlotLayout {
  /** The slots that it reads directly. */
  readonly reads: readonly number[];
  /** One bit for each roll that it can depend on. */
  readonly rolls: number;
  /** A step whose rolls nothing else sees. It can be weighed alone, and then counts as one roll. */
  readonly isSelfContained: boolean;
  /** For a roll: the views that decide something, and whether its total does. */
  readonly views: readonly number[];
  readonly isTotalRead: boolean;
  /** For dice: all that looks at them, if that is formulas such as `save + 2 >= 15`, which read no other roll. */
  readonly tests?: readonly Expression[];
}

export interface Layout {
  /** By slot. A slot that is only shown has none. */
  readonly slots: ReadonlyMap<number, SlotLayout>;
  /** The slots that choosing an outcome, or applying any, reads directly. */
  readonly reads: readonly number[];
  readonly effectReads: ReadonlyMap<Outcome, readonly number[]>;
  /** The stats that it reads from more than one combatant, and so explains with their owner's name. */
  readonly sharedStats: ReadonlySet<number>;
  /** Operations in one pass through the action. */
  readonly size: number;
}

function slotsIn(expressions: readonly Expression[]): number[] {
  return [...new Set(expressions.flatMap(shapesIn).flatMap((shape) => ("slot" in shape ? [shape.slot] : [])))];
}

function viewsOf(slot: Slot, shapes: readonly Shape[]): (number | undefined)[] {
  return [
    ...new Set(shapes.flatMap((shape) => (shape.kind === "roll" && shape.slot === slot.index ? [shape.view] : []))),
  ];
}

/** Cards of one deck are dealt together, so each draw counts as reading the others. */
function directReads(slot: Slot, deciding: readonly Slot[], shapes: readonly Shape[]): number[] {
  if (slot.kind === "step") return slotsIn([slot.expression]);
  const scores = viewsOf(slot, shapes).flatMap((view) => slot.looks[view ?? -1]?.score ?? []);
  const mates = deciding.filter((other) => other !== slot && slot.deck && other.deck === slot.deck);
  return [...slotsIn([slot.expression, ...scores]), ...mates.map(({ index }) => index)];
}

function sharedStatsIn(shapes: readonly Shape[]): Set<number> {
  const stats = shapes.filter((shape) => shape.kind === "stat");
  const lastReaders = new Map(stats.map(({ index, sheet }) => [index, sheet]));
  return new Set(stats.filter(({ index, sheet }) => lastReaders.get(index) !== sheet).map(({ index }) => index));
}

const [NO_ROLL, MIXED] = [-1, -2];

/** By roll: the largest formulas that read it and no other roll. One that a person may answer for reads more. */
function testsIn({ slots }: Action, roots: readonly Expression[]): Map<number, Expression[]> {
  const known = new Map<Expression, number>();
  const rollOf = (expression: Expression): number => {
    const { shape } = expression;
    if (shape.kind === "roll") return shape.slot;
    if (shape.kind === "variable" || (shape.kind === "step" && slots[shape.slot]?.choice)) return MIXED;
    const joined = (found: number, own: number): number =>
      found === NO_ROLL || own === found ? own : own === NO_ROLL ? found : MIXED;
    const roll = known.get(expression) ?? partsBehind(slots, expression).map(rollOf).reduce(joined, NO_ROLL);
    known.set(expression, roll);
    return roll;
  };
  const tests = new Map<number, Expression[]>();
  const reached = new Set(roots);
  for (const expression of reached) {
    const roll = rollOf(expression);
    if (roll >= 0) tests.set(roll, [...(tests.get(roll) ?? []), expression]);
    else if (roll === MIXED) for (const part of partsBehind(slots, expression)) reached.add(part);
  }
  return tests;
}

function reachedFrom(
  starts: readonly number[],
  reads: ReadonlyMap<number, readonly number[]>,
  without?: number,
): Set<number> {
  const reached = new Set(starts.filter((index) => index !== without));
  for (const index of reached) for (const next of reads.get(index) ?? []) if (next !== without) reached.add(next);
  return reached;
}

/** Finding the self-contained steps is quadratic. Past this many, an action is weighed without them. */
const MOST_STEPS_TO_SEPARATE = 300;

function makeLayout(action: Action): Layout {
  const roots = decidingExpressions(action);
  const shapes = reachableShapes(action.slots, roots);
  const deciding = [...new Set(shapes.flatMap((shape) => ("slot" in shape ? [action.slots[shape.slot] as Slot] : [])))];
  const reads = new Map(deciding.map((slot) => [slot.index, directReads(slot, deciding, shapes)]));
  const rootReads = slotsIn(roots);
  const carried = deciding.filter(({ isShared }) => isShared).map(({ index }) => index);
  const rolls = deciding.filter(({ kind }) => kind === "roll");
  const maskOf = (reached: ReadonlySet<number>): number =>
    rolls.reduce((mask, { index }, bit) => (reached.has(index) ? mask | (1 << bit) : mask), 0);
  const behindRolls = rolls.flatMap(({ expression, looks }) => [expression, ...looks.map(({ score }) => score)]);
  const tests = testsIn(action, [...roots, ...behindRolls]);
  const slotLayoutOf = (slot: Slot): SlotLayout => {
    const behind = reachedFrom([slot.index], reads);
    const own = maskOf(behind);
    const isChosen = action.choices.some(({ index }) => behind.has(index));
    const isCarried = rolls.some(({ isShared }, bit) => isShared && own & (1 << bit));
    const canSeparate =
      !isCarried && slot.kind === "step" && !isChosen && own !== 0 && deciding.length <= MOST_STEPS_TO_SEPARATE;
    const views = slot.kind === "roll" ? viewsOf(slot, shapes) : [];
    return {
      reads: reads.get(slot.index) ?? [],
      rolls: own,
      isSelfContained: canSeparate && (maskOf(reachedFrom(rootReads, reads, slot.index)) & own) === 0,
      views: views.filter((view) => view !== undefined),
      isTotalRead: views.includes(undefined),
      tests: tests.get(slot.index)?.every(({ type }) => type.kind === "boolean") ? tests.get(slot.index) : undefined,
    };
  };
  return {
    slots: new Map(deciding.map((slot) => [slot.index, slotLayoutOf(slot)])),
    reads: [...rootReads, ...carried],
    sharedStats: sharedStatsIn(shapes),
    effectReads: new Map(
      action.outcomes.map((outcome) => [outcome, [...slotsIn(expressionsOf(outcome.effects)), ...carried]]),
    ),
    size: [...roots, ...deciding.map(({ expression }) => expression)].reduce((sum, { size }) => sum + size, 0),
  };
}

const layouts = new WeakMap<Action, Layout>();

export function layoutOf(action: Action): Layout {
  const layout = layouts.get(action) ?? makeLayout(action);
  layouts.set(action, layout);
  return layout;
}
