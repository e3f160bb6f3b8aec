import type { Num } from "../chance/number.js";
import { parseNumber, plainSigns } from "../document/literals.js";
import { asScalar, readYesNo, textIn } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import { constantDice, parseDice } from "../formula/notation.js";
import { isWithin, type Range } from "../formula/table.js";
import { toPlain, type Value } from "../formula/value.js";
import { NameIndex, unknownName } from "../problem/names.js";
import { inContext, Refusal, refuse } from "../problem/problem.js";
import type { Field } from "./rulebook.js";

/** What a value must be. */
export type Constraint = Pick<Field, "type" | "allowsFractions" | "range">;

function readNumber(tree: Tree): Num {
  const value = textIn(tree);
  return inContext({ place: tree.place }, () => parseNumber(value) ?? refuse("expected-number-value", { value }));
}

export function readWholeNumber(tree: Tree): number {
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
  return inContext({ place: tree.place }, () => {
    const { type } = wanted;
    if (type.kind === "boolean") return readYesNo(tree);
    if (type.kind === "word") return readOption(type.words, textIn(tree), byLabel);
    if (type.kind === "dice") {
      // Old books give damage as `1-6`, which notation would take for −5.
      if (/^\d+ ?- ?\d+$/.test(plainSigns(textIn(tree)))) refuse("range-for-dice", { value: textIn(tree) });
      const number = parseNumber(textIn(tree));
      return number === undefined ? parseDice(asScalar(tree)) : constantDice(number);
    }
    const value = wanted.allowsFractions ? readNumber(tree) : readWholeNumber(tree);
    checkRange(value, wanted.range);
    return value;
  });
}
