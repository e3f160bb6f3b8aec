import { Budget } from "../../problem/budget.js";

/** A budget that also tells how much of it has gone, so that work can stop short of a refusal. */
export class Meter extends Budget {
  spent = 0;
  /** Is told roughly what share of a long task is done. */
  onProgress?: (share: number) => void;

  override spend(units: number): void {
    super.spend(units);
    this.spent += units;
  }
}
