import { entriesOf, itemsOf, readKeys, textIn } from "../document/read.js";
import { type Scalar, scalar } from "../document/tree.js";
import { asBoolean } from "../formula/coerce.js";
import { NameIndex, unknownName } from "../problem/names.js";
import { type Place, type Problem, problem, Refusal, refuse } from "../problem/problem.js";
import { ProblemList } from "../problem/problem-list.js";
import { readAction } from "./actions.js";
import { BUILT_IN } from "./built-in.js";
import { readDeclarations } from "./declarations.js";
import { type Merged, readMerged } from "./extend.js";
import { strayFractions } from "./fractions.js";
import { KEYS } from "./keys.js";
import { languageOf, PhraseBook } from "./phrases.js";
import type { Field, Formula, Rulebook, RulebookSource } from "./rulebook.js";
import { readRequirements } from "./say.js";
import { readFormula, scopeOutsideActions } from "./scope.js";
import { readTactic, readTurns } from "./turns.js";
import { withQuotingAdvice } from "./unquoted.js";
import { Workshop } from "./workshop.js";

function unusedNames(workshop: Workshop, merged: Merged, ownOfActions: readonly { at: Scalar }[]): Problem[] {
  const { shared, formulas, templates, used } = workshop;
  return [...shared.values(), ...formulas.values(), ...templates.values(), ...ownOfActions]
    .filter(({ at }) => !used.has(at) && !merged.inherited.has(at))
    .map(({ at }) => problem("unused-name", { name: at.text }, { place: at.place }));
}

/** Compiles a rulebook, or refuses it with all of its problems at once. */
export function loadRulebook(source: RulebookSource): Rulebook {
  const merged = readMerged(source);
  const { id, tree } = merged;
  const problems = new ProblemList();
  const sections = readKeys(tree, KEYS.rulebook, problems);
  const language = sections.language ? languageOf(textIn(sections.language)) : "en";
  const phrases = new PhraseBook(merged, language, sections.translations);
  const workshop = new Workshop(phrases, problems);
  for (const key of ["title", "about"] as const)
    problems.attempt(() => sections[key] && phrases.add(key, sections[key]));
  for (const key of ["words", "notes", "assumed"] as const) problems.attempt(() => phrases.addAll(key, sections[key]));

  const declared = readDeclarations(workshop, sections);
  const scope = scopeOutsideActions(workshop, "self");
  const checks = readRequirements(workshop, "checks", sections.checks, { scope, given: new Set(["self"]) });
  const hp = declared.stats.find(({ name }) => name === "hp");
  if (hp && hp.type.kind !== "number") refuse("hp-not-number", {}, { place: sections.stats?.place });
  const falls = problems.attempt(() => readFormula(sections.falls ?? scalar("self.hp <= 0"), scope, asBoolean));
  const read = workshop.each(sections.actions, (entry) => readAction(workshop, entry));
  if (problems.attempt(() => entriesOf(sections.actions))?.length === 0) {
    problems.add(problem("missing-key", { name: "actions" }, { place: tree.place }));
  }
  const actions = new Map(read.map(({ action }) => [action.name, action]));
  const tactic = sections.tactic && readTactic(workshop, sections.tactic, actions);
  const turns = readTurns(workshop, sections.turns);
  problems.throwIfAny((found) => withQuotingAdvice(found, declared));

  const attack = actions.get("attack") ?? (read[0] as (typeof read)[number]).action;
  const warnings = [
    ...unusedNames(
      workshop,
      merged,
      read.flatMap(({ own }) => own),
    ),
    ...strayFractions(declared, actions.values()),
    ...workshop.warnings,
    ...phrases.finish(),
  ];
  return {
    ...declared,
    id,
    source: merged.source,
    language,
    phrases: phrases.phrases,
    hp: hp as Field,
    checks,
    falls: falls as Formula<boolean>,
    actions,
    attack,
    tactic: tactic ?? [{ action: attack }],
    turns,
    examples: itemsOf(sections.examples),
    warnings,
  };
}

const compiled = new Map<RulebookSource, Rulebook>();

export function findBuiltIn(id: string): Rulebook | undefined {
  const source = BUILT_IN.get(id) ?? new NameIndex(BUILT_IN).find(id);
  if (source && !compiled.has(source)) compiled.set(source, loadRulebook(source));
  return source && compiled.get(source);
}

export function builtInRulebook(id: string, place?: Place): Rulebook {
  const rulebook = findBuiltIn(id);
  if (rulebook) return rulebook;
  throw new Refusal([unknownName("unknown-rules", id, BUILT_IN.keys(), { place })]);
}
