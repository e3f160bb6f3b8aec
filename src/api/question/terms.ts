// The words of the forecasts that a question is put in, and that its answers come in.
export { DUELLISTS, type Duel, type DuellistRole } from "../../forecast/duel/duel.js";
export { USUAL_RUNS } from "../../forecast/simulation/simulation.js";
export { type RoundSpread, type Share, type SimulationSummary, shareOf } from "../../forecast/simulation/summary.js";
export { targetingOf } from "../../forecast/simulation/targeting.js";
export { MEASURES, type Measure, type Sweep, type SweepFigure } from "../../forecast/sweep.js";
export type { Subject } from "../../forecast/sweep-axis.js";
export { TARGET_CHOICES, type TargetChoice } from "../../forecast/targets.js";
export { involvesAlly, resultShapes } from "../../rulebook/reads.js";
