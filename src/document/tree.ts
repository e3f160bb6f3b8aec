import type { Source } from "../formula/syntax.js";
import { LIMITS } from "../problem/limits.js";
import { type Place, refuse } from "../problem/problem.js";

/** A file's content with the place of everything in it. Scalars stay text until a reader knows their type. */
export type Tree = Scalar | List | Mapping;

export interface Scalar extends Source {
  readonly kind: "scalar";
  readonly isQuoted: boolean;
  readonly place?: Place;
}

interface List {
  readonly kind: "list";
  readonly items: readonly Tree[];
  readonly place?: Place;
}

export interface Pair {
  readonly key: Scalar;
  readonly value: Tree;
}

export interface Mapping {
  readonly kind: "mapping";
  readonly entries: readonly Pair[];
  readonly place?: Place;
}

export function scalar(text: string, place?: Place): Scalar {
  return { kind: "scalar", text, isQuoted: false, place, placeAt: () => place };
}

export function isBlank(tree: Tree): boolean {
  return tree.kind === "scalar" && tree.text.trim() === "";
}

/** Without the noise that floats pick up: 0.1 + 0.2 is read as 0.3. */
function printFloat(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(14)));
}

/** Data from a program, so that it passes the same readers as a file does. */
export function treeOf(data: unknown, depth = 0): Tree {
  if (depth > LIMITS.nesting) refuse("file-too-nested", { limit: LIMITS.nesting });
  if (data === null || data === undefined) return scalar("");
  if (typeof data !== "object") return scalar(typeof data === "number" ? printFloat(data) : String(data));
  if (Array.isArray(data)) return { kind: "list", items: Array.from(data, (item) => treeOf(item, depth + 1)) };
  const entries = Object.entries(data).map(([key, value]) => ({ key: scalar(key), value: treeOf(value, depth + 1) }));
  return { kind: "mapping", entries };
}

export function scalarsIn(tree: Tree): Scalar[] {
  if (tree.kind === "scalar") return [tree];
  return tree.kind === "list"
    ? tree.items.flatMap(scalarsIn)
    : tree.entries.flatMap(({ key, value }) => [key, ...scalarsIn(value)]);
}
