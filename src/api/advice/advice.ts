// What the tracker can tell the game master about a fight as it stands. Questions and answers are plain data.

import { planSimulation } from "../../forecast/simulation/simulation.js";
import { perform } from "../../journal/journal.js";
import { type PartyChances, partyChances } from "../campaign.js";
import type { OnProgress } from "../question/forecasts.js";
import { fightIn, type Snapshot } from "../snapshot.js";
import { forecastInputOf } from "../under-way.js";
import { type Alternative, decisionIn } from "./decision.js";
import { exactOptions } from "./exact.js";
import { exactRanksOf, type Rank, ranksOf, type Sampled } from "./ranking.js";
import { BATCH, Rollouts, SEED } from "./rollouts.js";
import { simulatorFor } from "./simulators.js";

export { standingSides } from "../../journal/fight.js";
export type { Alternative };

/** The runs are shared out among the options, within these bounds for each. */
const [ALL_RUNS, LEAST_RUNS, MOST_RUNS] = [24_000, 1000, 4000];
const MOST_OPTIONS = 48;

export function chancesNow(snapshot: Snapshot): PartyChances {
  const fight = fightIn(snapshot, SEED);
  const { encounter, underWay } = forecastInputOf(fight);
  const plan = planSimulation(encounter, { underWay, seed: SEED });
  return partyChances(plan, simulatorFor(fight, plan));
}

export interface Ranking {
  readonly name: string;
  /** The key of the label of the choice that is asked, if it is one. */
  readonly choiceKey?: string;
  /** By the chance that the side of the one who decides wins. */
  readonly ranks: readonly Rank<Alternative>[];
  /** For each option. Absent where the chances are exact, as in a duel. */
  readonly runs?: number;
  /** How many options there were too many of to try. */
  readonly passedOver: number;
}

/** Another weapon is worth naming only where it changes how some fight goes. */
function isIdleSwap({ option, shares }: Sampled<Alternative>, all: readonly Sampled<Alternative>[]): boolean {
  const { command, isUsual } = option;
  if (isUsual || command.do !== "act" || command.weapon === undefined) return false;
  const isSame = ({ option: { command: other }, shares: others }: Sampled<Alternative>): boolean =>
    other.do === "act" &&
    other.weapon === undefined &&
    other.action === command.action &&
    others.every((share, batch) => share === shares[batch]);
  return all.some(isSame);
}

function withoutIdleSwaps({ chance, options }: Rank<Alternative>): Rank<Alternative> {
  const equals = options.map((option) => ({ option, shares: [] }));
  return { chance, options: equals.filter((each) => !isIdleSwap(each, equals)).map(({ option }) => option) };
}

/** The options of the present turn or choice. With fewer than two, there is nothing to rank. */
export function rankOptions(snapshot: Snapshot, onProgress?: OnProgress): Ranking | null {
  const given = fightIn(snapshot, SEED);
  const fight = given.state.isPreparing ? perform(given, { do: "begin" }) : given;
  const decision = decisionIn(fight);
  if (!decision || decision.alternatives.length < 2) return null;
  const { who, choiceKey, alternatives } = decision;
  const exact = exactOptions(fight, { onProgress: (share) => onProgress?.(share, 1) });
  if (exact) return { name: who.name, choiceKey, ranks: exactRanksOf(exact).map(withoutIdleSwaps), passedOver: 0 };
  const tried = alternatives.slice(0, MOST_OPTIONS);
  const batches = Math.round(Math.min(MOST_RUNS, Math.max(LEAST_RUNS, ALL_RUNS / tried.length)) / BATCH / 100) * 100;
  const rollouts = new Rollouts(fight, who.side);
  const sampled = tried.map((option, done) => ({
    option,
    shares: rollouts.sharesAfter(option, batches, (batch) => onProgress?.(done + batch / batches, tried.length)),
  }));
  const ranks = ranksOf(sampled.filter((each) => !isIdleSwap(each, sampled)));
  return { name: who.name, choiceKey, ranks, runs: batches * BATCH, passedOver: alternatives.length - tried.length };
}
