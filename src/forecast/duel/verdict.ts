/** The ways in which a duel can go. They index a verdict's lists, and are the first nodes of a chain. */
export const [FIRST_WINS, SECOND_WINS, BOTH_FALL, STALEMATE] = [0, 1, 2, 3];
export const ENDINGS = [FIRST_WINS, SECOND_WINS, BOTH_FALL, STALEMATE];

/** What each method of solving finds out. */
export interface Verdict {
  /** By ending. */
  readonly chances: readonly number[];
  /** By ending: whether it can happen at all. A float that has rounded to 0 or 1 can't tell. */
  readonly isPossible: readonly boolean[];
  /** The mean number begun. It means nothing if a stalemate is possible. */
  readonly rounds: number;
  /** The probability that was not followed to an ending. */
  readonly errorBound: number;
}

export interface Lengths {
  /** The chance that the duel ends in round 1, 2 and so on. */
  readonly lengths: readonly number[];
  /** It is certain to be over by the last of them. */
  readonly isListWhole: boolean;
}

export const NO_LENGTHS: Lengths = { lengths: [], isListWhole: false };

/** A list of lengths stops where the duels that end later are together less likely than this. */
export const UNLISTED = 1e-9;

/** The ending of a duel in which at least one fighter is down. */
export function endingOf(isFirstDown: boolean, isSecondDown: boolean): number {
  return isFirstDown ? (isSecondDown ? BOTH_FALL : SECOND_WINS) : FIRST_WINS;
}

/** The chance of any of some endings. It is 0 or 1 when that is certain, and only then. */
export function chanceOfEndings({ chances, isPossible }: Verdict, endings: readonly number[]): number {
  const possible = ENDINGS.filter((ending) => isPossible[ending]);
  if (!possible.some((ending) => endings.includes(ending))) return 0;
  if (possible.every((ending) => endings.includes(ending))) return 1;
  const sum = endings.reduce((total, ending) => total + (chances[ending] ?? 0), 0);
  return Math.min(1 - Number.EPSILON, Math.max(Number.MIN_VALUE, sum));
}

/** It takes one kind of list only: a second kind would slow every loop that calls it. */
export function addTo(sums: Float64Array, index: number, amount: number): void {
  sums[index] = (sums[index] as number) + amount;
}
