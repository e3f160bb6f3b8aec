import type { Random } from "../../chance/random.js";
import type { TargetChoice } from "./plan.js";

export const NOBODY = -1;

/** Those who can be attacked. Combatants are positions in a list. No operation reads the whole list, except `reset`. */
export interface Targets {
  /** Puts a combatant in, or notes its new hit points. */
  offer(combatant: number, hp: number): void;
  withdraw(combatant: number): void;
  /** The enemy that someone of this side attacks, or `NOBODY`. */
  pick(side: number, random: Random): number;
  /** Back to how things were at the start. */
  reset(): void;
}

/**
 * The lowest rank first, and the earlier in the list on a tie. It is a knockout tournament in which each match sends
 * two on: the best, and the best of any other side than that one's. Whoever asks, one of the final two is the answer.
 */
class RankedTargets implements Targets {
  readonly #sides: readonly number[];
  readonly #isByHp: boolean;
  /** By combatant. */
  readonly #ranks: Float64Array;
  /** Two places for each match. Match 1 is the final, and match `m` is between the pairs of `2m` and `2m + 1`. */
  readonly #places: Int32Array;
  readonly #start: { readonly ranks: Float64Array; readonly places: Int32Array };

  constructor(sides: readonly number[], hitPoints: readonly (number | undefined)[], isByHp: boolean) {
    this.#sides = sides;
    this.#isByHp = isByHp;
    this.#ranks = new Float64Array(sides.length);
    this.#places = new Int32Array(4 * sides.length).fill(NOBODY);
    for (const [combatant, hp] of hitPoints.entries()) if (hp !== undefined) this.offer(combatant, hp);
    this.#start = { ranks: this.#ranks.slice(), places: this.#places.slice() };
  }

  offer(combatant: number, hp: number): void {
    if (this.#isByHp) this.#ranks[combatant] = hp;
    if (this.#isByHp || this.#places[2 * (this.#sides.length + combatant)] === NOBODY)
      this.#enter(combatant, combatant);
  }

  withdraw(combatant: number): void {
    this.#enter(combatant, NOBODY);
  }

  pick(side: number): number {
    const best = this.#places[2] as number;
    return best === NOBODY || this.#sides[best] !== side ? best : (this.#places[3] as number);
  }

  reset(): void {
    if (this.#isByHp) this.#ranks.set(this.#start.ranks);
    this.#places.set(this.#start.places);
  }

  #enter(seat: number, occupant: number): void {
    const places = this.#places;
    let match = this.#sides.length + seat;
    places[2 * match] = occupant;
    for (match >>= 1; match > 0; match >>= 1) {
      const best = this.#better(places[4 * match] as number, places[4 * match + 2] as number);
      places[2 * match] = best;
      places[2 * match + 1] = this.#better(this.#rivalOf(best, 2 * match), this.#rivalOf(best, 2 * match + 1));
    }
  }

  /** The best that a match sent on who is not on this combatant's side. */
  #rivalOf(combatant: number, match: number): number {
    const best = this.#places[2 * match] as number;
    const isFellow = best !== NOBODY && this.#sides[best] === this.#sides[combatant];
    return isFellow ? (this.#places[2 * match + 1] as number) : best;
  }

  #better(one: number, other: number): number {
    if (one === NOBODY || other === NOBODY) return Math.max(one, other);
    const lead = (this.#ranks[one] as number) - (this.#ranks[other] as number) || one - other;
    return lead < 0 ? one : other;
  }
}

/** Each enemy as likely as another. The list is kept by side, so one's enemies are all of it but one stretch. */
class RandomTargets implements Targets {
  readonly #sides: readonly number[];
  readonly #start: readonly number[];
  /** Sorted keys. */
  #open: number[];

  constructor(sides: readonly number[], hitPoints: readonly (number | undefined)[]) {
    this.#sides = sides;
    const standing = [...sides.keys()].filter((combatant) => hitPoints[combatant] !== undefined);
    this.#start = standing.map((combatant) => this.#keyOf(combatant)).sort((a, b) => a - b);
    this.#open = this.#start.slice();
  }

  offer(combatant: number): void {
    const key = this.#keyOf(combatant);
    const position = this.#countBelow(key);
    if (this.#open[position] !== key) this.#open.splice(position, 0, key);
  }

  withdraw(combatant: number): void {
    const key = this.#keyOf(combatant);
    const position = this.#countBelow(key);
    if (this.#open[position] === key) this.#open.splice(position, 1);
  }

  pick(side: number, random: Random): number {
    const count = this.#sides.length;
    const before = this.#countBelow(side * count);
    const fellows = this.#countBelow((side + 1) * count) - before;
    if (fellows === this.#open.length) return NOBODY;
    const drawn = random.below(this.#open.length - fellows);
    return (this.#open[drawn < before ? drawn : drawn + fellows] as number) % count;
  }

  reset(): void {
    this.#open = this.#start.slice();
  }

  #keyOf(combatant: number): number {
    return (this.#sides[combatant] as number) * this.#sides.length + combatant;
  }

  #countBelow(key: number): number {
    let low = 0;
    for (let high = this.#open.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((this.#open[middle] as number) < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** `hitPoints` has none for a combatant who is down at the start. */
export function targetsBy(
  choice: TargetChoice,
  sides: readonly number[],
  hitPoints: readonly (number | undefined)[],
): Targets {
  return choice === "random"
    ? new RandomTargets(sides, hitPoints)
    : new RankedTargets(sides, hitPoints, choice === "weakest");
}
