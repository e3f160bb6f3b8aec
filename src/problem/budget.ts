import { LIMITS } from "./limits.js";
import { refuse } from "./problem.js";

/** Bounds a computation by counted work, never by the clock, so that it ends the same way on every machine. */
export class Budget {
  #left: number;

  constructor(units: number = LIMITS.weighingWork) {
    this.#left = units;
  }

  /** Call it before the work, so that a hopeless task is refused at once. */
  spend(units: number): void {
    this.#left -= units;
    if (!(this.#left >= 0)) refuse("too-much-work");
  }
}
