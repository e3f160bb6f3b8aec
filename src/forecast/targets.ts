import type { Random } from "../chance/random.js";
import { NOBODY } from "../combat/combat.js";

/** Whom a combatant attacks: the first standing enemy in the list, the one with the fewest hit points, or any. */
export const TARGET_CHOICES = ["order", "weakest", "random"] as const;
export type TargetChoice = (typeof TARGET_CHOICES)[number];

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

/** The earliest in the list. Whoever asks, that is the very first, or else the first of any other side than that one's. */
class FirstTargets implements Targets {
  readonly #sides: readonly number[];
  readonly #start: readonly boolean[];
  readonly #isOpen: boolean[];
  /** These two are the length of the list when there is no such one. */
  #first = 0;
  #rival = 0;

  constructor(sides: readonly number[], hitPoints: readonly (number | undefined)[]) {
    this.#sides = sides;
    this.#start = hitPoints.map((hp) => hp !== undefined);
    this.#isOpen = this.#start.slice();
    this.reset();
  }

  offer(combatant: number): void {
    this.#isOpen[combatant] = true;
    const isFellow = this.#sides[combatant] === this.#sides[this.#first];
    if (!isFellow) this.#rival = Math.min(this.#rival, Math.max(combatant, this.#first));
    this.#first = Math.min(this.#first, combatant);
  }

  withdraw(combatant: number): void {
    this.#isOpen[combatant] = false;
    this.#moveOn();
  }

  pick(side: number): number {
    const { length } = this.#sides;
    const chosen = this.#first < length && this.#sides[this.#first] === side ? this.#rival : this.#first;
    return chosen < length ? chosen : NOBODY;
  }

  reset(): void {
    const start = this.#start;
    const isOpen = this.#isOpen;
    for (let combatant = 0; combatant < start.length; combatant++) isOpen[combatant] = start[combatant] as boolean;
    this.#first = 0;
    this.#rival = 0;
    this.#moveOn();
  }

  #moveOn(): void {
    const sides = this.#sides;
    const isOpen = this.#isOpen;
    let first = this.#first;
    let rival = this.#rival;
    while (first < sides.length && !isOpen[first]) first++;
    while (rival < sides.length && (!isOpen[rival] || sides[rival] === sides[first])) rival++;
    this.#first = first;
    this.#rival = rival;
  }
}

/**
 * The fewest hit points first, and the earlier in the list on a tie. It is a knockout tournament in which each match sends
 * two on: the best, and the best of any other side than that one's. Whoever asks, one of the final two is the answer.
 */
class WeakestTargets implements Targets {
  readonly #sides: readonly number[];
  /** By combatant. */
  readonly #hitPoints: Float64Array;
  /** Two places for each match. Match 1 is the final, and match `m` is between the pairs of `2m` and `2m + 1`. */
  readonly #places: Int32Array;
  readonly #start: { readonly hitPoints: Float64Array; readonly places: Int32Array };

  constructor(sides: readonly number[], hitPoints: readonly (number | undefined)[]) {
    this.#sides = sides;
    this.#hitPoints = new Float64Array(sides.length);
    this.#places = new Int32Array(4 * sides.length).fill(NOBODY);
    for (const [combatant, hp] of hitPoints.entries()) if (hp !== undefined) this.offer(combatant, hp);
    this.#start = { hitPoints: this.#hitPoints.slice(), places: this.#places.slice() };
  }

  offer(combatant: number, hp: number): void {
    this.#hitPoints[combatant] = hp;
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
    this.#hitPoints.set(this.#start.hitPoints);
    this.#places.set(this.#start.places);
  }

  #enter(participant: number, occupant: number): void {
    const places = this.#places;
    let match = this.#sides.length + participant;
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
    const lead = (this.#hitPoints[one] as number) - (this.#hitPoints[other] as number) || one - other;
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

const CHOOSERS = { order: FirstTargets, weakest: WeakestTargets, random: RandomTargets };

/** `hitPoints` has none for a combatant who is down at the start. */
export function targetsBy(
  choice: TargetChoice,
  sides: readonly number[],
  hitPoints: readonly (number | undefined)[],
): Targets {
  return new CHOOSERS[choice](sides, hitPoints);
}
