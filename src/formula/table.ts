import { compare, type Num } from "../chance/number.js";
import type { Value } from "./value.js";

/** The types that a stat, a cell or a step can have. */
export type ValueType =
  | { readonly kind: "number" | "boolean" | "dice" | "list" }
  /** `table` is where the words are rows, which gives them columns. With `isIdentity`, it is any combatant's name. */
  | { readonly kind: "word"; readonly words: ReadonlySet<string>; readonly table?: Table; readonly isIdentity?: true };

/** Numbers from `from` to `to`, both included. A missing end is open. */
export interface Range {
  readonly from?: Num;
  readonly to?: Num;
}

/** A table's rows or its columns, and the keys that lead to each. */
export interface Axis {
  /** As they were written. */
  readonly headings: readonly string[];
  readonly words: ReadonlyMap<string, number>;
  /** Ascending, and never overlapping. */
  readonly ranges: readonly (Range & { readonly index: number })[];
}

export interface Table {
  readonly name: string;
  /** The text of the top left cell. */
  readonly corner: string;
  readonly rows: Axis;
  readonly columns: Axis;
  readonly columnTypes: readonly ValueType[];
  /** By row, then column. An empty cell is `undefined`. */
  readonly cells: readonly (readonly (Value | undefined)[])[];
}

export function isWithin(value: Num, { from, to }: Range): boolean {
  return (from === undefined || compare(value, from) >= 0) && (to === undefined || compare(value, to) <= 0);
}

export function indexOn(axis: Axis, key: Num | string): number | undefined {
  if (typeof key === "string") return axis.words.get(key);
  let [low, high] = [0, axis.ranges.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    const end = axis.ranges[middle]?.to;
    if (end !== undefined && compare(end, key) < 0) low = middle + 1;
    else high = middle;
  }
  const range = axis.ranges[low];
  return range && isWithin(key, range) ? range.index : undefined;
}
