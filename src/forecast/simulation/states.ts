import { toFloat } from "../../chance/number.js";
import type { Sheet } from "../../formula/frame.js";
import type { Values } from "../../formula/value.js";
import { applyChanges, type Change } from "../../resolve/change.js";
import { ALLY, ATTACKER, type Rulebook, TARGET } from "../../rulebook/rulebook.js";
import { changingFields, hasFallen, hitPoints } from "../../rulebook/sheet.js";
import { changesKey, keyOf, remembered } from "../keys.js";
import type { Footprint } from "./footprint.js";
import type { Reads } from "./reads.js";

/** The number for a target or an ally who isn't there. */
export const ABSENT = 0;

/** What one attempt does to one combatant: the number of a list of changes. */
export type Shift = number;
export const UNCHANGED: Shift = 0;

/** With dice of many more results than this, a state would seldom meet the same shift twice. */
const MOST_SHIFTS_A_STATE = 500;

/** What one attempt does to each who takes part. */
export interface Impact {
  readonly attacker: Shift;
  readonly target: Shift;
  readonly ally: Shift;
}

/** All that a turn can see of a state. Most wounds leave it the same object as before. */
export interface Look {
  readonly isStanding: boolean;
  /** For each role, a number that is shared by the states which the rules can't tell apart in that role. */
  readonly asAttacker: number;
  readonly asTarget: number;
  readonly asAlly: number;
}

/** How a combatant can be at some moment. There is one object for each, so it can remember what follows from it. */
export interface State {
  /** Combatants who start with the same stats are of one kind, and share their states. */
  readonly kind: number;
  readonly sheet: Sheet;
  readonly hp: number;
  readonly look: Look;
  /** By shift: the state that it leads to. */
  readonly after: State[];
}

/** The states that have been met so far, and the ways between them. */
export class States {
  readonly #rulebook: Rulebook;
  readonly #rulings: Values;
  readonly #reads: Reads;
  readonly #footprint: Footprint;
  readonly #changing: readonly number[];
  readonly #states = new Map<string, State>();
  readonly #looks = new Map<string, Look>();
  /** By role. */
  readonly #numbers: readonly Map<string | undefined, number>[];
  readonly #shifts = new Map([[changesKey([]), UNCHANGED]]);
  /** By shift. */
  readonly #changes: (readonly Change[])[] = [[]];

  constructor(rulebook: Rulebook, rulings: Values, reads: Reads, footprint: Footprint) {
    this.#rulebook = rulebook;
    this.#rulings = rulings;
    this.#reads = reads;
    this.#footprint = footprint;
    this.#changing = changingFields(rulebook).map(({ index }) => index);
    this.#numbers = reads.map(() => new Map());
  }

  find({ kind, sheet }: Pick<State, "kind" | "sheet">): State {
    return remembered(this.#states, `${kind}:${keyOf(sheet.values, this.#changing)}`, () => {
      this.#footprint.add(20 + sheet.values.length);
      return {
        kind,
        sheet,
        hp: toFloat(hitPoints(this.#rulebook, sheet)),
        look: this.#lookOf(sheet),
        after: [],
      };
    });
  }

  /** Works out `state.after[shift]`. */
  follow(state: State, shift: Shift): State {
    const { kind, sheet } = state;
    const changes = this.#changes[shift] as Change[];
    const changed = applyChanges([sheet, sheet, sheet], changes)[changes[0]?.effect.sheet ?? 0] as Sheet;
    const after = this.find({ kind, sheet: changed });
    return shift < MOST_SHIFTS_A_STATE ? this.#footprint.store(state.after, shift, after) : after;
  }

  impactOf(changes: readonly Change[]): Impact {
    const on = (role: number): Shift => this.#shiftOf(changes.filter(({ effect }) => effect.sheet === role));
    return { attacker: on(ATTACKER), target: on(TARGET), ally: on(ALLY) };
  }

  #lookOf(sheet: Sheet): Look {
    const isStanding = !hasFallen(this.#rulebook, sheet, this.#rulings);
    const keys = this.#reads.map((stats) => keyOf(sheet.values, stats));
    return remembered(this.#looks, isStanding + keys.join(), () => {
      this.#footprint.add(40 * keys.length);
      const numberAs = (role: number): number => {
        const numbers = this.#numbers[role] as Map<string | undefined, number>;
        return remembered(numbers, keys[role], () => ABSENT + 1 + numbers.size);
      };
      return { isStanding, asAttacker: numberAs(ATTACKER), asTarget: numberAs(TARGET), asAlly: numberAs(ALLY) };
    });
  }

  #shiftOf(changes: readonly Change[]): Shift {
    if (changes.length === 0) return UNCHANGED;
    return remembered(this.#shifts, changesKey(changes), () => {
      this.#footprint.add(6 * changes.length);
      return this.#changes.push(changes) - 1;
    });
  }
}
