import type { Card } from "../chance/deck.js";
import { add, ceil, floor, type Num } from "../chance/number.js";
import { LIMITS } from "../problem/limits.js";
import { unknownName } from "../problem/names.js";
import { Refusal, refuse } from "../problem/problem.js";
import { asBoolean, asNumber, wrongType } from "./coerce.js";
import type { Context } from "./context.js";
import {
  type Expression,
  expression,
  type Inspection,
  NUMBER,
  shapesIn,
  type Type,
  type Variable,
  variableOf,
} from "./expression.js";
import type { Frame } from "./frame.js";
import { located } from "./locate.js";
import { wholeNumber } from "./notation.js";
import { placeOf, type Span, type Syntax, type SyntaxOf } from "./syntax.js";

type RollType = Type & { readonly kind: "roll" };

/** `first`, `sum` or `count`, taken apart: `name(variable in over, body)`. */
interface Fold {
  readonly call: SyntaxOf<"call">;
  readonly over: Syntax;
  readonly variable: Variable;
  /** For `count` and `first`, the body is a condition, and this gives 1 where it holds. */
  score(itemType: Type): Expression<Num>;
}

function itemTypeOf({ draw }: RollType): Type {
  return draw ? { kind: "card", deck: draw.deck } : NUMBER;
}

/** The parts of `fold(name in over, body)`. */
export function foldParts(call: SyntaxOf<"call">): { name: string; over: Syntax; body: Syntax } {
  const [binding, body, extra] = call.operands;
  const over = binding?.kind === "in" && binding.among.length === 1 ? binding.among[0] : undefined;
  if (binding?.kind !== "in" || binding.item.kind !== "name" || !over || !body || extra) {
    return refuse("fold-form", { name: call.name }, { place: placeOf(call) });
  }
  return { name: binding.item.name, over, body };
}

function readFold(call: SyntaxOf<"call">, context: Context): Fold {
  const { name, over, body } = foldParts(call);
  const variable: Variable = { value: 0 };
  const score = (itemType: Type): Expression<Num> => {
    const compiled = context.compile(body, new Map([...context.variables, [name, variableOf(itemType, variable)]]));
    if (call.name === "sum") return asNumber(compiled, body);
    const { run } = asBoolean(compiled, body);
    return expression({ type: NUMBER, parts: [compiled], run: (frame) => (run(frame) ? 1 : 0) });
  };
  return { call, over, variable, score };
}

function overRange({ call, variable, score }: Fold, range: SyntaxOf<"range">, context: Context): Expression {
  const from = asNumber(context.compile(range.from), range.from);
  const to = asNumber(context.compile(range.to), range.to);
  const body = score(NUMBER);
  const isSearch = call.name === "first";
  const scan = located(call, (frame: Frame): Num | undefined => {
    const last = floor(to.run(frame));
    let total: Num = 0;
    for (let at = ceil(from.run(frame)); at <= last; at++) {
      frame.searchWork += body.size;
      if (frame.searchWork > LIMITS.searchWork) refuse("search-too-long");
      variable.value = at;
      total = add(total, body.run(frame));
      if (isSearch && total !== 0) return at;
    }
    return isSearch ? undefined : total;
  });
  return expression({
    type: NUMBER,
    shape: { kind: "search", variable },
    parts: [from, to, body],
    run: (frame) => scan(frame) ?? refuse("nothing-found", {}, { place: placeOf(call) }),
    exists: isSearch ? (frame): boolean => scan(frame) !== undefined : undefined,
  });
}

/** The odds score each die once for a whole action, so a score can't depend on a search around it. */
function checkStandsAlone(score: Expression, own: Variable, at: Span): void {
  const shapes = shapesIn(score);
  const bound = new Set([own, ...shapes.flatMap((shape) => (shape.kind === "search" ? [shape.variable] : []))]);
  if (shapes.some((shape) => shape.kind === "variable" && !bound.has(shape.variable))) {
    refuse("nested-look", {}, { place: placeOf(at) });
  }
}

function look(
  roll: RollType,
  fold: Inspection["fold"],
  variable: Variable,
  score: Expression<Num>,
  at: Span,
): Expression {
  checkStandsAlone(score, variable, at);
  const run = located(at, (frame: Frame) => wholeNumber(score.run(frame)));
  return roll.look({ fold, variable, score: expression({ type: NUMBER, parts: [score], run }) });
}

export function fold(call: SyntaxOf<"call">, context: Context): Expression {
  const parts = readFold(call, context);
  if (parts.over.kind === "range") return overRange(parts, parts.over, context);
  if (call.name === "first") refuse("fold-form", { name: call.name }, { place: placeOf(call) });
  const { type } = context.compile(parts.over);
  if (type.kind !== "roll") return wrongType(type, "roll", parts.over);
  return look(type, "sum", parts.variable, parts.score(itemTypeOf(type)), call);
}

/** Folds the faces of a roll's dice, or the values of its cards. */
export function foldFaces(roll: RollType, how: Inspection["fold"], at: Span): Expression {
  const variable: Variable = { value: 0 };
  const item = variableOf(itemTypeOf(roll), variable);
  return look(roll, how, variable, asNumber(roll.draw ? cardMember(item, "value", at) : item, at), at);
}

export function cardMember(card: Expression, name: string, at: Span): Expression {
  if (card.type.kind !== "card") return wrongType(card.type, "card", at);
  if (name !== "value" && name !== "suit" && name !== "name") {
    throw new Refusal([unknownName("unknown-card-member", name, ["value", "suit", "name"], { place: placeOf(at) })]);
  }
  const type: Type =
    name === "value" ? NUMBER : { kind: "word", words: new Set(card.type.deck.cards.map((each) => each[name])) };
  return expression({ type, parts: [card], run: (frame) => (card.run(frame) as Card)[name] });
}

/** The value, suit or name of a roll that is one card. A view sees only numbers, so words pass as their index. */
export function drawnCardMember(roll: RollType, name: string, at: Span): Expression {
  if (!roll.draw?.isOneCard) return refuse("not-one-card", {}, { place: placeOf(at) });
  const variable: Variable = { value: 0 };
  const member = cardMember(variableOf(itemTypeOf(roll), variable), name, at);
  if (member.type.kind !== "word") return foldFaces(roll, "sum", at);
  const words = [...member.type.words];
  const score = expression({
    type: NUMBER,
    parts: [member],
    run: (frame) => words.indexOf(member.run(frame) as string),
  });
  const index = look(roll, "sum", variable, score, at);
  return expression({ type: member.type, parts: [index], run: (frame) => words[index.run(frame) as number] as string });
}
