import { LIMITS } from "./limits.js";
import { type Problem, problemsOf, Refusal } from "./problem.js";

/** Gathers problems, so that a reader can report all of a file's mistakes at once. */
export class ProblemList {
  readonly #found = new Map<string, Problem>();
  readonly #most: number;

  /** It refuses as soon as it has `most`. */
  constructor(most: number = LIMITS.problems) {
    this.#most = most;
  }

  add(found: Problem): void {
    // A formula that is used in several places reports its mistake from each.
    this.#found.set(JSON.stringify([found.code, found.args, found.place, found.within]), found);
    if (this.#found.size >= this.#most) this.throwIfAny();
  }

  /** Runs `work`. If it refuses, keeps its problems and gives `undefined`. */
  attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      for (const found of problemsOf(error)) this.add(found);
      return undefined;
    }
  }

  /** In the order of the file. */
  get all(): Problem[] {
    return [...this.#found.values()].sort(
      (a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0) || (a.place?.column ?? 0) - (b.place?.column ?? 0),
    );
  }

  /** `revise` can say more about a problem, now that the whole file is known. */
  throwIfAny(revise = (found: Problem): Problem => found): void {
    const [first, ...rest] = this.all.map(revise);
    if (first) throw new Refusal([first, ...rest]);
  }
}
