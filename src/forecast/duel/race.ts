import { LIMITS } from "../../problem/limits.js";
import { type Attrition, type Blow, heaviest } from "./attrition.js";
import { PRODUCT_COST } from "./eliminate.js";
import { type Lengths, UNLISTED, type Verdict } from "./verdict.js";

/** The race is over when both fighters stand with no more chance than this. */
const FINISHED = 1e-15;
/** A loss less likely than this is no longer followed. */
const NEGLIGIBLE = 1e-19;
const TURN_COST = 10;

/** One fighter's losses, turn after turn, as if it never struck back. */
class Decline {
  /** The chance that it still stands. */
  standing = 1;
  dropped = 0;
  work = 0;
  /** The fewest and the most turns that it can take to fall. */
  readonly soonest: number;
  readonly latest: number;
  readonly #blows: readonly Blow[];
  readonly #endurance: number;
  readonly #heaviest: number;
  /** By the loss so far. Only the entries from `#least` to `#most` are above 0. */
  #chances: Float64Array;
  #spare: Float64Array;
  #least = 0;
  #most = 0;

  constructor(endurance: number, blows: readonly Blow[]) {
    this.#blows = blows;
    this.#endurance = endurance;
    this.#heaviest = heaviest(blows, "other");
    this.soonest = Math.ceil(endurance / this.#heaviest);
    this.latest = Math.ceil(endurance / blows.reduce((least, { other }) => Math.min(least, other), Infinity));
    this.#chances = new Float64Array(endurance + this.#heaviest);
    this.#spare = this.#chances.slice();
    this.#chances[0] = 1;
  }

  /** Takes one more turn of blows, and gives the chance that it falls by that one. */
  suffer(): number {
    const [before, after] = [this.#chances, this.#spare];
    const [least, end] = [this.#least, this.#most + this.#heaviest + 1];
    for (const { other, chance } of this.#blows) addShifted(after, before, least, this.#most, other, chance);
    before.fill(0, least, end);
    this.work += TURN_COST + PRODUCT_COST * (this.#blows.length + 2) * (end - least);
    [this.#chances, this.#spare] = [after, before];
    const falls = sumOf(after, this.#endurance, end);
    after.fill(0, this.#endurance, end);
    this.#most = Math.min(end, this.#endurance) - 1;
    while (this.#least < this.#most && this.#drops(this.#least)) this.#least++;
    while (this.#least < this.#most && this.#drops(this.#most)) this.#most--;
    this.standing = sumOf(after, this.#least, this.#most + 1);
    return falls;
  }

  #drops(loss: number): boolean {
    const chance = this.#chances[loss] as number;
    if (chance >= NEGLIGIBLE) return false;
    this.dropped += chance;
    this.#chances[loss] = 0;
    return true;
  }
}

function addShifted(
  to: Float64Array,
  from: Float64Array,
  least: number,
  most: number,
  by: number,
  scale: number,
): void {
  for (let at = least; at <= most; at++) to[at + by] = (to[at + by] as number) + scale * (from[at] as number);
}

function sumOf(chances: Float64Array, start: number, end: number): number {
  let sum = 0;
  for (let at = start; at < end; at++) sum += chances[at] as number;
  return sum;
}

export interface Race extends Lengths {
  /** Absent if the work ran out first. */
  readonly verdict?: Verdict;
  readonly work: number;
}

/** Where nobody harms itself, the two fighters' losses are independent. */
export function isRace({ first, second }: Attrition): boolean {
  return heaviest([...first.blows, ...second.blows], "own") === 0;
}

/** Follows each fighter's losses alone, which takes a list for each where a grid would take their product. */
export function runRace({ first, second, isSimultaneous }: Attrition, allowance: number): Race {
  const [one, two] = [new Decline(first.endurance, second.blows), new Decline(second.endurance, first.blows)];
  const lengths: number[] = [];
  let [firstWins, secondWins, bothFall, rounds, going] = [0, 0, 0, 0, 1];
  while (going > FINISHED && one.work + two.work < allowance) {
    const [oneFalls, twoFalls] = [one.suffer(), two.suffer()];
    const together = oneFalls * twoFalls;
    firstWins += twoFalls * one.standing + (isSimultaneous ? 0 : together);
    secondWins += oneFalls * two.standing;
    bothFall += isSimultaneous ? together : 0;
    const isListed = going > UNLISTED && lengths.length < LIMITS.duelRounds;
    if (isListed) lengths.push(twoFalls * one.standing + oneFalls * two.standing + together);
    rounds += going;
    going = one.standing * two.standing;
  }
  const canCoincide = Math.max(one.soonest, two.soonest) <= Math.min(one.latest, two.latest, Number.MAX_VALUE);
  const verdict = {
    chances: [firstWins, secondWins, bothFall, 0],
    isPossible: [
      two.soonest < one.latest || (canCoincide && !isSimultaneous),
      one.soonest < two.latest,
      canCoincide && isSimultaneous,
      false,
    ],
    rounds,
    errorBound: going + one.dropped + two.dropped,
  };
  const isListWhole = lengths.length >= Math.min(one.latest, two.latest);
  return { verdict: going > FINISHED ? undefined : verdict, lengths, isListWhole, work: one.work + two.work };
}
