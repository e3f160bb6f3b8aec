import { toFloat } from "../../chance/number.js";
import type { Sheet } from "../../formula/frame.js";
import type { Values } from "../../formula/value.js";
import { applyChanges, type Change } from "../../resolve/change.js";
import { ALLY, ATTACKER, type Rulebook, TARGET } from "../../rulebook/rulebook.js";
import { changingFields, hasFallen, hitPoints } from "../../rulebook/sheet.js";
import { changesKey, keyOf, remembered } from "../keys.js";
import type { Footprint } from "./footprint.js";

/** How a combatant can be at some moment. There is one object for each, so it can remember what follows from it. */
export interface State {
  /** Combatants who start with the same stats are of one kind, and share their states. */
  readonly kind: number;
  readonly sheet: Sheet;
  readonly isStanding: boolean;
  readonly hp: number;
  /** By shift: the state that it leads to. */
  readonly after: State[];
  /** By viewpoint: a number shared by the states that look the same from there. */
  readonly looks: number[];
}

/** What one attempt does to one combatant. */
export interface Shift {
  readonly id: number;
  readonly changes: readonly Change[];
}

/** What one attempt does to each who takes part. */
export interface Impact {
  readonly attacker: Shift | undefined;
  readonly target: Shift | undefined;
  readonly ally: Shift | undefined;
}

/** The states that have been met so far, and the ways between them. */
export class States {
  readonly #rulebook: Rulebook;
  readonly #rulings: Values;
  readonly #footprint: Footprint;
  readonly #changing: readonly number[];
  readonly #states = new Map<string, State>();
  readonly #shifts = new Map<string, Shift>();

  constructor(rulebook: Rulebook, rulings: Values, footprint: Footprint) {
    this.#rulebook = rulebook;
    this.#rulings = rulings;
    this.#footprint = footprint;
    this.#changing = changingFields(rulebook).map(({ index }) => index);
  }

  find({ kind, sheet }: Pick<State, "kind" | "sheet">): State {
    return remembered(this.#states, kind + keyOf(sheet.values, this.#changing), () => {
      this.#footprint.add(40 + sheet.values.length);
      const isStanding = !hasFallen(this.#rulebook, sheet, this.#rulings);
      return { kind, sheet, isStanding, hp: toFloat(hitPoints(this.#rulebook, sheet)), after: [], looks: [] };
    });
  }

  after(state: State, shift: Shift): State {
    return state.after[shift.id] ?? this.#footprint.store(state.after, shift.id, this.#shifted(state, shift));
  }

  impactOf(changes: readonly Change[]): Impact {
    const on = (role: number): Shift | undefined =>
      this.#shiftOf(changes.filter(({ effect }) => effect.sheet === role));
    return { attacker: on(ATTACKER), target: on(TARGET), ally: on(ALLY) };
  }

  #shifted({ kind, sheet }: State, { changes }: Shift): State {
    const role = changes[0]?.effect.sheet as number;
    return this.find({ kind, sheet: applyChanges([sheet, sheet, sheet], changes)[role] as Sheet });
  }

  #shiftOf(changes: readonly Change[]): Shift | undefined {
    if (changes.length === 0) return undefined;
    return remembered(this.#shifts, changesKey(changes), () => {
      this.#footprint.add(6 * changes.length);
      return { id: this.#shifts.size, changes };
    });
  }
}
