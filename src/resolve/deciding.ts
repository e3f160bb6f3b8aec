import type { Expression } from "../formula/expression.js";
import type { ActionFrame } from "./scene.js";

/** The side of an `and` or an `or` that settled it alone, or else both. The right side is read only if play read it. */
function decidingSides({ parts }: Expression, settledBy: boolean, frame: ActionFrame): readonly Expression[] {
  const settling = parts.find((part) => part.run(frame) === settledBy);
  return settling ? [settling] : parts;
}

/** The comparisons that made a condition true or false, through its steps and its `and`, `or` and `not`. */
export function decidingComparisons(condition: Expression, frame: ActionFrame): Expression[] {
  const seen = new Set<Expression>();
  const within = (expression: Expression): Expression[] => {
    if (seen.has(expression)) return [];
    seen.add(expression);
    const { shape, parts } = expression;
    if (shape.kind === "comparison") return [expression];
    if (shape.kind === "step") return within(frame.slotAt(shape.slot).expression);
    if (shape.kind !== "logic") return [];
    return (shape.operator === "not" ? parts : decidingSides(expression, shape.operator === "or", frame)).flatMap(
      within,
    );
  };
  return within(condition);
}
