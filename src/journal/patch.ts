/** A JSON merge patch (RFC 7386): objects merge by key, `null` removes, and anything else replaces. */
export type Patch = Readonly<Record<string, unknown>>;

type Json = Record<string, unknown>;

function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function own(object: Json, key: string): unknown {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

/** The patch that turns `before` into `after`. */
export function patchBetween(before: object, after: object): Patch {
  const changes: [string, unknown][] = [];
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const [was, is] = [own(before as Json, key), own(after as Json, key)];
    if (was === is) continue;
    if (isObject(was) && isObject(is)) {
      const inner = patchBetween(was, is);
      if (Object.keys(inner).length > 0) changes.push([key, inner]);
    } else if (JSON.stringify(was) !== JSON.stringify(is))
      changes.push([key, is === undefined ? null : JSON.parse(JSON.stringify(is))]);
  }
  return Object.fromEntries(changes);
}

/** Applies patches in order. Nothing that was given is changed, and each object is copied at most once. */
export function patched<T extends object>(start: T, patches: Iterable<Patch>): T {
  const copies = new Set<unknown>();
  const merge = (target: unknown, patch: Patch): Json => {
    const result = copies.has(target) ? (target as Json) : { ...(isObject(target) && target) };
    copies.add(result);
    for (const [key, value] of Object.entries(patch)) {
      if (value === null || value === undefined || key === "__proto__") delete result[key];
      else result[key] = isObject(value) ? merge(own(result, key), value) : value;
    }
    return result;
  };
  let state: unknown = start;
  for (const patch of patches) state = merge(state, patch);
  return state as T;
}

/** Whether two values would be saved alike, whatever the order of their keys. */
export function isSameJson(one: unknown, other: unknown): boolean {
  const sorted = (_: string, value: unknown): unknown =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return JSON.stringify(one, sorted) === JSON.stringify(other, sorted);
}
