import { itemsOf } from "../document/read.js";
import type { Scalar, Tree } from "../document/tree.js";
import { asBoolean, asType, wrongType } from "../formula/coerce.js";
import { compile } from "../formula/compile.js";
import type { Scope } from "../formula/context.js";
import { checkWords, logic, not } from "../formula/operators.js";
import { parseFormula } from "../formula/parse.js";
import { partOf, placeOf, textOf } from "../formula/syntax.js";
import { refuse } from "../problem/problem.js";
import { casesOf, formulaText } from "./cases.js";
import type { Effect, Formula } from "./rulebook.js";
import { findStat } from "./scope.js";
import type { Workshop } from "./workshop.js";

type Guard = Formula<boolean> | undefined;

const ASSIGNMENT = /[+\p{Pd}−]?=/u;

function both(a: Guard, b: Guard): Guard {
  if (!a || !b) return a ?? b;
  const bracket = ({ text }: Formula): string => (/\bor\b/.test(text) ? `(${text})` : text);
  return {
    expression: logic("and", a.expression, b.expression),
    text: `${bracket(a)} and ${bracket(b)}`,
    place: b.place,
  };
}

function opposite({ expression, text, place }: Formula<boolean>): Formula<boolean> {
  return { expression: not(expression), text: `not (${text})`, place };
}

/**
 * Reads a list whose items may stand under `if`, `else if` and `else`, and gives each item with its whole condition.
 * Every `if` stands alone; only `else` joins the one before it.
 */
export function readGuarded<T>(
  workshop: Workshop,
  tree: Tree | undefined,
  scope: Scope,
  read: (item: Scalar, condition: Guard) => T,
  outer?: Guard,
): T[] {
  let untaken: Guard;
  const readItem = (item: Tree): T[] => {
    if (item.kind === "scalar") {
      untaken = undefined;
      return [read(item, outer)];
    }
    return casesOf(item).flatMap(({ key, followsElse, condition, body }) => {
      if (followsElse && !untaken) refuse("else-without-if", {}, { place: key.place });
      const before = followsElse ? untaken : undefined;
      const own = condition && {
        expression: asBoolean(compile(condition, scope), condition),
        text: textOf(condition),
        place: placeOf(condition),
      };
      untaken = own && both(before, opposite(own));
      return readGuarded(workshop, body, scope, read, both(outer, both(before, own)));
    });
  };
  const found: T[] = [];
  for (const item of itemsOf(tree)) {
    const results = workshop.problems.attempt(() => readItem(item));
    // After a broken `if`, its `else` would only be blamed for standing alone.
    if (!results && item.kind !== "scalar") break;
    found.push(...(results ?? []));
  }
  return found;
}

function readEffect(workshop: Workshop, line: Scalar, scope: Scope, condition: Guard): Effect {
  const sign = ASSIGNMENT.exec(line.text) ?? refuse("effect-form", {}, { place: line.place });
  if (/[*×/÷:<>]/.test(line.text.charAt(sign.index - 1))) refuse("effect-form", {}, { place: line.place });
  const operator = sign[0] === "=" || sign[0] === "+=" ? sign[0] : "-=";
  const stat = parseFormula(partOf(line, 0, sign.index));
  // Compiling it gives the best message for a stat that is misspelt or has no owner.
  const { shape } = compile(stat, scope);
  if (stat.kind !== "member" || shape.kind !== "stat") return refuse("effect-form", {}, { place: line.place });
  const field = findStat(workshop, stat.name, stat);
  if (operator !== "=" && field.type.kind !== "number") wrongType(field.type, "number", stat);
  const amount = parseFormula(partOf(line, sign.index + sign[0].length));
  const expression = asType(compile(amount, scope), field.type, amount);
  if (field.type.kind === "word" && expression.type.kind === "word") {
    for (const word of expression.type.words) checkWords([word], field.type.words, amount);
  }
  return {
    sheet: shape.sheet,
    field,
    operator,
    expression,
    when: condition,
    text: formulaText(line),
    place: line.place,
  };
}

export function readEffects(workshop: Workshop, tree: Tree | undefined, scope: Scope): Effect[] {
  return readGuarded(workshop, tree, scope, (line, condition) => readEffect(workshop, line, scope, condition));
}
