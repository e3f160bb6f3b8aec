import { type Keyed, readOneOf, textIn } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import type { Encounter } from "../encounter/encounter.js";
import type { EncounterData } from "../encounter/write-encounter.js";
import {
  planSimulation,
  type SimulationOptions,
  type UnderWay,
  USUAL_RUNS,
} from "../forecast/simulation/simulation.js";
import { Simulator } from "../forecast/simulation/simulator.js";
import { type Estimate, type SimulationSummary, summarise } from "../forecast/simulation/summary.js";
import type { TargetChoice } from "../forecast/targets.js";
import { LIMITS } from "../problem/limits.js";
import { inContext, refuse } from "../problem/problem.js";
import { allSynonyms } from "../report/embedded.js";
import type { Language } from "../report/language.js";
import { FieldReader } from "../rulebook/given.js";
import { checkRange, readWholeNumber } from "../rulebook/values.js";
import { encounterOf } from "./encounter.js";
import { answering } from "./error.js";
import { type LeftOutAnswer, leftOutAnswer } from "./left-out.js";
import { readRequest, type Stats } from "./request.js";
import { TARGET_CHOICES } from "./simulation.js";

export interface SimulateRequest {
  /** The text of an encounter file, or the same as an object. Its `rules` is a built-in id or a rulebook's own text. */
  readonly encounter: string | EncounterData;
  readonly runs?: number;
  readonly seed?: string;
  /** Whom everyone attacks: the first standing enemy in the list, the one with the fewest hit points, or any. */
  readonly targets?: TargetChoice;
  /** A fight that is still open after this many rounds is a draw. */
  readonly maxRounds?: number;
  /** It holds for every attack. */
  readonly situation?: Stats;
  readonly lang?: Language;
}

type ByName<T> = Readonly<Record<string, T>>;
type Interval = readonly [low: number, high: number];

/** Every share is a count of runs over `runs`: an estimate, whose 95% interval is in `intervals`. */
export interface SimulateAnswer {
  readonly runs: number;
  readonly seed: string;
  readonly targets: TargetChoice;
  readonly maxRounds: number;
  /** By side. */
  readonly wins: ByName<number>;
  /** Nobody was left standing, or the fight was capped. */
  readonly draws: number;
  /** The number of runs that were still open after `maxRounds`. */
  readonly capped: number;
  /** By side: it ended with someone down who stood at the start. */
  readonly losesAnyone: ByName<number>;
  /** By combatant: it was down at the end. */
  readonly falls: ByName<number>;
  /** By member of the players' side, then by stat: the mean of its hit points and spells after that side's wins. */
  readonly left: ByName<ByName<number>>;
  /** Of the runs that were not capped. `endings` is the number of them that ended in each round. */
  readonly rounds: { readonly mean: number; readonly median: number; readonly endings: ByName<number> } | null;
  readonly intervals: {
    readonly wins: ByName<Interval>;
    readonly draws: Interval;
    readonly losesAnyone: ByName<Interval>;
    readonly falls: ByName<Interval>;
    readonly meanRounds: Interval | null;
  };
  /** The number of attempts at any action, in all the runs. */
  readonly attempts: number;
  readonly leftOut?: LeftOutAnswer;
}

export function simulateAnswer(summary: SimulationSummary): SimulateAnswer {
  const { runs, seed, targets, maxRounds, sides, combatants, draws, capped, rounds, attempts } = summary;
  const intervalOf = ({ low, high }: Estimate): Interval => [low, high];
  const figures = <T>(take: (estimate: Estimate) => T): Record<"wins" | "losesAnyone" | "falls", ByName<T>> => ({
    wins: Object.fromEntries(sides.map(({ name, wins }) => [name, take(wins)])),
    losesAnyone: Object.fromEntries(sides.map(({ name, losesAnyone }) => [name, take(losesAnyone)])),
    falls: Object.fromEntries(combatants.map(({ name, falls }) => [name, take(falls)])),
  });
  const left = combatants
    .filter((each) => each.left.length > 0)
    .map((each) => [each.name, Object.fromEntries(each.left.map(({ name, mean }) => [name, mean]))]);
  const endings = Object.fromEntries([...(rounds?.endings ?? []).entries()].filter(([, count]) => count > 0));
  return {
    runs,
    seed,
    targets,
    maxRounds,
    ...figures(({ value }) => value),
    draws: draws.value,
    capped,
    left: Object.fromEntries(left),
    rounds: rounds ? { mean: rounds.mean.value, median: rounds.median, endings } : null,
    intervals: {
      ...figures(intervalOf),
      draws: intervalOf(draws),
      meanRounds: rounds ? intervalOf(rounds.mean) : null,
    },
    attempts,
    ...leftOutAnswer(summary.leftOut),
  };
}

/** A whole number from 1 to `most`. */
export function readCount(name: string, tree: Tree | undefined, most: number): number | undefined {
  if (!tree) return undefined;
  return inContext({ within: name }, () => {
    const count = readWholeNumber(tree);
    checkRange(count, { from: 1, to: most });
    return count;
  });
}

export const OPTION_KEYS = ["runs", "seed", "targets", "maxRounds"] as const;

export function readSimulationOptions(keys: Keyed<(typeof OPTION_KEYS)[number]>): SimulationOptions & { runs: number } {
  const { runs, seed, targets, maxRounds } = keys;
  return {
    runs: readCount("runs", runs, LIMITS.simulationRuns) ?? USUAL_RUNS,
    seed: seed && textIn(seed),
    targets: targets && inContext({ within: "targets" }, () => readOneOf(targets, TARGET_CHOICES)),
    maxRounds: readCount("maxRounds", maxRounds, LIMITS.simulationRounds),
  };
}

export type ForecastOptions = Omit<SimulateRequest, "encounter" | "lang">;

/** Reads the options of a request, and runs it on the calling thread. */
export function simulated(encounter: Encounter, request: ForecastOptions, underWay?: UnderWay): SimulateAnswer {
  const keys = readRequest(request, [...OPTION_KEYS, "situation", "lang"]);
  const { runs, ...options } = readSimulationOptions(keys);
  const situation = new FieldReader(encounter.rulebook, allSynonyms).settings("situation", keys.situation);
  const simulation = planSimulation(encounter, { ...options, situation, underWay });
  return simulateAnswer(summarise(simulation, new Simulator(simulation, encounter.rulebook).run(0, runs)));
}

/** Side against side, sampled. */
export function simulate(request: SimulateRequest): SimulateAnswer {
  return answering(request, () => {
    const { encounter, ...options } = request;
    return simulated(encounterOf(encounter ?? refuse("missing-key", { name: "encounter" })), options);
  });
}
