import type { Pool } from "../chance/dice.js";
import { makePool } from "../chance/pool.js";
import { LIMITS } from "../problem/limits.js";
import { Refusal, refuse } from "../problem/problem.js";
import { asBoolean, asNumber } from "./coerce.js";
import type { Context, Scope } from "./context.js";
import { BOOLEAN, constant, DICE, type Expression, expression, NUMBER } from "./expression.js";
import { cardMember, drawnCardMember } from "./folds.js";
import type { Frame } from "./frame.js";
import { call } from "./functions.js";
import { group, labelled } from "./groups.js";
import { located } from "./locate.js";
import { columnOf, lookup } from "./lookup.js";
import { mapAmounts, wholeNumber } from "./notation.js";
import { binary, comparison, conditional, logic, membership, not, type Operand, unary } from "./operators.js";
import { placeOf, type Syntax, type SyntaxOf, textOf } from "./syntax.js";

function name(syntax: SyntaxOf<"name">, { scope, variables }: Context): Expression {
  const found = variables.get(syntax.name) ?? scope.find(syntax.name, syntax);
  if (found) return found;
  throw new Refusal([scope.unknown(syntax.name, syntax, variables.keys())]);
}

function member(syntax: SyntaxOf<"member">, context: Context): Expression {
  if (syntax.owner.kind === "lookup" && syntax.owner.keys.length === 1) return lookup(syntax.owner, context, syntax);
  const owner = context.compile(syntax.owner);
  const { type } = owner;
  if (owner.member) return owner.member(syntax.name, syntax);
  if (type.kind === "combatant") return type.stat(syntax.name, syntax);
  if (type.kind === "card") return cardMember(owner, syntax.name, syntax);
  if (type.kind === "roll" && type.draw) return drawnCardMember(type, syntax.name, syntax);
  if (type.kind === "word" && type.table) return columnOf(type.table, owner, syntax.name, syntax);
  return refuse("no-members", { formula: textOf(syntax.owner), name: syntax.name }, { place: placeOf(syntax) });
}

function pool(syntax: SyntaxOf<"pool">, context: Context): Expression {
  const parts: Expression[] = [];
  const amounts = mapAmounts(syntax.pool, (amount) => {
    const compiled = asNumber(context.compile(amount), amount);
    parts.push(compiled);
    return compiled;
  });
  const run = (frame: Frame): Pool => makePool(mapAmounts(amounts, (amount) => wholeNumber(amount.run(frame))));
  // Constants read nothing from a frame, so dice such as `1d0` are refused before any fight.
  const isFixed = parts.every(({ shape }) => shape.kind === "constant");
  if (isFixed) return { ...constant(DICE, run({} as Frame)), diceAt: syntax };
  return expression({ type: DICE, shape: { kind: "pool" }, parts, run: located(syntax, run), diceAt: syntax });
}

function compileForm(syntax: Syntax, context: Context): Expression {
  const operand = (part: Syntax): Operand => [context.compile(part), part];
  switch (syntax.kind) {
    case "number":
      return constant(NUMBER, syntax.value);
    case "boolean":
      return constant(BOOLEAN, syntax.value);
    case "word":
      return constant({ kind: "word", words: new Set([syntax.value]) }, syntax.value);
    case "name":
      return name(syntax, context);
    case "pool":
      return pool(syntax, context);
    case "group":
      return group(syntax, context);
    case "labelled":
      return labelled(syntax, context);
    case "member":
      return member(syntax, context);
    case "lookup":
      return lookup(syntax, context);
    case "call":
      return call(syntax, context);
    case "negate":
      return unary("negate", operand(syntax.operand));
    case "not":
      return not(asBoolean(...operand(syntax.operand)));
    case "arithmetic":
      return binary(syntax.operator, operand(syntax.left), operand(syntax.right), syntax);
    case "comparison":
      return comparison(syntax.operator, operand(syntax.left), operand(syntax.right));
    case "logic":
      return logic(syntax.operator, asBoolean(...operand(syntax.left)), asBoolean(...operand(syntax.right)));
    case "in":
      return membership(syntax, context);
    case "if":
      return conditional(syntax, context);
    case "range":
      return refuse("stray-range", {}, { place: placeOf(syntax) });
  }
}

function contextOf(scope: Scope, variables: ReadonlyMap<string, Expression>): Context {
  const { meter } = scope;
  const context: Context = {
    scope,
    variables,
    compile(syntax, others): Expression {
      const compileHere = located(syntax, () => {
        if (meter.depth > LIMITS.formulaDepth || ++meter.operations > LIMITS.rulebookSize) refuse("formula-too-large");
        return compileForm(syntax, others ? contextOf(scope, others) : context);
      });
      meter.depth++;
      try {
        return compileHere();
      } finally {
        meter.depth--;
      }
    },
  };
  return context;
}

/** Checks a formula's names and types, and compiles it to closures. No text is ever run as code. */
export function compile(syntax: Syntax, scope: Scope, variables = new Map<string, Expression>()): Expression {
  return contextOf(scope, variables).compile(syntax);
}
