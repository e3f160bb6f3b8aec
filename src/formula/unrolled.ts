import { refuse } from "../problem/problem.js";
import type { Expression } from "./expression.js";
import { placeOf, type Span, textOf } from "./syntax.js";

/** Dice that are used as a number at `at`, but were written in another formula, are to be mended there. */
export function refuseDiceFromElsewhere({ diceAt }: Expression, at: Span): void {
  const [written, used] = [diceAt && placeOf(diceAt), placeOf(at)];
  // A house rule can't mend the dice of the rulebook that it extends.
  if (!diceAt || !written || !used || written.file !== used.file || written.line === used.line) return;
  refuse("dice-in-step", { formula: textOf(diceAt), use: textOf(at), line: used.line }, { place: written });
}
