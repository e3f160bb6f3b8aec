import { readKeys, readOneOf } from "../document/read.js";
import { scalar, type Tree } from "../document/tree.js";
import { asBoolean, asDice } from "../formula/coerce.js";
import { unknownName } from "../problem/names.js";
import { Refusal } from "../problem/problem.js";
import { readGuarded } from "./effects.js";
import { KEYS } from "./keys.js";
import type { Action, Tactic, Turns } from "./rulebook.js";
import { readFormula, scopeOutsideActions } from "./scope.js";
import type { Workshop } from "./workshop.js";

export function readTurns(workshop: Workshop, tree: Tree | undefined): Turns {
  const { problems } = workshop;
  const keys = readKeys(tree, KEYS.turns, problems);
  const oneOf = <Word extends string>(given: Tree | undefined, usual: Word, other: Word): Word =>
    (given && problems.attempt(() => readOneOf(given, [usual, other]))) ?? usual;
  const { initiative, simultaneous } = keys;
  return {
    ...workshop.phrases.describe("", scalar("turns"), keys),
    initiative:
      initiative && problems.attempt(() => readFormula(initiative, scopeOutsideActions(workshop, "self"), asDice)),
    first: oneOf(keys.first, "highest", "lowest"),
    by: oneOf(keys.by, "combatant", "side"),
    each: oneOf(keys.each, "fight", "round"),
    ties: oneOf(keys.ties, "listed", "simultaneous"),
    simultaneous:
      simultaneous &&
      problems.attempt(() => readFormula(simultaneous, scopeOutsideActions(workshop, "rulings"), asBoolean)),
  };
}

export function readTactic(workshop: Workshop, tree: Tree, actions: ReadonlyMap<string, Action>): Tactic[] {
  return readGuarded(workshop, tree, scopeOutsideActions(workshop, "self"), ({ text, place }, when) => {
    const action = actions.get(text.trim());
    if (action) return { action, when };
    throw new Refusal([unknownName("unknown-action", text, actions.keys(), { place })]);
  });
}
