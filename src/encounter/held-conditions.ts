// Conditions as an encounter file holds them: a name, or a mapping that also has its time and what it remembers.

import { entriesOf, readKeys, readOneOf, required } from "../document/read.js";
import type { Pair, Tree } from "../document/tree.js";
import { type Plain, toPlain } from "../formula/value.js";
import { NameIndex, unknownName } from "../problem/names.js";
import { Refusal } from "../problem/problem.js";
import { ProblemList } from "../problem/problem-list.js";
import { type FieldReader, type Synonyms, wordingsOf } from "../rulebook/given.js";
import type { Condition } from "../rulebook/parts/fight.js";
import { labelOf } from "../rulebook/phrases.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import { parseValue, readWholeNumber } from "../rulebook/values.js";
import type { HeldCondition } from "./encounter.js";
import { readName } from "./names.js";

export type ConditionData =
  string | { name: string; rounds?: number; turnOf?: string; at?: string; remembers?: Record<string, Plain> };

const KEYS_OF_CONDITION = ["name", "rounds", "turnOf", "at", "remembers"] as const;

/** The rulebook's condition of this name or label, if it has one. */
export function findCondition(rulebook: Rulebook, name: string, synonyms?: Synonyms): Condition | undefined {
  const { conditions } = rulebook;
  const labelled = conditions.flatMap((condition) =>
    wordingsOf(labelOf(rulebook, condition.key), synonyms).map((text) => [text, condition] as const),
  );
  return new NameIndex(conditions.map((each) => [each.name, each])).find(name) ?? new NameIndex(labelled).find(name);
}

export function readMemories(condition: Condition | undefined, tree: Tree): Record<string, Plain> {
  const fields = new Map(condition?.remembers.map((field) => [field.name, field]));
  const read = ({ key, value }: Pair): [string, Plain] => {
    const field = fields.get(key.text);
    if (!field) throw new Refusal([unknownName("unknown-memory", key.text, fields.keys(), { place: key.place })]);
    return [field.name, toPlain(parseValue(field, value))];
  };
  return Object.fromEntries(entriesOf(tree).map(read));
}

/** `rounds: 1` ends in the first round of the fight. */
export function readHeldCondition({ rulebook, synonyms }: FieldReader, tree: Tree): HeldCondition {
  const problems = new ProblemList();
  const keys = tree.kind === "mapping" ? readKeys(tree, KEYS_OF_CONDITION, problems) : { name: tree };
  problems.throwIfAny();
  const written = readName(required(keys.name, "name", tree));
  const condition = findCondition(rulebook, written, synonyms);
  const ends = keys.rounds && {
    rounds: Math.max(1, readWholeNumber(keys.rounds)) - 1,
    turnOf: keys.turnOf && readName(keys.turnOf),
    at: keys.at ? readOneOf(keys.at, ["start", "end"]) : (condition?.ends.at ?? "start"),
  };
  return {
    name: condition?.name ?? written,
    ends,
    remembers: keys.remembers && readMemories(condition, keys.remembers),
  };
}

export function conditionData({ name, ends, remembers }: HeldCondition): ConditionData {
  const timer = ends && {
    rounds: ends.rounds + 1,
    at: ends.at,
    ...(ends.turnOf !== undefined && { turnOf: ends.turnOf }),
  };
  return timer || remembers ? { name, ...timer, ...(remembers && { remembers }) } : name;
}
