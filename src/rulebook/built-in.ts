import type { RulebookSource } from "./rulebook.js";

function byId(files: Record<string, string>): Map<string, RulebookSource> {
  return new Map(
    Object.entries(files).map(([path, text]) => {
      const file = path.slice(path.lastIndexOf("/") + 1);
      return [file.replace(".yaml", ""), { text, file }];
    }),
  );
}

/** The rule systems that ship complete, in every language. */
export const SYSTEMS: ReadonlyMap<string, RulebookSource> = byId(
  import.meta.glob<string>("../../rulebooks/*.yaml", { query: "?raw", import: "default", eager: true }),
);

/** Every rulebook that has an id: the systems, then the samples of other kinds of game. */
export const BUILT_IN: ReadonlyMap<string, RulebookSource> = new Map([
  ...SYSTEMS,
  ...byId(
    import.meta.glob<string>("../../rulebooks/samples/*.yaml", { query: "?raw", import: "default", eager: true }),
  ),
]);
