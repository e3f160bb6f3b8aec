import type { Expression, Shape, Variable } from "../../formula/expression.js";
import { partsBehind } from "../../rulebook/reads.js";
import { type Action, MEMBER } from "../../rulebook/rulebook.js";
import { remembered } from "../keys.js";

// What a formula can depend on, a bit for each. The first three are the roles.
export const GROUP = 1 << MEMBER;
export const ROLL = 1 << 4;
export const FACTS = { attempt: 1 << 5, amount: 1 << 6, felled: 1 << 7 } as const;

export interface Dependence {
  readonly bits: number;
  /** Those that a fold around it binds. */
  readonly variables: readonly Variable[];
}

function bitOf(shape: Shape): number {
  if (shape.kind === "stat" || shape.kind === "combatant") return 1 << shape.sheet;
  if (shape.kind === "fact") return FACTS[shape.name];
  return shape.kind === "group" ? GROUP : shape.kind === "roll" ? ROLL : 0;
}

const known = new WeakMap<Action, Map<Expression, Dependence>>();

export function dependenceOf(action: Action, expression: Expression): Dependence {
  const found = remembered(known, action, () => new Map<Expression, Dependence>());
  return remembered(found, expression, () => {
    const { shape } = expression;
    const variables = new Set(shape.kind === "variable" ? [shape.variable] : []);
    // An answer is as unknown beforehand as a roll: best play may not give the usual one.
    let bits = action.choices.some((choice) => choice.expression === expression) ? ROLL : bitOf(shape);
    for (const part of partsBehind(action.slots, expression)) {
      const own = dependenceOf(action, part);
      bits |= own.bits;
      for (const variable of own.variables) variables.add(variable);
    }
    if (shape.kind === "search") variables.delete(shape.variable);
    return { bits, variables: [...variables] };
  });
}

/** It can be worked out by itself, before any roll. */
export function isClosed({ bits, variables }: Dependence): boolean {
  return (bits & ROLL) === 0 && variables.length === 0;
}
