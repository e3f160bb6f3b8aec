import { LOOKUP_COST } from "../../chance/cost.js";
import { BINARY, subtract } from "../../chance/number.js";
import type { Budget } from "../../problem/budget.js";
import type { Change } from "../../resolve/change.js";
import { hasFallen, hitPoints } from "../../rulebook/sheet.js";
import { LEAST_CHANCE, type Pairing, type Repertoire, WAITING } from "./repertoire.js";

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
function repeated(blows: readonly Blow[], times: number, budget: Budget): Blow[] {
  let sums = new Map([[0, 1]]);
  for (let time = 0; time < times; time++) {
    budget.spend(LOOKUP_COST * sums.size * blows.length);
    const next = new Map<number, number>();
    for (const [sum, before] of sums) {
      for (const { other, chance } of blows) next.set(sum + other, (next.get(sum + other) ?? 0) + before * chance);
    }
    sums = next;
  }
  return [...sums].map(([other, chance]) => ({ chance: Math.max(LEAST_CHANCE, chance), own: 0, other }));
}

function blowsOf(repertoire: Repertoire, budget: Budget): Blow[] | undefined {
  const { sheet, opponent, scene } = repertoire;
  const action = repertoire.choose(sheet, opponent);
  const { chances, own, other } = action ? repertoire.attempt(action, sheet, opponent, budget) : WAITING;
  const isLoss = ({ effect, amount }: Change): boolean =>
    effect.field === scene.rulebook.hp && effect.operator === "-=" && typeof amount === "number";
  if (![...own, ...other].every((changes) => changes.every(isLoss))) return undefined;
  const lossIn = (changes: readonly Change[] = []): number =>
    changes.reduce((sum, { amount }) => sum + (amount as number), 0);
  const blows = Array.from(chances, (chance, at) => ({ chance, own: lossIn(own[at]), other: lossIn(other[at]) }));
  const times = action ? repertoire.times(action, sheet, opponent) : 1;
  if (times === 1) return blows;
  return heaviest(blows, "own") === 0 ? repeated(blows, times, budget) : undefined;
}

/** The loss at which a fighter falls, if every greater one that a round can add to it fells it too. */
function enduranceOf({ sheet, scene }: Repertoire, mostInRound: number, budget: Budget): number | undefined {
  const { rulebook, rulings } = scene;
  const { index, range } = rulebook.hp;
  const values = [...sheet.values];
  const isDownAfter = (loss: number): boolean => {
    budget.spend(LOOKUP_COST + rulebook.falls.expression.size);
    const left = subtract(hitPoints(rulebook, sheet), loss);
    values[index] = BINARY.max(left, range?.from ?? left);
    return hasFallen(rulebook, { ...sheet, values }, rulings);
  };
  if (mostInRound > MOST_ENDURANCE) return undefined;
  let endurance = 1;
  while (!isDownAfter(endurance)) if (++endurance > MOST_ENDURANCE) return undefined;
  for (let more = 1; more < mostInRound; more++) if (!isDownAfter(endurance + more)) return undefined;
  return endurance;
}

/** The duel as one of attrition, if it is one and someone can be hurt in it. */
export function attritionOf({ first, second, isSimultaneous }: Pairing, budget: Budget): Attrition | undefined {
  const { turn } = first.tracked;
  if ([...turn.own, ...turn.other].includes(first.scene.rulebook.hp.index)) return undefined;
  const firstBlows = blowsOf(first, budget);
  const secondBlows = firstBlows && blowsOf(second, budget);
  if (!firstBlows || !secondBlows) return undefined;
  const mostToFirst = heaviest(firstBlows, "own") + heaviest(secondBlows, "other");
  const mostToSecond = heaviest(secondBlows, "own") + heaviest(firstBlows, "other");
  if (mostToFirst + mostToSecond === 0) return undefined;
  const [ofFirst, ofSecond] = [enduranceOf(first, mostToFirst, budget), enduranceOf(second, mostToSecond, budget)];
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
    isSimultaneous,
  };
}
