// The whole fight of a lineup, from its start or from where a running fight stands.

import { rulebookFrom } from "../../encounter/carried-rules.js";
import { planSimulation, type Simulation } from "../../forecast/simulation/simulation.js";
import { Simulator } from "../../forecast/simulation/simulator.js";
import { type SimulationSummary, summarise } from "../../forecast/simulation/summary.js";
import { emptyTally, mergeTallies } from "../../forecast/simulation/tally.js";
import { otherTargetings } from "../../forecast/simulation/targeting.js";
import type { FightCommand, Settings } from "../../journal/commands.js";
import { type Journal, listedFighters } from "../../journal/fight.js";
import { perform, startFight } from "../../journal/journal.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { type PartyFate, type SampleFight, sampleFight } from "../sample-fight.js";
import { fightIn, type Snapshot } from "../snapshot.js";
import { encounterNow } from "../tracker.js";
import { forecastInputOf } from "../under-way.js";
import { lineupIn } from "./cast.js";
import type { OnProgress } from "./forecasts.js";
import { encounterOf, type Lineup, partyOf, settingsOf, sidesOf, type Texts } from "./lineup.js";
import type { Pin } from "./question.js";

/** A simulation tells of its progress at least this many times, and after at most this many runs. */
const [BATCHES, LARGEST_BATCH] = [100, 10_000];

export interface PartyQuestion extends Pin {
  /** The fight that the lineup was taken from, and still has the cast of. */
  readonly underWay?: Snapshot;
}

/** The lineup has the rules and the combatants of the other, whatever has been edited over them. */
export function hasCastOf(lineup: Lineup, other: Lineup): boolean {
  const likeness = ({ rules, cast }: Lineup): string =>
    JSON.stringify([rules, cast.map(({ name, stats }) => [name, Object.entries(stats).sort()])]);
  return likeness(lineup) === likeness(other);
}

/** A blank text is a default. */
function settingsIn(texts: Texts): Settings {
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, text.trim() || null]));
}

/** What makes a fight like a lineup that was taken from it. */
function editsTo(fight: Journal, lineup: Lineup): FightCommand[] {
  const sides = sidesOf(lineup);
  const edits = listedFighters(fight.state).flatMap(({ name: who, side, wields }, at): FightCommand[] => {
    const { wields: weapon, edits: stats = {} } = lineup.cast[at] ?? {};
    const isEdited = Object.keys(stats).length > 0 || side !== sides[at];
    return [
      ...(weapon === undefined || weapon === wields ? [] : [{ do: "wield", who, weapon } as const]),
      ...(isEdited ? [{ do: "edit", who, side: sides[at], stats: settingsIn(stats) } as const] : []),
    ];
  });
  const before = lineupIn(encounterNow(fight)).rulings;
  const cleared = Object.fromEntries(Object.keys(before).map((name) => [name, ""]));
  const rulings = { do: "rulings", rulings: settingsIn({ ...cleared, ...lineup.rulings }) } as const;
  const isRuled = JSON.stringify(before) !== JSON.stringify(lineup.rulings);
  return [...edits, ...(isRuled ? [rulings] : []), { do: "describe", party: partyOf(lineup) }];
}

function editedFight(snapshot: Snapshot, lineup: Lineup, seed: string): Journal {
  const fight = fightIn(snapshot, seed);
  return { ...editsTo(fight, lineup).reduce((each, edit) => perform(each, edit), fight), events: [] };
}

function planOf({ lineup, targets, seed, underWay: snapshot }: PartyQuestion): Simulation {
  const options = { seed, targets, situation: settingsOf(lineup, "situation") };
  if (!snapshot) return planSimulation(encounterOf(lineup), options);
  const { encounter, underWay } = forecastInputOf(editedFight(snapshot, lineup, seed));
  return planSimulation(encounter, { ...options, underWay });
}

function summaryOf(plan: Simulation, rulebook: Rulebook, runs: number, onProgress?: OnProgress): SimulationSummary {
  const simulator = new Simulator(plan, rulebook);
  const batch = Math.min(LARGEST_BATCH, Math.ceil(runs / BATCHES));
  let tally = emptyTally(plan);
  for (let from = 0; from < runs; from += batch) {
    tally = mergeTallies(tally, simulator.run(from, Math.min(runs, from + batch)));
    onProgress?.(tally.runs, runs);
  }
  return summarise(plan, tally);
}

export function forecastParty(question: PartyQuestion, onProgress?: OnProgress): SimulationSummary {
  return summaryOf(planOf(question), rulebookFrom(question.lineup.rules), question.runs, onProgress);
}

/** Under the other choices of target. */
export function forecastTargetings(question: PartyQuestion): SimulationSummary[] {
  const { plans, runs } = otherTargetings(planOf(question), question.runs);
  return plans.map((plan) => summaryOf(plan, rulebookFrom(question.lineup.rules), runs));
}

export function forecastSample({ lineup, seed, underWay, upshot }: PartyQuestion & { upshot: PartyFate }): SampleFight {
  const startWith = (own: string): Journal =>
    underWay ? editedFight(underWay, lineup, own) : startFight(encounterOf(lineup), own);
  return sampleFight((attempt) => startWith(`${seed} ${attempt}`), upshot);
}
