import { type LeftOut, withoutTaken } from "../left-out.js";
import type { TargetChoice } from "../targets.js";
import type { Simulation } from "./simulation.js";
import type { Supply } from "./supplies.js";
import type { Tally } from "./tally.js";

/** A normal variable lies within this many standard deviations of its mean 95 times in 100. */
const Z = 1.959963984540054;

/** A sampled figure with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** A share of the runs. */
export interface Share extends Estimate {
  readonly count: number;
}

/** How long the fights took that came to an end. */
export interface RoundSpread {
  readonly mean: Estimate;
  readonly shortest: number;
  /** At least nine fights in ten ended between `early` and `late`, the 5th and 95th percentiles. */
  readonly early: number;
  readonly median: number;
  readonly late: number;
  readonly longest: number;
  /** By round: the runs that ended in it. */
  readonly endings: readonly number[];
}

interface SideSummary {
  readonly name: string;
  readonly wins: Share;
  readonly losesAnyone: Share;
}

export interface SimulationSummary {
  readonly runs: number;
  readonly attempts: number;
  readonly seed: string;
  readonly targets: TargetChoice;
  readonly maxRounds: number;
  readonly sides: readonly SideSummary[];
  /** The players', which is one of those. */
  readonly party: SideSummary;
  readonly combatants: readonly {
    readonly name: string;
    readonly side: string;
    readonly startsDown: boolean;
    readonly falls: Share;
    /** For the players' side: what it has on average at the end of the runs that this side won, if there are any. */
    readonly left: readonly (Supply & { readonly mean: number })[];
  }[];
  /** Nobody was left standing, or the fight was capped. */
  readonly draws: Share;
  readonly capped: number;
  readonly leftOut: LeftOut;
  /** Absent if every run was capped. */
  readonly rounds: RoundSpread | undefined;
}

/** Wilson's score interval, which stays honest at and near 0 of N. */
export function shareOf(count: number, runs: number): Share {
  const middle = (count + (Z * Z) / 2) / (runs + Z * Z);
  const reach = (Z * Math.sqrt((count * (runs - count)) / runs + (Z * Z) / 4)) / (runs + Z * Z);
  return {
    count,
    value: count / runs,
    low: count === 0 ? 0 : middle - reach,
    high: count === runs ? 1 : middle + reach,
  };
}

function spreadOf(endings: readonly number[], ended: number): RoundSpread {
  const meanOf = (measure: (round: number) => number): number =>
    endings.reduce((sum, count, round) => sum + count * measure(round), 0) / ended;
  const mean = meanOf((round) => round);
  const reach = Z * Math.sqrt(meanOf((round) => (round - mean) ** 2) / Math.max(1, ended - 1));
  const percentile = (percent: number): number => {
    let reached = 0;
    return endings.findIndex((count) => {
      reached += count;
      return 100 * reached >= percent * ended;
    });
  };
  return {
    mean: { value: mean, low: Math.max(1, mean - reach), high: mean + reach },
    shortest: endings.findIndex((count) => count > 0),
    early: percentile(5),
    median: percentile(50),
    late: percentile(95),
    longest: endings.length - 1,
    endings,
  };
}

/** The tally must hold at least one run. */
export function summarise(simulation: Simulation, tally: Tally): SimulationSummary {
  const { runs, attempts, capped } = tally;
  const share = (count: number | undefined): Share => shareOf(count ?? 0, runs);
  const sides = simulation.sides.map((name, side) => ({
    name,
    wins: share(tally.wins[side]),
    losesAnyone: share(tally.losses[side]),
  }));
  const won = tally.wins[simulation.party] ?? 0;
  const left = simulation.entrants.map((): (Supply & { mean: number })[] => []);
  for (const [at, supply] of won > 0 ? simulation.supplies.entries() : [])
    left[supply.who]?.push({ ...supply, mean: (tally.left[at] as number) / won });
  return {
    runs,
    attempts,
    seed: simulation.seed,
    targets: simulation.targets,
    maxRounds: simulation.maxRounds,
    sides,
    party: (sides[simulation.party] ?? sides[0]) as SideSummary,
    combatants: simulation.entrants.map(({ name, side, startsDown }, index) => ({
      name,
      side: simulation.sides[side] as string,
      startsDown,
      falls: share(tally.falls[index]),
      left: left[index] ?? [],
    })),
    draws: share(tally.wins.reduce((left, wins) => left - wins, runs)),
    capped,
    leftOut: withoutTaken(simulation.leftOut, tally.taken),
    rounds: capped < runs ? spreadOf(tally.endings, runs - capped) : undefined,
  };
}
