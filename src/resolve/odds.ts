import type { Card } from "../chance/deck.js";
import type { Dice } from "../chance/dice.js";
import { chanceOf, type Distribution, mapNumbers, mean } from "../chance/distribution.js";
import type { Fraction } from "../chance/fraction.js";
import { abs, BINARY, type Num, negate, subtract } from "../chance/number.js";
import type { Sheet } from "../formula/frame.js";
import type { Budget } from "../problem/budget.js";
import { type Action, ALLY, type Answer, ATTACKER, type Outcome, TARGET } from "../rulebook/parts/action.js";
import type { Field } from "../rulebook/parts/field.js";
import { stands } from "../rulebook/sheet.js";
import { applyChanges, lossOf } from "./change.js";
import type { Paused } from "./play.js";
import { reachOf, type Scene } from "./scene.js";
import { type WeighOptions, weigh } from "./weigh.js";

export type Direction = "lost" | "gained";

/** How far one number moves: the target's hit points, or another of its tracks. */
export interface Track {
  readonly field: Field;
  readonly amounts: Distribution<Num>;
  readonly mean: Fraction;
  /** Absent if it can move either way, or never does. */
  readonly direction?: Direction;
}

/** One way in which a number or a condition of one combatant can move. A condition moves by 1. */
export interface Consequence extends Track {
  readonly role: number;
  readonly direction: Direction;
  readonly chance: Fraction;
}

export interface Odds {
  readonly action: Action;
  readonly scene: Scene;
  /** They are of the whole action at its one target, and not of its first attempt. */
  readonly isWhole: boolean;
  /** How many attempts the action may make at that target, as things stand before the first. */
  readonly attempts: number;
  /** The chance that some attempt has each, in the rulebook's order. Those that can't happen are left out. */
  readonly outcomes: readonly (readonly [Outcome, Fraction])[];
  readonly hits: Fraction;
  readonly damage: Track;
  /** The target's other numbers that the action can change, such as a stun track. */
  readonly otherTracks: readonly Track[];
  /** All that can happen to anyone in the scene, but the target's damage. */
  readonly consequences: readonly Consequence[];
  readonly fellsTarget: Fraction;
  readonly fellsAttacker: Fraction;
  readonly isCutOff: boolean;
  readonly exploding: readonly Dice[];
}

/** What one attempt, or several, came to. */
export interface Conclusion {
  readonly outcomes: readonly Outcome[];
  /** It is counted whole, not cut to what the target had left. */
  readonly damage: Num;
  readonly sheets: Scene["sheets"];
}

function trackOf(field: Field, conclusions: Distribution<Conclusion>, amount: (conclusion: Conclusion) => Num): Track {
  const amounts = mapNumbers(conclusions, amount);
  return { field, amounts, mean: mean(amounts) };
}

function riseOf(scene: Scene, { sheets }: Conclusion, role: number, { index }: Field): Num {
  const numberOn = (sheet: Sheet | undefined): Num => {
    const value = sheet?.values[index] ?? 0;
    return typeof value === "boolean" ? Number(value) : (value as Num);
  };
  return subtract(numberOn(sheets[role]), numberOn(scene.sheets[role]));
}

function consequencesOf(scene: Scene, conclusions: Distribution<Conclusion>, role: number): Consequence[] {
  const { fields, hp } = scene.rulebook;
  const changed = [...new Set(conclusions.values.map(({ sheets }) => sheets[role]))];
  const moves = ({ group, type, index }: Field): boolean =>
    (group === "conditions" || (group !== "implied" && type.kind === "number")) &&
    changed.some((sheet) => sheet?.values[index] !== scene.sheets[role]?.values[index]);
  return fields.filter(moves).flatMap((field) =>
    (role === TARGET && field === hp ? (["gained"] as const) : (["lost", "gained"] as const)).flatMap((direction) => {
      const signed = (rise: Num): Num => (direction === "gained" ? rise : negate(rise));
      const track = trackOf(field, conclusions, (conclusion) =>
        BINARY.max(0, signed(riseOf(scene, conclusion, role, field))),
      );
      const chance = chanceOf(track.amounts, (amount) => amount !== 0);
      return chance.numerator > 0n ? { ...track, role, direction, chance } : [];
    }),
  );
}

export function oddsFrom(
  action: Action,
  scene: Scene,
  conclusions: Distribution<Conclusion>,
  exploding: readonly Dice[],
): Odds {
  const { rulebook, rulings } = scene;
  const fells = (role: number): Fraction =>
    chanceOf(conclusions, ({ sheets }) => sheets[role] !== undefined && !stands(rulebook, sheets[role], rulings));
  const consequences = [TARGET, ATTACKER, ALLY].flatMap((role) => consequencesOf(scene, conclusions, role));
  const ofTarget = consequences.filter(
    ({ role, field }) => role === TARGET && field !== rulebook.hp && field.group !== "conditions",
  );
  const otherTracks = [...new Set(ofTarget.map(({ field }) => field))].map((field): Track => {
    const [one, other] = ofTarget.filter((each) => each.field === field);
    return one && !other
      ? one
      : trackOf(field, conclusions, (conclusion) => abs(riseOf(scene, conclusion, TARGET, field)));
  });
  const { times, attempts } = reachOf(action, scene);
  return {
    ...{ action, scene, otherTracks, consequences, exploding },
    isWhole: false,
    attempts: Math.max(times, attempts),
    outcomes: action.outcomes
      .map((outcome) => [outcome, chanceOf(conclusions, ({ outcomes }) => outcomes.includes(outcome))] as const)
      .filter(([, chance]) => chance.numerator > 0n),
    hits: chanceOf(conclusions, ({ outcomes }) => outcomes.some(({ isHit }) => isHit)),
    damage: trackOf(rulebook.hp, conclusions, ({ damage }) => damage),
    fellsTarget: fells(TARGET),
    fellsAttacker: fells(ATTACKER),
    isCutOff: exploding.length > 0,
  };
}

/** The exact odds of one attempt. */
export function oddsOf(action: Action, scene: Scene, budget?: Budget, options?: WeighOptions): Odds {
  const weighed = weigh(action, scene, budget, options);
  const values = weighed.values.map(({ outcome, changes }) => ({
    outcomes: [outcome],
    damage: lossOf(scene, changes, TARGET, scene.rulebook.hp),
    sheets: applyChanges(scene.sheets, changes),
  }));
  return oddsFrom(action, scene, { ...weighed, values }, weighed.exploding);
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
