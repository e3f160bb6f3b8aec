// The forms of dice that hold other dice, as a rulebook's formulas compile them.
import type { Dice } from "../chance/dice.js";
import { makeGroup } from "../chance/group.js";
import { asDice, asNumber, isDiceLike } from "./coerce.js";
import type { Context } from "./context.js";
import { DICE, type Expression, expression } from "./expression.js";
import type { Frame } from "./frame.js";
import { located } from "./locate.js";
import { checkDiceCount, mapTally, wholeNumber } from "./notation.js";
import type { SyntaxOf } from "./syntax.js";

export function group(syntax: SyntaxOf<"group">, context: Context): Expression {
  const members = syntax.members.map((member) => asDice(context.compile(member), member));
  const parts: Expression[] = [...members];
  const amounts = mapTally(syntax.tally, (amount) => {
    const compiled = asNumber(context.compile(amount), amount);
    parts.push(compiled);
    return compiled;
  });
  const run = (frame: Frame): Dice => {
    const dice = members.map((member) => member.run(frame));
    return checkDiceCount(
      makeGroup(
        dice,
        mapTally(amounts, (amount) => wholeNumber(amount.run(frame))),
      ),
    );
  };
  return expression({ type: DICE, parts, run: located(syntax, run), diceAt: syntax });
}

/** A number has no place to keep a label, so only dice do. */
export function labelled({ operand, label }: SyntaxOf<"labelled">, context: Context): Expression {
  const compiled = context.compile(operand);
  if (!isDiceLike(compiled.type)) return compiled;
  const dice = asDice(compiled, operand);
  return expression({
    type: DICE,
    parts: [dice],
    run: (frame): Dice => ({ kind: "labelled", label, operand: dice.run(frame) }),
  });
}
