import { entriesOf, type Keyed } from "../document/read.js";
import type { Pair, Scalar, Tree } from "../document/tree.js";
import type { Scope, Template } from "../formula/context.js";
import type { Expression } from "../formula/expression.js";
import { nameAt } from "../formula/scanner.js";
import { KEYWORDS, type Span } from "../formula/syntax.js";
import { LIMITS } from "../problem/limits.js";
import { type Problem, refuse } from "../problem/problem.js";
import type { ProblemList } from "../problem/problem-list.js";
import type { KEYS } from "./keys.js";
import { ROLES } from "./parts/action.js";
import type { Field, Named } from "./parts/field.js";
import type { Condition } from "./parts/fight.js";
import type { PhraseBook } from "./phrases.js";

const DICE_LIKE = /^[dknwкд](\d|f$)/i;
const ROLE_NAMES: ReadonlySet<string> = new Set([...ROLES, "self"]);

/** A step, a roll or a formula without parameters, before it is compiled for an action. */
export interface Definition extends Named {
  readonly kind: "step" | "roll";
  readonly at: Scalar;
  readonly body: Tree;
  readonly isLabelled: boolean;
  /** All that was written for it. */
  readonly keys: Keyed<(typeof KEYS)["roll" | "step"][number]>;
  /** For a step that is a question. Its `body` is then the whole choice. */
  readonly choice?: Keyed<(typeof KEYS.choice)[number]>;
}

/** A condition that is declared, and is built when first used. */
export interface DeclaredCondition {
  readonly keys: Keyed<(typeof KEYS.condition)[number]>;
  readonly ends: Keyed<(typeof KEYS.ends)[number]>;
  field(at?: Span): Field;
  build(at?: Span): Condition;
}

/** A name that formulas can use. */
export interface SharedName {
  readonly kind: "table" | "deck" | "situation" | "rulings";
  readonly at: Scalar;
  build(at?: Span): Expression;
}

/** A value that tohit keeps on every sheet by itself. */
export function impliedField(named: Named, index: number, rest: Pick<Field, "type"> & Partial<Field>): Field {
  const flags = { allowsFractions: true, isOptional: true, isMain: false, isPerWeapon: false };
  return { ...named, ...flags, group: "implied", index, headings: [], ...rest };
}

/** What the readers of one rulebook's sections share while it is being built. */
export class Workshop {
  readonly problems: ProblemList;
  readonly phrases: PhraseBook;
  readonly meter: Scope["meter"] = { depth: 0, operations: 0 };
  readonly stats = new Map<string, (at?: Span) => Field>();
  /** What every sheet has without the rulebook declaring it. A stat of the same name hides it. */
  readonly implied = new Map<string, (at?: Span) => Field>();
  readonly conditions = new Map<string, DeclaredCondition>();
  readonly shared = new Map<string, SharedName>();
  readonly formulas = new Map<string, Definition>();
  readonly templates = new Map<string, Template & { readonly at: Scalar }>();
  /** The names that some formula has used, by the key that declares them. */
  readonly used = new Set<Scalar>();
  /** The names of the conditions that some effect gives. */
  readonly given = new Set<string>();
  readonly warnings: Problem[] = [];

  /** Who a sheet is. It comes with the first formula that asks, since forecasts otherwise take equal sheets for one. */
  identity: Field | undefined;

  #fieldCount = 0;

  constructor(phrases: PhraseBook, problems: ProblemList) {
    this.problems = problems;
    this.phrases = phrases;
  }

  /** The next free position on a sheet. */
  newIndex(): number {
    return this.#fieldCount++;
  }

  /** Builds something from each item. One that is refused is reported and left out. */
  built<Item, T>(items: Iterable<Item>, build: (item: Item) => T | undefined): T[] {
    return [...items].map((item) => this.problems.attempt(() => build(item))).filter((each) => each !== undefined);
  }

  /** Reads each entry of a section. One that is refused is reported and left out. */
  each<T>(section: Tree | undefined, read: (entry: Pair) => T): T[] {
    const entries = this.problems.attempt(() => entriesOf(section)) ?? [];
    return entries.flatMap((entry) => this.problems.attempt(() => [read(entry)]) ?? []);
  }

  /** Refuses a name that a formula could not write, or could not tell from another. */
  checkFree(name: Scalar, alsoTaken?: { has(name: string): boolean }): void {
    checkName(name);
    const { text } = name;
    const isTaken = [ROLE_NAMES, this.shared, this.formulas, this.templates, alsoTaken].some((names) =>
      names?.has(text),
    );
    if (isTaken) refuse("name-taken", { name: text }, { place: name.place });
  }
}

export function checkName({ text, place }: Scalar): void {
  if (nameAt(text, 0) !== text || text.length > LIMITS.nameLength) refuse("bad-name", { name: text }, { place });
  if (KEYWORDS.has(text) || DICE_LIKE.test(text)) refuse("reserved-name", { name: text }, { place });
}
