import { entriesOf, itemsOf, readKeys, textIn } from "../document/read.js";
import type { Scalar } from "../document/tree.js";
import { NameIndex, unknownName } from "../problem/names.js";
import { type Place, type Problem, problem, problemsOf, Refusal, refuse, unlessRefused } from "../problem/problem.js";
import { ProblemList } from "../problem/problem-list.js";
import { readAction } from "./actions.js";
import { type FindBase, withBases } from "./bases.js";
import { BUILT_IN } from "./built-in.js";
import { declareConditions } from "./conditions.js";
import { compileBuiltInsWith } from "./cover.js";
import { type Declared, declareNames, type Sections } from "./declarations.js";
import { type Merged, readMerged } from "./extend.js";
import { strayFractions } from "./fractions.js";
import { KEYS } from "./keys.js";
import { once } from "./once.js";
import type { Action } from "./parts/action.js";
import type { Field, Formula } from "./parts/field.js";
import type { Condition } from "./parts/fight.js";
import { languageOf, PhraseBook } from "./phrases.js";
import { readPrintedTables } from "./printed.js";
import { RULEBOOK_FORMAT, type Rulebook, type RulebookSource } from "./rulebook.js";
import { readRequirements } from "./say.js";
import { scopeOutsideActions } from "./scope.js";
import { readTactic } from "./tactic.js";
import { readSave, readTrigger, withInflict } from "./triggers.js";
import { readTurns } from "./turns.js";
import { withQuotingAdvice } from "./unquoted.js";
import { type Definition, Workshop } from "./workshop.js";
import { readWritten, type Written } from "./written.js";

function unusedNames(workshop: Workshop, merged: Merged, ownOfActions: readonly { at: Scalar }[]): Problem[] {
  const { shared, formulas, templates, used } = workshop;
  return [...shared.values(), ...formulas.values(), ...templates.values(), ...ownOfActions]
    .filter(({ at }) => !used.has(at) && !merged.inherited.has(at))
    .map(({ at }) => problem("unused-name", { name: at.text }, { place: at.place }));
}

type Deeds = Record<"actions" | "triggers", readonly Written[]>;

function readDeeds(workshop: Workshop, sections: Sections): Deeds {
  const read = (section: keyof Deeds): Written[] =>
    workshop.each(sections[section], (entry) => readWritten(workshop, section, entry));
  return { actions: read("actions"), triggers: read("triggers") };
}

/** All that is declared by name, and what it makes of a sheet. */
function readSheets(
  workshop: Workshop,
  sections: Sections,
  deeds: () => Deeds,
): Declared & { falls?: Formula<boolean>; conditions: Condition[] } {
  const buildDeclared = declareNames(workshop, sections);
  const falls = declareConditions(workshop, sections, () => Object.values(deeds()).flat());
  const declared = buildDeclared();
  workshop.built(workshop.implied.values(), (build) => build());
  const conditions = workshop.built(workshop.conditions.values(), ({ build }) => build());
  return { ...declared, conditions, falls: workshop.problems.attempt(falls) };
}

type Play = Pick<Rulebook, "turns" | "actions" | "attack" | "triggers" | "tactic"> & { definitions: Definition[] };

/** What combatants do, and what happens by itself. `attack` is absent only where a problem has been noted. */
function readPlay(workshop: Workshop, sections: Sections, deeds: Deeds, conditions: readonly Condition[]): Play {
  const turns = readTurns(workshop, sections.turns);
  const { actions: written, triggers: automatic } = deeds;
  const read = workshop.built(written, (each) => readAction(workshop, each, written, turns));
  const actions = new Map(read.map((action) => [action.name, action]));
  for (const { at } of automatic.filter(({ named }) => actions.has(named.name)))
    workshop.problems.add(problem("name-taken", { name: at.text }, { place: at.place }));
  const triggers = [
    ...workshop.built(automatic, (each) => readTrigger(workshop, each)),
    ...workshop.built(conditions, (condition) => readSave(workshop, condition)),
  ];
  const attack = actions.get("attack") ?? (read[0] as Action);
  const tactic = sections.tactic ? readTactic(workshop, sections.tactic, actions) : [{ action: attack }];
  const definitions = [...written, ...automatic].flatMap(({ own }) => own);
  return { turns, actions, attack, triggers, tactic, definitions };
}

function readWords(merged: Merged, sections: Sections, language: string, problems: ProblemList): PhraseBook {
  const phrases = new PhraseBook(merged, language, sections.translations);
  for (const key of ["title", "about"] as const)
    problems.attempt(() => sections[key] && phrases.add(key, sections[key]));
  for (const key of ["walkthrough", "words", "notes", "assumed"] as const)
    problems.attempt(() => phrases.addAll(key, sections[key]));
  return phrases;
}

/** All that a sheet holds. */
function sheetFields(
  workshop: Workshop,
  stats: readonly Field[],
  conditions: readonly Condition[],
): Pick<Rulebook, "fields" | "fullHp" | "stands" | "identity"> {
  const [fullHp, stands] = [...workshop.implied.values()].map((implied) => implied()) as [Field, Field];
  const ofConditions = conditions.flatMap(({ field, remembers, ends }) => [field, ...remembers, ends.clock]);
  const { identity } = workshop;
  const fields = [...stats, ...ofConditions, fullHp, stands, ...(identity ? [identity] : [])];
  return { fullHp, stands, identity, fields: fields.sort((a, b) => a.index - b.index) };
}

function build(merged: Merged): Rulebook {
  const { id, tree, source } = merged;
  const problems = new ProblemList();
  const sections = readKeys(tree, KEYS.rulebook, problems);
  const language = sections.language ? languageOf(textIn(sections.language)) : "en";
  const words = readWords(merged, sections, language, problems);
  const workshop = new Workshop(words, problems);

  const deeds = once("actions", () => readDeeds(workshop, sections));
  const { falls, conditions: declaredConditions, ...declared } = readSheets(workshop, sections, deeds);
  const scope = scopeOutsideActions(workshop, "self");
  const checks = readRequirements(workshop, "checks", sections.checks, { scope, given: new Set(["self"]) });
  const hp = declared.stats.find(({ name }) => name === "hp");
  if (hp && hp.type.kind !== "number") refuse("hp-not-number", {}, { place: sections.stats?.place });
  if (problems.attempt(() => entriesOf(sections.actions))?.length === 0)
    problems.add(problem("missing-key", { name: "actions" }, { place: tree.place }));
  const { definitions, ...play } = readPlay(workshop, sections, deeds(), declaredConditions);
  const conditions = declaredConditions.map((condition) => withInflict(workshop, condition));
  problems.throwIfAny((found) => withQuotingAdvice(found, declared));

  const printed = readPrintedTables(workshop, { ...declared, ...play }, sections.printed, merged.inherited);
  problems.throwIfAny();
  const printedSteps = new Set(printed.flatMap(({ cell, mark }) => [cell.key, mark?.key]));
  const unprinted = definitions.filter(({ key }) => !printedSteps.has(key));
  const sheet = sheetFields(workshop, declared.stats, conditions);
  const actions = [...play.actions.values(), ...play.triggers.map(({ action }) => action)];
  const warnings = [
    ...unusedNames(workshop, merged, unprinted),
    ...strayFractions({ ...declared, stats: sheet.fields }, actions),
    ...workshop.warnings,
    ...words.finish(),
  ];
  const about = { id, source, language, phrases: words.phrases, examples: itemsOf(sections.examples), warnings };
  const rules = { hp: hp as Field, falls: falls as Formula<boolean>, checks, conditions, printed };
  return { ...about, ...declared, ...sheet, ...play, ...rules };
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
