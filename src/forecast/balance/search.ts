// Which of a row of values has the chance that comes nearest to a goal. It only says where runs are wanted next.

import { type Share, shareOf } from "../simulation/summary.js";

/** A row of at most this many values is surveyed whole. Of a longer one, `SURVEYED` are, evenly spaced. */
const SHORT_ROW = 24;
const SURVEYED = 7;
const FIRST_RUNS = 100;
/** The answer is shown with this many values on each side, each from enough runs for ±5 points. */
const NEIGHBOURS = 2;
const NEIGHBOUR_RUNS = 400;
/** Many intervals are compared, and often, so each is taken this much wider than its 95%. */
const CAUTION = 1.5;
/** A chance this close to the goal meets it. */
const TOLERANCE = 0.025;

/** What the runs of one value have come to. */
export interface Trial {
  /** In the row. */
  readonly position: number;
  readonly runs: number;
  readonly chance: Share;
}

/** A value is to be brought up to this many runs. */
export type Wish = Pick<Trial, "position" | "runs">;

/** The nearest value meets the goal; or the goal falls between two values; or all lie on one side of it. */
export type Attainment = "met" | "between" | "beyond";

export interface SearchRange {
  readonly length: number;
  /** The values are numbers in order, so a chance is expected to lie between those of its neighbours. */
  readonly isOrdered: boolean;
  readonly goal: number;
  readonly mostRuns: number;
}

function lowOf({ chance: { value, low } }: Trial): number {
  return value - CAUTION * (value - low);
}

function highOf({ chance: { value, high } }: Trial): number {
  return value + CAUTION * (high - value);
}

function pairsOf<T>(items: readonly T[]): [T, T][] {
  return items.slice(1).map((item, at) => [items[at] as T, item]);
}

/** Whether some chance is surely above an earlier one. */
function rises(trials: readonly Trial[]): boolean {
  let lowest = Infinity;
  return trials.some((trial) => {
    lowest = Math.min(lowest, highOf(trial));
    return lowOf(trial) > lowest;
  });
}

export class Search {
  readonly #row: SearchRange;
  readonly #trials = new Map<number, Trial>();
  #hasTurned = false;

  constructor(row: SearchRange) {
    this.#row = row;
  }

  /** In the order of the row. */
  get trials(): Trial[] {
    return [...this.#trials.values()].sort((one, other) => one.position - other.position);
  }

  /** The chance was not seen both to rise and to fall along the row. */
  get isSteady(): boolean {
    return !this.#row.isOrdered || !(rises(this.trials) && rises(this.trials.reverse()));
  }

  /** Something must have been run. On a plateau it is the value at the edge, where the chance begins to move. */
  get nearest(): Trial {
    const { trials } = this;
    const least = Math.min(...trials.map((trial) => this.#miss(trial)));
    const isTied = (trial: Trial | undefined): boolean => trial === undefined || this.#miss(trial) === least;
    const tied = trials.filter(isTied);
    const edge = trials.find((trial, at) => isTied(trial) && !(isTied(trials[at - 1]) && isTied(trials[at + 1])));
    return edge ?? (tied.at(this.#sideOf(tied[0] as Trial) > 0 ? -1 : 0) as Trial);
  }

  get verdict(): Attainment {
    if (this.#miss(this.nearest) <= TOLERANCE) return "met";
    return this.#crossings().length > 0 ? "between" : "beyond";
  }

  /** The nearest, and those beside it that have been run. */
  get neighbourhood(): Trial[] {
    return this.#around(this.nearest, NEIGHBOURS).flatMap((position) => this.#trials.get(position) ?? []);
  }

  trialAt(position: number): Trial | undefined {
    return this.#trials.get(position);
  }

  /** Adds some runs of a value, of which `count` went as the goal wants. */
  record(position: number, runs: number, count: number): void {
    const before = this.#trials.get(position);
    const total = (before?.runs ?? 0) + runs;
    this.#trials.set(position, { position, runs: total, chance: shareOf((before?.chance.count ?? 0) + count, total) });
  }

  /** Where runs are wanted next. With none, the search is over. */
  wishes(): Wish[] {
    this.#hasTurned ||= !this.isSteady;
    const stages = [
      () => this.#upTo(FIRST_RUNS, this.#surveyed()),
      () => this.#narrowing(),
      () => this.#upTo(FIRST_RUNS, this.#around(this.nearest, 1)),
      () => this.#doubled(this.#contenders()),
      () => this.#upTo(NEIGHBOUR_RUNS, this.#around(this.nearest, NEIGHBOURS)),
    ];
    for (const stage of stages) {
      const wishes = stage();
      if (wishes.length > 0) return wishes;
    }
    return [];
  }

  /** Values that haven't been run can be judged by those on either side. */
  get #isSmooth(): boolean {
    return this.#row.isOrdered && !this.#hasTurned;
  }

  #surveyed(): number[] {
    const { length } = this.#row;
    const count = this.#isSmooth && length > SHORT_ROW ? SURVEYED : length;
    return Array.from({ length: count }, (_, at) => Math.round((at * (length - 1)) / Math.max(1, count - 1)));
  }

  /** Halves each gap in which the goal is crossed, once it is as sure as it can be of which side the ends are on. */
  #narrowing(): Wish[] {
    const gaps = this.#crossings().filter(([one, other]) => other.position - one.position > 1);
    const doubts = this.#doubled(gaps.flat().filter((end) => this.#leastMiss(end) <= 0));
    const middles = gaps.map(([one, other]) => (one.position + other.position) >> 1);
    return doubts.length > 0 ? doubts : this.#upTo(FIRST_RUNS, middles);
  }

  /** The nearest, and those that may yet prove nearer. */
  #contenders(): Trial[] {
    const { nearest, trials } = this;
    const { goal } = this.#row;
    const worst = Math.max(goal - lowOf(nearest), highOf(nearest) - goal);
    const beside = trials.filter(({ position }) => Math.abs(position - nearest.position) <= 1);
    const isWhole = !this.#isSmooth || this.#row.length <= SHORT_ROW;
    // Of values that have all gone one way every time, those further off have nothing to add.
    const isLive = ({ chance, runs }: Trial): boolean => !this.#isSmooth || chance.count % runs !== 0;
    const rivals = [...beside, ...this.#crossings().flat(), ...(isWhole ? trials.filter(isLive) : [])];
    return rivals.filter((trial) => this.#leastMiss(trial) <= worst);
  }

  #crossings(): [Trial, Trial][] {
    return pairsOf(this.trials).filter(([one, other]) => this.#sideOf(one) !== this.#sideOf(other));
  }

  #around({ position }: Trial, reach: number): number[] {
    const near = Array.from({ length: 2 * reach + 1 }, (_, at) => position - reach + at);
    return near.filter((each) => each >= 0 && each < this.#row.length);
  }

  #upTo(wanted: number, positions: readonly number[]): Wish[] {
    const runs = Math.min(wanted, this.#row.mostRuns);
    return positions.filter((each) => (this.trialAt(each)?.runs ?? 0) < runs).map((position) => ({ position, runs }));
  }

  #doubled(trials: readonly Trial[]): Wish[] {
    return [...new Set(trials)].flatMap(({ position, runs }) => this.#upTo(2 * runs, [position]));
  }

  #sideOf({ chance }: Trial): number {
    return Math.sign(chance.value - this.#row.goal);
  }

  #miss({ chance }: Trial): number {
    return Math.abs(chance.value - this.#row.goal);
  }

  #leastMiss(trial: Trial): number {
    return Math.max(lowOf(trial) - this.#row.goal, this.#row.goal - highOf(trial));
  }
}
