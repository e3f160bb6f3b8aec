import type { Query } from "../../combat/analysis.js";
import type { Battlefield } from "../../combat/battlefield.js";
import { type Activity, type Combat, hasActed, NOBODY } from "../../combat/combat.js";
import { isAnyoneReady } from "../../combat/order.js";
import type { Combatant } from "../../encounter/encounter.js";
import type { Sheet } from "../../formula/frame.js";
import type { CachedBattlefield, Seat } from "../battlefield.js";
import { probesOf } from "../cache/probes.js";
import { type Gists, numberIn } from "./gists.js";
import type { Draw } from "./weighings.js";

/** Looks at one thing in a fight, and gives a small number for what it sees. */
export type Glance = (combat: Combat) => number;

/** A glance tells who has timers by a bit for each. */
export const MOST_SEATS = 30;

/** A battlefield that notes the glances which are enough to tell what it was asked. */
export class Witness implements Battlefield {
  readonly listed: readonly number[];
  /** Since `start`, in order. */
  glances: Glance[] = [];
  /** By glance: what it saw. */
  sights: number[] = [];
  readonly #battlefield: CachedBattlefield<Draw>;
  readonly #gists: Gists;
  /** By combatant. */
  readonly #atGist: readonly Glance[];
  readonly #atState: readonly Glance[];
  readonly #atEnemy: readonly Glance[];
  readonly #atEnd: Glance;
  readonly #atTimers: Glance;
  readonly #numbers = new Map<unknown, number>();
  /** By sight. */
  readonly #enemies: (readonly number[])[] = [];
  #combat: Combat | undefined;

  constructor(battlefield: CachedBattlefield<Draw>, gists: Gists) {
    const { listed, seats } = battlefield;
    this.listed = listed;
    this.#battlefield = battlefield;
    this.#gists = gists;
    this.#atGist = seats.map((seat) => glanceAtGist(seat, gists));
    this.#atState = seats.map((seat) => () => numberIn(this.#numbers, seat.state));
    this.#atEnemy = listed.map((who) => () => battlefield.enemy(who) - NOBODY);
    this.#atEnd = ({ marks }) => (battlefield.sidesStanding > 1 ? 0 : isAnyoneReady(marks) ? 1 : 2);
    this.#atTimers = () => {
      let bits = 0;
      for (const who of battlefield.timed) bits |= 1 << who;
      return bits;
    };
  }

  /** `sights` are those of glances that were taken already. One that picks an enemy at random must not be taken twice. */
  start(combat: Combat, sights: number[]): void {
    this.#combat = combat;
    this.glances = [];
    this.sights = sights;
  }

  get sidesStanding(): number {
    this.#takeOnce(this.#atEnd);
    return this.#battlefield.sidesStanding;
  }

  get timed(): readonly number[] {
    this.#takeOnce(this.#atTimers);
    return this.#battlefield.timed;
  }

  sideOf(who: number): number {
    return this.#battlefield.sideOf(who);
  }

  nameOf(who: number): string {
    return this.#battlefield.nameOf(who);
  }

  isStanding(who: number): boolean {
    this.#see(who);
    return this.#battlefield.isStanding(who);
  }

  /** A gist holds the conditions. Whoever reads more of a combatant asks for its sheet too. */
  combatant(who: number): Combatant {
    this.#see(who);
    return this.#battlefield.combatant(who);
  }

  sheet(who: number): Sheet {
    this.#takeOnce(this.#atState[who] as Glance);
    return this.#battlefield.sheet(who);
  }

  ask<T>(query: Query<T>, attacker: number, target: number, activity?: Activity): T {
    const asItWas = activity && { ...activity };
    const answer = (): T => this.#battlefield.ask(query, attacker, target, asItWas);
    if (this.#gists.covers(query)) {
      const { bits } = probesOf([query]);
      for (const [role, who] of [attacker, target, activity?.ally ?? NOBODY].entries())
        if (who !== NOBODY && bits & (1 << role)) this.#see(who);
    } else this.#take(() => numberIn(this.#numbers, JSON.stringify(answer())));
    return answer();
  }

  enemy(who: number): number {
    return this.#take(this.#atEnemy[who] as Glance) + NOBODY;
  }

  enemies(who: number, most: number): number[] {
    const sight = this.#take(() => {
      const enemies = this.#battlefield.enemies(who, most);
      const number = numberIn(this.#numbers, enemies.join());
      this.#enemies[number] = enemies;
      return number;
    });
    return [...(this.#enemies[sight] as number[])];
  }

  /** The machine finds this in its combat, and asks no battlefield. */
  noteHasActed(who: number): void {
    this.#take((combat) => Number(hasActed(combat, who)));
  }

  #see(who: number): void {
    this.#takeOnce(this.#atGist[who] as Glance);
  }

  #takeOnce(glance: Glance): void {
    if (!this.glances.includes(glance)) this.#take(glance);
  }

  #take(glance: Glance): number {
    const at = this.glances.push(glance) - 1;
    this.sights[at] ??= glance(this.#combat as Combat);
    return this.sights[at];
  }
}

/** One combatant has few of all the gists, so it numbers its own. */
function glanceAtGist(seat: Seat, gists: Gists): Glance {
  const own: number[] = [];
  let count = 0;
  return () => {
    const gist = seat.state.gist || gists.ofState(seat.state);
    own[gist] ??= count++;
    return own[gist];
  };
}
