import type { Counting, Dice, FaceTest, PoolOf } from "../chance/dice.js";
import { makeGroup } from "../chance/group.js";
import { BINARY, type BinaryOperator, type Num, printNumber, UNARY, type UnaryOperator } from "../chance/number.js";
import { countDice, makePool } from "../chance/pool.js";
import { LIMITS } from "../problem/limits.js";
import { unknownName } from "../problem/names.js";
import { inContext, Refusal, refuse } from "../problem/problem.js";
import { parseNotation } from "./parse.js";
import { looseSource, placeOf, type Source, type Syntax, type SyntaxOf, textOf } from "./syntax.js";

export const UNARY_FUNCTIONS = ["floor", "ceil", "round", "abs"] as const;
export const BINARY_FUNCTIONS = ["min", "max"] as const;

export function constantDice(value: Num): Dice {
  return { kind: "constant", value };
}

export function unaryDice(operator: UnaryOperator, operand: Dice): Dice {
  return operand.kind === "constant"
    ? constantDice(UNARY[operator](operand.value))
    : { kind: "unary", operator, operand };
}

export function binaryDice(operator: BinaryOperator, left: Dice, right: Dice): Dice {
  if (right.kind === "constant") {
    if (left.kind === "constant") return constantDice(BINARY[operator](left.value, right.value));
    if (right.value === 0 && operator === "/") refuse("division-by-zero");
    if (right.value === 0 && (operator === "+" || operator === "-")) return left;
  }
  return { kind: "binary", operator, left, right };
}

function mapTest<From, To>(test: FaceTest<From> | undefined, change: (amount: From) => To): FaceTest<To> | undefined {
  return test && { comparator: test.comparator, face: change(test.face) };
}

export function mapTally<From, To>(tally: Counting<From>, change: (amount: From) => To): Counting<To> {
  const { keep, dropLowest, dropHighest } = tally;
  return {
    keep: keep && { end: keep.end, count: change(keep.count) },
    dropLowest: dropLowest === undefined ? undefined : change(dropLowest),
    dropHighest: dropHighest === undefined ? undefined : change(dropHighest),
    success: mapTest(tally.success, change),
    failure: mapTest(tally.failure, change),
  };
}

/** The same pool with each of its amounts changed. */
export function mapAmounts<From, To>(pool: PoolOf<From>, change: (amount: From) => To): PoolOf<To> {
  const { keep, dropLowest, dropHighest, success, failure } = mapTally(pool, change);
  return {
    count: change(pool.count),
    sides: pool.sides === "F" ? "F" : change(pool.sides),
    atLeast: pool.atLeast === undefined ? undefined : change(pool.atLeast),
    atMost: pool.atMost === undefined ? undefined : change(pool.atMost),
    explode: pool.explode && { ...pool.explode, when: mapTest(pool.explode.when, change) },
    reroll: pool.reroll && { once: pool.reroll.once, when: mapTest(pool.reroll.when, change) },
    keep,
    dropLowest,
    dropHighest,
    success,
    failure,
  };
}

export function wholeNumber(value: Num): number {
  return typeof value === "number" ? value : refuse("not-whole", { value: printNumber(value) });
}

/** Each pool is bounded by itself. This bounds them together. */
export function checkDiceCount(dice: Dice): Dice {
  const count = countDice(dice);
  return count > LIMITS.dice ? refuse("too-many-dice-together", { count, limit: LIMITS.dice }) : dice;
}

function amountOf(syntax: Syntax): number {
  if (syntax.kind === "number") return wholeNumber(syntax.value);
  const dice = diceOf(syntax);
  return dice.kind === "constant" ? wholeNumber(dice.value) : notDice(syntax);
}

function notDice(syntax: Syntax): never {
  return refuse("not-dice", { found: textOf(syntax) }, { place: placeOf(syntax) });
}

function callOf(call: SyntaxOf<"call">): Dice {
  const name = call.name.toLowerCase();
  const operands = call.operands.map(diceOf);
  const binary = BINARY_FUNCTIONS.find((known) => known === name);
  if (binary) return operands.reduce((left, right) => binaryDice(binary, left, right));
  const unary = UNARY_FUNCTIONS.find((known) => known === name);
  const place = placeOf(call);
  if (!unary)
    throw new Refusal([unknownName("unknown-function", name, [...UNARY_FUNCTIONS, ...BINARY_FUNCTIONS], { place })]);
  const [operand, extra] = operands;
  return operand && !extra
    ? unaryDice(unary, operand)
    : refuse("operand-count", { name, count: 1, given: operands.length }, { place });
}

function diceOf(syntax: Syntax): Dice {
  switch (syntax.kind) {
    case "number":
      return constantDice(syntax.value);
    case "pool":
      return makePool(mapAmounts(syntax.pool, amountOf));
    case "group":
      return makeGroup(syntax.members.map(diceOf), mapTally(syntax.tally, amountOf));
    case "labelled":
      return { kind: "labelled", label: syntax.label, operand: diceOf(syntax.operand) };
    case "comparison": {
      const compared = binaryDice(syntax.operator, diceOf(syntax.left), diceOf(syntax.right));
      return compared.kind === "constant" ? notDice(syntax) : compared;
    }
    case "negate":
      return unaryDice("negate", diceOf(syntax.operand));
    case "arithmetic":
      return binaryDice(syntax.operator, diceOf(syntax.left), diceOf(syntax.right));
    case "call":
      return callOf(syntax);
    default:
      return notDice(syntax);
  }
}

/** Reads dice notation that needs no rulebook, such as `4d6kh3` or `2k6 + 1`. */
export function parseDice(notation: string | Source): Dice {
  if (typeof notation === "string") return checkDiceCount(diceOf(parseNotation(looseSource(notation))));
  const syntax = parseNotation(notation);
  return inContext({ place: placeOf(syntax) }, () => checkDiceCount(diceOf(syntax)));
}
