import { scalar } from "../../document/tree.js";
import { type Plain, toPlain, type Value, type Values } from "../../formula/value.js";
import { type Problem, problemsOf, unlessRefused } from "../../problem/problem.js";
import { FieldReader, type Given, withDefaults } from "../../rulebook/given.js";
import type { Field, Rulebook } from "../../rulebook/rulebook.js";
import { statValue } from "../../rulebook/sheet.js";

/** What a form holds: the text typed for each field, by the field's name. A field that is left out has its default. */
export type Draft = ReadonlyMap<string, string>;

export function draftOf(values: Iterable<readonly [Field, Value | undefined]>): Draft {
  return new Map(
    [...values].flatMap(([field, value]) => (value === undefined ? [] : [[field.name, String(toPlain(value))]])),
  );
}

/** From values by name, as a file holds them. */
export function draftFrom(values: Readonly<Record<string, Plain>> = {}): Draft {
  return new Map(Object.entries(values).map(([name, value]) => [name, String(value)]));
}

/** The fields that were edited. One that was emptied is `null`. */
export function changesBetween(before: Draft, after: Draft): Record<string, string | null> {
  const names = [...new Set([...before.keys(), ...after.keys()])];
  return Object.fromEntries(
    names.filter((name) => before.get(name) !== after.get(name)).map((name) => [name, after.get(name) ?? null]),
  );
}

/** Only what was edited, so that a form doesn't write back what has changed elsewhere since it was opened. */
export function editedIn<T extends object>(before: T, after: T): Partial<T> {
  return Object.fromEntries(
    Object.entries(after).filter(([key, value]) => before[key as keyof T] !== value),
  ) as Partial<T>;
}

export function withText(draft: Draft, field: Field, text: string): Draft {
  const changed = new Map(draft).set(field.name, text);
  if (text === "") changed.delete(field.name);
  return changed;
}

/** The values that can be read, and the problem of each field that can't. */
export function readDraft(
  rulebook: Rulebook,
  fields: readonly Field[],
  draft: Draft,
): { given: Given; problems: ReadonlyMap<Field, Problem> } {
  const reader = new FieldReader(rulebook);
  const given = new Map<Field, Value>();
  const problems = new Map<Field, Problem>();
  for (const field of fields) {
    const text = draft.get(field.name)?.trim();
    try {
      // The bonus of a `3+1` wins over what its own field holds.
      for (const [read, value] of text ? reader.read(field, scalar(text)) : []) {
        if (read !== field || !given.has(field)) given.set(read, value);
      }
    } catch (error) {
      problems.set(field, { ...problemsOf(error)[0], within: undefined });
    }
  }
  return { given, problems };
}

/** What each stat that follows a formula comes to, with the others as they are typed. */
export function derivedStats(
  rulebook: Rulebook,
  draft: Draft,
  rulings = withDefaults(rulebook.rulings, new Map()),
): Values {
  const sheet = { name: "", values: withDefaults(rulebook.stats, readDraft(rulebook, rulebook.stats, draft).given) };
  // A list of options has its own entry for "automatic", which must stay there to be chosen again.
  return rulebook.stats.map((field) =>
    field.computed && field.type.kind !== "word" ? unlessRefused(() => statValue(sheet, field, rulings)) : undefined,
  );
}
