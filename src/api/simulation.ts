// The parts of a simulation, for a shell that shares its runs among threads. A thread loads no more than this.
export { planSimulation, type Simulation, USUAL_MAX_ROUNDS, USUAL_RUNS } from "../forecast/simulation/simulation.js";
export { Simulator } from "../forecast/simulation/simulator.js";
export { type SimulationSummary, summarise } from "../forecast/simulation/summary.js";
export { emptyTally, mergeTallies, type Tally } from "../forecast/simulation/tally.js";
export { otherTargetings, type Targeting, targetingOf } from "../forecast/simulation/targeting.js";
export { TARGET_CHOICES } from "../forecast/targets.js";
