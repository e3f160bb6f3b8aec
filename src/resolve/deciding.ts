import { type Num, subtract, toFloat } from "../chance/number.js";
import type { Expression } from "../formula/expression.js";
import { reachableShapes } from "../rulebook/reads.js";
import type { ActionFrame } from "./scene.js";

/** The side of an `and` or an `or` that settled it alone, or else both. The right side is read only if play read it. */
function decidingSides({ parts }: Expression, settledBy: boolean, frame: ActionFrame): readonly Expression[] {
  const settling = parts.find((part) => part.run(frame) === settledBy);
  return settling ? [settling] : parts;
}

function comparisonsIn(condition: Expression, frame: ActionFrame): Expression[] {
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

/** A comparison, and what makes it worth telling. */
interface Candidate {
  readonly comparison: Expression;
  /** The rolls that it judges, and how it looks at them. Empty if it judges none. */
  readonly subject: string;
  /** It reads a stat, the situation or a ruling, and not only dice and plain numbers. */
  readonly isParticular: boolean;
  readonly margin: number;
}

function candidateOf(comparison: Expression, frame: ActionFrame): Candidate {
  const shapes = reachableShapes(frame.action.slots, [comparison]);
  const looks = shapes.flatMap((shape) => (shape.kind === "roll" ? [`${shape.slot}:${shape.view}`] : []));
  const [left, right] = comparison.parts.map((part) => part.run(frame)) as [Num, Num];
  return {
    comparison,
    subject: [...new Set(looks)].sort().join(),
    isParticular: shapes.some(({ kind }) => kind === "stat" || kind === "situation" || kind === "rulings"),
    margin: Math.abs(toFloat(subtract(left, right))),
  };
}

/**
 * The comparisons that made a condition true or false, through its steps and its `and`, `or` and `not`. A roll is judged
 * once: against the combatants' numbers rather than "no 1" and "no 20", and then by the closest call.
 */
export function decidingComparisons(condition: Expression, frame: ActionFrame): Expression[] {
  const candidates = comparisonsIn(condition, frame).map((comparison) => candidateOf(comparison, frame));
  const ranked = candidates.toSorted((a, b) => Number(b.isParticular) - Number(a.isParticular) || a.margin - b.margin);
  return candidates
    .filter((each) => each.subject === "" || each === ranked.find(({ subject }) => subject === each.subject))
    .map(({ comparison }) => comparison);
}
