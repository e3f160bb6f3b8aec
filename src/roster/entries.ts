import { type Entry, type Mapping, type Scalar, scalar, type Tree } from "../document/tree.js";
import { inContext, problem } from "../problem/problem.js";
import { readCell } from "./cells.js";
import type { Findings } from "./findings.js";
import type { Cell } from "./grid.js";
import { keyOf, type Meaning } from "./headings.js";
import type { Line, Listing } from "./lines.js";

/** A listing in the form that an encounter file would give it. */
export interface RosterEntry {
  readonly name: string;
  readonly hasCount: boolean;
  readonly tree: Mapping;
}

/** Turns listings into entries of an encounter, under names that differ. */
export class EntryWriter {
  readonly #findings: Findings;
  readonly #side: string | undefined;
  readonly #uses = new Map<string, number>();

  /** `side` is for those who name none. */
  constructor(findings: Findings, side: string | undefined) {
    this.#findings = findings;
    this.#side = side;
  }

  write({ name: nameCell, line, weapons }: Listing): RosterEntry {
    const { place } = nameCell;
    const name = this.#uniqueName(nameCell);
    const entry = (key: string, value: Tree): Entry => ({ key: scalar(key, place), value });
    const carried = [
      ...(line.has("weapons") ? [new Map([...line].filter(([meaning]) => meaning === "weapons"))] : []),
      ...weapons,
    ].map((weapon) => this.#weapon(weapon, name));
    const entries = [
      entry("name", scalar(name, place)),
      ...(line.has("side") ? [] : [entry("side", scalar(this.#side ?? "", place))]),
      ...this.#values(line, name),
      entry("weapons", { kind: "mapping", entries: carried, place }),
    ];
    return { name, hasCount: line.has("count"), tree: { kind: "mapping", entries, place } };
  }

  /** A cell that is refused gives nothing, and the rest of its row is still checked. */
  #read(cell: Cell, meaning: Meaning, within?: string): Scalar | undefined {
    return this.#findings.errors.attempt(() =>
      inContext({ within }, () => inContext({ within: keyOf(meaning) }, () => readCell(cell, meaning))),
    );
  }

  /** Stats come in the rulebook's order, whatever that of the columns. */
  #values(line: Line, owner: string): Entry[] {
    const position = (meaning: Meaning): number => (typeof meaning === "string" ? -1 : meaning.index);
    return [...line]
      .filter(([meaning]) => meaning !== "name" && meaning !== "weapons")
      .sort(([a], [b]) => position(a) - position(b))
      .flatMap(([meaning, cell]) => {
        const value = this.#read(cell, meaning, owner);
        return value ? [{ key: scalar(keyOf(meaning), cell.place), value }] : [];
      });
  }

  #weapon(line: Line, owner: string): Entry {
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
    if (name !== written) this.#findings.warn("renamed-row", { name: written, renamed: name }, { place: cell.place });
    return name;
  }
}
