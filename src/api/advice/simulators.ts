// Learning a rich rulebook costs more than thousands of runs, and the next moment of a fight needs little that is new.

import type { Simulation } from "../../forecast/simulation/simulation.js";
import { Simulator } from "../../forecast/simulation/simulator.js";
import type { Journal } from "../../journal/fight.js";

let latest: { readonly fight: Journal; readonly simulator: Simulator } | undefined;

function isSameFight(one: Journal, other: Journal): boolean {
  const likeness = ({ state }: Journal): string => JSON.stringify([state.rulings, Object.keys(state.fighters)]);
  return one.rulebook === other.rulebook && likeness(one) === likeness(other);
}

/** It is taught by the one before, if that was of the same fight. The plan must have the usual situation and targets. */
export function simulatorFor(fight: Journal, plan: Simulation): Simulator {
  const teacher = latest && isSameFight(latest.fight, fight) ? latest.simulator : undefined;
  latest = { fight, simulator: new Simulator(plan, fight.rulebook, teacher) };
  return latest.simulator;
}
