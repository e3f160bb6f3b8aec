import { toPlain, type Value, type Values } from "../formula/value.js";
import type { Change } from "../resolve/change.js";

// A forecast runs the rules once for each distinct value of what they read. These tell such values apart.

export function valueKey(value: Value | undefined): string | number | boolean | undefined {
  return typeof value === "object" || typeof value === "string" ? JSON.stringify(toPlain(value)) : value;
}

/** Two sheets have the same key when they agree on these stats. */
export function keyOf(values: Values, stats: readonly number[]): string {
  let key = "";
  for (const stat of stats) {
    key += `${valueKey(values[stat])},`;
  }
  return key;
}

export function changesKey(changes: readonly Change[]): string {
  let key = "";
  for (const { effect, amount } of changes)
    key += `${effect.sheet}.${effect.field.index}${effect.operator}${valueKey(amount)},`;
  return key;
}

export function remembered<Key, T>(
  memory: Pick<Map<Key, T>, "has" | "get"> & { set(key: Key, item: T): unknown },
  key: Key,
  make: () => T,
): T {
  const known = memory.get(key);
  if (known !== undefined || memory.has(key)) return known as T;
  const made = make();
  memory.set(key, made);
  return made;
}
