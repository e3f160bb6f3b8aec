import { type Arguments, type Details, type Problem, problem } from "../problem/problem.js";
import { ProblemList } from "../problem/problem-list.js";
import { addressOf } from "./grid.js";

interface WarningDetails extends Details {
  /** What stands for it after the first warning of its kind. By default, its cell. */
  readonly subject?: string;
}

/** What reading a roster has to tell. An error stops the import, and a warning doesn't. */
export class Findings {
  /** All of them, so that every bad row is known. */
  readonly errors = new ProblemList(Infinity);
  readonly #warnings = new Map<string, { first: Problem; others: Set<string> }>();

  /** Warnings of one kind become one, which lists the others. */
  warn(code: string, args?: Arguments, { subject, ...details }: WarningDetails = {}): void {
    const kind = JSON.stringify([code, details.suggestion, args?.stat]);
    const group = this.#warnings.get(kind);
    if (group) group.others.add(subject ?? (details.place ? addressOf(details.place) : ""));
    else this.#warnings.set(kind, { first: problem(code, args, details), others: new Set() });
  }

  get warnings(): Problem[] {
    return [...this.#warnings.values()]
      .map(({ first, others }) => (others.size > 0 ? { ...first, others: [...others] } : first))
      .sort((a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0));
  }
}
