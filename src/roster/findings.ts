import { type Arguments, type Details, type Problem, problem } from "../problem/problem.js";
import { ProblemList } from "../problem/problem-list.js";
import { addressOf } from "./grid.js";

interface WarningDetails extends Details {
  /** What stands for it after the first warning of its kind. By default, its cell. */
  readonly subject?: string;
  /** Keeps apart warnings of one code that say different things. */
  readonly topic?: string;
}

interface Finding {
  readonly problem: Problem;
  readonly kind: readonly unknown[];
  readonly subject: string;
}

/** The first problem of each kind, which lists the subjects of the others. */
function grouped(found: readonly Finding[]): Problem[] {
  const groups = new Map<string, { first: Problem; others: string[] }>();
  for (const { problem: first, kind, subject } of found) {
    const group = groups.get(JSON.stringify(kind));
    if (group) group.others.push(subject);
    else groups.set(JSON.stringify(kind), { first, others: [] });
  }
  return [...groups.values()].map(({ first, others }) => (others.length > 0 ? { ...first, others } : first));
}

/** Errors that say the same of cells in one column become one. */
export function groupedErrors(errors: readonly Problem[]): Problem[] {
  return grouped(
    errors.map((found) => ({
      problem: found,
      kind: [found.code, found.args, found.place?.column],
      subject: found.within?.[0] ?? (found.place ? addressOf(found.place) : ""),
    })),
  );
}

/** What reading a roster has to tell. An error stops the import, and a warning doesn't. */
export class Findings {
  /** All of them, so that every bad row is known. */
  readonly errors = new ProblemList(Infinity);
  readonly #warnings: Finding[] = [];

  warn(code: string, args?: Arguments, { subject, topic, ...details }: WarningDetails = {}): void {
    this.#warnings.push({
      problem: problem(code, args, details),
      kind: [code, details.suggestion, topic],
      subject: subject ?? (details.place ? addressOf(details.place) : ""),
    });
  }

  /** One of each kind. */
  get warnings(): Problem[] {
    return grouped(this.#warnings).sort((a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0));
  }
}
