// A command may name things in any bundled translation. The journal keeps it in the rulebook's own names, so that an
// amendment can play it again where that translation isn't loaded.

import { treeOf } from "../document/tree.js";
import { unlessRefused } from "../problem/problem.js";
import { readAnswers } from "../resolve/choices.js";
import type { FieldGroup, FieldReader } from "../rulebook/given.js";
import { wordsOf } from "../rulebook/phrases.js";
import { plainValues } from "../rulebook/sheet.js";
import type { FightCommand } from "./commands.js";

type Data = Readonly<Record<string, unknown>>;

function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A key that is no field, such as `weapons`, may hold more of them. */
function renamed(reader: FieldReader, group: FieldGroup, data: unknown): unknown {
  if (Array.isArray(data)) return data.map((item) => renamed(reader, group, item));
  if (!isData(data)) return data;
  const entryOf = ([name, value]: [string, unknown]): [string, unknown] => {
    const field = isData(value) || name === "name" || name === "side" ? undefined : reader.find(group, name);
    if (!field) return [name, renamed(reader, group, value)];
    const isWord = typeof value === "string" && wordsOf(reader.rulebook, field).length > 0;
    const read = isWord ? unlessRefused(() => plainValues(reader.read(field, treeOf(value)))) : undefined;
    return [field.name, read && Object.keys(read).length === 1 ? (read[field.name] ?? value) : value];
  };
  return Object.fromEntries(Object.entries(data).map(entryOf));
}

const GROUPS: Readonly<Record<string, FieldGroup>> = {
  ...{ stats: "stats", weapons: "stats", combatants: "stats", overrides: "stats" },
  ...{ situation: "situation", rulings: "rulings" },
};

export function inOwnNames(reader: FieldReader, command: FightCommand): FightCommand {
  const { rulebook, synonyms } = reader;
  const own = (key: string, value: unknown): unknown => {
    if (key !== "choices") return GROUPS[key] ? renamed(reader, GROUPS[key], value) : value;
    const answers = unlessRefused(() => readAnswers(rulebook, [...rulebook.actions.values()], treeOf(value), synonyms));
    return answers ? Object.fromEntries(answers) : value;
  };
  const given: Data = JSON.parse(JSON.stringify(command));
  return Object.fromEntries(Object.entries(given).map(([key, value]) => [key, own(key, value)])) as FightCommand;
}
