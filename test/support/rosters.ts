import type { Problem } from "../../src/problem/problem.js";
import { type RosterOptions, readRoster } from "../../src/roster/read-roster.js";
import type { RosterSource } from "../../src/roster/source.js";
import { builtInRulebook } from "../../src/rulebook/load.js";

function brief({ code, place }: Problem): string {
  return place ? `${code} ${place.line}:${place.column}` : code;
}

/** Reads a roster, for `thac0` by default. Its problems come as `code row:column`. Those of stats that a small roster leaves out are only in `roster`. */
export async function read(content: string | Uint8Array, given: Partial<RosterSource & RosterOptions> = {}) {
  const roster = await readRoster({ content, ...given }, { rulebook: builtInRulebook("thac0"), ...given });
  const warnings = roster.warnings.filter(({ code }) => code !== "default-stat" && code !== "lacking-stat");
  return { ...roster, roster, errors: roster.errors.map(brief), warnings: warnings.map(brief) };
}
