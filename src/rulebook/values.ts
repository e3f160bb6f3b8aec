import type { Dice } from "../chance/dice.js";
import { denominatorOf, type Num, ratio } from "../chance/number.js";
import { printDice } from "../chance/print-dice.js";
import { parseNumber, plainSigns } from "../document/literals.js";
import { asScalar, itemsOf, readYesNo, textIn } from "../document/read.js";
import { scalar, type Tree } from "../document/tree.js";
import { constantDice, parseDice } from "../formula/notation.js";
import { isWithin, type Range } from "../formula/table.js";
import { type DiceList, toPlain, type Value } from "../formula/value.js";
import { LIMITS } from "../problem/limits.js";
import { NameIndex, unknownName } from "../problem/names.js";
import { inContext, Refusal, refuse } from "../problem/problem.js";
import type { Field } from "./parts/field.js";
import { routineIn, splitOutsideBrackets, startsWithRange, withDiceForRange } from "./written-dice.js";

/** What a value must be. */
export type Constraint = Pick<Field, "type" | "allowsFractions" | "range">;

function readNumber(tree: Tree): Num {
  const value = textIn(tree);
  return inContext({ place: tree.place }, () => parseNumber(value) ?? refuse("expected-number-value", { value }));
}

export function isLowestTerms(top: number, bottom: number): boolean {
  const reduced = Number.isSafeInteger(top) && Number.isSafeInteger(bottom) && bottom > 1 && ratio(top, bottom);
  return reduced !== false && denominatorOf(reduced) === bottom;
}

/** Nobody writes 3 as `6/2`: that is two values, such as armour classes in front and behind. */
function checkOneNumber(tree: Tree): void {
  const [, top, bottom] = /^[+-]? ?([\d.,]+) ?\/ ?(\d+)$/.exec(plainSigns(textIn(tree))) ?? [];
  if (top && !isLowestTerms(Number(top), Number(bottom)))
    refuse("several-values", { value: textIn(tree) }, { place: tree.place });
}

function checkOneRoll(tree: Tree): void {
  const value = textIn(tree);
  if (routineIn(value)) refuse("several-attacks", { value }, { place: tree.place });
  if (startsWithRange(value)) refuse("range-for-dice", { value }, { place: tree.place });
}

export function readWholeNumber(tree: Tree): number {
  checkOneNumber(tree);
  return wholeNumberIn(tree);
}

function wholeNumberIn(tree: Tree): number {
  const value = readNumber(tree);
  return typeof value === "number" ? value : refuse("not-whole", { value: textIn(tree) }, { place: tree.place });
}

export function checkRange(value: Num, range: Range | undefined): void {
  if (!range || isWithin(value, range)) return;
  const ends = range.from === undefined ? "upper" : range.to === undefined ? "lower" : "both";
  const [from = "", to = ""] = [range.from, range.to].map((end) => String(toPlain(end ?? "")));
  refuse("out-of-range", { value: String(toPlain(value)), ends, from, to });
}

function readOption(words: ReadonlySet<string>, text: string, byLabel?: (text: string) => string | undefined): string {
  const word = words.has(text)
    ? text
    : (new NameIndex([...words].map((each) => [each, each])).find(text) ?? byLabel?.(text));
  if (word !== undefined) return word;
  throw new Refusal([unknownName("unknown-option", text, words)]);
}

/** Reads a value as a person wrote it. `byLabel` finds an option that was not written by its name. */
export function readValue(wanted: Constraint, tree: Tree, byLabel?: (text: string) => string | undefined): Value {
  if (wanted.type.kind === "number") checkOneNumber(tree);
  if (wanted.type.kind === "dice") checkOneRoll(tree);
  return parseValue(wanted, tree, byLabel);
}

function diceIn(tree: Tree): Dice {
  const number = parseNumber(textIn(tree));
  return number === undefined ? parseDice(asScalar(tree)) : constantDice(number);
}

/** `1d3/1d3/1d6`, or the same as a list. */
function listIn(tree: Tree): DiceList {
  const texts = itemsOf(tree).flatMap((item) => splitOutsideBrackets(plainSigns(textIn(item)), "/"));
  if (texts.length > LIMITS.attempts) refuse("too-many-attempts", { count: texts.length, limit: LIMITS.attempts });
  const items = texts.map((text) => diceIn(scalar(withDiceForRange(text), tree.place)));
  // Its notation would read as two items once it is stored.
  const divided = items.find((dice) => splitOutsideBrackets(printDice(dice), "/").length > 1);
  return divided ? refuse("dice-give-fraction", { dice: printDice(divided) }) : { items };
}

/** Reads a value in which a slash divides: a rulebook's default, or what a fight has stored. */
export function parseValue(wanted: Constraint, tree: Tree, byLabel?: (text: string) => string | undefined): Value {
  return inContext({ place: tree.place }, () => {
    const { type } = wanted;
    if (type.kind === "boolean") return readYesNo(tree);
    if (type.kind === "word")
      return type.isIdentity ? asScalar(tree).text : readOption(type.words, textIn(tree), byLabel);
    if (type.kind === "dice") return diceIn(tree);
    if (type.kind === "list") return listIn(tree);
    const value = wanted.allowsFractions ? readNumber(tree) : wholeNumberIn(tree);
    checkRange(value, wanted.range);
    return value;
  });
}

/** A whole number that is no less than `least`. */
export function readAtLeast(tree: Tree, least: number): number {
  const count = readWholeNumber(tree);
  inContext({ place: tree.place }, () => checkRange(count, { from: least }));
  return count;
}
