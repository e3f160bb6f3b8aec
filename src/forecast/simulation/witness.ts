import type { Query } from "../../combat/analysis.js";
import type { Battlefield } from "../../combat/battlefield.js";
import { type Activity, type Combat, hasActed, NOBODY } from "../../combat/combat.js";
import { isAnyoneReady } from "../../combat/order.js";
import type { Combatant } from "../../encounter/encounter.js";
import type { Sheet } from "../../formula/frame.js";
import type { CachedBattlefield, Participant } from "../battlefield.js";
import { probesOf } from "../cache/probes.js";
import type { State } from "../cache/states.js";
import { remembered } from "../keys.js";
import { type Gists, numberIn } from "./gists.js";
import type { Draw } from "./weighings.js";

/** Looks at one thing in a fight, and gives a small number for what it sees. */
type Glance = (combat: Combat) => number;

/** A glance tells who has timers by a bit for each. */
export const MOST_PARTICIPANTS = 30;

/** A battlefield that notes the glances which are enough to tell what it was asked. */
export class Witness implements Battlefield {
  readonly listed: readonly number[];
  /** Since `start`, in order. */
  glances: Glance[] = [];
  /** By glance: what it saw. */
  sights: number[] = [];
  readonly #battlefield: CachedBattlefield<Draw>;
  readonly #gists: Gists;
  /** By what they look at. */
  readonly #known = new Map<string, Glance>();
  /** Those whom a glance has taken in since `start`. */
  readonly #seen = new Set<number>();
  readonly #numbers = new Map<unknown, number>();
  readonly #bearers = new Map<number, number>();
  /** By sight. */
  readonly #lists: (readonly number[])[] = [];
  #combat: Combat | undefined;

  constructor(battlefield: CachedBattlefield<Draw>, gists: Gists) {
    this.listed = battlefield.listed;
    this.#battlefield = battlefield;
    this.#gists = gists;
  }

  /** `sights` are those of glances that were taken already. One that picks an enemy at random must not be taken twice. */
  start(combat: Combat, sights: number[]): void {
    this.#combat = combat;
    this.glances = [];
    this.sights = sights;
    this.#seen.clear();
  }

  get sidesStanding(): number {
    const battlefield = this.#battlefield;
    this.#takeOnce("end", ({ marks }) => (battlefield.sidesStanding > 1 ? 0 : isAnyoneReady(marks) ? 1 : 2));
    return battlefield.sidesStanding;
  }

  get timed(): readonly number[] {
    const battlefield = this.#battlefield;
    this.#takeOnce("timers", () =>
      battlefield.timed.length === 0 ? 0 : numberIn(this.#bearers, bitsOf(battlefield.timed)),
    );
    return battlefield.timed;
  }

  sideOf(who: number): number {
    return this.#battlefield.sideOf(who);
  }

  nameOf(who: number): string {
    return this.#battlefield.nameOf(who);
  }

  isStanding(who: number): boolean {
    if (!this.#seen.has(who)) this.#see(who, "standing", () => "");
    return this.#battlefield.isStanding(who);
  }

  /** Whoever reads more of a combatant than its conditions asks for its sheet too. */
  combatant(who: number): Combatant {
    this.#see(who, "conditions", ({ guise }) => guise.conditions);
    return this.#battlefield.combatant(who);
  }

  sheet(who: number): Sheet {
    const participant = this.#battlefield.participant(who);
    this.#takeOnce(`${who} state`, () => numberIn(this.#numbers, participant.state));
    return participant.state.sheet;
  }

  ask<T>(query: Query<T>, attacker: number, target: number, activity?: Activity): T {
    const asItWas = activity && { ...activity };
    const answer = (): T => this.#battlefield.ask(query, attacker, target, asItWas);
    if (this.#gists.covers(query)) {
      const { bits } = probesOf([query]);
      for (const [role, who] of [attacker, target, activity?.ally ?? NOBODY].entries())
        if (who !== NOBODY && bits & (1 << role))
          this.#see(who, `${query.index} ${role}`, (state) => this.#gists.viewOf(state, query, role));
    } else this.#take(() => numberIn(this.#numbers, JSON.stringify(answer())));
    return answer();
  }

  enemy(who: number): number {
    const battlefield = this.#battlefield;
    return this.#take(this.#shared(`${who} enemy`, () => battlefield.enemy(who) - NOBODY)) + NOBODY;
  }

  enemies(who: number, most: number): number[] {
    return [...this.noteOnly((battlefield) => battlefield.enemies(who, most))];
  }

  noteOnly(list: (battlefield: Battlefield) => readonly number[]): readonly number[] {
    const sight = this.#take(() => {
      const found = list(this.#battlefield);
      const number = numberIn(this.#numbers, found.join());
      this.#lists[number] = found;
      return number;
    });
    return this.#lists[sight] as number[];
  }

  /** The machine finds this in its combat, and asks no battlefield. */
  noteHasActed(who: number): void {
    this.#takeOnce(`${who} acted`, (combat) => Number(hasActed(combat, who)));
  }

  /**
   * The one whose turn it is gets asked so much that one glance takes in its whole gist. To do so with everyone that a
   * healer looks over would multiply the paths, so of others it takes in the aspect asked for, and whether they stand.
   */
  #see(who: number, aspect: string, keyOf: (state: State) => unknown): void {
    const participant = this.#battlefield.participant(who);
    this.#seen.add(who);
    if (who === this.#combat?.current)
      this.#takeOnce(
        `${who} gist`,
        glanceAt(participant, this.#gists, ({ gist }) => gist),
      );
    else this.#takeOnce(`${who} ${aspect}`, glanceAt(participant, this.#gists, keyOf));
  }

  #shared(name: string, glance: Glance): Glance {
    return remembered(this.#known, name, () => glance);
  }

  #takeOnce(name: string, fresh: Glance): void {
    const glance = this.#shared(name, fresh);
    if (!this.glances.includes(glance)) this.#take(glance);
  }

  #take(glance: Glance): number {
    const at = this.glances.push(glance) - 1;
    this.sights[at] ??= glance(this.#combat as Combat);
    return this.sights[at];
  }
}

function bitsOf(list: readonly number[]): number {
  return list.reduce((bits, who) => bits | (1 << who), 0);
}

/** The key must be the same for all states of one gist. */
function glanceAt(participant: Participant, gists: Gists, keyOf: (state: State) => unknown): Glance {
  const byKey = new Map<string, number>();
  const byGist: number[] = [];
  return () => {
    const { state } = participant;
    const gist = state.gist || gists.ofState(state);
    byGist[gist] ??= numberIn(byKey, `${state.look.isStanding} ${keyOf(state)}`) - 1;
    return byGist[gist];
  };
}
