import { byFileName } from "../rulebook/built-in.js";

/** The text of an example encounter for each built-in rulebook, under the rulebook's id. */
export const BUNDLED_ENCOUNTERS: ReadonlyMap<string, { readonly text: string; readonly file: string }> = byFileName(
  import.meta.glob<string>("../../examples/*.yaml", { query: "?raw", import: "default", eager: true }),
);
