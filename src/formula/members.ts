import type { Dice } from "../chance/dice.js";
import { BINARY, type Num, printNumber, toFloat } from "../chance/number.js";
import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import { asBoolean, asDice, asNumber, isDiceLike, wrongType } from "./coerce.js";
import type { Context } from "./context.js";
import { DICE, type Expression, expression, type Members, NUMBER, type Variable, variableOf } from "./expression.js";
import { foldParts } from "./folds.js";
import type { Frame, Sheet } from "./frame.js";
import { located } from "./locate.js";
import { binaryDice, checkDiceCount, constantDice } from "./notation.js";
import type { Operand } from "./operators.js";
import { placeOf, type Span, type Syntax, type SyntaxOf, textOf } from "./syntax.js";
import type { ValueType } from "./table.js";
import type { DiceList, Value } from "./value.js";

type Call = SyntaxOf<"call">;

/** The group that a fold runs over, if it runs over one. */
export function groupIn(call: Call, context: Context): Expression | undefined {
  const [binding] = call.operands;
  const over = binding?.kind === "in" ? binding.among[0] : undefined;
  const compiled = over && over.kind !== "range" ? context.compile(over) : undefined;
  return compiled?.type.kind === "group" ? compiled : undefined;
}

function folding(call: Call, score: Expression, body: Syntax): [ValueType, Expression, (scores: Value[]) => Value] {
  if (call.name === "count") return [NUMBER, asBoolean(score, body), (scores) => scores.filter(Boolean).length];
  const operator = call.name === "sum" ? "+" : call.name === "highest" ? "max" : "min";
  if (isDiceLike(score.type)) {
    const joined = (scores: Value[]): Dice =>
      (scores as Dice[]).reduce((a, b) => checkDiceCount(binaryDice(operator, a, b)));
    return [DICE, asDice(score, body), (scores) => (scores.length > 0 ? joined(scores) : constantDice(0))];
  }
  const combine = BINARY[operator];
  return [NUMBER, asNumber(score, body), (scores) => (scores.length > 0 ? (scores as Num[]).reduce(combine) : 0)];
}

/** `count`, `sum`, `highest` or `lowest` over the members of a group. With no members, each is 0. Dice give dice. */
export function foldGroup(call: Call, group: Expression, context: Context): Expression {
  const { name, body } = foldParts(call);
  const { name: groupName, member } = group.type as Members;
  const variable: Variable = { value: 0 };
  let current: Sheet;
  const each = member(variableOf(NUMBER, variable), () => current);
  const compiled = context.compile(body, new Map([...context.variables, [name, each]]));
  const [type, score, combine] = folding(call, compiled, body);
  const run = located(call, (frame: Frame): Value => {
    const members = frame.group(groupName);
    frame.searchWork += members.length * score.size;
    if (frame.searchWork > LIMITS.searchWork) refuse("search-too-long");
    return combine(
      members.map((sheet) => {
        current = sheet;
        return score.run(frame);
      }),
    );
  });
  return expression({ type, shape: { kind: "search", variable }, parts: [group, score], run });
}

/** The members of a group, or the items of a list. */
export function size(_: Span, [operand, at]: Operand): Expression {
  const { type, run } = operand;
  if (type.kind !== "group" && type.kind !== "list") wrongType(type, "group", at);
  const count = (frame: Frame): number =>
    type.kind === "group" ? frame.group(type.name).length : (run(frame) as DiceList).items.length;
  return expression({ type: NUMBER, parts: [operand], run: count });
}

/** `list[1]` is the first item. */
export function itemOf(list: Expression, position: Expression<Num>, at: Span): Expression {
  const find = (frame: Frame): Dice | undefined =>
    (list.run(frame) as DiceList).items[toFloat(position.run(frame)) - 1];
  const missing = (frame: Frame): never =>
    refuse("off-the-list", { formula: textOf(at), position: printNumber(position.run(frame)) }, { place: placeOf(at) });
  return expression({
    type: DICE,
    parts: [list, position],
    run: (frame) => find(frame) ?? missing(frame),
    exists: (frame) => (list.exists?.(frame) ?? true) && find(frame) !== undefined,
  });
}
