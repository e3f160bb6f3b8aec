import { toPlain, type Values } from "../formula/value.js";
import type { Change } from "../resolve/change.js";

// A forecast runs the rules once for each distinct value of what they read. These tell such values apart.

/** Two sheets have the same key when they agree on these stats. */
export function keyOf(values: Values, stats: readonly number[]): string {
  let key = "";
  for (const stat of stats) {
    const value = values[stat];
    key += `${typeof value === "number" || typeof value === "boolean" ? value : JSON.stringify(value && toPlain(value))},`;
  }
  return key;
}

export function changesKey(changes: readonly Change[]): string {
  return JSON.stringify(
    changes.map(({ effect, amount }) => [effect.sheet, effect.field.index, effect.operator, toPlain(amount)]),
  );
}

export function remembered<Key, T>(memory: Map<Key, T>, key: Key, make: () => T): T {
  if (!memory.has(key)) memory.set(key, make());
  return memory.get(key) as T;
}
