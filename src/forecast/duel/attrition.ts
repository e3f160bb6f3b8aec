import { LOOKUP_COST } from "../../chance/cost.js";
import { BINARY, subtract } from "../../chance/number.js";
import type { Activity } from "../../combat/combat.js";
import type { RulesInForce } from "../../encounter/encounter.js";
import type { Sheet } from "../../formula/frame.js";
import type { Budget } from "../../problem/budget.js";
import type { Change } from "../../resolve/change.js";
import { ATTACKER, TARGET } from "../../rulebook/parts/action.js";
import type { Field } from "../../rulebook/parts/field.js";
import { hitPoints, stands } from "../../rulebook/sheet.js";
import { activityOf } from "../branching.js";
import { LEAST_CHANCE, type Weighing } from "./arena.js";
import type { Control, Course } from "./course.js";

/** One result of a turn: the hit points that it costs the one who takes it, and the other. */
export interface Blow {
  readonly chance: number;
  readonly own: number;
  readonly other: number;
}

interface Side {
  /** The loss at which it falls. No blow takes more than this from it. */
  readonly endurance: number;
  readonly blows: readonly Blow[];
}

/** A duel in which every turn is like the last, and all that happens is that hit points are lost. */
export interface Attrition {
  readonly first: Side;
  readonly second: Side;
  readonly isSimultaneous: boolean;
}

/** Beyond this, a list with a place for every hit point is no saving. */
const MOST_ENDURANCE = 100_000;

export function heaviest(blows: readonly Blow[], whose: "own" | "other"): number {
  return blows.reduce((most, blow) => Math.max(most, blow[whose]), 0);
}

/** The sum of several attempts that harm only the other. That they would stop once it falls makes no difference. */
function summed(attempts: readonly (readonly Blow[])[], budget: Budget): Blow[] {
  let sums = new Map([[0, 1]]);
  for (const blows of attempts) {
    budget.spend(LOOKUP_COST * sums.size * blows.length);
    const next = new Map<number, number>();
    for (const [sum, before] of sums) {
      for (const { other, chance } of blows) next.set(sum + other, (next.get(sum + other) ?? 0) + before * chance);
    }
    sums = next;
  }
  return [...sums].map(([other, chance]) => ({ chance: Math.max(LEAST_CHANCE, chance), own: 0, other }));
}

function blowsIn({ upshots, chances }: Weighing, { attacker, target }: Activity, hp: Field): Blow[] | undefined {
  const isLoss = ({ effect, amount }: Change): boolean =>
    effect.field === hp && effect.operator === "-=" && typeof amount === "number";
  if (attacker === target || !upshots.every(({ changes, carried }) => !carried && changes.every(isLoss)))
    return undefined;
  return upshots.map(({ changes }, at) => {
    const lossOf = (role: number): number =>
      changes.reduce((sum, { effect, amount }) => sum + (effect.sheet === role ? (amount as number) : 0), 0);
    return { chance: chances[at] as number, own: lossOf(ATTACKER), other: lossOf(TARGET) };
  });
}

/** By duellist: its turn in the first round, if nothing but wounds can come of it. No wound changes how a round goes. */
function turnsOf(course: Course, budget: Budget): (readonly Blow[] | undefined)[] {
  const [first, second] = [course.first.start, course.second.start];
  const attempts: Blow[][][] = [[], []];
  let step = course.step(course.step(course.start, first, second).control, first, second);
  while (step.kind === "attempt") {
    const activity = activityOf(step.control.combat);
    const { weighing, controls } = course.sequel(step.control, first, second);
    const blows = blowsIn(weighing, activity, course.arena.cache.setting.rulebook.hp);
    if (!blows) return [];
    attempts[activity.attacker]?.push(blows);
    step = course.step(controls[0] as Control, first, second);
  }
  if (step.kind !== "round") return [];
  return attempts.map((all) =>
    all.length === 1 ? all[0] : heaviest(all.flat(), "own") === 0 ? summed(all, budget) : undefined,
  );
}

/** The loss at which a duellist falls, if every greater one that a round can add to it fells it too. */
function enduranceOf(
  { rulebook, rulings }: RulesInForce,
  sheet: Sheet,
  mostInRound: number,
  budget: Budget,
): number | undefined {
  const { index, range } = rulebook.hp;
  const values = [...sheet.values];
  const isDownAfter = (loss: number): boolean => {
    budget.spend(LOOKUP_COST + rulebook.falls.expression.size);
    const left = subtract(hitPoints(rulebook, sheet), loss);
    values[index] = BINARY.max(left, range?.from ?? left);
    return !stands(rulebook, { ...sheet, values }, rulings);
  };
  if (mostInRound > MOST_ENDURANCE) return undefined;
  let endurance = 1;
  while (!isDownAfter(endurance)) if (++endurance > MOST_ENDURANCE) return undefined;
  for (let more = 1; more < mostInRound; more++) if (!isDownAfter(endurance + more)) return undefined;
  return endurance;
}

/** The duel as one of attrition, if it is one and someone can be hurt in it. */
export function attritionOf(course: Course, budget: Budget): Attrition | undefined {
  const { setting, inPlay } = course.arena.cache;
  const [first, second] = [course.first.start.state, course.second.start.state];
  const hp = setting.rulebook.hp.index;
  const onlyFells = inPlay.standing.has(hp) && inPlay.reads.every((read) => !read.has(hp));
  if (!inPlay.isQuiet || !onlyFells || first.guise.conditions || second.guise.conditions) return undefined;
  const [firstBlows, secondBlows] = turnsOf(course, budget);
  if (!firstBlows || !secondBlows) return undefined;
  const mostToFirst = heaviest(firstBlows, "own") + heaviest(secondBlows, "other");
  const mostToSecond = heaviest(secondBlows, "own") + heaviest(firstBlows, "other");
  if (mostToFirst + mostToSecond === 0) return undefined;
  const ofFirst = enduranceOf(setting, first.sheet, mostToFirst, budget);
  const ofSecond = enduranceOf(setting, second.sheet, mostToSecond, budget);
  if (ofFirst === undefined || ofSecond === undefined) return undefined;
  const sideOf = (blows: readonly Blow[], endurance: number, opponents: number): Side => ({
    endurance,
    blows: blows.map(({ chance, own, other }) => ({
      chance,
      own: Math.min(own, endurance),
      other: Math.min(other, opponents),
    })),
  });
  return {
    first: sideOf(firstBlows, ofFirst, ofSecond),
    second: sideOf(secondBlows, ofSecond, ofFirst),
    isSimultaneous: course.isSimultaneous,
  };
}
