// How much it matters whom everyone attacks.

import { TARGET_CHOICES, type TargetChoice } from "../targets.js";
import { ROUGH_RUNS, type Simulation } from "./simulation.js";
import type { SimulationSummary } from "./summary.js";

/** The chance that the players' side wins. */
export type Targeting = Readonly<Record<TargetChoice, number>>;

/** The same simulation under the other choices of target, unless nobody ever has two enemies. */
export function otherTargetings(simulation: Simulation, runs: number): { plans: Simulation[]; runs: number } {
  const others = TARGET_CHOICES.filter((each) => each !== simulation.targets && simulation.entrants.length > 2);
  return { plans: others.map((targets) => ({ ...simulation, targets })), runs: Math.min(runs, ROUGH_RUNS) };
}

/** There is one only with a summary for every choice. */
export function targetingOf(summaries: readonly SimulationSummary[]): Targeting | undefined {
  const chances = summaries.map(({ targets, party }) => [targets, party.wins.value]);
  const targeting = Object.fromEntries(chances);
  return TARGET_CHOICES.every((choice) => choice in targeting) ? targeting : undefined;
}
