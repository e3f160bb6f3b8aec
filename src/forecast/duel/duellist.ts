import { STATE_COST } from "../../chance/cost.js";
import { type Shift, type State, UNCHANGED } from "../cache/states.js";
import { remembered } from "../keys.js";
import type { Arena } from "./arena.js";
import { forgetting } from "./forget.js";

/** A state that one duellist can be in. */
export interface Stance {
  readonly id: number;
  readonly state: State;
  /** Stances that the machine and the tactic can't tell apart have the same gist. */
  readonly gist: number;
  readonly successors: Map<readonly Shift[], readonly Stance[]>;
}

/** One duellist's states, numbered as they are met. The rules run once for each, however many of the other's it meets. */
export class Duellist {
  readonly name: string;
  readonly start: Stance;
  readonly stances: Stance[] = [];
  readonly #arena: Arena;
  readonly #opponent: State;
  readonly #byState = new Map<State, Stance>();
  readonly #gists = new Map<string, number>();
  #forget: ((state: State) => State) | undefined;

  constructor(arena: Arena, name: string, start: State, opponent: State) {
    this.name = name;
    this.#arena = arena;
    this.#opponent = opponent;
    this.start = this.#stanceOf(start);
  }

  /** The stance that each of some shifts leads to. */
  after(stance: Stance, shifts: readonly Shift[]): readonly Stance[] {
    return stance.successors.get(shifts) ?? this.#newSuccessors(stance, shifts);
  }

  #newSuccessors(stance: Stance, shifts: readonly Shift[]): Stance[] {
    this.#arena.budget.spend(STATE_COST / 3 + 4 * shifts.length);
    const successors = shifts.map((shift) => (shift === UNCHANGED ? stance : this.#shifted(stance.state, shift)));
    stance.successors.set(shifts, successors);
    return successors;
  }

  #shifted(state: State, shift: Shift): Stance {
    const arena = this.#arena;
    let after = state.after[shift];
    if (!after) {
      arena.budget.spend(STATE_COST + state.sheet.values.length);
      after = arena.cache.states.follow(state, shift);
    }
    this.#forget ??= forgetting(arena, this.start.state, this.#opponent);
    const forget = this.#forget;
    return remembered(this.#byState, after, () => this.#stanceOf(forget(after)));
  }

  #stanceOf(state: State): Stance {
    return remembered(this.#byState, state, () => {
      this.#arena.budget.spend(4 * STATE_COST);
      const gist = remembered(this.#gists, this.#arena.gistOf(state), () => this.#gists.size);
      const stance = { id: this.stances.length, state, gist, successors: new Map() };
      this.stances.push(stance);
      return stance;
    });
  }
}
