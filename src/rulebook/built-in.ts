import { unpackTree } from "../document/packed.js";
import type { Tree } from "../document/tree.js";
import { readYaml } from "../document/yaml.js";
import { LIMITS } from "../problem/limits.js";
import type { RulebookSource } from "./rulebook.js";

/** Embedded YAML files in the order of their names, which are without the folder and the ending. */
export function byFileName(files: Record<string, string>): Map<string, { text: string; file: string }> {
  const named = Object.entries(files).map(([path, text]) => {
    const file = path.slice(path.lastIndexOf("/") + 1);
    return [file.replace(".yaml", ""), { text, file }] as const;
  });
  return new Map(named.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The rule systems that ship complete, in every language. */
export const SYSTEMS: ReadonlyMap<string, RulebookSource> = byFileName(
  import.meta.glob<string>("../../rulebooks/*.yaml", { query: "?raw", import: "default", eager: true }),
);

/** Every rulebook that has an id: the systems, then the samples of other kinds of game. */
export const BUILT_IN: ReadonlyMap<string, RulebookSource> = new Map([
  ...SYSTEMS,
  ...byFileName(
    import.meta.glob<string>("../../rulebooks/samples/*.yaml", { query: "?raw", import: "default", eager: true }),
  ),
]);

/**
 * Parsing YAML cold takes longer than most answers, so the builds of the command and the library parse these
 * beforehand. The web app goes without, to stay small.
 */
const PACKED = new Map<string | undefined, string>(import.meta.env.PACKED_SYSTEMS);

/** A source is read to find its base and again to compile it. */
const read = new Map<string, Tree>();

export function readSource({ text, file }: RulebookSource): Tree {
  const key = `${file}\n${text}`;
  const packed = [...BUILT_IN.values()].some((own) => own.file === file && own.text === text) && PACKED.get(file);
  const tree = read.get(key) ?? (packed ? unpackTree(packed, file) : readYaml(text, file));
  read.set(key, tree);
  for (const oldest of read.keys()) if (read.size > LIMITS.extendsChain) read.delete(oldest);
  return tree;
}
