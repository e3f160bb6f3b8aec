import type { Card } from "../chance/deck.js";
import type { Dice } from "../chance/dice.js";
import { type Num, printNumber, toFloat } from "../chance/number.js";
import { printDice } from "../chance/print-dice.js";

/** What a formula can give. Its static type says which, so nothing checks a value while a fight runs. */
export type Value = Num | boolean | string | Dice | DiceList | Card;

/** Dice for one attempt after another, such as claw, claw and bite. */
export interface DiceList {
  readonly items: readonly Dice[];
}

/** Values by the index of their field. A hole is a value that was not given. */
export type Values = readonly (Value | undefined)[];

/** A value as JSON holds it. */
export type Plain = number | boolean | string;

export function isDice(value: Value): value is Dice {
  return typeof value === "object" && "kind" in value;
}

/** Dice become their notation. A fraction becomes a decimal where that is exact, else text such as `1/3`. */
export function toPlain(value: Value): Plain {
  if (typeof value !== "object") return value;
  if (isDice(value)) return value.kind === "constant" ? toPlain(value.value) : printDice(value);
  if ("items" in value) return value.items.map(toPlain).join("/");
  if ("suit" in value) return value.name;
  const isShortDecimal = 1e6 % value.denominator === 0 && Math.abs(toFloat(value)) < 1e9;
  return isShortDecimal ? toFloat(value) : printNumber(value);
}
