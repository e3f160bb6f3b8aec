import { STATE_COST } from "../../chance/cost.js";
import type { Sheet } from "../../formula/frame.js";
import type { Budget } from "../../problem/budget.js";
import { LIMITS } from "../../problem/limits.js";
import { applyChanges, type Change } from "../../resolve/change.js";
import { hasFallen } from "../../rulebook/sheet.js";
import { keyOf, remembered } from "../keys.js";
import { forgetting } from "./forget.js";
import { type Attempt, type Fates, type Repertoire, WAITING } from "./repertoire.js";

/** How far a turn has got: `TURN_START`, or an action and the number of its attempts so far, packed together. */
type Progress = number;
export const TURN_START: Progress = 0;
const PER_ACTION = LIMITS.attempts + 1;

/** What a fighter does next, and how far its turn has then got. */
interface Move {
  readonly attempt: Attempt;
  readonly progress: Progress;
}

const END_OF_TURN: Move = { attempt: WAITING, progress: TURN_START };

export interface FighterState {
  readonly id: number;
  readonly sheet: Sheet;
  readonly isDown: boolean;
  /** States that the opponent's turn can't tell apart have the same look. */
  readonly look: number;
  /** By progress, then by the opponent's look. States that the fighter's own turn can't tell apart share it. */
  readonly moves: Map<Progress, Map<number, Move>>;
  readonly successors: Map<Fates, readonly FighterState[]>;
}

/** One fighter's states, numbered as they are met. The rules run once for each, however many of the other's it meets. */
export class Fighter {
  readonly states: FighterState[] = [];
  readonly #repertoire: Repertoire;
  readonly #budget: Budget;
  readonly #forget: (sheet: Sheet) => Sheet;
  readonly #byKey = new Map<string, FighterState>();
  readonly #looks = new Map<string, number>();
  readonly #moves = new Map<string, FighterState["moves"]>();

  /** The state in which it starts is the first of `states`. */
  constructor(repertoire: Repertoire, budget: Budget) {
    this.#repertoire = repertoire;
    this.#budget = budget;
    this.#forget = forgetting(repertoire, budget);
    this.#stateOf(repertoire.sheet);
  }

  move(own: FighterState, other: FighterState, progress: Progress): Move {
    return own.moves.get(progress)?.get(other.look) ?? this.#newMove(own, other, progress);
  }

  /** The state that each result of an attempt leaves this fighter in. */
  after(state: FighterState, fates: Fates): readonly FighterState[] {
    return state.successors.get(fates) ?? this.#newSuccessors(state, fates);
  }

  #newMove(own: FighterState, other: FighterState, progress: Progress): Move {
    this.#budget.spend(2 * STATE_COST);
    const move = this.#decide(own.sheet, other.sheet, progress);
    remembered(own.moves, progress, () => new Map()).set(other.look, move);
    return move;
  }

  #decide(own: Sheet, other: Sheet, progress: Progress): Move {
    const repertoire = this.#repertoire;
    const { actions } = repertoire.tracked;
    const made = progress % PER_ACTION;
    const action = made === 0 ? repertoire.choose(own, other) : actions[(progress - made) / PER_ACTION];
    if (!action || made >= repertoire.times(action, own, other)) return END_OF_TURN;
    return {
      attempt: repertoire.attempt(action, own, other, this.#budget),
      progress: action.times ? actions.indexOf(action) * PER_ACTION + made + 1 : TURN_START,
    };
  }

  #newSuccessors(state: FighterState, fates: Fates): FighterState[] {
    this.#budget.spend(STATE_COST / 3 + 4 * fates.length);
    const successors = fates.map((changes) => (changes.length === 0 ? state : this.#changed(state, changes)));
    state.successors.set(fates, successors);
    return successors;
  }

  #changed({ sheet }: FighterState, changes: readonly Change[]): FighterState {
    this.#budget.spend(STATE_COST + changes.length * sheet.values.length);
    // The changes name the fighter by its role in the attempt, which may be either.
    const role = changes[0]?.effect.sheet as number;
    return this.#stateOf(this.#forget(applyChanges([sheet, sheet], changes)[role] as Sheet));
  }

  #stateOf(sheet: Sheet): FighterState {
    const { tracked, scene } = this.#repertoire;
    return remembered(this.#byKey, keyOf(sheet.values, tracked.all), () => {
      this.#budget.spend(6 * STATE_COST + 4 * sheet.values.length);
      const state = {
        id: this.states.length,
        sheet,
        isDown: hasFallen(scene.rulebook, sheet, scene.rulings),
        look: remembered(this.#looks, keyOf(sheet.values, tracked.turn.other), () => this.#looks.size),
        moves: remembered(this.#moves, keyOf(sheet.values, tracked.turn.own), () => new Map()),
        successors: new Map(),
      };
      this.states.push(state);
      return state;
    });
  }
}
