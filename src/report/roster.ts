import type { Encounter } from "../encounter/encounter.js";
import { type CombatantData, countedData } from "../encounter/write-encounter.js";
import type { Plain } from "../formula/value.js";
import { toCsv } from "./csv.js";

/** The cells of a row, under their headings. */
type Cells = ReadonlyMap<string, Plain>;

/** A combatant's own row, then a row with no name for each weapon. */
function rowsOf(data: CombatantData): Cells[] {
  const weapons = typeof data.weapons === "object" ? Object.entries(data.weapons) : [];
  const isImplied = (key: string): boolean => key === "wields" && data.wields === weapons[0]?.[0];
  const own = Object.entries(data).flatMap(([key, value]): [string, Plain][] =>
    value === undefined || typeof value === "object" || isImplied(key) ? [] : [[key, value]],
  );
  return [new Map(own), ...weapons.map(([name, stats]) => new Map([["weapons", name], ...Object.entries(stats)]))];
}

/** The headings, then the rows. A column that nobody fills is left out. */
export function rosterTable({ rulebook, combatants }: Pick<Encounter, "rulebook" | "combatants">): Plain[][] {
  const rows = countedData(combatants).flatMap(rowsOf);
  const stats = rulebook.stats.map(({ name }) => name);
  const optional = ["count", "weapons", ...stats, "fullHp", "wields", "hidden", "notes"];
  const headings = ["name", "side", ...optional.filter((key) => rows.some((row) => row.has(key)))];
  return [headings, ...rows.map((row) => headings.map((key) => row.get(key) ?? ""))];
}

/** CSV that imports to the same combatants. */
export function rosterCsv(encounter: Pick<Encounter, "rulebook" | "combatants">): string {
  const written = (cell: Plain): string | number => (typeof cell === "boolean" ? (cell ? "yes" : "no") : cell);
  return toCsv(rosterTable(encounter).map((row) => row.map(written)));
}
