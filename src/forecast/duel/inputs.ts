import type { Expression } from "../../formula/expression.js";
import { toPlain } from "../../formula/value.js";
import { problemsOf } from "../../problem/problem.js";
import { ActionFrame, type Scene } from "../../resolve/scene.js";
import { decidingExpressions, partsBehind } from "../../rulebook/reads.js";
import type { Action } from "../../rulebook/rulebook.js";

/**
 * The largest parts of an action's formulas that read a changing stat and need no roll. The action's results depend on
 * the state only through these, so `target.hp < 5` calls for two weighings, however many hit points there are.
 */
export function inputsOf(action: Action, readsState: (expression: Expression) => boolean): Expression[] {
  const anywhereIn = (holds: (expression: Expression) => boolean): ((expression: Expression) => boolean) => {
    const known = new Map<Expression, boolean>();
    return function search(expression): boolean {
      const found = known.get(expression) ?? (holds(expression) || partsBehind(action.slots, expression).some(search));
      known.set(expression, found);
      return found;
    };
  };
  const changes = anywhereIn(readsState);
  const isOpen = anywhereIn(({ shape }) => shape.kind === "roll" || shape.kind === "variable");
  const reached = new Set(decidingExpressions(action));
  for (const expression of reached) {
    if (isOpen(expression)) for (const part of partsBehind(action.slots, expression)) reached.add(part);
  }
  return [...reached].filter((expression) => changes(expression) && !isOpen(expression));
}

/** Two scenes have the same key when an action's inputs have the same values in both. */
export function keyOfInputs(action: Action, inputs: readonly Expression[], scene: Scene): string {
  const frame = new ActionFrame(action, scene);
  const values = inputs.map(({ exists, run }) => {
    try {
      return exists?.(frame) === false ? null : toPlain(run(frame));
    } catch (error) {
      // An input that fails may never be needed. If it is, the weighing meets the same problem.
      return [problemsOf(error)[0].code];
    }
  });
  return JSON.stringify([action.name, values]);
}
