import type { Dice } from "../chance/dice.js";
import { printDice } from "../chance/print-dice.js";
import { shapesIn } from "../formula/expression.js";
import type { Values } from "../formula/value.js";
import { unlessRefused } from "../problem/problem.js";
import { withDefaults } from "../rulebook/given.js";
import type { Action, Effect, Field, Formula, Named, Outcome } from "../rulebook/rulebook.js";
import { frameOf } from "../rulebook/scope.js";
import type { Explanation } from "./explanation.js";
import { type Described, described, type FieldReference, fieldReference } from "./reference-fields.js";
import { deckReference, printedReferences, type TableReference, tableReference } from "./reference-tables.js";
import type { Wording } from "./wording.js";

/** A roll, a step, a requirement, a check or a named formula. */
export interface FormulaReference extends Described {
  /** As it was written, one line a case. */
  readonly formula: string;
}

interface OutcomeReference extends Described {
  /** A sentence around its condition. */
  readonly when: string;
  readonly effects: readonly string[];
}

export interface ActionReference extends Described {
  /** How many targets and attempts, where the action says so. */
  readonly facts: readonly string[];
  readonly requires: readonly FormulaReference[];
  readonly rolls: readonly FormulaReference[];
  readonly steps: readonly FormulaReference[];
  readonly outcomes: readonly OutcomeReference[];
  /** The effects of every outcome. */
  readonly always: readonly string[];
}

interface Assumption {
  /** The label of the rule that it completes. Absent if it is about the whole rulebook. */
  readonly label?: string;
  readonly text: string;
}

/** One attack played through. `setting` gives the combatants, and whatever else is out of the ordinary. */
export interface WorkedExample extends Explanation {
  readonly setting: readonly string[];
}

/** A whole rulebook for people to read, as plain data. The headings are the catalogue's `reference-…` messages. */
export interface Reference {
  readonly id: string;
  readonly title: string;
  readonly about?: string;
  /** How an attack goes, step by step. */
  readonly walkthrough: readonly string[];
  readonly stats: readonly FieldReference[];
  readonly state: readonly FieldReference[];
  readonly checks: readonly FormulaReference[];
  readonly situation: readonly FieldReference[];
  /** The main ones come first. */
  readonly rulings: readonly FieldReference[];
  /** Those that are worked out from the rules come first. */
  readonly tables: readonly TableReference[];
  readonly decks: readonly TableReference[];
  readonly formulas: readonly FormulaReference[];
  readonly actions: readonly ActionReference[];
  /** Its facts give the order of play, and when a combatant falls. */
  readonly turns: Described & { readonly facts: readonly string[] };
  /** Empty where there is only one action to choose. */
  readonly tactic: readonly string[];
  readonly notes: readonly string[];
  /** All of them. Each also stands beside its rule. */
  readonly assumptions: readonly Assumption[];
}

function formulaReference(wording: Wording, named: Named & { readonly text: string }): FormulaReference {
  return { ...described(wording, named), formula: named.text };
}

function underCondition({ voice }: Wording, text: string, condition: Formula | undefined): string {
  return condition ? voice.text("reference-conditional", { condition: condition.text, text }) : text;
}

function effectTexts(wording: Wording, effects: readonly Effect[]): string[] {
  return effects.map(({ text, when }) => underCondition(wording, text, when));
}

function outcomeReference(wording: Wording, action: Action, outcome: Outcome): OutcomeReference {
  const { voice } = wording;
  const { when, effects } = outcome;
  const otherwise = voice.text(action.outcomes.length > 1 ? "reference-otherwise" : "reference-only-outcome");
  return {
    ...described(wording, outcome),
    when: when ? voice.text("reference-when", { condition: when.text }) : otherwise,
    effects: effectTexts(wording, effects.slice(0, effects.length - action.always.length)),
  };
}

function actionReference(wording: Wording, action: Action): ActionReference {
  const { voice, rulebook } = wording;
  const slots = new Map(action.slots.map((slot) => [`${slot.key}.label`, slot]));
  // Slots are in the order in which they were compiled. Their labels are in the order in which they were written.
  const written = (section: string): FormulaReference[] =>
    [...rulebook.phrases.keys()]
      .flatMap((key) => (key.startsWith(`${action.key}.${section}.`) ? (slots.get(key) ?? []) : []))
      .map((slot) => formulaReference(wording, slot));
  return {
    ...described(wording, action),
    facts: [
      ...(action.targets ? [voice.text("reference-targets", { formula: action.targets.text })] : []),
      ...(action.times ? [voice.text("reference-times", { formula: action.times.text })] : []),
    ],
    requires: action.requires.map((condition) => formulaReference(wording, condition)),
    rolls: written("rolls"),
    steps: written("steps"),
    outcomes: action.outcomes.map((outcome) => outcomeReference(wording, action, outcome)),
    always: effectTexts(wording, action.always),
  };
}

function turnFacts({ voice, rulebook: { turns, falls } }: Wording): string[] {
  const { initiative, by, each, first, ties, simultaneous } = turns;
  const facts = initiative
    ? [
        voice.text("reference-initiative", { by, formula: initiative.text }),
        voice.text("reference-initiative-each", { each }),
        voice.text("reference-initiative-first", { first }),
        voice.text("reference-initiative-ties", { ties }),
      ]
    : [voice.text("reference-listed-order")];
  if (simultaneous?.text === "true") facts.push(voice.text("reference-simultaneous"));
  else if (simultaneous && simultaneous.text !== "false")
    facts.push(voice.text("reference-simultaneous-when", { condition: simultaneous.text }));
  return [...facts, voice.text("reference-falls", { condition: falls.text })];
}

function textsUnder(wording: Wording, section: string): string[] {
  const keys = [...wording.rulebook.phrases.keys()].filter((key) => key.startsWith(`${section}.`));
  return keys.flatMap((key) => wording.phrase(key) ?? []);
}

/** For a rulebook that doesn't tell it in its own words. */
function plainWalkthrough(wording: Wording): string[] {
  const { voice, rulebook } = wording;
  const { slots, outcomes } = rulebook.attack;
  const made = slots.filter(({ kind }) => kind === "roll");
  const rolls = made.map(({ key, expression, deck }) => {
    const isFixed = !deck && shapesIn(expression).every(({ kind }) => kind === "constant" || kind === "other");
    const dice = isFixed ? unlessRefused(() => expression.run(frameOf(undefined, [])) as Dice) : undefined;
    return wording.label(key) + (dice ? ` (${voice.dice(printDice(dice))})` : "");
  });
  return [
    ...(rolls.length > 0 ? [voice.text("reference-walk-rolls", { rolls: rolls.join(", ") })] : []),
    voice.text("reference-walk-outcomes", { outcomes: outcomes.map(({ key }) => wording.label(key)).join(", ") }),
  ];
}

function assumptionsIn(rules: Omit<Reference, "assumptions">): Assumption[] {
  const { stats, state, checks, situation, rulings, tables, decks, formulas, actions, turns } = rules;
  const ofActions = actions.flatMap((each) => [each, ...each.requires, ...each.rolls, ...each.steps, ...each.outcomes]);
  return [rulings, stats, state, checks, situation, tables, decks, formulas, ofActions, [turns]]
    .flat()
    .flatMap(({ label, assumed }) => (assumed === undefined ? [] : [{ label, text: assumed }]));
}

export function referenceOf(
  wording: Wording,
  rulings: Values = withDefaults(wording.rulebook.rulings, new Map()),
): Reference {
  const { voice, rulebook } = wording;
  const fields = (list: readonly Field[]): FieldReference[] => list.map((field) => fieldReference(wording, field));
  const tactic = rulebook.tactic.map(({ action, when }) => underCondition(wording, wording.label(action.key), when));
  const walkthrough = textsUnder(wording, "walkthrough");
  const rules = {
    id: rulebook.id,
    title: wording.title,
    about: wording.phrase("about"),
    walkthrough: walkthrough.length > 0 ? walkthrough : plainWalkthrough(wording),
    stats: fields(rulebook.stats.filter(({ group }) => group === "stats")),
    state: fields(rulebook.stats.filter(({ group }) => group === "state")),
    checks: rulebook.checks.map((check) => formulaReference(wording, check)),
    situation: fields(rulebook.situation),
    rulings: fields(rulebook.rulings.toSorted((a, b) => Number(b.isMain) - Number(a.isMain))),
    tables: [...printedReferences(wording, rulings), ...rulebook.tables.map((table) => tableReference(wording, table))],
    decks: rulebook.decks.map((deck) => deckReference(wording, deck)),
    formulas: rulebook.formulas.map(({ name, parameters, ...rest }) =>
      formulaReference(wording, { ...rest, name: parameters.length > 0 ? `${name}(${parameters.join(", ")})` : name }),
    ),
    actions: [...rulebook.actions.values()].map((action) => actionReference(wording, action)),
    turns: { ...described(wording, rulebook.turns), label: voice.text("reference-turns"), facts: turnFacts(wording) },
    tactic: rulebook.actions.size > 1 ? tactic : [],
    notes: textsUnder(wording, "notes"),
  };
  const general = textsUnder(wording, "assumed").map((text) => ({ text }));
  return { ...rules, assumptions: [...general, ...assumptionsIn(rules)] };
}
