import { type Expression, type Shape, shapesIn } from "../formula/expression.js";
import type { Action, Effect, Field, Slot } from "./rulebook.js";

/** What an expression reads directly: its parts, and for a step or a roll, the formulas that give it. */
export function partsBehind(slots: readonly Slot[], { shape, parts }: Expression): readonly Expression[] {
  if (shape.kind !== "step" && shape.kind !== "roll") return parts;
  const slot = slots[shape.slot] as Slot;
  const look = shape.kind === "roll" && shape.view !== undefined ? slot.looks[shape.view] : undefined;
  return [...parts, slot.expression, ...(look ? [look.score] : [])];
}

/** Everything that some expressions can read, through steps, rolls and the ways that rolls are looked at. */
export function reachableShapes(slots: readonly Slot[], roots: readonly Expression[]): Shape[] {
  const reached = new Set(roots);
  const shapes: Shape[] = [];
  for (const expression of reached) {
    shapes.push(expression.shape);
    for (const part of partsBehind(slots, expression)) reached.add(part);
  }
  return shapes;
}

export function expressionsOf(effects: readonly Effect[]): Expression[] {
  return effects.flatMap(({ when, expression }) => (when ? [when.expression, expression] : [expression]));
}

/** What decides an action's outcome and effects. What is only shown or said is not among it. */
export function decidingExpressions({ outcomes }: Pick<Action, "outcomes">): Expression[] {
  return outcomes.flatMap(({ when, effects }) => [...(when ? [when.expression] : []), ...expressionsOf(effects)]);
}

/** The indexes of the stats that some shapes read from one sheet, with those behind computed defaults. */
export function statsRead(stats: readonly Field[], shapes: readonly Shape[], sheet: number): Set<number> {
  const read = new Set(
    shapes.flatMap((shape) => (shape.kind === "stat" && shape.sheet === sheet ? [shape.index] : [])),
  );
  for (const index of read) {
    const computed = stats[index]?.computed;
    for (const shape of computed ? shapesIn(computed.expression) : []) if (shape.kind === "stat") read.add(shape.index);
  }
  return read;
}
