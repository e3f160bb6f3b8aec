import type { Dice } from "../chance/dice.js";
import { printDice } from "../chance/print-dice.js";
import { shapesIn } from "../formula/expression.js";
import { toPlain } from "../formula/value.js";
import { unlessRefused } from "../problem/problem.js";
import {
  type Action,
  ATTACKER,
  type Choice,
  type Effect,
  type Outcome,
  type Preference,
  ROLES,
  type Slot,
  TARGET,
} from "../rulebook/parts/action.js";
import type { Formula, Named } from "../rulebook/parts/field.js";
import type { Tactic, Trigger } from "../rulebook/parts/fight.js";
import { decidingExpressions, reachableShapes } from "../rulebook/reads.js";
import { frameOf } from "../rulebook/scope.js";
import { type Described, described } from "./reference-fields.js";
import type { Wording } from "./wording.js";

/** A roll, a step, a choice, a requirement, a check or a named formula. */
export interface FormulaReference extends Described {
  /** Whole sentences, such as who makes a roll. */
  readonly facts: readonly string[];
  /** As it was written, one line a case. */
  readonly formula: string;
}

interface OutcomeReference extends Described {
  /** A sentence around its condition. */
  readonly when: string;
  readonly effects: readonly string[];
}

/** An action, or a trigger. */
export interface ActionReference extends Described {
  /** In words alone: when it happens, what it takes and costs, and whom it is for. */
  readonly summary: readonly string[];
  /** Its rolls and outcomes at a glance, for a page that folds them away. */
  readonly outline: readonly string[];
  /** The same as the summary, where it takes a formula to say. */
  readonly facts: readonly string[];
  readonly requires: readonly FormulaReference[];
  readonly rolls: readonly FormulaReference[];
  readonly steps: readonly FormulaReference[];
  readonly choices: readonly FormulaReference[];
  /** Empty for an action that only has effects. */
  readonly outcomes: readonly OutcomeReference[];
  /** The effects of every outcome. */
  readonly always: readonly string[];
  readonly afterwards: readonly string[];
}

export function formulaReference(wording: Wording, named: Named & { readonly text: string }): FormulaReference {
  return { ...described(wording, named), facts: [], formula: named.text };
}

/** A sentence around a formula, if there is one. */
export function formulaFact({ voice }: Wording, id: string, formula: Pick<Formula, "text"> | undefined): string[] {
  return formula ? [voice.text(id, { formula: formula.text })] : [];
}

function underCondition({ voice }: Wording, text: string, condition: Formula | undefined): string {
  return condition ? voice.text("reference-conditional", { condition: condition.text, text }) : text;
}

function effectTexts(wording: Wording, effects: readonly Effect[]): string[] {
  return effects.flatMap(({ text, when }) => (text === "" ? [] : [underCondition(wording, text, when)]));
}

function preferenceFacts(wording: Wording, { when, rank }: Preference = {}): string[] {
  const order = rank && wording.voice.text("reference-rank", { first: rank.first, formula: rank.text });
  return [...formulaFact(wording, "reference-only-where", when), ...(order ? [order] : [])];
}

/** A trigger has no attacker, and a target only if it aims. */
function roleText({ voice, rulebook }: Wording, action: Action, sheet: number): string {
  const isTrigger = rulebook.triggers.some((trigger) => trigger.action === action);
  if (isTrigger && sheet === ATTACKER) return voice.text("role-self");
  return isTrigger && sheet === TARGET && !action.aim ? voice.text("role-source") : voice.text(`role-${ROLES[sheet]}`);
}

function rollReference(wording: Wording, action: Action, roll: Slot): FormulaReference {
  const { voice } = wording;
  const facts = [
    ...(roll.by === ATTACKER ? [] : [voice.text("reference-roll-by", { role: roleText(wording, action, roll.by) })]),
    ...(roll.isShared ? [voice.text("reference-roll-shared")] : []),
    ...(roll.fromHand ? [voice.text("reference-from-hand", { most: roll.fromHand.most })] : []),
  ];
  return { ...formulaReference(wording, roll), facts };
}

function choiceReference(
  wording: Wording,
  action: Action,
  slot: Slot,
  { by, all, when, effects }: Choice,
): FormulaReference {
  const { voice } = wording;
  const options = all.map((answer) => wording.value(answer)).join(" / ");
  const lines = [
    ...(when ? [voice.text("reference-when", { condition: when.text })] : []),
    ...formulaFact(wording, "reference-usually", slot),
    ...effectTexts(wording, effects),
  ];
  return {
    ...described(wording, slot),
    facts: [voice.text("reference-choice", { role: roleText(wording, action, by), options })],
    formula: lines.join("\n"),
  };
}

/** A cost that can be told without its formula: so much of one's own. */
function isPlainCost({ operator, expression, sheet, when }: Effect): boolean {
  return operator === "-=" && expression.shape.kind === "constant" && sheet === ATTACKER && !when;
}

function summaryOf(wording: Wording, action: Action): string[] {
  const { voice, rulebook } = wording;
  const { allows } = rulebook.turns;
  const counted = (key: string, count: string): string => `${count} × ${wording.label(key)}`;
  const takes = allows.flatMap(({ key }, kind) =>
    action.takes[kind] ? [counted(key, voice.number(action.takes[kind]))] : [],
  );
  const isUsual = action.takes.length === 0 || (allows.length === 1 && action.takes[0] === 1);
  const costs = action.cost
    .filter(isPlainCost)
    .map(({ field, expression }) => counted(field.key, wording.value(toPlain(expression.run(frameOf(undefined, []))))));
  const model = [...rulebook.actions.values()].find(
    (other) => other !== action && action.slots.some(({ key }) => key.startsWith(`${other.key}.`)),
  );
  const taking =
    takes.length > 0 ? voice.text("reference-takes", { kinds: takes.join(", ") }) : voice.text("reference-free");
  return [
    ...(isUsual ? [] : [taking]),
    ...(costs.length > 0 ? [voice.text("reference-cost", { cost: costs.join(", ") })] : []),
    ...(action.aim ? [voice.text("reference-aim", { at: action.aim.at })] : []),
    ...(action.takesAll ? [voice.text("reference-all-targets")] : []),
    ...(action.together ? [voice.text("reference-together")] : []),
    ...(model ? [voice.text("reference-like", { label: wording.label(model.key) })] : []),
  ];
}

/** "Healing (1d6+1), Damage": dice that depend on the combatants are left unsaid. */
export function rollsText(wording: Wording, action: Action): string {
  const read = reachableShapes(action.slots, decidingExpressions(action));
  // An action that is like another has that one's rolls, but makes only those that it reads.
  const isMade = ({ key, index }: Slot): boolean =>
    key.startsWith(`${action.key}.`) || read.some((shape) => shape.kind === "roll" && shape.slot === index);
  const texts = action.slots
    .filter((slot) => slot.kind === "roll" && isMade(slot))
    .map(({ key, expression, deck }) => {
      const isFixed = !deck && shapesIn(expression).every(({ kind }) => kind === "constant" || kind === "other");
      const dice = isFixed ? unlessRefused(() => expression.run(frameOf(undefined, [])) as Dice) : undefined;
      return wording.label(key) + (dice ? ` (${wording.voice.dice(printDice(dice))})` : "");
    });
  return texts.join(", ");
}

export function outcomesText(wording: Wording, { outcomes }: Action): string {
  return outcomes.map(({ key }) => wording.label(key)).join(", ");
}

/** The attack needs none, since the page opens with it. */
function outlineOf(wording: Wording, action: Action): string[] {
  const { voice, rulebook } = wording;
  const rolls = rollsText(wording, action);
  if (action === rulebook.attack) return [];
  return [
    ...(rolls ? [voice.text("line-word", { label: voice.text("reference-rolls"), value: rolls })] : []),
    ...(action.outcomes.length > 1
      ? [voice.text("reference-ends-in", { outcomes: outcomesText(wording, action) })]
      : []),
  ];
}

/** An outcome holds the action's costs before its own effects, and the shared effects after them. */
function ownEffects({ cost, choices, always }: Action, { effects }: Outcome): readonly Effect[] {
  const first = choices.reduce((count, { choice }) => count + (choice?.effects.length ?? 0), cost.length);
  return effects.slice(first, effects.length - always.length);
}

function outcomeReference(wording: Wording, action: Action, outcome: Outcome): OutcomeReference {
  const { voice } = wording;
  const { when } = outcome;
  const otherwise = voice.text(action.outcomes.length > 1 ? "reference-otherwise" : "reference-only-outcome");
  return {
    ...described(wording, outcome),
    when: when ? voice.text("reference-when", { condition: when.text }) : otherwise,
    effects: effectTexts(wording, ownEffects(action, outcome)),
  };
}

/** Slots are in the order in which they were compiled. Their labels are in the order in which they were written. */
export function slotsUnder({ rulebook }: Wording, { slots }: Action, section: string): Slot[] {
  const byLabel = new Map(slots.map((slot) => [`${slot.key}.label`, slot]));
  return [...rulebook.phrases.keys()].flatMap((key) => (key.startsWith(`${section}.`) ? (byLabel.get(key) ?? []) : []));
}

export function actionReference(wording: Wording, action: Action): ActionReference {
  const [only] = action.outcomes;
  const isPlain = only?.key === action.key;
  const costs = effectTexts(
    wording,
    action.cost.filter((effect) => !isPlainCost(effect)),
  );
  return {
    ...described(wording, action),
    summary: summaryOf(wording, action),
    outline: outlineOf(wording, action),
    facts: [
      ...costs.map((cost) => wording.voice.text("reference-cost", { cost })),
      ...preferenceFacts(wording, action.aim),
      ...formulaFact(wording, "reference-targets", action.targets),
      ...formulaFact(wording, "reference-times", action.times),
      ...formulaFact(wording, "reference-attempts", action.attempts),
      ...formulaFact(wording, "reference-helpers", action.together),
    ],
    requires: action.requires.map((requirement) => formulaReference(wording, requirement)),
    rolls: slotsUnder(wording, action, `${action.key}.rolls`).map((roll) => rollReference(wording, action, roll)),
    steps: slotsUnder(wording, action, `${action.key}.steps`).map((step) => formulaReference(wording, step)),
    choices: action.choices.flatMap((slot) =>
      slot.choice ? [choiceReference(wording, action, slot, slot.choice)] : [],
    ),
    outcomes: isPlain ? [] : action.outcomes.map((outcome) => outcomeReference(wording, action, outcome)),
    always: effectTexts(wording, [...(isPlain ? ownEffects(action, only) : []), ...action.always]),
    afterwards: effectTexts(wording, action.afterwards?.outcomes[0]?.effects ?? []),
  };
}

/** The named rules within an action. */
export function partsOf({
  requires,
  rolls,
  steps,
  choices,
  outcomes,
}: ActionReference): readonly (Described & { facts?: readonly string[] })[] {
  return [...requires, ...rolls, ...steps, ...choices, ...outcomes];
}

export function triggerReference(wording: Wording, trigger: Trigger): ActionReference {
  const { voice } = wording;
  const { action, on, of, when } = trigger;
  const reference = actionReference(wording, action);
  const occasion = voice.text("reference-occasion", { on });
  return {
    ...reference,
    summary: [
      of
        ? voice.text("reference-trigger-expires", { label: wording.label(of.key) })
        : voice.text("reference-trigger", { occasion }),
      voice.text("reference-trigger-for", { for: trigger.for }),
      ...reference.summary,
    ],
    facts: [...(when ? [voice.text("reference-when", { condition: when.text })] : []), ...reference.facts],
  };
}

export function tacticText(wording: Wording, { action, when, at, most, with: weapon }: Tactic): string {
  const { voice } = wording;
  const about = (id: string, preference: Preference | undefined): string[] =>
    preference ? [voice.text(id, { text: preferenceFacts(wording, preference).join("; ") })] : [];
  const details = [
    ...about("reference-tactic-at", at),
    ...(most === undefined ? [] : [voice.text("reference-targets", { formula: most })]),
    ...about("reference-tactic-with", weapon),
  ];
  return underCondition(wording, [wording.label(action.key), ...details].join(" — "), when);
}

export function tacticOutline(wording: Wording): string[] {
  const lines = wording.rulebook.tactic.map(({ action, when, at, with: weapon }) => {
    const label = wording.label(action.key);
    return (when ?? at?.when ?? weapon?.when) ? wording.voice.text("reference-tactic-sometimes", { label }) : label;
  });
  return lines.filter((line, position) => line !== lines[position - 1]);
}
