import type { Meaning } from "../../roster/headings.js";
import { COMBATANT_KEYS, type Rulebook } from "../../rulebook/rulebook.js";

const LONGEST_CELL = 40;

export function meaningsUnder(rulebook: Rulebook): Meaning[] {
  return [...new Set<Meaning>(["name", "side", "count", ...rulebook.stats, ...COMBATANT_KEYS])];
}

export function shortened(text: string): string {
  const line = text.replaceAll("\n", " · ");
  return line.length > LONGEST_CELL ? `${line.slice(0, LONGEST_CELL)}…` : line;
}
