import type { Dice, Pool } from "../chance/dice.js";
import { divide, floor, multiply, type Num, subtract } from "../chance/number.js";
import { faceRange, makePool, mapPools } from "../chance/pool.js";
import { rollDice } from "../chance/roll.js";
import { NameIndex, unknownName } from "../problem/names.js";
import { Refusal, refuse } from "../problem/problem.js";
import { asDice, asNumber, wrongType } from "./coerce.js";
import type { Context } from "./context.js";
import { BOOLEAN, constant, DICE, type Expression, expression, type Inspection, NUMBER } from "./expression.js";
import { fold, foldFaces } from "./folds.js";
import type { Frame } from "./frame.js";
import { located } from "./locate.js";
import { foldGroup, groupIn, size } from "./members.js";
import { BINARY_FUNCTIONS, checkDiceCount, UNARY_FUNCTIONS, wholeNumber } from "./notation.js";
import { binary, type Operand, unary } from "./operators.js";
import { placeOf, type Span, type SyntaxOf } from "./syntax.js";

type Call = SyntaxOf<"call">;
type Builder = (call: Call, context: Context) => Expression;

function operandsOf(call: Call, context: Context, count: number | "any"): Operand[] {
  const given = call.operands.length;
  if (count !== "any" && given !== count) {
    refuse("operand-count", { name: call.name, count, given }, { place: placeOf(call) });
  }
  return call.operands.map((operand) => [context.compile(operand), operand]);
}

/** A function with as many operands as `build` names after its first parameter. */
function taking(build: (at: Span, ...operands: Operand[]) => Expression): Builder {
  return (call, context) => build(call, ...operandsOf(call, context, build.length - 1));
}

function extreme(operator: "min" | "max"): Builder {
  return (call, context) =>
    operandsOf(call, context, "any").reduce((left, right) => [binary(operator, left, right, call), call])[0];
}

function ofFaces(how: Inspection["fold"]): Builder {
  return taking((at, [{ type }, operandAt]) =>
    type.kind === "roll" ? foldFaces(type, how, at) : wrongType(type, "roll", operandAt),
  );
}

/** As in spreadsheets, the remainder has the sign of the divisor. */
function mod(at: Span, dividend: Operand, divisor: Operand): Expression {
  const [a, b] = [asNumber(...dividend), asNumber(...divisor)];
  const remainder = located(at, (x: Num, y: Num) => subtract(x, multiply(y, floor(divide(x, y)))));
  return expression({ type: NUMBER, parts: [a, b], run: (frame) => remainder(a.run(frame), b.run(frame)) });
}

/** By squaring, so that a huge exponent overflows or ends in a few steps. */
function raise(base: Num, exponent: number): Num {
  if (exponent < 0) return divide(1, raise(base, -exponent));
  if (exponent === 0) return 1;
  const half = raise(base, Math.floor(exponent / 2));
  return multiply(multiply(half, half), exponent % 2 === 1 ? base : 1);
}

function power(at: Span, base: Operand, exponent: Operand): Expression {
  const [a, b] = [asNumber(...base), asNumber(...exponent)];
  const apply = located(at, (x: Num, y: Num) => raise(x, wholeNumber(y)));
  return expression({ type: NUMBER, parts: [a, b], run: (frame) => apply(a.run(frame), b.run(frame)) });
}

function has(_: Span, [operand]: Operand): Expression {
  return expression({ type: BOOLEAN, parts: [operand], run: operand.exists ?? ((): boolean => true) });
}

/** Whether someone gave a stat, rather than leaving it to its default. */
function given(_: Span, [operand, at]: Operand): Expression {
  const { shape } = operand;
  if (shape.kind !== "stat") return refuse("given-form", {}, { place: placeOf(at) });
  const run = (frame: Frame): boolean => frame.sheets[shape.sheet]?.given?.has(shape.index) ?? false;
  return expression({ type: BOOLEAN, parts: [operand], run });
}

function orGroup(otherwise: Builder): Builder {
  return (call, context) => {
    const group = groupIn(call, context);
    return group ? foldGroup(call, group, context) : otherwise(call, context);
  };
}

function changePools(
  at: Span,
  parts: [Expression<Dice>, ...Expression[]],
  change: (pool: Pool, frame: Frame) => Pool,
): Expression {
  const run = (frame: Frame): Dice =>
    checkDiceCount(mapPools(parts[0].run(frame), (pool) => makePool(change(pool, frame))));
  return expression({ type: DICE, parts, run: located(at, run) });
}

function explode(at: Span, dice: Operand): Expression {
  return changePools(at, [asDice(...dice)], (pool) => ({ ...pool, explode: pool.explode ?? { compound: false } }));
}

function multiplyDice(at: Span, dice: Operand, times: Operand): Expression {
  const factor = asNumber(...times);
  return changePools(at, [asDice(...dice), factor], (pool, frame) => {
    const scale = (count: number): number => wholeNumber(multiply(count, factor.run(frame)));
    const keep = pool.keep && { ...pool.keep, count: scale(pool.keep.count) };
    const [dropLowest, dropHighest] = [pool.dropLowest, pool.dropHighest].map((count) => count && scale(count));
    return { ...pool, count: scale(pool.count), keep, dropLowest, dropHighest };
  });
}

/** The total when every die shows its highest face, and none explodes or is rerolled. */
function maximum(at: Span, operand: Operand): Expression {
  const dice = asDice(...operand);
  const run = (frame: Frame): Num => {
    const plain = mapPools(dice.run(frame), (pool) => makePool({ ...pool, explode: undefined, reroll: undefined }));
    return rollDice(plain, (pool) => faceRange(pool).highest).total;
  };
  return expression({ type: NUMBER, parts: [dice], run: located(at, run) });
}

/** Its value is the number of cards. Only a roll can turn it into cards. */
function draw(call: Call, context: Context): Expression {
  const [deck, amount] = operandsOf(call, context, call.operands.length === 1 ? 1 : 2) as [Operand, Operand?];
  const { type } = deck[0];
  if (type.kind !== "deck") return wrongType(type, "deck", deck[1]);
  const count = amount ? asNumber(...amount) : constant(NUMBER, 1);
  const limit = type.deck.cards.length;
  const run = (frame: Frame): number => {
    const cards = wholeNumber(count.run(frame));
    return cards >= 0 && cards <= limit ? cards : refuse("draw-count", { count: cards, limit });
  };
  return expression({
    type: { kind: "draw", deck: type.deck, isOneCard: !amount },
    parts: [count],
    run: located(call, run),
  });
}

const FUNCTIONS = new Map<string, Builder>([
  ...UNARY_FUNCTIONS.map((name): [string, Builder] => [name, taking((_, operand) => unary(name, operand))]),
  ...BINARY_FUNCTIONS.map((name): [string, Builder] => [name, extreme(name)]),
  ["mod", taking(mod)],
  ["power", taking(power)],
  ["has", taking(has)],
  ["given", taking(given)],
  ["size", taking(size)],
  ["first", fold],
  ["sum", orGroup(fold)],
  ["count", orGroup(fold)],
  ["highest", orGroup(ofFaces("highest"))],
  ["lowest", orGroup(ofFaces("lowest"))],
  ["matches", ofFaces("matches")],
  ["explode", taking(explode)],
  ["multiplyDice", taking(multiplyDice)],
  ["maximum", taking(maximum)],
  ["draw", draw],
]);

/** Spreadsheets write their functions in capitals. */
const NAMES_IN_ANY_CASE = new NameIndex([...FUNCTIONS.keys()].map((name) => [name, name]));

/** What to write for a spreadsheet's function. */
const SPREADSHEET_HABITS = new NameIndex([
  ["if", "if … then … else …"],
  ["ifs", "if … then … else if … then … else …"],
  ["and", "… and …"],
  ["or", "… or …"],
  ["not", "not …"],
  ["int", "floor(…)"],
  ["rounddown", "floor(…)"],
  ["roundup", "ceil(…)"],
  ["ceiling", "ceil(…)"],
  ["clamp", "min(max(x, lowest), highest)"],
  ["vlookup", "table[row, column]"],
  ["randbetween", "1d6"],
  ["countif", "count(die in pool, die >= 5)"],
]);

export const FUNCTION_NAMES: readonly string[] = [...FUNCTIONS.keys()];

/** A rulebook's own formula comes first, so that a function added later never changes what an old rulebook means. */
export function call(syntax: Call, context: Context): Expression {
  const template = context.scope.template(syntax.name);
  if (template) {
    const operands = operandsOf(syntax, context, template.parameters.length);
    const variables = new Map(operands.map(([operand], index) => [template.parameters[index] as string, operand]));
    return template.expand(syntax, (body) => context.compile(body, variables));
  }
  const name = NAMES_IN_ANY_CASE.find(syntax.name) ?? syntax.name;
  const build = FUNCTIONS.get(name);
  if (build) return build({ ...syntax, name }, context);
  const instead = SPREADSHEET_HABITS.find(syntax.name);
  if (instead) refuse("spreadsheet-function", { name: syntax.name, instead }, { place: placeOf(syntax) });
  const known = [...context.scope.templateNames(), ...FUNCTION_NAMES];
  throw new Refusal([unknownName("unknown-function", syntax.name, known, { place: placeOf(syntax) })]);
}
