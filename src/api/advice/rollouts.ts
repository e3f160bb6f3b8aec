// Playing a fight on to its end, many times, after one decision in it.

import { Random } from "../../chance/random.js";
import { remembered } from "../../forecast/keys.js";
import { planSimulation } from "../../forecast/simulation/simulation.js";
import { stageOn } from "../../journal/act.js";
import { beginMove, endTurn } from "../../journal/drive.js";
import { type Journal, standingSides, withState } from "../../journal/fight.js";
import { perform } from "../../journal/journal.js";
import { Scribe } from "../../journal/scribe.js";
import { forecastInputOf } from "../under-way.js";
import type { Alternative } from "./decision.js";
import { simulatorFor } from "./simulators.js";

/** The same fight always gets the same advice. */
export const SEED = "tohit";
/** Runs that follow from one way in which the decision itself came out. */
export const BATCH = 5;

/** How many of some runs are won. */
type Wins = (from: number, to: number) => number;

function withOtherDice(fight: Journal, stream: number): Journal {
  return withState(fight, { ...fight.state, random: Random.fromSeed(`${SEED} ahead`).stream(stream).state() });
}

/** The fight with a move begun and nothing of it rolled, so that the simulator rolls it anew in every run. */
function afterMove(fight: Journal, command: Alternative["command"]): Journal {
  const scribe = new Scribe(fight);
  if (command.do === "act") beginMove(scribe, stageOn(scribe, command).move);
  else endTurn(scribe);
  return withState(fight, scribe.state);
}

/** Only the tracker knows the dice that have been rolled for an attempt, so it finishes what was asked about. */
function afterAnswer(fight: Journal, command: Alternative["command"], batch: number): Journal {
  let after = perform(withOtherDice(fight, batch), command);
  while (after.state.errand) after = perform(after, { do: "answer", usual: true });
  return after;
}

/** Every option meets the same dice in the same batch, so that luck mostly cancels out between them. */
export class Rollouts {
  readonly #fight: Journal;
  readonly #side: string;
  readonly #byState = new Map<string, Wins>();

  constructor(fight: Journal, side: string) {
    this.#fight = fight;
    this.#side = side;
  }

  /** By batch: the share of its runs that the side wins. */
  sharesAfter({ command }: Alternative, batches: number, onBatch: (batch: number) => void): number[] {
    const afterAny = command.do === "answer" ? undefined : this.#winsFrom(afterMove(this.#fight, command));
    return Array.from({ length: batches }, (_, batch) => {
      onBatch(batch);
      const wins = afterAny ?? this.#winsFrom(afterAnswer(this.#fight, command, batch));
      return wins(batch * BATCH, (batch + 1) * BATCH) / BATCH;
    });
  }

  #winsFrom(fight: Journal): Wins {
    return remembered(this.#byState, JSON.stringify({ ...fight.state, random: [], rules: [] }), (): Wins => {
      const standing = standingSides(fight);
      if (standing.length < 2) return (from, to) => (standing[0] === this.#side ? to - from : 0);
      const { encounter, underWay } = forecastInputOf(fight);
      const plan = planSimulation(encounter, { underWay, seed: SEED });
      const simulator = simulatorFor(fight, plan);
      const side = plan.sides.indexOf(this.#side);
      return (from, to) => simulator.run(from, to).wins[side] ?? 0;
    });
  }
}
