import { itemsOf, readKeys, readOneOf } from "../document/read.js";
import { scalar, type Tree } from "../document/tree.js";
import { asBoolean, asDice, asNumber } from "../formula/coerce.js";
import { constant, NUMBER } from "../formula/expression.js";
import { KEYS } from "./keys.js";
import { impliedName } from "./phrases.js";
import type { Allowance, Turns } from "./rulebook.js";
import { readFormula, scopeOutsideActions } from "./scope.js";
import { readAtLeast } from "./values.js";
import type { Workshop } from "./workshop.js";

function readAllowances(workshop: Workshop, tree: Tree | undefined): Allowance[] {
  const allows = workshop.each(tree, ({ key, value }) => {
    const keys = readKeys(value, KEYS.allowance, workshop.problems);
    const count = readFormula(keys.count ?? scalar("1"), scopeOutsideActions(workshop, "self"), asNumber);
    return { ...workshop.phrases.describe("turns.allows", key, keys), count };
  });
  const one = { ...impliedName("action"), count: { expression: constant(NUMBER, 1), text: "1" } };
  return allows.length > 0 ? allows : [one];
}

const NOTHING = "nothing";

/** A kind of action, a mapping of kinds to how many of each, or nothing. By default, one of the first kind. */
export function readTakes(allows: readonly Allowance[], tree: Tree | undefined): number[] {
  if (!tree) return allows.map((_, kind) => (kind === 0 ? 1 : 0));
  const names = allows.map(({ name }) => name);
  if (tree.kind === "scalar" && readOneOf(tree, [...names, NOTHING]) === NOTHING && !names.includes(NOTHING))
    return names.map(() => 0);
  const taken = new Map(
    tree.kind === "mapping"
      ? tree.entries.map(({ key, value }) => [readOneOf(key, names), readAtLeast(value, 0)])
      : itemsOf(tree).map((item) => [readOneOf(item, names), 1]),
  );
  return names.map((name) => taken.get(name) ?? 0);
}

export function readTurns(workshop: Workshop, tree: Tree | undefined): Turns {
  const { problems } = workshop;
  const keys = readKeys(tree, KEYS.turns, problems);
  const oneOf = <Word extends string>(given: Tree | undefined, usual: Word, ...others: Word[]): Word =>
    (given && problems.attempt(() => readOneOf(given, [usual, ...others]))) ?? usual;
  const { initiative, simultaneous } = keys;
  return {
    ...workshop.phrases.describe("", scalar("turns"), keys),
    initiative:
      initiative && problems.attempt(() => readFormula(initiative, scopeOutsideActions(workshop, "self"), asDice)),
    first: oneOf(keys.first, "highest", "lowest"),
    by: oneOf(keys.by, "combatant", "side"),
    each: oneOf(keys.each, "fight", "round"),
    ties: oneOf(keys.ties, "listed", "simultaneous", "players", "others"),
    allows: readAllowances(workshop, keys.allows),
    simultaneous:
      simultaneous &&
      problems.attempt(() => readFormula(simultaneous, scopeOutsideActions(workshop, "rulings"), asBoolean)),
  };
}
