import { LIMITS } from "../problem/limits.js";
import { type Arguments, type Details, type Problem, problem } from "../problem/problem.js";
import { ProblemList } from "../problem/problem-list.js";

/** What reading a roster has to tell. An error stops the import, and a warning doesn't. */
export class Findings {
  readonly errors = new ProblemList();
  readonly #warnings: Problem[] = [];
  #untold = 0;

  warn(code: string, args?: Arguments, details?: Details): void {
    if (this.#warnings.length < LIMITS.problems) this.#warnings.push(problem(code, args, details));
    else this.#untold++;
  }

  get warnings(): Problem[] {
    const told = this.#warnings.toSorted((a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0));
    return this.#untold > 0 ? [...told, problem("more-warnings", { count: this.#untold })] : told;
  }
}
