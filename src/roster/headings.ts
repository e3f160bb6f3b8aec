import { scalar } from "../document/tree.js";
import type { CombatantKey } from "../encounter/read-combatant.js";
import { editDistance, foldName } from "../problem/names.js";
import { unlessRefused } from "../problem/problem.js";
import type { FieldReader, Synonyms } from "../rulebook/given.js";
import { labelOf } from "../rulebook/phrases.js";
import { COMBATANT_KEYS, type Field } from "../rulebook/rulebook.js";
import type { Cell, Row } from "./grid.js";
import { bareWord, usualHeadings } from "./words.js";

/** What a column holds: one of a combatant's own keys, or a stat. */
export type Meaning = CombatantKey | Field;

/** From the surest match to the loosest. Of two columns with one meaning, the surer is read. */
export const BY_CHOICE = -1;
const [BY_NAME, BY_LABEL, BY_RULEBOOK, BY_USAGE] = [0, 1, 2, 3];
export const BY_GUESS = 4;

export interface Match {
  readonly meaning: Meaning;
  readonly looseness: number;
}

/** Rows that hold something, among which the headings must be. */
const SEARCHED_ROWS = 50;
const LONGEST_HEADING = 200;

export function keyOf(meaning: Meaning): string {
  return typeof meaning === "string" ? meaning : meaning.name;
}

/** Tells what a heading means under one rulebook, in any language. */
export class Headings {
  readonly stats: readonly Field[];
  readonly hp: Field;
  readonly #reader: FieldReader;
  /** Every known heading, under its folded form. */
  readonly #wordings = new Map<string, string>();
  /** A word that two meanings share equally has none. */
  readonly #bare = new Map<string, { meaning?: Meaning; looseness: number }>();
  readonly #matches = new Map<string, Match | undefined>();

  constructor(reader: FieldReader, synonyms?: Synonyms) {
    this.#reader = reader;
    const { rulebook } = reader;
    this.stats = rulebook.stats;
    this.hp = rulebook.hp;
    for (const field of rulebook.stats) {
      const label = labelOf(rulebook, field.key);
      const wordings = [field.name, label.text, ...(label.translations?.values() ?? []), ...(synonyms?.(label) ?? [])];
      for (const wording of wordings) this.#learn(wording, field, BY_LABEL);
    }
    for (const field of rulebook.stats) for (const heading of field.headings) this.#learn(heading, field, BY_RULEBOOK);
    for (const [heading, key] of usualHeadings()) this.#learn(heading, key === "hp" ? rulebook.hp : key, BY_USAGE);
  }

  match(heading: string): Match | undefined {
    if (heading.length > LONGEST_HEADING) return undefined;
    if (!this.#matches.has(heading)) this.#matches.set(heading, this.#match(heading) ?? this.#matchStart(heading));
    return this.#matches.get(heading);
  }

  /** The heading that this one is a slip of. A short word, such as CON or Size, is always near some other. */
  nearest(heading: string, taken: ReadonlySet<Meaning | undefined>): string | undefined {
    const word = bareWord(heading);
    if (word.length < 4 || heading.length > LONGEST_HEADING) return undefined;
    const isNear = (known: string): boolean =>
      known.length > 4 && editDistance(word, known) <= (word.length < 10 ? 1 : 2);
    return [...this.#wordings.values()].find(
      (wording) => isNear(bareWord(wording)) && !taken.has(this.match(wording)?.meaning),
    );
  }

  canRead(field: Field, text: string): boolean {
    return unlessRefused(() => this.#reader.read(field, scalar(text))) !== undefined;
  }

  /** The row that heads the most, the first of equals. Titles may stand above it. */
  findRow(rows: readonly Row[]): { row?: Row; rating: number } {
    return rows.slice(0, SEARCHED_ROWS).reduce<{ row?: Row; rating: number }>(
      (best, row) => {
        const rating = this.#rate(row.cells);
        return rating > best.rating ? { row, rating } : best;
      },
      { rating: 0 },
    );
  }

  /** The rating, and more for each heading whose accents are right: `Imiê` matches too, but `Imię` matches better. */
  rateSpelling(rows: readonly Row[]): number {
    const { row, rating } = this.findRow(rows);
    return rating + (row?.cells.filter(({ text }) => this.#wordings.has(foldName(text))).length ?? 0);
  }

  /** Whether the headings run down the first column, with a combatant in each of the others. */
  isSideways(rows: readonly Row[]): boolean {
    const { rating } = this.findRow(rows);
    return rating === 1 && this.#rate(rows.slice(0, SEARCHED_ROWS).flatMap(({ cells }) => cells.slice(0, 1))) > 2;
  }

  /** How many different things these cells would head. */
  #rate(cells: readonly Cell[]): number {
    return new Set(cells.flatMap(({ text }) => this.match(text)?.meaning ?? [])).size;
  }

  #learn(wording: string, meaning: Meaning, looseness: number): void {
    if (!this.#wordings.has(foldName(wording))) this.#wordings.set(foldName(wording), wording);
    const word = bareWord(wording);
    const known = this.#bare.get(word);
    if (!known) this.#bare.set(word, { meaning, looseness });
    else if (known.looseness === looseness && known.meaning !== meaning) this.#bare.set(word, { looseness });
  }

  #match(heading: string): Match | undefined {
    const folded = foldName(heading);
    const exact = COMBATANT_KEYS.find((key) => key.toLowerCase() === folded) ?? this.#reader.find("stats", heading);
    if (exact) return { meaning: exact, looseness: foldName(keyOf(exact)) === folded ? BY_NAME : BY_LABEL };
    const { meaning, looseness = BY_USAGE } = this.#bare.get(bareWord(heading)) ?? {};
    return meaning && { meaning, looseness };
  }

  /** `Damage (dice)`. */
  #matchStart(heading: string): Match | undefined {
    const start = /^([^([]+)[([].*[)\]]$/s.exec(heading)?.[1];
    const meaning = start === undefined ? undefined : this.#match(start)?.meaning;
    return meaning && { meaning, looseness: BY_GUESS };
  }
}
