// The part of a rulebook that a forecast can come to, and what that part reads and writes.

import { type Shape, shapesIn } from "../formula/expression.js";
import { ATTACKER, type Effect, MEMBER, ROLES } from "../rulebook/parts/action.js";
import type { Formula } from "../rulebook/parts/field.js";
import { reachableShapes, statsRead } from "../rulebook/reads.js";
import type { Rulebook } from "../rulebook/rulebook.js";
import { frameOf } from "../rulebook/scope.js";
import type { AnalysedAction, Analysis, Preferring, Query, Reading } from "./analysis.js";
import { takesAnyEnemy } from "./targets.js";

/** Indexes of fields. */
type Fields = ReadonlySet<number>;

export interface InPlay {
  readonly analysis: Analysis;
  /** Those of the tactic and of triggers, and what follows them. */
  readonly actions: readonly AnalysedAction[];
  /** All that the machine and the tactic can ask, but for `hasFallen`. */
  readonly queries: readonly Query<unknown>[];
  /** Those, and the results of the actions. */
  readonly readings: readonly Reading[];
  /** By role, and then for the members of groups. */
  readonly reads: readonly Fields[];
  /** By role. */
  readonly writes: readonly Fields[];
  /** What decides who stands. */
  readonly standing: Fields;
  /** What can differ from one moment to the next: all that is written, and conditions with what they remember. */
  readonly changing: Fields;
  readonly choosesWeapons: boolean;
  /** Nothing happens by itself, and no condition comes or goes, provided that nobody starts with one. */
  readonly isQuiet: boolean;
  /** It is quiet, and a turn is one action at standing enemies, which reads nobody else but the ally. */
  readonly isPlain: boolean;
}

function questionsOf({ when, rank }: Preferring = {}): (Query<unknown> | undefined)[] {
  return [when, rank];
}

function hasOneAction({ turns }: Rulebook, actions: readonly AnalysedAction[]): boolean {
  const [count, ...others] = turns.allows.map((allowance) => allowance.count.expression);
  const isOne = count?.shape.kind === "constant" && count.run(frameOf(undefined, [])) === 1;
  return isOne && others.length === 0 && actions.every(({ action }) => action.takes[0] === 1 && !action.afterwards);
}

/** The fields that a formula about one combatant reads. */
export function fieldsReadBy({ fields }: Rulebook, formula: Formula | undefined): Fields {
  return statsRead(fields, formula ? shapesIn(formula.expression) : [], ATTACKER);
}

function findInPlay(analysis: Analysis, others: readonly number[]): InPlay {
  const { rulebook, tactic } = analysis;
  const { fields, conditions } = rulebook;
  const triggers = Object.entries(analysis.triggers).flatMap(([on, all]) => (on === "rest" ? [] : all));
  const indexes = new Set([
    ...[...tactic.map(({ action }) => action), ...triggers].map(({ index }) => index),
    ...others,
  ]);
  for (const index of indexes) indexes.add(analysis.actions[index]?.afterwards ?? index);
  const actions = [...indexes].map((index) => analysis.actions[index] as AnalysedAction);
  const queries = [
    analysis.allowance,
    analysis.isInReach,
    ...tactic.flatMap((line) => [line.when, ...questionsOf(line.at), ...questionsOf(line.with)]),
    ...actions.flatMap(({ reach, canPay, together, when, aim }) => [
      reach,
      canPay,
      together,
      when,
      ...questionsOf(aim),
    ]),
  ].filter((query) => query !== undefined);
  const readings = [...queries, ...actions.map(({ result }) => result)];
  const shapes: Shape[] = readings.flatMap(({ action, reads }) => reachableShapes(action.slots, reads));
  const effects: Effect[] = actions.flatMap(({ action }) => action.outcomes.flatMap((outcome) => outcome.effects));
  const choosesWeapons = tactic.some((line) => line.with);
  const isQuiet = triggers.length === 0 && effects.every(({ field }) => field.group !== "conditions");
  const ofConditions = conditions.flatMap(({ field, remembers }) => [field, ...remembers]);
  return {
    ...{ analysis, actions, queries, readings, choosesWeapons, isQuiet },
    reads: [...ROLES.keys(), MEMBER].map((sheet) => statsRead(fields, shapes, sheet)),
    writes: ROLES.map((_, role) => new Set(effects.flatMap(({ sheet, field }) => (sheet === role ? field.index : [])))),
    standing: fieldsReadBy(rulebook, rulebook.stands.computed),
    changing: new Set([...effects.map(({ field }) => field), ...ofConditions].map(({ index }) => index)),
    isPlain:
      isQuiet &&
      !choosesWeapons &&
      hasOneAction(rulebook, actions) &&
      shapes.every(({ kind }) => kind !== "group") &&
      tactic.every(({ action, at }) => takesAnyEnemy(action, at) && !action.together),
  };
}

/** What can be come to by those who may take any action, and with `choosesWeapons`, any weapon. */
export function allInPlay(analysis: Analysis, choosesWeapons: boolean): InPlay {
  const chosen = analysis.actions.flatMap(({ isAutomatic, index }) => (isAutomatic ? [] : index));
  const inPlay = findInPlay(analysis, chosen);
  return { ...inPlay, choosesWeapons: choosesWeapons || inPlay.choosesWeapons, isPlain: false };
}

const byTactic = new WeakMap<Analysis, InPlay>();

/** `others` are actions that may be taken though the tactic has no line for them. */
export function inPlayOf(analysis: Analysis, others: readonly number[] = []): InPlay {
  if (others.length > 0) return findInPlay(analysis, others);
  const inPlay = byTactic.get(analysis) ?? findInPlay(analysis, others);
  byTactic.set(analysis, inPlay);
  return inPlay;
}
