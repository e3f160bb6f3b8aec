import { nearestAlly } from "../../encounter/encounter.js";
import { keyOf, remembered } from "../keys.js";
import type { SimulationPlan } from "./plan.js";
import type { Shift, State, States } from "./states.js";
import { NOBODY, type Targets, targetsBy } from "./targets.js";

/** Combatants who start alike go by the sheet of the first of them. */
function startingStates({ entrants }: SimulationPlan, states: States): State[] {
  const kinds = new Map<string, State>();
  return entrants.map(({ sheet }) =>
    remembered(kinds, keyOf(sheet.values, [...sheet.values.keys()]), () => states.find({ kind: kinds.size, sheet })),
  );
}

/** How everyone is in the fight that is being run. Combatants are positions in a list. */
export class Battlefield {
  readonly sides: readonly number[];
  readonly targets: Targets;
  /** How many sides have someone standing. */
  sidesStanding = 0;
  /** By side: how many of it stand. */
  readonly #strengths: number[];
  #states: States;
  #start: readonly State[];
  #now: State[];

  constructor(plan: SimulationPlan, states: States) {
    this.#states = states;
    this.#start = startingStates(plan, states);
    this.#now = this.#start.slice();
    this.#strengths = plan.sides.map(() => 0);
    this.sides = plan.entrants.map(({ side }) => side);
    const hitPoints = this.#start.map(({ isStanding, hp }) => (isStanding ? hp : undefined));
    this.targets = targetsBy(plan.targets, this.sides, hitPoints);
  }

  readonly isStanding = (combatant: number): boolean => this.stateOf(combatant).isStanding;

  stateOf(combatant: number): State {
    return this.#now[combatant] as State;
  }

  reset(): void {
    for (let side = 0; side < this.#strengths.length; side++) this.#strengths[side] = 0;
    this.sidesStanding = 0;
    for (let combatant = 0; combatant < this.#start.length; combatant++) {
      const state = this.#start[combatant] as State;
      this.#now[combatant] = state;
      if (state.isStanding) this.#count(combatant, 1);
    }
    this.targets.reset();
  }

  shift(combatant: number, shift: Shift): void {
    const before = this.stateOf(combatant);
    const after = this.#states.after(before, shift);
    this.#now[combatant] = after;
    if (after.isStanding) this.targets.offer(combatant, after.hp);
    else if (before.isStanding) this.targets.withdraw(combatant);
    if (after.isStanding !== before.isStanding) this.#count(combatant, after.isStanding ? 1 : -1);
  }

  allyOf(combatant: number): number {
    const side = this.sides[combatant] as number;
    if (this.#strengths[side] === Number(this.isStanding(combatant))) return NOBODY;
    const isAlly = (other: number): boolean => this.sides[other] === side && this.isStanding(other);
    return nearestAlly(this.sides.length, combatant, isAlly) ?? NOBODY;
  }

  /** The first side that has someone standing, or −1. */
  standingSide(): number {
    return this.#strengths.findIndex((strength) => strength > 0);
  }

  /** Carries everyone over to a new store of states, so that the old one can be freed. */
  moveTo(states: States): void {
    this.#states = states;
    this.#start = this.#start.map((state) => states.find(state));
    this.#now = this.#now.map((state) => states.find(state));
  }

  #count(combatant: number, change: number): void {
    const side = this.sides[combatant] as number;
    const before = this.#strengths[side] as number;
    this.#strengths[side] = before + change;
    if (before === 0 || before + change === 0) this.sidesStanding += change;
  }
}
