import type { Place } from "../problem/problem.js";
import type { Scalar, Tree } from "./tree.js";

/** A tree as compact JSON: its kind, its line and column, then its text and length, or its children. */
type Packed = ["plain" | "quoted", number, number, string, number] | ["list" | "mapping", number, number, Packed[]];

function packed(tree: Tree): Packed {
  const { line = 1, column = 1, length = 1 } = tree.place ?? {};
  if (tree.kind === "scalar") return [tree.isQuoted ? "quoted" : "plain", line, column, tree.text, length];
  const children = tree.kind === "list" ? tree.items : tree.entries.flatMap(({ key, value }) => [key, value]);
  return [tree.kind, line, column, children.map(packed)];
}

/** A place inside a scalar is exact if that is written on one line. In a folded one, it is the scalar's start. */
function unpacked(node: Packed, file: string | undefined): Tree {
  const [kind, line, column] = node;
  if (node.length === 5) {
    const [, , , text, length] = node;
    const [isQuoted, place] = [kind === "quoted", { file, line, column, length }];
    const isOneLine = length === text.length + (isQuoted ? 2 : 0);
    const placeAt = (from: number, to: number): Place =>
      isOneLine ? { file, line, column: column + Number(isQuoted) + from, length: Math.max(1, to - from) } : place;
    return { kind: "scalar", text, isQuoted, place, placeAt };
  }
  const [items, place] = [node[3].map((child) => unpacked(child, file)), { file, line, column, length: 1 }];
  if (kind === "list") return { kind, items, place };
  const entries = items.flatMap((value, at) => (at % 2 ? [{ key: items[at - 1] as Scalar, value }] : []));
  return { kind: "mapping", entries, place };
}

export function packTree(tree: Tree): string {
  return JSON.stringify(packed(tree));
}

export function unpackTree(json: string, file: string | undefined): Tree {
  return unpacked(JSON.parse(json), file);
}
