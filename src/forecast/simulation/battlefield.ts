import type { Random } from "../../chance/random.js";
import { nearestAlly } from "../../encounter/encounter.js";
import { keyOf, remembered } from "../keys.js";
import type { SimulationPlan } from "./plan.js";
import type { Look, Shift, State, States } from "./states.js";
import { NOBODY, type Targets, targetsBy } from "./targets.js";

/** A combatant in the fight that is being run. */
export interface Fighter {
  /** Its position in the list. */
  readonly index: number;
  readonly side: number;
  start: State;
  state: State;
  /** The state's look. Kept here too, it lets a turn begin before the processor has finished with the last wound. */
  look: Look;
}

/** Combatants who start alike go by the sheet of the first of them. */
function fightersOf({ entrants }: SimulationPlan, states: States): Fighter[] {
  const kinds = new Map<string, State>();
  return entrants.map(({ sheet, side }, index) => {
    const key = keyOf(sheet.values, [...sheet.values.keys()]);
    const start = remembered(kinds, key, () => states.find({ kind: kinds.size, sheet }));
    return { index, side, start, state: start, look: start.look };
  });
}

/** How everyone is in the fight that is being run. */
export class Battlefield {
  readonly fighters: readonly Fighter[];
  readonly isStanding: (index: number) => boolean;
  /** How many sides have someone standing. */
  sidesStanding = 0;
  /** By side: how many of it stand. */
  readonly #strengths: number[];
  /** By fighter: 1 if it stands. The order of turns asks so often that this is worth keeping at hand. */
  readonly #standing: Uint8Array;
  readonly #targets: Targets;
  readonly #ranksByHp: boolean;
  #states: States;

  constructor(plan: SimulationPlan, states: States) {
    const fighters = fightersOf(plan, states);
    const sides = fighters.map(({ side }) => side);
    const hitPoints = fighters.map(({ look, start }) => (look.isStanding ? start.hp : undefined));
    this.fighters = fighters;
    const standing = new Uint8Array(fighters.length);
    this.#standing = standing;
    this.isStanding = (index): boolean => standing[index] === 1;
    this.#strengths = plan.sides.map(() => 0);
    this.#targets = targetsBy(plan.targets, sides, hitPoints);
    this.#ranksByHp = plan.targets === "weakest";
    this.#states = states;
  }

  reset(): void {
    const strengths = this.#strengths;
    for (let side = 0; side < strengths.length; side++) strengths[side] = 0;
    this.sidesStanding = 0;
    for (const fighter of this.fighters) {
      fighter.state = fighter.start;
      fighter.look = fighter.start.look;
      this.#standing[fighter.index] = 0;
      if (fighter.look.isStanding) this.#count(fighter, 1);
    }
    this.#targets.reset();
  }

  shift(fighter: Fighter, shift: Shift): void {
    const before = fighter.state;
    const after = before.after[shift] ?? this.#states.follow(before, shift);
    fighter.state = after;
    if (after.look !== fighter.look || (this.#ranksByHp && after !== before)) this.#notice(fighter);
  }

  targetOf({ side }: Fighter, random: Random): Fighter | undefined {
    const index = this.#targets.pick(side, random);
    return index === NOBODY ? undefined : this.fighters[index];
  }

  /** Up to `most` different enemies, from one that has been chosen. */
  targetsOf(attacker: Fighter, first: Fighter, most: number, random: Random): Fighter[] {
    const chosen = [first];
    for (let last: Fighter | undefined = first; last && chosen.length < most; ) {
      this.#targets.withdraw(last.index);
      last = this.targetOf(attacker, random);
      if (last) chosen.push(last);
    }
    if (most > 1) for (const { index, state } of chosen) this.#targets.offer(index, state.hp);
    return chosen;
  }

  allyOf({ index, side, look }: Fighter): Fighter | undefined {
    if (this.#strengths[side] === (look.isStanding ? 1 : 0)) return undefined;
    const isAlly = (other: number): boolean => this.fighters[other]?.side === side && this.isStanding(other);
    return this.fighters[nearestAlly(this.fighters.length, index, isAlly) as number];
  }

  /** The first side that has someone standing, or −1. */
  standingSide(): number {
    return this.#strengths.findIndex((strength) => strength > 0);
  }

  /** Carries everyone over to a new store of states, so that the old one can be freed. */
  moveTo(states: States): void {
    this.#states = states;
    for (const fighter of this.fighters) {
      fighter.start = states.find(fighter.start);
      fighter.state = states.find(fighter.state);
      fighter.look = fighter.state.look;
    }
  }

  #notice(fighter: Fighter): void {
    const { index, state } = fighter;
    const change = (state.look.isStanding ? 1 : 0) - (this.#standing[index] as number);
    fighter.look = state.look;
    if (change !== 0) this.#count(fighter, change);
    if (change < 0) this.#targets.withdraw(index);
    else if (state.look.isStanding) this.#targets.offer(index, state.hp);
  }

  /** `change` is 1 for a fighter who stands up, and −1 for one who falls. */
  #count({ index, side }: Fighter, change: number): void {
    const before = this.#strengths[side] as number;
    this.#strengths[side] = before + change;
    this.#standing[index] = change > 0 ? 1 : 0;
    if (before === 0 || before + change === 0) this.sidesStanding += change;
  }
}
