import { LOOKUP_COST, STATE_COST } from "../../chance/cost.js";
import { mapDistribution } from "../../chance/distribution.js";
import { fractionToFloat } from "../../chance/fraction.js";
import { chooseAction } from "../../encounter/tactic.js";
import type { Sheet } from "../../formula/frame.js";
import type { Budget } from "../../problem/budget.js";
import type { Change } from "../../resolve/change.js";
import { reachOf, type Scene, unmetRequirement } from "../../resolve/scene.js";
import { weigh } from "../../resolve/weigh.js";
import { type Action, ATTACKER, TARGET } from "../../rulebook/rulebook.js";
import { changesKey } from "../keys.js";
import { keyOfInputs } from "./inputs.js";
import type { Tracked } from "./tracked.js";

/** For each result of an attempt, what happens to one fighter. */
export type Fates = readonly (readonly Change[])[];

/** The results of one attempt, with only the changes that matter to a duel. */
export interface Attempt {
  readonly chances: Float64Array;
  readonly own: Fates;
  readonly other: Fates;
}

export const WAITING: Attempt = { chances: Float64Array.of(1), own: [[]], other: [[]] };

/** A smaller chance is raised to this, so that what is possible never underflows into what is not. */
export const LEAST_CHANCE = 1e-100;
/** Setting a weighing up and keeping what it found, beyond what it charges for itself. */
const WEIGHING_COST = 10 * STATE_COST;

/** What one fighter can do to the other. An action is weighed once for each value of its inputs. */
export class Repertoire {
  /** The fighter as the attacker, in the state in which the duel starts. */
  readonly scene: Scene;
  readonly tracked: Tracked;
  /** Some dice could explode, and were followed only to the depth in `LIMITS`. */
  isCutOff = false;
  readonly #attempts = new Map<string, Attempt>();

  constructor(scene: Scene, tracked: Tracked) {
    this.scene = scene;
    this.tracked = tracked;
  }

  get sheet(): Sheet {
    return this.scene.sheets[ATTACKER] as Sheet;
  }

  get opponent(): Sheet {
    return this.scene.sheets[TARGET] as Sheet;
  }

  choose(own: Sheet, other: Sheet): Action | undefined {
    return chooseAction({ ...this.scene, sheets: [own, other] });
  }

  /** How many attempts a turn of this action may have, as things stand. */
  times(action: Action, own: Sheet, other: Sheet): number {
    const scene = this.#sceneOf(action, own, other);
    return unmetRequirement(action, scene) ? 0 : reachOf(action, scene).times;
  }

  attempt(action: Action, own: Sheet, other: Sheet, budget: Budget): Attempt {
    const [inputs, scene] = [this.tracked.inputs.get(action) ?? [], this.#sceneOf(action, own, other)];
    budget.spend(inputs.reduce((cost, { size }) => cost + LOOKUP_COST + size, 0));
    const key = keyOfInputs(action, inputs, scene);
    const attempt = this.#attempts.get(key) ?? this.#weigh(action, scene, budget);
    this.#attempts.set(key, attempt);
    return attempt;
  }

  #sceneOf(action: Action, own: Sheet, other: Sheet): Scene {
    return { ...this.scene, sheets: action.hasTarget ? [own, other] : [own] };
  }

  #weigh(action: Action, scene: Scene, budget: Budget): Attempt {
    const weighed = weigh(action, scene, budget);
    budget.spend(WEIGHING_COST + 2 * STATE_COST * weighed.values.length);
    this.isCutOff ||= weighed.isCutOff;
    const matters = ({ effect, amount }: Change): boolean =>
      this.tracked.all.includes(effect.field.index) && (effect.operator === "=" || amount !== 0);
    const { values, weights, total } = mapDistribution(weighed, ({ changes }) => changes.filter(matters), changesKey);
    const fatesOf = (sheet: number): Fates => values.map((all) => all.filter(({ effect }) => effect.sheet === sheet));
    return {
      chances: Float64Array.from(weights, (numerator) =>
        Math.max(LEAST_CHANCE, fractionToFloat({ numerator, denominator: total })),
      ),
      own: fatesOf(ATTACKER),
      other: fatesOf(TARGET),
    };
  }
}

/** The two fighters, in the order in which they act. */
export interface Pairing {
  readonly first: Repertoire;
  readonly second: Repertoire;
  /** The second fighter takes its turn even if the first has just felled it, as long as the first still stands. */
  readonly isSimultaneous: boolean;
}
