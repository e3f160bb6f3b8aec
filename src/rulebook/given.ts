import { printDice } from "../chance/print-dice.js";
import { plainSigns } from "../document/literals.js";
import { entriesOf, textIn } from "../document/read.js";
import { isBlank, type Pair, scalar, type Tree } from "../document/tree.js";
import { isDice, type Value, type Values } from "../formula/value.js";
import { NameIndex, unknownName } from "../problem/names.js";
import { inContext, type Phrase, type Problem, problemsOf, Refusal, refuse } from "../problem/problem.js";
import { ProblemList } from "../problem/problem-list.js";
import { bringsFraction } from "./fractions.js";
import { type HitPoints, readHitPoints } from "./hit-points.js";
import { fieldLabels, labelOf, labelsOf, wordLabel, wordsOf } from "./phrases.js";
import type { Field, Rulebook } from "./rulebook.js";
import { parseValue, readValue } from "./values.js";
import { routineIn } from "./written-dice.js";

/** Values that someone gave, as against defaults. */
export type Given = ReadonlyMap<Field, Value>;

export type FieldGroup = "stats" | "situation" | "rulings";

/** The wordings of a phrase that are kept outside its rulebook: the bundled translations. */
export type Synonyms = (phrase: Phrase) => readonly string[];

/** A phrase in every language that it is known in. */
export function wordingsOf(phrase: Phrase, synonyms?: Synonyms): string[] {
  return [phrase.text, ...(phrase.translations?.values() ?? []), ...(synonyms?.(phrase) ?? [])];
}

/** Reads what people give for a rulebook's fields. Fields and options match by name, or by label in any language. */
export class FieldReader {
  readonly rulebook: Rulebook;
  readonly synonyms: Synonyms | undefined;
  readonly #indexes = new Map<string, NameIndex<unknown>>();

  constructor(rulebook: Rulebook, synonyms?: Synonyms) {
    this.rulebook = rulebook;
    this.synonyms = synonyms;
  }

  find(group: FieldGroup, name: string): Field | undefined {
    const fields = this.rulebook[group];
    const byName = this.#index(group, () => fields.map((field) => [field.name, field]));
    const byLabel = (): NameIndex<Field> =>
      this.#index(`${group} labels`, () =>
        fields.flatMap((field) => this.#labelled(labelOf(this.rulebook, field.key), field)),
      );
    return byName.find(name) ?? byLabel().find(name);
  }

  /** One value as it was written. A value such as `3+1` also gives the field that takes its bonus. */
  read(field: Field, tree: Tree): [Field, Value][] {
    if (field === this.rulebook.hp) return [[field, this.hitPoints(tree).now]];
    const list = field.several === undefined ? undefined : this.find("stats", field.several);
    if (list && (tree.kind === "list" || routineIn(textIn(tree)))) return [[list, this.#value(list, tree)]];
    const bonusField = field.bonus === undefined ? undefined : this.find("stats", field.bonus);
    const [, base, bonus] =
      (bonusField && tree.kind === "scalar" && /^([^+-]+)([+-]\s*\d+)$/.exec(plainSigns(tree.text))) || [];
    if (!bonusField || !base || !bonus) return [[field, this.#value(field, tree)]];
    // `1-1` is one less than a hit die, but no creature has three hit dice less eight.
    if (/^\d+$/.test(base.trim()) && Number(base) + Number(bonus.replace(/\s/g, "")) < 0) {
      const args = { value: `${base}${bonus}`, bonus: bonusField.name };
      refuse("range-for-number", args, {
        place: tree.place,
        within: [field.name],
        labels: labelsOf([field, bonusField]),
      });
    }
    return [
      [field, this.#value(field, scalar(base, tree.place))],
      [bonusField, this.#value(bonusField, scalar(bonus, tree.place))],
    ];
  }

  /** Hit points can say more than their value, which is all that `read` gives. */
  hitPoints(tree: Tree): HitPoints {
    const { hp } = this.rulebook;
    return this.#about(hp, () => readHitPoints(hp, tree));
  }

  /** The hit points among a combatant's stats, if they are there. */
  hitPointsIn(entries: readonly Pair[]): HitPoints | undefined {
    const given = entries.find(
      ({ key, value }) => this.find("stats", key.text) === this.rulebook.hp && !isBlank(value),
    );
    return given && this.hitPoints(given.value);
  }

  /** Refuses with every problem among the entries. A blank value counts as not given. */
  readEntries(group: FieldGroup, entries: readonly Pair[], otherKeys: readonly string[] = []): Given {
    return this.#readEach(group, entries, otherKeys, (field, tree) => this.read(field, tree));
  }

  /** Stats that a fight has stored. An effect or an earlier release may have left there what nobody may type. */
  readStored(entries: readonly Pair[]): Given {
    return this.#readEach("stats", entries, [], (field, tree) => [
      [field, this.#about(field, () => parseValue(field, tree))],
    ]);
  }

  #readEach(
    group: FieldGroup,
    entries: readonly Pair[],
    otherKeys: readonly string[],
    readOne: (field: Field, tree: Tree) => [Field, Value][],
  ): Given {
    const problems = new ProblemList();
    const given = new Map<Field, Value>();
    const readEntry = ({ key, value }: Pair): void => {
      const named = this.find(group, key.text);
      if (!named) throw new Refusal([this.#unknown(group, key.text, otherKeys, key)]);
      for (const [field, read] of isBlank(value) ? [] : readOne(named, value)) {
        if (given.has(field)) refuse("repeated-key", { name: field.name }, { place: key.place });
        given.set(field, read);
      }
    };
    for (const entry of entries) problems.attempt(() => readEntry(entry));
    problems.throwIfAny();
    return given;
  }

  /** A situation or a set of rulings, with the defaults filled in. */
  settings(group: "situation" | "rulings", tree: Tree | undefined): Values {
    return withDefaults(
      this.rulebook[group],
      this.readEntries(
        group,
        inContext({ within: group }, () => entriesOf(tree)),
      ),
    );
  }

  #unknown(group: FieldGroup, name: string, otherKeys: readonly string[], { place }: Tree): Problem {
    const known = [...this.rulebook[group].map((field) => field.name), ...otherKeys];
    const details = { place, labels: labelsOf(this.rulebook[group]) };
    if (group === "stats") return unknownName("unknown-stat", name, known, details);
    return group === "situation"
      ? unknownName("unknown-situation", name, known, details)
      : unknownName("unknown-ruling", name, known, details);
  }

  #value(field: Field, tree: Tree): Value {
    const options = (): [string, string][] =>
      wordsOf(this.rulebook, field).flatMap((word) => this.#labelled(wordLabel(this.rulebook, word, field.key), word));
    const byLabel = (text: string): string | undefined => this.#index(field.key, options).find(text);
    const isRank = field.type.kind === "number" && tree.kind === "scalar" && /\p{L}/u.test(tree.text);
    const number = isRank ? byLabel(tree.text) : undefined;
    return this.#about(field, () => {
      const value = readValue(field, number === undefined ? tree : scalar(number, tree.place), byLabel);
      if (isDice(value) && bringsFraction(this.rulebook, field, value))
        refuse("dice-give-fraction", { dice: printDice(value) }, { place: tree.place });
      return value;
    });
  }

  /** Names the field in the problems of `work`, with the rulebook's advice on a value out of its range. */
  #about<T>(field: Field, work: () => T): T {
    try {
      return inContext({ within: field.name }, work);
    } catch (error) {
      const [found] = problemsOf(error);
      const labels = fieldLabels(this.rulebook, field);
      const phrase = found.code === "out-of-range" ? this.rulebook.phrases.get(`${field.key}.note`) : undefined;
      throw new Refusal([{ ...found, labels, note: phrase ? { phrase } : found.note }]);
    }
  }

  #labelled<T>(phrase: Phrase, item: T): [string, T][] {
    return wordingsOf(phrase, this.synonyms).map((text) => [text, item]);
  }

  #index<T>(key: string, entries: () => (readonly [string, T])[]): NameIndex<T> {
    if (!this.#indexes.has(key)) this.#indexes.set(key, new NameIndex(entries()));
    return this.#indexes.get(key) as NameIndex<T>;
  }
}

export function withDefaults(fields: readonly Field[], given: Given): Values {
  return fields.map((field) => given.get(field) ?? field.default);
}

/** Whether an action that reads the field needs someone to have given it. */
export function isRequired(field: Field): boolean {
  return field.default === undefined && !field.computed && !field.isOptional;
}
