import type { Random } from "../chance/random.js";
import type { AnalysedAction, Query } from "../combat/analysis.js";
import { allyIn, type Battlefield, sceneOn } from "../combat/battlefield.js";
import { type Activity, type Adjustment, NOBODY, NONE } from "../combat/combat.js";
import type { Combatant } from "../encounter/encounter.js";
import type { Sheet } from "../formula/frame.js";
import type { Scene } from "../resolve/scene.js";
import type { Cache } from "./cache/cache.js";
import type { Look } from "./cache/looks.js";
import type { Memory, Page } from "./cache/memory.js";
import { type Impact, type Shift, type State, UNCHANGED } from "./cache/states.js";
import { type TargetChoice, type Targets, targetsBy } from "./targets.js";

export interface Starter {
  readonly name: string;
  readonly side: number;
  readonly start: State;
}

/** A combatant in the fight that is being followed. */
export interface Participant {
  /** Its position in the list. */
  readonly index: number;
  readonly name: string;
  readonly side: number;
  start: State;
  state: State;
  /** The state's look. Kept here too, it lets a turn begin before the processor has finished with the last wound. */
  look: Look;
}

/** A battlefield whose combatants are states of a cache, which also answers its queries. Ids are positions. */
export class CachedBattlefield<Weighing> implements Battlefield {
  readonly listed: readonly number[];
  readonly participants: readonly Participant[];
  sidesStanding = 0;
  timed = NONE;
  /** It picks targets, where they are random. */
  random: Random | undefined;
  /** An enemy who has been picked already, and whom `enemy` gives. */
  picked = NOBODY;
  #cache: Cache<Weighing>;
  /** By side: how many of it stand. */
  readonly #strengths: number[];
  /** By combatant: 1 if it stands. The order of turns asks so often that this is worth keeping at hand. */
  readonly #standing: Uint8Array;
  readonly #targets: Targets;
  readonly #ranksByHp: boolean;

  constructor(cache: Cache<Weighing>, entries: readonly Starter[], choice: TargetChoice) {
    const sides = entries.map(({ side }) => side);
    const hitPoints = entries.map(({ start }) => (start.look.isStanding ? start.hp : undefined));
    this.listed = [...entries.keys()];
    this.participants = entries.map(({ name, side, start }, index) => ({
      index,
      name,
      side,
      start,
      state: start,
      look: start.look,
    }));
    this.#cache = cache;
    this.#standing = new Uint8Array(entries.length);
    this.#strengths = [...new Set(sides)].map(() => 0);
    this.#targets = targetsBy(choice, sides, hitPoints);
    this.#ranksByHp = choice === "weakest";
    this.reset();
  }

  participant(who: number): Participant {
    return this.participants[who] as Participant;
  }

  sideOf(who: number): number {
    return this.participant(who).side;
  }

  nameOf(who: number): string {
    return this.participant(who).name;
  }

  isStanding(who: number): boolean {
    return this.#standing[who] === 1;
  }

  /** How many of a side stand. */
  strengthOf(side: number): number {
    return this.#strengths[side] as number;
  }

  combatant(who: number): Combatant {
    return this.participant(who).state.combatant;
  }

  sheet(who: number): Sheet {
    return this.participant(who).state.sheet;
  }

  sceneOf(activity: Activity): Scene {
    return sceneOn(this, this.#cache.setting, activity.attacker, activity.target, activity);
  }

  ask<T>(query: Query<T>, attacker: number, target: number, activity?: Activity): T {
    const memory = this.#cache.answers[query.index] as Memory<T> | undefined;
    const known = memory?.peek(this.#pageOf(memory, activity), this.participant(attacker).look, this.#lookOf(target));
    return known === undefined ? this.#answer(query, attacker, target, activity) : known;
  }

  /** The odds of an activity's present attempt. */
  weighing(activity: Activity): Weighing {
    const memory = this.#cache.weighings[activity.action] as Memory<Weighing>;
    const known = memory.peek(
      this.#pageOf(memory, activity),
      this.participant(activity.attacker).look,
      this.#lookOf(activity.target),
    );
    return known === undefined ? this.#weigh(memory, activity) : known;
  }

  enemy(who: number): number {
    return this.picked === NOBODY ? this.#targets.pick(this.participant(who).side, this.random as Random) : this.picked;
  }

  targetOf({ side }: Participant, random: Random): Participant | undefined {
    const index = this.#targets.pick(side, random);
    return index === NOBODY ? undefined : this.participants[index];
  }

  enemies(who: number, most: number): number[] {
    const chosen: number[] = [];
    for (
      let next = this.enemy(who);
      next !== NOBODY;
      next = this.#targets.pick(this.sideOf(who), this.random as Random)
    ) {
      this.#targets.withdraw(next);
      if (chosen.push(next) === most) break;
    }
    for (const each of chosen) this.#targets.offer(each, this.participant(each).state.hp);
    return chosen;
  }

  /** Puts everyone back as at the start. */
  reset(): void {
    const strengths = this.#strengths;
    for (let side = 0; side < strengths.length; side++) strengths[side] = 0;
    this.sidesStanding = 0;
    this.timed = NONE;
    for (const participant of this.participants) {
      participant.state = participant.start;
      participant.look = participant.start.look;
      this.#standing[participant.index] = 0;
      if (participant.look.isStanding) this.#count(participant, 1);
      if (participant.look.hasTimers) this.#time(participant.index, true);
    }
    this.#targets.reset();
  }

  put(participant: Participant, state: State): void {
    const before = participant.state;
    participant.state = state;
    if (state.look !== participant.look || (this.#ranksByHp && state !== before)) this.#notice(participant);
  }

  shift(participant: Participant, shift: Shift): void {
    this.put(participant, participant.state.after[shift] ?? this.#follow(participant, shift));
  }

  /** Makes the changes of an activity's present attempt. */
  land({ attacker, target, ally }: Activity, impact: Impact): void {
    if (impact.isTangled && (attacker === target || (ally !== NOBODY && ally === target))) {
      const cast = [attacker, target, ally];
      for (const who of new Set(impact.changes.map(({ effect }) => cast[effect.sheet] as number))) {
        const own = impact.changes.filter(({ effect }) => cast[effect.sheet] === who);
        this.shift(this.participant(who), this.#cache.states.shiftOf(own));
      }
      return;
    }
    if (impact.attacker !== UNCHANGED) this.shift(this.participant(attacker), impact.attacker);
    if (impact.target !== UNCHANGED) this.shift(this.participant(target), impact.target);
    if (impact.ally !== UNCHANGED) this.shift(this.participant(ally), impact.ally);
  }

  adjust(adjustment: Adjustment): void {
    this.shift(this.participant(adjustment.who), this.#cache.states.shiftOfAdjustment(adjustment));
  }

  /** Carries everyone over to a new cache, so that the old one can be freed. */
  moveTo(cache: Cache<Weighing>): void {
    this.#cache = cache;
    for (const participant of this.participants) {
      participant.start = cache.states.stateOf(participant.start.combatant);
      participant.state = cache.states.stateOf(participant.state.combatant);
      participant.look = participant.state.look;
    }
  }

  #answer<T>(query: Query<T>, attacker: number, target: number, activity: Activity | undefined): T {
    const memory = this.#cache.answers[query.index] as Memory<T> | undefined;
    const answer = (): T => query.answer(sceneOn(this, this.#cache.setting, attacker, target, activity));
    if (!memory) return answer();
    return memory.find(this.#pageOf(memory, activity), this.participant(attacker).look, this.#lookOf(target), answer);
  }

  #weigh(memory: Memory<Weighing>, activity: Activity): Weighing {
    const action = this.#cache.inPlay.analysis.actions[activity.action] as AnalysedAction;
    const weigh = (): Weighing => this.#cache.weighingIn(action, this.sceneOf(activity));
    if (memory.readsGroups) return weigh();
    return memory.find(
      this.#pageOf(memory, activity),
      this.participant(activity.attacker).look,
      this.#lookOf(activity.target),
      weigh,
    );
  }

  #follow({ state }: Participant, shift: Shift): State {
    return this.#cache.states.follow(state, shift);
  }

  #lookOf(who: number): Look | undefined {
    return who === NOBODY ? undefined : this.participant(who).look;
  }

  #pageOf<T>(memory: Memory<T>, activity: Activity | undefined): Page<T> {
    return memory.onlyPage ?? memory.pageFor(this.#lookOf(allyIn(this, activity)), activity);
  }

  #notice(participant: Participant): void {
    const { index, state } = participant;
    const { isStanding, hasTimers } = state.look;
    const change = (isStanding ? 1 : 0) - (this.#standing[index] as number);
    if (hasTimers !== participant.look.hasTimers) this.#time(index, hasTimers);
    participant.look = state.look;
    if (change !== 0) this.#count(participant, change);
    if (change < 0) this.#targets.withdraw(index);
    else if (change > 0 || (isStanding && this.#ranksByHp)) this.#targets.offer(index, state.hp);
  }

  #time(who: number, hasTimers: boolean): void {
    const place = this.timed.findLastIndex((other) => other < who) + 1;
    this.timed = hasTimers ? this.timed.toSpliced(place, 0, who) : this.timed.toSpliced(place, 1);
  }

  /** `change` is 1 for one who stands up, and −1 for one who falls. */
  #count({ index, side }: Participant, change: number): void {
    const before = this.#strengths[side] as number;
    this.#strengths[side] = before + change;
    this.#standing[index] = change > 0 ? 1 : 0;
    if (before === 0 || before + change === 0) this.sidesStanding += change;
  }
}
