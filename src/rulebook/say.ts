import { readKeys, required } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import { asBoolean, asValue } from "../formula/coerce.js";
import { compile } from "../formula/compile.js";
import type { Scope } from "../formula/context.js";
import type { Expression } from "../formula/expression.js";
import { parseFormula } from "../formula/parse.js";
import { partOf } from "../formula/syntax.js";
import { type Phrase, unlessRefused } from "../problem/problem.js";
import { KEYS } from "./keys.js";
import type { Requirement, Say } from "./rulebook.js";
import { readFormula } from "./scope.js";
import { ACTION_PLACEHOLDERS, loneBraces, SPARE_PLACEHOLDERS, splitSentence } from "./sentence.js";
import type { Workshop } from "./workshop.js";

/** Where a sentence is read: its scope, and the placeholders that need no formula. */
export interface Speaker {
  readonly scope: Scope;
  readonly given: ReadonlySet<string>;
}

export function readSay(workshop: Workshop, ownerKey: string, tree: Tree, { scope, given }: Speaker): Say {
  const key = `${ownerKey}.say`;
  const placeholders = new Map<string, Expression>();
  for (const wording of workshop.phrases.add(key, tree)) {
    workshop.warnings.push(...loneBraces(wording));
    for (const piece of splitSentence(wording.text)) {
      if (typeof piece === "string" || given.has(piece.formula) || placeholders.has(piece.formula)) continue;
      const read = (): void => {
        const syntax = parseFormula(partOf(wording, piece.start, piece.start + piece.formula.length));
        placeholders.set(piece.formula, asValue(compile(syntax, scope), syntax));
      };
      if (given === ACTION_PLACEHOLDERS && SPARE_PLACEHOLDERS.has(piece.formula)) unlessRefused(read);
      else workshop.problems.attempt(read);
    }
  }
  return { phrase: workshop.phrases.phrases.get(key) as Phrase, placeholders };
}

/** A combatant's checks or an action's requirements: each a condition, with what to say when it fails. */
export function readRequirements(
  workshop: Workshop,
  section: string,
  tree: Tree | undefined,
  speaker: Speaker,
): Requirement[] {
  return workshop.each(tree, ({ key, value }) => {
    const keys = readKeys(value, KEYS.requirement, workshop.problems);
    const named = workshop.phrases.describe(section, key, keys);
    const say = keys.say && readSay(workshop, named.key, keys.say, speaker);
    return { ...named, ...readFormula(required(keys.that, "that", key), speaker.scope, asBoolean), say };
  });
}
