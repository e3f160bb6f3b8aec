import type { Encounter } from "../encounter/encounter.js";
import { type CombatantData, countedData } from "../encounter/write-encounter.js";
import type { Plain } from "../formula/value.js";
import { Headings, type Meaning } from "../roster/headings.js";
import { FieldReader } from "../rulebook/given.js";
import { toCsv } from "./csv.js";
import { synonymsIn } from "./translation.js";
import type { Voice } from "./voice.js";
import { Wording } from "./wording.js";

/** The cells of a row, under their headings. */
type Cells = ReadonlyMap<string, Plain>;

/** A combatant's own row, then a row with no name for each weapon. */
function rowsOf(data: CombatantData): Cells[] {
  const weapons =
    typeof data.weapons === "object" ? Object.entries(data.weapons as Record<string, Record<string, Plain>>) : [];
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

export function headingLabel(wording: Wording, meaning: Meaning): string {
  return typeof meaning === "string" ? wording.voice.text("roster-key", { key: meaning }) : wording.label(meaning.key);
}

/** Each heading by its label, unless an import would take that for another column, as "Weapon" may be a stat. */
function labelledHeadings(wording: Wording, keys: readonly Plain[]): string[] {
  const { rulebook, voice } = wording;
  const synonyms = synonymsIn([voice.pack]);
  const headings = new Headings(new FieldReader(rulebook, synonyms), synonyms);
  return keys.map(String).map((key) => {
    const meaning = headings.match(key)?.meaning;
    const label = meaning && headingLabel(wording, meaning);
    return label && headings.match(label)?.meaning === meaning ? label : key;
  });
}

/** CSV that imports to the same combatants. With a voice, it is headed by labels, and without one by names. */
export function rosterCsv(encounter: Pick<Encounter, "rulebook" | "combatants">, voice?: Voice): string {
  const written = (cell: Plain): string | number => (typeof cell === "boolean" ? (cell ? "yes" : "no") : cell);
  const [keys = [], ...rows] = rosterTable(encounter);
  const headings = voice ? labelledHeadings(new Wording(voice, encounter.rulebook), keys) : keys;
  return toCsv([headings, ...rows].map((row) => row.map(written)));
}
