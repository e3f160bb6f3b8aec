import type { Dice, FaceTest, Pool, Selection } from "./dice.js";
import { printNumber } from "./number.js";

/** How tightly a piece of notation holds together. */
const SUM = 1;
const PRODUCT = 2;
const SIGNED = 3;
const ATOM = 4;

/** Notation without spaces, which reads back as dice with the same odds. */
export function printDice(dice: Dice, dieLetter = "d"): string {
  const print = (part: Dice, needed = SUM): string =>
    tightness(part) < needed ? `(${printDice(part, dieLetter)})` : printDice(part, dieLetter);
  switch (dice.kind) {
    case "constant":
      return printNumber(dice.value);
    case "pool":
      return `${dice.count}${dieLetter}${dice.sides}${printModifiers(dice)}`;
    case "unary":
      return dice.operator === "negate" ? `-${print(dice.operand, ATOM)}` : `${dice.operator}(${print(dice.operand)})`;
    case "binary": {
      const { operator, left, right } = dice;
      if (operator === "min" || operator === "max") return `${operator}(${print(left)},${print(right)})`;
      const own = tightness(dice);
      return print(left, own) + operator + print(right, operator === "-" || operator === "/" ? own + 1 : own);
    }
  }
}

function tightness(dice: Dice): number {
  switch (dice.kind) {
    case "constant":
      if (typeof dice.value !== "number") return PRODUCT;
      return dice.value < 0 ? SIGNED : ATOM;
    case "pool":
      return ATOM;
    case "unary":
      return dice.operator === "negate" ? SIGNED : ATOM;
    case "binary":
      if (dice.operator === "+" || dice.operator === "-") return SUM;
      return dice.operator === "*" || dice.operator === "/" ? PRODUCT : ATOM;
  }
}

function printModifiers({ sides, atLeast, atMost, explode, reroll, keep, drop, success, failure }: Pool): string {
  // A count straight after a bare `!` or `r` would be read as its test, so there the default test is written out.
  const countFollows = success && !keep && !drop;
  const highest = countFollows && !reroll ? `=${sides === "F" ? 1 : sides}` : "";
  const lowest = countFollows ? `=${sides === "F" ? -1 : 1}` : "";
  return [
    atLeast === undefined ? "" : `min${atLeast}`,
    atMost === undefined ? "" : `max${atMost}`,
    explode ? (explode.compound ? "!!" : "!") + (printTest(explode.when) || highest) : "",
    reroll ? (reroll.once ? "ro" : "r") + (printTest(reroll.when) || lowest) : "",
    keep ? `k${printSelection(keep)}` : "",
    drop ? `d${printSelection(drop)}` : "",
    printTest(success),
    failure ? `f${printTest(failure)}` : "",
  ].join("");
}

function printTest(test: FaceTest | undefined): string {
  return test ? test.comparator + test.face : "";
}

function printSelection({ end, count }: Selection): string {
  return (end === "highest" ? "h" : "l") + count;
}
