import { type Expression, expression, NUMBER, type Shape, shapesIn } from "../formula/expression.js";
import { type Action, ALLY, type Effect, type Field, type Rulebook, type Slot } from "./rulebook.js";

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
export function decidingExpressions({
  slots,
  outcomes,
  choices,
}: Pick<Action, "slots" | "outcomes" | "choices">): Expression[] {
  return [
    ...slots.filter(({ isShared }) => isShared).map(totalOf),
    ...choices.map(stepReference),
    ...outcomes.flatMap(({ when, effects }) => [...(when ? [when.expression] : []), ...expressionsOf(effects)]),
  ];
}

/** The indexes of the stats that some shapes read from one sheet, with those behind computed defaults. */
export function statsRead(fields: readonly Field[], shapes: readonly Shape[], sheet: number): Set<number> {
  const read = new Set(
    shapes.flatMap((shape) => (shape.kind === "stat" && shape.sheet === sheet ? [shape.index] : [])),
  );
  for (const index of read) {
    const { computed, defaultIf } = fields[index] ?? {};
    const shapes = [computed, defaultIf].flatMap((formula) => (formula ? shapesIn(formula.expression) : []));
    for (const shape of shapes) if (shape.kind === "stat") read.add(shape.index);
  }
  return read;
}

export function stepReference({ index, expression: { type, exists, depth, diceAt } }: Slot): Expression {
  return expression({
    type,
    shape: { kind: "step", slot: index },
    run: (frame) => frame.step(index),
    exists: exists && ((frame): boolean => frame.hasStep(index)),
    depth,
    diceAt,
  });
}

/** What combatants can do, what happens by itself, and what follows either. */
export function everyAction({ actions, triggers }: Pick<Rulebook, "actions" | "triggers">): Action[] {
  const written = [...actions.values(), ...triggers.map(({ action }) => action)];
  return [...written, ...written.flatMap(({ afterwards }) => afterwards ?? [])];
}

/** What decides whether an action can be taken, at how many targets and how often. */
export function reachExpressions({ requires, targets, times, attempts }: Action): Expression[] {
  return [...requires, targets, times, attempts].flatMap((formula) => formula?.expression ?? []);
}

export function involvesAlly(action: Action): boolean {
  const effects = action.outcomes.flatMap((outcome) => outcome.effects);
  const shapes = reachableShapes(action.slots, [...reachExpressions(action), ...decidingExpressions(action)]);
  return [...effects, ...shapes].some((part) => "sheet" in part && part.sheet === ALLY);
}

export function totalOf({ index, expression: { depth } }: Slot): Expression {
  return expression({
    type: NUMBER,
    shape: { kind: "roll", slot: index },
    run: (frame) => frame.roll(index).total,
    depth,
  });
}

/** What decides what one attempt comes to. */
export function resultShapes(action: Action): Shape[] {
  return reachableShapes(action.slots, decidingExpressions(action));
}
