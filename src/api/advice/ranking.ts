/** A lead counts when it is this many standard errors. It is more than the usual two, since many pairs are compared. */
const SURE = 3;
/** And when it is large enough to show. */
const LEAST_LEAD = 0.005;

export interface Sampled<T> {
  readonly option: T;
  /** By batch. All options have the same batches, with the same dice. */
  readonly shares: readonly number[];
}

/** Options that are as good as each other, as far as is known. */
export interface Rank<T> {
  readonly chance: number;
  readonly options: readonly T[];
}

function meanOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
}

/** They are compared batch by batch. */
function isAhead(one: readonly number[], other: readonly number[], errors: number): boolean {
  const leads = one.map((share, batch) => share - (other[batch] as number));
  const lead = meanOf(leads);
  const error = Math.sqrt(meanOf(leads.map((each) => (each - lead) ** 2)) / (leads.length - 1));
  return lead > Math.max(LEAST_LEAD, errors * error);
}

/** The best first. A rank holds all that its best is not surely ahead of, and goes on to the next gap. */
export function ranksOf<T>(sampled: readonly Sampled<T>[]): Rank<T>[] {
  const sorted = sampled.toSorted((one, other) => meanOf(other.shares) - meanOf(one.shares));
  const [best] = sorted;
  if (!best) return [];
  const last = sorted.findLastIndex(({ shares }) => !isAhead(best.shares, shares, SURE));
  const isGap = ({ shares }: Sampled<T>, at: number): boolean =>
    at > last && isAhead(sorted[at - 1]?.shares ?? [], shares, 1);
  const end = sorted.some(isGap) ? sorted.findIndex(isGap) : sorted.length;
  const equals = sampled.filter((each) => sorted.indexOf(each) < end);
  const rank = {
    chance: meanOf(equals.map(({ shares }) => meanOf(shares))),
    options: equals.map(({ option }) => option),
  };
  return [rank, ...ranksOf(sampled.filter((each) => !equals.includes(each)))];
}

/** Exact chances that differ by less than this differ only by rounding. */
const ROUNDING = 1e-9;

/** The options must be in order, the best first. */
export function exactRanksOf<T extends { readonly wins: number; readonly loses: number }>(
  all: readonly T[],
): Rank<T>[] {
  const [best] = all;
  if (!best) return [];
  const isEqual = ({ wins, loses }: T): boolean => Math.abs(wins - best.wins) + Math.abs(loses - best.loses) < ROUNDING;
  return [{ chance: best.wins, options: all.filter(isEqual) }, ...exactRanksOf(all.filter((each) => !isEqual(each)))];
}
