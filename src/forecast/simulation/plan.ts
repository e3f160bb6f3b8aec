import { newSeed } from "../../chance/random.js";
import { type Encounter, sheetOf } from "../../encounter/encounter.js";
import type { Sheet } from "../../formula/frame.js";
import type { Values } from "../../formula/value.js";
import { refuse } from "../../problem/problem.js";
import { withDefaults } from "../../rulebook/given.js";
import type { RulebookSource } from "../../rulebook/rulebook.js";
import { hasFallen } from "../../rulebook/sheet.js";
import { remembered } from "../keys.js";

/** Whom a combatant attacks: the first standing enemy in the list, the one with the fewest hit points, or any. */
export const TARGET_CHOICES = ["order", "weakest", "random"] as const;
export type TargetChoice = (typeof TARGET_CHOICES)[number];

export const USUAL_RUNS = 10_000;
export const USUAL_MAX_ROUNDS = 1_000;

export interface SimulationOptions {
  readonly seed?: string;
  readonly targets?: TargetChoice;
  /** A fight that is still open after this many rounds is a draw. */
  readonly maxRounds?: number;
  /** It holds for every attack. */
  readonly situation?: Values;
}

interface Entrant {
  readonly sheet: Sheet;
  /** A position in the plan's `sides`. */
  readonly side: number;
  readonly startsDown: boolean;
}

/** All that decides how each run goes. It is plain data, so it can be posted to a worker. */
export interface SimulationPlan extends Required<SimulationOptions> {
  readonly rules: RulebookSource;
  readonly rulings: Values;
  readonly sides: readonly string[];
  readonly entrants: readonly Entrant[];
}

export function planSimulation(encounter: Encounter, options: SimulationOptions = {}): SimulationPlan {
  const { rulebook, rulings, combatants } = encounter;
  const sides = new Map<string, number>();
  const entrants = combatants.map((combatant): Entrant => {
    const sheet = sheetOf(encounter, combatant);
    const side = remembered(sides, combatant.side, () => sides.size);
    return { sheet, side, startsDown: hasFallen(rulebook, sheet, rulings) };
  });
  const standing = new Set(combatants.filter((_, index) => !entrants[index]?.startsDown).map(({ side }) => side));
  const [side] = standing;
  if (side === undefined) refuse("nobody-to-simulate");
  if (standing.size === 1) refuse("one-side-only", { side });
  return {
    rules: rulebook.source,
    rulings,
    sides: [...sides.keys()],
    entrants,
    seed: options.seed ?? newSeed(),
    targets: options.targets ?? "order",
    maxRounds: options.maxRounds ?? USUAL_MAX_ROUNDS,
    situation: options.situation ?? withDefaults(rulebook.situation, new Map()),
  };
}
