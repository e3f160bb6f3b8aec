import type { Card, Deck } from "../chance/deck.js";
import type { Axis, Table } from "../formula/table.js";
import { toPlain, type Value } from "../formula/value.js";
import type { Action, Effect, Field, Formula, Named, Outcome } from "../rulebook/rulebook.js";
import { type Described, described, type FieldReference, fieldReference } from "./reference-fields.js";
import type { Wording } from "./wording.js";

/** A roll, a step, a requirement, a check or a named formula. */
export interface FormulaReference extends Described {
  /** As it was written, one line a case. */
  readonly formula: string;
}

/** A table, or the cards of a deck. The first cell of each row is its heading. */
export interface TableReference extends Described {
  readonly facts: readonly string[];
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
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

/** A whole rulebook for people to read, as plain data. The headings are the catalogue's `reference-…` messages. */
export interface Reference {
  readonly id: string;
  readonly title: string;
  readonly about?: string;
  readonly stats: readonly FieldReference[];
  readonly state: readonly FieldReference[];
  readonly checks: readonly FormulaReference[];
  readonly situation: readonly FieldReference[];
  /** The main ones come first. */
  readonly rulings: readonly FieldReference[];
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

function headingsOf(wording: Wording, { headings, words }: Axis): string[] {
  const labels = headings.map((): string[] => []);
  for (const [word, index] of words) labels[index]?.push(wording.word(word));
  return headings.map((written, index) => {
    const own = labels[index] ?? [];
    return own.length === written.split(" / ").length ? own.join(" / ") : written;
  });
}

function tableReference(wording: Wording, table: Table): TableReference {
  const cellText = (cell: Value | undefined): string => (cell === undefined ? "–" : wording.value(toPlain(cell)));
  return {
    ...described(wording, { name: table.name, key: `tables.${table.name}` }),
    facts: [],
    header: [wording.word(table.corner), ...headingsOf(wording, table.columns)],
    rows: headingsOf(wording, table.rows).map((heading, row) => [heading, ...(table.cells[row] ?? []).map(cellText)]),
  };
}

/** Cards that differ only in their suit share a row. */
function deckReference(wording: Wording, { name, cards }: Deck): TableReference {
  const { voice } = wording;
  const byValue = new Map<number, Card[]>();
  for (const card of cards) byValue.set(card.value, [...(byValue.get(card.value) ?? []), card]);
  const listed = (texts: readonly string[]): string => [...new Set(texts)].join(", ");
  return {
    ...described(wording, { name, key: `decks.${name}` }),
    facts: [voice.text("reference-deck-size", { count: cards.length })],
    header: ["reference-card", "reference-card-value", "reference-card-suit", "reference-card-copies"].map((id) =>
      voice.text(id),
    ),
    rows: [...byValue].map(([value, alike]) => [
      listed(alike.map((card) => card.name)),
      voice.number(value),
      listed(alike.map(({ suit }) => (suit === "none" ? "–" : wording.word(suit)))),
      voice.number(alike.length),
    ]),
  };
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

function assumptionsIn(rules: Omit<Reference, "assumptions">): Assumption[] {
  const { stats, state, checks, situation, rulings, tables, decks, formulas, actions, turns } = rules;
  const ofActions = actions.flatMap((each) => [each, ...each.requires, ...each.rolls, ...each.steps, ...each.outcomes]);
  return [rulings, stats, state, checks, situation, tables, decks, formulas, ofActions, [turns]]
    .flat()
    .flatMap(({ label, assumed }) => (assumed === undefined ? [] : [{ label, text: assumed }]));
}

export function referenceOf(wording: Wording): Reference {
  const { voice, rulebook } = wording;
  const fields = (list: readonly Field[]): FieldReference[] => list.map((field) => fieldReference(wording, field));
  const tactic = rulebook.tactic.map(({ action, when }) => underCondition(wording, wording.label(action.key), when));
  const rules = {
    id: rulebook.id,
    title: wording.title,
    about: wording.phrase("about"),
    stats: fields(rulebook.stats.filter(({ group }) => group === "stats")),
    state: fields(rulebook.stats.filter(({ group }) => group === "state")),
    checks: rulebook.checks.map((check) => formulaReference(wording, check)),
    situation: fields(rulebook.situation),
    rulings: fields(rulebook.rulings.toSorted((a, b) => Number(b.isMain) - Number(a.isMain))),
    tables: rulebook.tables.map((table) => tableReference(wording, table)),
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
