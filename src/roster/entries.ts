import { plainSigns } from "../document/literals.js";
import { type Mapping, type Pair, type Scalar, scalar, type Tree } from "../document/tree.js";
import { inContext, problem } from "../problem/problem.js";
import type { Field } from "../rulebook/rulebook.js";
import { readCell } from "./cells.js";
import type { Column } from "./columns.js";
import type { Findings } from "./findings.js";
import { withoutGuard } from "./formula-guard.js";
import { type Cell, columnLetters } from "./grid.js";
import { keyOf, type Meaning } from "./headings.js";
import type { Listing, RosterLine } from "./lines.js";
import { type Printed, printedHitPoints, printedNumber } from "./printed.js";
import { printedDice } from "./printed-dice.js";
import { withHitPointsFound } from "./stray-hit-points.js";

/** A listing in the form that an encounter file would give it. */
export interface RosterEntry {
  readonly name: string;
  readonly hasCount: boolean;
  readonly tree: Mapping;
}

/** What all the rows of a roster share. */
interface Table {
  readonly hp: Field;
  readonly columns: readonly Column[];
  readonly listings: readonly Listing[];
  /** For those who name none. */
  readonly side: string | undefined;
  readonly rollsHp?: boolean;
}

/** Turns listings into entries of an encounter, under names that differ. */
export class EntryWriter {
  readonly #findings: Findings;
  readonly #table: Table;
  readonly #headings: ReadonlyMap<number, string>;
  /** The columns in which some number has no decimals. */
  readonly #integerColumns = new Set<number>();
  readonly #uses = new Map<string, number>();
  /** The cells of the listing in hand that go to its notes. */
  #noted: Cell[] = [];

  constructor(findings: Findings, table: Table) {
    this.#findings = findings;
    this.#table = table;
    const { columns, listings } = table;
    this.#headings = new Map(columns.map(({ number, heading }) => [number, heading || columnLetters(number)]));
    for (const { line } of listings) {
      for (const { text, place } of line.values()) if (/^\d+$/.test(text)) this.#integerColumns.add(place.column);
    }
  }

  write(listing: Listing): RosterEntry {
    const { name: nameCell, weapons } = listing;
    const { place } = nameCell;
    const name = this.#uniqueName(nameCell);
    const entry = (key: string, value: Tree): Pair => ({ key: scalar(key, place), value });
    const { line, extras } = withHitPointsFound(this.#table.hp, listing, this.#headings);
    this.#noted = extras;
    const carried = [
      ...(line.has("weapons") ? [new Map([...line].filter(([meaning]) => meaning === "weapons"))] : []),
      ...weapons,
    ].map((weapon) => this.#weapon(weapon, name));
    const entries = [
      entry("name", scalar(name, place)),
      ...(line.has("side") ? [] : [entry("side", scalar(this.#table.side ?? "", place))]),
      ...this.#values(line, name),
      entry("weapons", { kind: "mapping", entries: carried, place }),
      entry("notes", scalar(this.#notes(line.get("notes"), name), place)),
    ];
    return { name, hasCount: line.has("count"), tree: { kind: "mapping", entries, place } };
  }

  #notes(own: Cell | undefined, owner: string): string {
    const kept = this.#noted
      .toSorted((a, b) => a.place.line - b.place.line || a.place.column - b.place.column)
      .map(({ text, place }) => `${this.#headings.get(place.column)}: ${withoutGuard(text)}`);
    return [own && this.#read(own, "notes", owner)?.text, ...kept].filter(Boolean).join("\n");
  }

  #printed(meaning: Meaning, text: string, column: number): Printed {
    const isAmongIntegers = this.#integerColumns.has(column);
    if (meaning === "fullHp" || meaning === this.#table.hp) {
      const printed = printedHitPoints(text, isAmongIntegers);
      return this.#table.rollsHp ? { ...printed, text: printed.text.replace(/^\d+ \((.+)\)$/, "$1") } : printed;
    }
    if (typeof meaning === "string" || meaning.type.kind === "word" || meaning.type.kind === "boolean") return { text };
    return meaning.type.kind === "number" ? printedNumber(meaning, text, isAmongIntegers) : printedDice(text);
  }

  /** The value in a cell. Whatever else the cell says goes to the notes. */
  #value(cell: Cell, meaning: Meaning, owner: string): Scalar | undefined {
    const read = this.#read(cell, meaning, owner);
    if (!read) return undefined;
    const { place } = cell;
    const written = plainSigns(read.text).replace(/\s+/g, " ");
    const { text, saysMore, warning } = this.#printed(meaning, written, place.column);
    if (text === written) return read;
    if (saysMore && !this.#noted.includes(cell)) this.#noted.push(cell);
    if (warning)
      this.#findings.warn(warning, { who: owner, written, value: text }, { place, subject: `${written} → ${text}` });
    return scalar(text, place);
  }

  /** A cell that is refused gives nothing, and the rest of its row is still checked. */
  #read(cell: Cell, meaning: Meaning, within?: string): Scalar | undefined {
    return this.#findings.errors.attempt(() =>
      inContext({ within }, () => inContext({ within: keyOf(meaning) }, () => readCell(cell, meaning))),
    );
  }

  /** Stats come in the rulebook's order, whatever that of the columns. */
  #values(line: RosterLine, owner: string): Pair[] {
    const position = (meaning: Meaning): number => (typeof meaning === "string" ? -1 : meaning.index);
    return [...line]
      .filter(([meaning]) => meaning !== "name" && meaning !== "weapons" && meaning !== "notes")
      .sort(([a], [b]) => position(a) - position(b))
      .flatMap(([meaning, cell]) => {
        const value = this.#value(cell, meaning, owner);
        return value ? [{ key: scalar(keyOf(meaning), cell.place), value }] : [];
      });
  }

  #weapon(line: RosterLine, owner: string): Pair {
    const cell = line.get("weapons");
    const key = (cell && this.#read(cell, "weapons", owner)) ?? scalar(cell?.text ?? "", cell?.place);
    const stats = new Map([...line].filter(([meaning]) => typeof meaning !== "string"));
    for (const [meaning, { place }] of line) {
      if (meaning !== "weapons" && typeof meaning === "string")
        this.#findings.errors.add(problem("weapon-row", { name: meaning }, { place }));
    }
    return { key, value: { kind: "mapping", entries: this.#values(stats, owner), place: key.place } };
  }

  /** Three rows of `Orc` are `Orc`, `Orc (2)` and `Orc (3)`. Plain numbers are left to `count`. */
  #uniqueName(cell: Cell): string {
    const written = (this.#read(cell, "name")?.text.trim() || cell.text).replace(/\s+/g, " ");
    let name = written;
    while (this.#uses.has(name)) {
      const use = (this.#uses.get(written) ?? 1) + 1;
      this.#uses.set(written, use);
      name = `${written} (${use})`;
    }
    this.#uses.set(name, 1);
    if (name !== written)
      this.#findings.warn("renamed-row", { name: written, renamed: name }, { place: cell.place, subject: name });
    return name;
  }
}
