import { placeOf, type Span } from "../formula/syntax.js";
import { problemsOf, Refusal, refuse } from "../problem/problem.js";

/** Builds a named thing when it is first asked for, so that things may be written in any order, but not in a circle. */
export function once<T>(name: string, build: () => T): (at?: Span) => T {
  let result: { value: T } | Refusal | "building" | undefined;
  return (at) => {
    if (result === "building") refuse("circular", { name }, { place: at && placeOf(at) });
    if (result === undefined) {
      result = "building";
      try {
        result = { value: build() };
      } catch (error) {
        result = new Refusal(problemsOf(error));
      }
    }
    // Whatever uses a broken thing fails with the same problem, which is then reported once.
    if (result instanceof Refusal) throw result;
    return result.value;
  };
}
