// Checks of the values that several commands take.

import type { Num } from "../chance/number.js";
import { treeOf } from "../document/tree.js";
import { readName } from "../encounter/names.js";
import { inContext, refuse } from "../problem/problem.js";
import { readValue } from "../rulebook/values.js";
import type { Scribe } from "./scribe.js";

export function checkCount(name: string, value: number, most = Number.MAX_SAFE_INTEGER / 2): number {
  return Number.isInteger(value) && value >= 1 && value <= most
    ? value
    : refuse("expected-count", { value: String(value) }, { within: [name] });
}

export function requiredName(text: string | undefined): string {
  return readName(treeOf(text)) || refuse("missing-key", { name: "name" });
}

export function readAmount({ rulebook }: Scribe, name: string, amount: number | string): Num {
  return inContext({ within: name }, () => readValue({ ...rulebook.hp, range: { from: 0 } }, treeOf(amount)) as Num);
}
