import type { Counting, Dice, FaceTest, Pool } from "./dice.js";
import { isComparator, printNumber } from "./number.js";
import { selects } from "./tally.js";

/** How tightly a piece of notation holds together. */
const COMPARISON = 0;
const SUM = 1;
const PRODUCT = 2;
const SIGNED = 3;
const LABELLED = 4;
const ATOM = 5;

/** Notation without spaces, which reads back as dice with the same odds. */
export function printDice(dice: Dice, dieLetter = "d"): string {
  const print = (part: Dice, needed = COMPARISON): string =>
    tightness(part) < needed ? `(${printDice(part, dieLetter)})` : printDice(part, dieLetter);
  switch (dice.kind) {
    case "constant":
      return printNumber(dice.value);
    case "pool":
      return `${dice.count}${dieLetter}${dice.sides}${printModifiers(dice)}`;
    case "group":
      return `{${dice.members.map((member) => print(member)).join(",")}}${printTally(dice)}`;
    case "labelled":
      return `${print(dice.operand, ATOM)}[${dice.label}]`;
    case "unary":
      return dice.operator === "negate"
        ? `-${print(dice.operand, LABELLED)}`
        : `${dice.operator}(${print(dice.operand)})`;
    case "binary": {
      const { operator, left, right } = dice;
      if (operator === "min" || operator === "max") return `${operator}(${print(left)},${print(right)})`;
      // Straight after dice, a comparison would be read as a count.
      if (isComparator(operator))
        return (endsInDice(left) ? `(${print(left)})` : print(left, SUM)) + operator + print(right, SUM);
      const own = tightness(dice);
      return print(left, own) + operator + print(right, operator === "-" || operator === "/" ? own + 1 : own);
    }
  }
}

function endsInDice(dice: Dice): boolean {
  if (dice.kind === "binary") return tightness(dice) < ATOM && endsInDice(dice.right);
  if (dice.kind === "unary") return dice.operator === "negate" && endsInDice(dice.operand);
  return dice.kind === "pool" || dice.kind === "group";
}

function tightness(dice: Dice): number {
  switch (dice.kind) {
    case "constant":
      if (typeof dice.value !== "number") return PRODUCT;
      return dice.value < 0 ? SIGNED : ATOM;
    case "pool":
    case "group":
      return ATOM;
    case "labelled":
      return LABELLED;
    case "unary":
      return dice.operator === "negate" ? SIGNED : ATOM;
    case "binary":
      if (isComparator(dice.operator)) return COMPARISON;
      if (dice.operator === "+" || dice.operator === "-") return SUM;
      return dice.operator === "*" || dice.operator === "/" ? PRODUCT : ATOM;
  }
}

function printModifiers(pool: Pool): string {
  const { sides, atLeast, atMost, explode, reroll } = pool;
  // A count straight after a bare `!` or `r` would be read as its test, so there the default test is written out.
  const countFollows = pool.success && !selects(pool);
  const highest = countFollows && !reroll ? `=${sides === "F" ? 1 : sides}` : "";
  const lowest = countFollows ? `=${sides === "F" ? -1 : 1}` : "";
  return [
    atLeast === undefined ? "" : `min${atLeast}`,
    atMost === undefined ? "" : `max${atMost}`,
    explode
      ? (explode.compound ? "!!" : "!") + (explode.penetrates ? "p" : "") + (printTest(explode.when) || highest)
      : "",
    reroll ? (reroll.once ? "ro" : "r") + (printTest(reroll.when) || lowest) : "",
    printTally(pool),
  ].join("");
}

function printTally({ keep, dropLowest, dropHighest, success, failure }: Counting): string {
  return [
    keep ? `k${keep.end === "highest" ? "h" : "l"}${keep.count}` : "",
    dropHighest === undefined ? "" : `dh${dropHighest}`,
    dropLowest === undefined ? "" : `dl${dropLowest}`,
    printTest(success),
    failure ? `f${printTest(failure)}` : "",
  ].join("");
}

function printTest(test: FaceTest | undefined): string {
  return test ? test.comparator + test.face : "";
}
