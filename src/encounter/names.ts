import { textIn } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";

/** One line of text, however it was spaced. */
export function readName(tree: Tree): string {
  const name = textIn(tree).replace(/\s+/g, " ");
  return name.length > LIMITS.nameLength
    ? refuse("name-too-long", { limit: LIMITS.nameLength }, { place: tree.place })
    : name;
}
