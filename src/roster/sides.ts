import { foldName, nearestName } from "../problem/names.js";
import type { Findings } from "./findings.js";
import type { Listing } from "./lines.js";
import { bareWord } from "./words.js";

/** A roster with more sides than this is a free-for-all, where a slip makes no enemies. */
const COMPARED_SIDES = 20;

export function reportSideless(listings: readonly Listing[], findings: Findings): void {
  const sideless = listings.filter(({ line }) => !line.has("side"));
  if (sideless.length === listings.length) findings.warn("no-sides");
  else
    for (const { name } of sideless)
      findings.warn("no-side", { name: name.text }, { place: name.place, subject: name.text });
}

/** `heroes.` or `heros` beside `heroes`, but not `Team B` beside `Team A`. */
function isSlipOf(side: string, other: string): boolean {
  const gap = Math.abs(bareWord(side).length - bareWord(other).length);
  const isNear = gap === 1 && /^\p{L}{4,}$/u.test(side) && nearestName(side, [other]) !== undefined;
  return bareWord(side) === bareWord(other) || isNear;
}

/** A slip in a side's name would set friends against each other. */
export function reportSimilarSides(listings: readonly Listing[], findings: Findings): void {
  const sides = new Map<string, string>();
  for (const { text: side, place } of listings.flatMap(({ line }) => line.get("side") ?? [])) {
    if (sides.size === COMPARED_SIDES) return;
    if (sides.has(foldName(side))) continue;
    const other = [...sides.values()].find((earlier) => isSlipOf(side, earlier));
    if (other !== undefined) findings.warn("similar-sides", { side, other }, { place, subject: side });
    sides.set(foldName(side), side);
  }
}
