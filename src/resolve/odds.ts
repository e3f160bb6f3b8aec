import type { Card } from "../chance/deck.js";
import { chanceOf, type Distribution, mapNumbers, mean } from "../chance/distribution.js";
import type { Fraction } from "../chance/fraction.js";
import { abs, type Num, subtract } from "../chance/number.js";
import type { Sheet } from "../formula/frame.js";
import type { Budget } from "../problem/budget.js";
import { type Action, type Answer, ATTACKER, type Outcome, TARGET } from "../rulebook/parts/action.js";
import type { Field } from "../rulebook/parts/field.js";
import { stands } from "../rulebook/sheet.js";
import { applyChanges, lossOf, type Result } from "./change.js";
import type { Paused } from "./play.js";
import type { Scene } from "./scene.js";
import { type Weighed, type WeighOptions, weigh } from "./weigh.js";

/** How far one number moves: the target's hit points, or another of its tracks. */
export interface Track {
  readonly field: Field;
  readonly amounts: Distribution<Num>;
  readonly mean: Fraction;
}

export interface Odds {
  readonly action: Action;
  readonly scene: Scene;
  /** In the rulebook's order. Those that can't happen are left out. */
  readonly outcomes: readonly (readonly [Outcome, Fraction])[];
  readonly hits: Fraction;
  readonly damage: Track;
  /** The target's other numbers that the action can change, such as a stun track. */
  readonly otherTracks: readonly Track[];
  readonly fellsTarget: Fraction;
  readonly fellsAttacker: Fraction;
  readonly isCutOff: boolean;
  readonly exploding: Weighed["exploding"];
}

function trackOf(field: Field, weighed: Weighed, amount: (result: Result) => Num): Track {
  const amounts = mapNumbers(weighed, amount);
  return { field, amounts, mean: mean(amounts) };
}

/** The exact odds of one attempt. */
export function oddsOf(action: Action, scene: Scene, budget?: Budget, options?: WeighOptions): Odds {
  const { rulebook, sheets, rulings } = scene;
  const weighed = weigh(action, scene, budget, options);
  const after = (result: Result, sheet: number): Sheet | undefined => applyChanges(sheets, result.changes)[sheet];
  const fells = (index: number): Fraction =>
    chanceOf(weighed, (result) => {
      const sheet = after(result, index);
      return sheet !== undefined && !stands(rulebook, sheet, rulings);
    });
  const changed = new Set(
    weighed.values.flatMap(({ changes }) =>
      changes.flatMap(({ effect }) => (effect.sheet === TARGET ? [effect.field] : [])),
    ),
  );
  const movement = (field: Field, result: Result): Num => {
    const [was = 0, is = 0] = [sheets[TARGET], after(result, TARGET)].map(
      (sheet) => sheet?.values[field.index] as Num | undefined,
    );
    return abs(subtract(is, was));
  };
  return {
    action,
    scene,
    outcomes: action.outcomes
      .map((outcome) => [outcome, chanceOf(weighed, (result) => result.outcome === outcome)] as const)
      .filter(([, chance]) => chance.numerator > 0n),
    hits: chanceOf(weighed, ({ outcome }) => outcome.isHit),
    damage: trackOf(rulebook.hp, weighed, ({ changes }) => lossOf(scene, changes, TARGET, rulebook.hp)),
    otherTracks: [...changed]
      .filter((field) => field !== rulebook.hp && field.group !== "implied" && field.type.kind === "number")
      .map((field) => trackOf(field, weighed, (result) => movement(field, result))),
    fellsTarget: fells(TARGET),
    fellsAttacker: fells(ATTACKER),
    isCutOff: weighed.isCutOff,
    exploding: weighed.exploding,
  };
}

/** The odds of an attempt that waits, given what has been rolled, if it gets this answer or these cards from the hand. */
export function oddsIf(paused: Paused, given: Answer | readonly Card[], budget?: Budget): Odds {
  const { action, scene, rolls, choices, wanted } = paused;
  const { slot } = wanted;
  const answers = new Map(choices.map((made) => [made.slot.name, made.answer]));
  const options: WeighOptions =
    typeof given === "object"
      ? { answers, rolls: [...rolls, { slot, origin: "typed", cards: given }] }
      : { answers: answers.set(slot.name, given), rolls };
  return oddsOf(action, scene, budget, options);
}
