import { problemsOf, Refusal } from "../problem/problem.js";
import { placeOf, type Span } from "./syntax.js";

/** Wraps an operation that can refuse, such as a division, so that its problem points at the formula. */
export function located<Operands extends unknown[], Result>(
  at: Span,
  operation: (...operands: Operands) => Result,
): (...operands: Operands) => Result {
  return (...operands) => {
    try {
      return operation(...operands);
    } catch (error) {
      const [found] = problemsOf(error);
      throw found.place ? error : new Refusal([{ ...found, place: placeOf(at) }]);
    }
  };
}
