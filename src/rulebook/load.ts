import { entriesOf, itemsOf, type Keyed, readKeys, textIn } from "../document/read.js";
import type { Scalar } from "../document/tree.js";
import { NameIndex, unknownName } from "../problem/names.js";
import { type Place, type Problem, problem, problemsOf, Refusal, refuse, unlessRefused } from "../problem/problem.js";
import { ProblemList } from "../problem/problem-list.js";
import { readAction } from "./actions.js";
import { type FindBase, withBases } from "./bases.js";
import { BUILT_IN } from "./built-in.js";
import { declareConditions } from "./conditions.js";
import { compileBuiltInsWith } from "./cover.js";
import { type Declared, declareNames } from "./declarations.js";
import { type Merged, readMerged } from "./extend.js";
import { strayFractions } from "./fractions.js";
import { KEYS } from "./keys.js";
import { languageOf, PhraseBook } from "./phrases.js";
import { readPrintedTables } from "./printed.js";
import {
  type Action,
  type Condition,
  type Field,
  type Formula,
  RULEBOOK_FORMAT,
  type Rulebook,
  type RulebookSource,
} from "./rulebook.js";
import { readRequirements } from "./say.js";
import { scopeOutsideActions } from "./scope.js";
import { readTactic } from "./tactic.js";
import { readSave, readTrigger, withInflict } from "./triggers.js";
import { readTurns } from "./turns.js";
import { withQuotingAdvice } from "./unquoted.js";
import { Workshop } from "./workshop.js";
import { readWritten } from "./written.js";

function unusedNames(workshop: Workshop, merged: Merged, ownOfActions: readonly { at: Scalar }[]): Problem[] {
  const { shared, formulas, templates, used } = workshop;
  return [...shared.values(), ...formulas.values(), ...templates.values(), ...ownOfActions]
    .filter(({ at }) => !used.has(at) && !merged.inherited.has(at))
    .map(({ at }) => problem("unused-name", { name: at.text }, { place: at.place }));
}

/** All that is declared by name, and what it makes of a sheet. */
function readSheets(
  workshop: Workshop,
  sections: Keyed<(typeof KEYS.rulebook)[number]>,
): Declared & { falls?: Formula<boolean>; conditions: Condition[] } {
  const buildDeclared = declareNames(workshop, sections);
  const falls = declareConditions(workshop, sections);
  const declared = buildDeclared();
  workshop.built(workshop.implied.values(), (build) => build());
  const conditions = workshop.built(workshop.conditions.values(), ({ build }) => build());
  return { ...declared, conditions, falls: workshop.problems.attempt(falls) };
}

function build(merged: Merged): Rulebook {
  const { id, tree } = merged;
  const problems = new ProblemList();
  const sections = readKeys(tree, KEYS.rulebook, problems);
  const language = sections.language ? languageOf(textIn(sections.language)) : "en";
  const phrases = new PhraseBook(merged, language, sections.translations);
  const workshop = new Workshop(phrases, problems);
  for (const key of ["title", "about"] as const)
    problems.attempt(() => sections[key] && phrases.add(key, sections[key]));
  for (const key of ["walkthrough", "words", "notes", "assumed"] as const)
    problems.attempt(() => phrases.addAll(key, sections[key]));

  const { falls, conditions, ...declared } = readSheets(workshop, sections);
  const scope = scopeOutsideActions(workshop, "self");
  const checks = readRequirements(workshop, "checks", sections.checks, { scope, given: new Set(["self"]) });
  const hp = declared.stats.find(({ name }) => name === "hp");
  if (hp && hp.type.kind !== "number") refuse("hp-not-number", {}, { place: sections.stats?.place });
  const turns = readTurns(workshop, sections.turns);
  const [written = [], automatic = []] = (["actions", "triggers"] as const).map((section) =>
    workshop.each(sections[section], (entry) => readWritten(workshop, section, entry)),
  );
  if (problems.attempt(() => entriesOf(sections.actions))?.length === 0) {
    problems.add(problem("missing-key", { name: "actions" }, { place: tree.place }));
  }
  const read = workshop.built(written, (each) => readAction(workshop, each, written, turns));
  const actions = new Map(read.map((action) => [action.name, action]));
  for (const { at } of automatic.filter(({ named }) => actions.has(named.name)))
    problems.add(problem("name-taken", { name: at.text }, { place: at.place }));
  const triggers = [
    ...workshop.built(automatic, (each) => readTrigger(workshop, each)),
    ...workshop.built(conditions, (condition) => readSave(workshop, condition)),
  ];
  const tactic = sections.tactic && readTactic(workshop, sections.tactic, actions);
  const inflictable = conditions.map((condition) => withInflict(workshop, condition));
  problems.throwIfAny((found) => withQuotingAdvice(found, declared));
  const attack = actions.get("attack") ?? (read[0] as Action);
  const [fullHp, stands] = [...workshop.implied.values()].map((build) => build()) as [Field, Field];
  const ofConditions = conditions.flatMap(({ field, remembers, ends }) => [field, ...remembers, ends.clock]);
  const fields = [...declared.stats, ...ofConditions, fullHp, stands].sort((a, b) => a.index - b.index);
  const printed = readPrintedTables(workshop, { ...declared, actions, attack }, sections.printed, merged.inherited);
  problems.throwIfAny();
  const printedSteps = new Set(printed.flatMap(({ cell, mark }) => [cell.key, mark?.key]));
  const warnings = [
    ...unusedNames(
      workshop,
      merged,
      [...written, ...automatic].flatMap(({ own }) => own.filter(({ key }) => !printedSteps.has(key))),
    ),
    ...strayFractions({ ...declared, stats: fields }, [...read, ...triggers.map(({ action }) => action)]),
    ...workshop.warnings,
    ...phrases.finish(),
  ];
  return {
    ...{ ...declared, id, language, fields, fullHp, stands, checks, actions, attack, triggers, turns, warnings },
    source: merged.source,
    phrases: phrases.phrases,
    hp: hp as Field,
    falls: falls as Formula<boolean>,
    conditions: inflictable,
    tactic: tactic ?? [{ action: attack }],
    printed,
    examples: itemsOf(sections.examples),
  };
}

/** Compiles a rulebook, or refuses it with all of its problems at once. */
export function loadRulebook(source: RulebookSource, findBase?: FindBase): Rulebook {
  const whole = withBases(source, findBase);
  try {
    return build(readMerged(whole));
  } catch (error) {
    const [{ place }] = problemsOf(error);
    const lacksOnlyFormat =
      whole.base && unlessRefused(() => build(readMerged(whole, RULEBOOK_FORMAT, RULEBOOK_FORMAT)));
    if (lacksOnlyFormat) refuse("needs-later-format", { format: RULEBOOK_FORMAT }, { place });
    throw error;
  }
}

const compiled = new Map<RulebookSource, Rulebook>();

export function findBuiltIn(id: string): Rulebook | undefined {
  const source = BUILT_IN.get(id) ?? new NameIndex(BUILT_IN).find(id);
  if (source && !compiled.has(source)) compiled.set(source, loadRulebook(source));
  return source && compiled.get(source);
}

compileBuiltInsWith(findBuiltIn);

export function builtInRulebook(id: string, place?: Place): Rulebook {
  const rulebook = findBuiltIn(id);
  if (rulebook) return rulebook;
  throw new Refusal([unknownName("unknown-rules", id, BUILT_IN.keys(), { place })]);
}
