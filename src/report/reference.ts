import type { Values } from "../formula/value.js";
import { withDefaults } from "../rulebook/given.js";
import type { Field } from "../rulebook/rulebook.js";
import type { Explanation } from "./explanation.js";
import {
  type ActionReference,
  actionReference,
  type FormulaReference,
  formulaReference,
  outcomesText,
  partsOf,
  rollsText,
  tacticOutline,
  tacticText,
  triggerReference,
} from "./reference-actions.js";
import { conditionReference, restFacts } from "./reference-conditions.js";
import { type Described, described, type FieldReference, fieldReference, rulingOrFormula } from "./reference-fields.js";
import { deckReference, printedReferences, type TableReference, tableReference } from "./reference-tables.js";
import type { Wording } from "./wording.js";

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
  readonly conditions: readonly FieldReference[];
  readonly situation: readonly FieldReference[];
  /** The main ones come first. */
  readonly rulings: readonly FieldReference[];
  /** Those that are worked out from the rules come first. */
  readonly tables: readonly TableReference[];
  readonly decks: readonly TableReference[];
  readonly formulas: readonly FormulaReference[];
  readonly actions: readonly ActionReference[];
  readonly triggers: readonly ActionReference[];
  /** The kinds of action that a turn has, where the rulebook names them. */
  readonly allowances: readonly FieldReference[];
  readonly rest: readonly string[];
  /** Its facts give the order of play, and when a combatant falls. */
  readonly turns: Described & { readonly facts: readonly string[] };
  /** Empty where there is nothing to choose. */
  readonly tactic: readonly string[];
  /** The tactic's actions without their formulas, for a page that folds those away. */
  readonly tacticOutline: readonly string[];
  readonly notes: readonly string[];
  /** All of them. Each also stands beside its rule. */
  readonly assumptions: readonly Assumption[];
}

function fallingFact(wording: Wording): string {
  const { voice, rulebook } = wording;
  const { hp, falls } = rulebook;
  return falls.text === `self.${hp.name} <= 0`
    ? voice.text("reference-falls-at-zero", { label: wording.label(hp.key) })
    : voice.text("reference-falls", { condition: falls.text });
}

/** A plain sum reads as well with labels: "1d20 + Initiative bonus". Any other formula stays as it was written. */
function withOwnStatsNamed(wording: Wording, formula: string): string {
  if (!/^[\w.]+( [-+] [\w.]+)*$/.test(formula)) return formula;
  return formula.replace(/\bself\.([\w.]+)/g, (written, name) => {
    const stat = wording.rulebook.stats.find((field) => field.name === name);
    return stat ? wording.label(stat.key) : written;
  });
}

function turnFacts(wording: Wording): string[] {
  const { voice, rulebook } = wording;
  const { initiative, by, each, first, ties, simultaneous } = rulebook.turns;
  const facts = initiative
    ? [
        voice.text("reference-initiative", { by, formula: withOwnStatsNamed(wording, initiative.text) }),
        voice.text("reference-initiative-each", { each }),
        voice.text("reference-initiative-first", { first }),
        voice.text("reference-initiative-ties", { ties }),
      ]
    : [voice.text("reference-listed-order")];
  if (simultaneous?.text === "true") facts.push(voice.text("reference-simultaneous"));
  else if (simultaneous && simultaneous.text !== "false")
    facts.push(voice.text("reference-simultaneous-when", { condition: rulingOrFormula(wording, simultaneous.text) }));
  const { assumed } = described(wording, rulebook.turns);
  return [...facts.filter((fact) => fact !== assumed), fallingFact(wording)];
}

function allowanceReferences(wording: Wording): FieldReference[] {
  const { voice, rulebook } = wording;
  return rulebook.turns.allows
    .filter(({ key }) => key.startsWith("turns."))
    .map((kind) => ({
      ...described(wording, kind),
      isMain: false,
      facts: [voice.text("reference-allowance", { formula: kind.count.text })],
    }));
}

function textsUnder(wording: Wording, section: string): string[] {
  const keys = [...wording.rulebook.phrases.keys()].filter((key) => key.startsWith(`${section}.`));
  return keys.flatMap((key) => wording.phrase(key) ?? []);
}

/** For a rulebook that doesn't tell it in its own words. */
function plainWalkthrough(wording: Wording): string[] {
  const { voice, rulebook } = wording;
  const rolls = rollsText(wording, rulebook.attack);
  return [
    ...(rolls ? [voice.text("reference-walk-rolls", { rolls })] : []),
    voice.text("reference-walk-outcomes", { outcomes: outcomesText(wording, rulebook.attack) }),
  ];
}

function assumptionsIn(rules: Omit<Reference, "assumptions">): Assumption[] {
  const { stats, state, checks, situation, rulings, tables, decks, formulas, actions, turns } = rules;
  const { conditions, triggers, allowances } = rules;
  const ofActions = [...actions, ...triggers].flatMap((each) => [each, ...partsOf(each)]);
  return [rulings, stats, state, checks, conditions, situation, tables, decks, formulas, ofActions, allowances, [turns]]
    .flat()
    .flatMap(({ label, assumed }) => (assumed === undefined ? [] : [{ label, text: assumed }]));
}

export function referenceOf(
  wording: Wording,
  rulings: Values = withDefaults(wording.rulebook.rulings, new Map()),
): Reference {
  const { voice, rulebook } = wording;
  const fields = (list: readonly Field[]): FieldReference[] => list.map((field) => fieldReference(wording, field));
  const tactic = rulebook.tactic.map((line) => tacticText(wording, line));
  const hasChoice = rulebook.actions.size > 1 || rulebook.tactic.some((line) => line.at ?? line.with);
  const walkthrough = textsUnder(wording, "walkthrough");
  const rules = {
    id: rulebook.id,
    title: wording.title,
    about: wording.phrase("about"),
    walkthrough: walkthrough.length > 0 ? walkthrough : plainWalkthrough(wording),
    stats: fields(rulebook.stats.filter(({ group }) => group === "stats")),
    state: fields(rulebook.stats.filter(({ group }) => group === "state")),
    checks: rulebook.checks.map((check) => formulaReference(wording, check)),
    conditions: rulebook.conditions.map((condition) => conditionReference(wording, condition)),
    situation: fields(rulebook.situation),
    rulings: fields(rulebook.rulings.toSorted((a, b) => Number(b.isMain) - Number(a.isMain))),
    tables: [...printedReferences(wording, rulings), ...rulebook.tables.map((table) => tableReference(wording, table))],
    decks: rulebook.decks.map((deck) => deckReference(wording, deck)),
    formulas: rulebook.formulas.map(({ name, parameters, ...rest }) =>
      formulaReference(wording, { ...rest, name: parameters.length > 0 ? `${name}(${parameters.join(", ")})` : name }),
    ),
    actions: [...rulebook.actions.values()].map((action) => actionReference(wording, action)),
    triggers: rulebook.triggers.flatMap((trigger) => (trigger.against ? [] : [triggerReference(wording, trigger)])),
    allowances: allowanceReferences(wording),
    rest: restFacts(wording),
    turns: { ...described(wording, rulebook.turns), label: voice.text("reference-turns"), facts: turnFacts(wording) },
    tactic: hasChoice ? tactic : [],
    tacticOutline: hasChoice ? tacticOutline(wording) : [],
    notes: textsUnder(wording, "notes"),
  };
  const general = textsUnder(wording, "assumed").map((text) => ({ text }));
  return { ...rules, assumptions: [...general, ...assumptionsIn(rules)] };
}
