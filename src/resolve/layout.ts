import { type Expression, type Shape, shapesIn } from "../formula/expression.js";
import { decidingExpressions, expressionsOf, reachableShapes } from "../rulebook/reads.js";
import type { Action, Outcome, Slot } from "../rulebook/rulebook.js";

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
