import {
  BINARY,
  type BinaryOperator,
  COMPARISONS,
  type Comparator,
  compare,
  type Num,
  UNARY,
  type UnaryOperator,
} from "../chance/number.js";
import { unknownName } from "../problem/names.js";
import { Refusal, refuse } from "../problem/problem.js";
import {
  asBoolean,
  asDice,
  asIdentity,
  asNumber,
  asType,
  asValue,
  commonType,
  isDiceLike,
  isNumeric,
  isSomeone,
  wrongType,
} from "./coerce.js";
import type { Context } from "./context.js";
import { BOOLEAN, DICE, type Expression, expression, NUMBER, type Shape } from "./expression.js";
import type { Frame } from "./frame.js";
import { located } from "./locate.js";
import { binaryDice, checkDiceCount, unaryDice } from "./notation.js";
import { placeOf, type Span, type Syntax, type SyntaxOf } from "./syntax.js";
import { refuseDiceFromElsewhere } from "./unrolled.js";

/** A compiled operand, with the text that it came from. */
export type Operand = readonly [Expression, Span];

function unaryShape(operator: UnaryOperator, { shape }: Expression): Shape {
  if (operator === "negate") return { kind: shape.kind === "constant" ? "constant" : "negate" };
  return { kind: operator === "abs" ? "other" : "rounding" };
}

export function unary(operator: UnaryOperator, [operand, at]: Operand): Expression {
  if (isDiceLike(operand.type)) {
    const dice = asDice(operand, at);
    const shape = { kind: operator === "negate" || operator === "abs" ? "other" : "roundedDice" } as const;
    return expression({ type: DICE, shape, parts: [dice], run: (frame) => unaryDice(operator, dice.run(frame)) });
  }
  const number = asNumber(operand, at);
  const apply = located(at, UNARY[operator]);
  return expression({
    type: NUMBER,
    shape: unaryShape(operator, number),
    parts: [number],
    run: (frame) => apply(number.run(frame)),
  });
}

export function binary(operator: BinaryOperator, left: Operand, right: Operand, at: Span): Expression {
  const shape = { kind: "binary", operator } as const;
  if (isDiceLike(left[0].type) || isDiceLike(right[0].type)) {
    const [a, b] = [asDice(...left), asDice(...right)];
    const run = located(at, (frame: Frame) => checkDiceCount(binaryDice(operator, a.run(frame), b.run(frame))));
    return expression({ type: DICE, shape, parts: [a, b], run });
  }
  const [a, b] = [asNumber(...left), asNumber(...right)];
  const apply = located(at, BINARY[operator]);
  return expression({ type: NUMBER, shape, parts: [a, b], run: (frame) => apply(a.run(frame), b.run(frame)) });
}

/** Refuses a word that can never be one of `known`: it is a misspelling. */
export function checkWords(
  words: Iterable<string>,
  known: { has(word: string): boolean; keys(): Iterable<string> },
  at: Span,
): void {
  const candidates = [...words];
  if (candidates.some((word) => known.has(word))) return;
  throw new Refusal([unknownName("unknown-option", candidates[0] ?? "", known.keys(), { place: placeOf(at) })]);
}

/** In `rank >= "good"`, the word takes its number from the options on the other side. */
function asRank([operand, at]: Operand, { type: other }: Expression): Expression<Num> {
  const { type } = operand;
  if (type.kind !== "word" || type.table || other.kind !== "word" || !other.table) return asNumber(operand, at);
  for (const word of type.words) checkWords([word], other.table.rows.words, at);
  return asNumber({ ...operand, type: { ...type, table: other.table } }, at);
}

function sameness(operator: "=" | "<>", a: Expression, b: Expression): Expression<boolean> {
  const wanted = operator === "=";
  return expression({ type: BOOLEAN, parts: [a, b], run: (frame) => (a.run(frame) === b.run(frame)) === wanted });
}

export function comparison(operator: Comparator, left: Operand, right: Operand): Expression<boolean> {
  const shape = { kind: "comparison", operator } as const;
  const [a, b] = [left[0], right[0]];
  for (const [operand, at] of [left, right]) {
    refuseDiceFromElsewhere(operand, at);
    if (operand.type.kind === "dice") refuse("compared-dice", {}, { place: placeOf(at) });
  }
  const isEquality = operator === "=" || operator === "<>";
  if (isEquality && isSomeone(a.type)) return sameness(operator, asIdentity(...left), asIdentity(...right));
  if (isEquality && a.type.kind === b.type.kind && !isSomeone(b.type)) {
    if (a.type.kind === "word" && b.type.kind === "word") {
      if (a.shape.kind === "constant") checkWords(a.type.words, b.type.words, left[1]);
      else checkWords(b.type.words, a.type.words, right[1]);
    }
    if (a.type.kind === "word" || a.type.kind === "boolean") return sameness(operator, a, b);
  }
  if (a.type.kind === "word" && !isNumeric(a.type) && operator === "=") wrongType(b.type, "word", right[1]);
  const [x, y] = [asRank(left, b), asRank(right, a)];
  const holds = COMPARISONS[operator];
  return expression({
    type: BOOLEAN,
    shape,
    parts: [x, y],
    run: (frame) => holds(compare(x.run(frame), y.run(frame))),
  });
}

export function logic(operator: "and" | "or", a: Expression<boolean>, b: Expression<boolean>): Expression<boolean> {
  return expression({
    type: BOOLEAN,
    shape: { kind: "logic", operator },
    parts: [a, b],
    run: operator === "and" ? (frame) => a.run(frame) && b.run(frame) : (frame) => a.run(frame) || b.run(frame),
  });
}

export function not(operand: Expression<boolean>): Expression<boolean> {
  const shape = { kind: "logic", operator: "not" } as const;
  return expression({ type: BOOLEAN, shape, parts: [operand], run: (frame) => !operand.run(frame) });
}

export function membership(syntax: SyntaxOf<"in">, context: Context): Expression {
  const item: Operand = [context.compile(syntax.item), syntax.item];
  const against = (operator: Comparator, other: Syntax): Expression<boolean> =>
    comparison(operator, item, [context.compile(other), other]);
  return syntax.among
    .map((each) =>
      each.kind === "range" ? logic("and", against(">=", each.from), against("<=", each.to)) : against("=", each),
    )
    .reduce((a, b) => logic("or", a, b));
}

export function conditional(syntax: SyntaxOf<"if">, context: Context): Expression {
  const condition = asBoolean(context.compile(syntax.condition), syntax.condition);
  const first = asValue(context.compile(syntax.ifTrue), syntax.ifTrue);
  const second = asValue(context.compile(syntax.ifFalse), syntax.ifFalse);
  const type = commonType(first.type, second.type) ?? wrongType(second.type, first.type.kind, syntax.ifFalse);
  const [a, b] = [asType(first, type, syntax.ifTrue), asType(second, type, syntax.ifFalse)];
  return expression({
    type,
    shape: { kind: "if" },
    parts: [condition, a, b],
    run: (frame) => (condition.run(frame) ? a.run(frame) : b.run(frame)),
    exists: (a.exists || b.exists) && ((frame): boolean => (condition.run(frame) ? a : b).exists?.(frame) ?? true),
  });
}
