// What a condition remembers. Its formulas are compiled anew in each action that gives it, but need one type before that.

import { scalarsIn, type Tree } from "../document/tree.js";
import { asValue, commonType } from "../formula/coerce.js";
import { type Expression, NUMBER } from "../formula/expression.js";
import { constantDice } from "../formula/notation.js";
import type { Span } from "../formula/syntax.js";
import type { ValueType } from "../formula/table.js";
import type { Value } from "../formula/value.js";
import { unlessRefused } from "../problem/problem.js";
import { definitionsOf } from "./actions.js";
import { readFormula } from "./scope.js";
import { SlotTable } from "./slots.js";
import { namesOn } from "./triggers.js";
import type { Definition, Workshop } from "./workshop.js";
import type { Written } from "./written.js";

function gives({ keys }: Written, condition: string): boolean {
  const lines = Object.values(keys)
    .flatMap(scalarsIn)
    .map(({ text }) => text.trim().split(/\s+/));
  return lines.some(([, verb, name]) => verb === "gains" && name === condition);
}

function asMemory(given: Expression, at: Span): Expression {
  return given.type.kind === "combatant" ? given.type.identity(at) : asValue(given, at);
}

/** One that names rolls or steps has the type that it has in the actions which give it. One that reads itself is a number. */
export function memoryType(workshop: Workshop, condition: string, formula: Tree, all: readonly Written[]): ValueType {
  const typeIn = (definitions: () => readonly Definition[]): ValueType | undefined =>
    unlessRefused(() => {
      const { scope } = new SlotTable(workshop, definitions(), namesOn(workshop, "hurt", false));
      return readFormula(formula, scope, asMemory, true).expression.type as ValueType;
    });
  const alone = typeIn(() => []);
  if (alone) return alone;
  const [first = NUMBER, ...others] = all
    .filter((written) => gives(written, condition))
    .flatMap((giver) => typeIn(() => definitionsOf(giver, all)) ?? []);
  return others.reduce((type, other) => commonType(type, other) ?? type, first);
}

/** What a memory is before its condition is gained, and where a game master sets it with nothing to remember. */
export function blankOf(type: ValueType): Value | undefined {
  if (type.kind === "word") return [...type.words][0] ?? "";
  if (type.kind === "dice") return constantDice(0);
  return type.kind === "number" ? 0 : type.kind === "boolean" ? false : undefined;
}
