/** Where something stands in a file. Lines and columns count from 1. */
export interface Place {
  readonly file?: string;
  readonly line: number;
  readonly column: number;
  readonly length?: number;
}

/** Words that a rulebook supplies, such as a label or a note, with the translations that it carries. */
export interface Phrase {
  /** The id of the rulebook that holds the words: bundled translations are filed under it. */
  readonly book: string;
  /** The path of the words in that rulebook, such as `stats.level.note`. */
  readonly key: string;
  readonly text: string;
  readonly translations?: ReadonlyMap<string, string>;
}

/** The labels of some of a rulebook's names, by name. */
export type Labels = ReadonlyMap<string, Phrase>;

/** A phrase with the values of its placeholders. */
export interface Saying {
  readonly phrase: Phrase;
  readonly values?: Readonly<Record<string, string | number | boolean>>;
  /** For the values that are options. */
  readonly labels?: Labels;
}

export type Arguments = Readonly<Record<string, string | number | Saying>>;

/** An error as data. The message catalogue words it under the id `problem-<code>`. */
export interface Problem {
  readonly code: string;
  readonly args: Arguments;
  readonly place?: Place;
  /** What was being read, such as a combatant's name and a stat, outermost first. */
  readonly within?: readonly string[];
  /** The nearest known name, when an unknown one was used. */
  readonly suggestion?: string;
  /** The rulebook's own advice. */
  readonly note?: Saying;
  /** What people call the names that it mentions. */
  readonly labels?: Labels;
  /** Whatever else the same can be said of. */
  readonly others?: readonly string[];
}

export type Details = Omit<Problem, "code" | "args">;

/** Carries problems up to a shell, which words them. Any other exception is a fault in tohit. */
export class Refusal extends Error {
  readonly problems: readonly [Problem, ...Problem[]];

  constructor(problems: readonly [Problem, ...Problem[]]) {
    super(problems.map(({ code, args }) => `${code} ${JSON.stringify(args)}`).join("\n"));
    this.name = "Refusal";
    this.problems = problems;
  }
}

export function problem(code: string, args: Arguments = {}, details: Details = {}): Problem {
  return { code, args, ...details };
}

export function refuse(code: string, args: Arguments = {}, details: Details = {}): never {
  throw new Refusal([problem(code, args, details)]);
}

/** The problems behind a caught value. A fault is thrown on. */
export function problemsOf(error: unknown): readonly [Problem, ...Problem[]] {
  if (error instanceof Refusal) return error.problems;
  throw error;
}

/** Gives `undefined` for work that is refused. A fault is thrown on. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    problemsOf(error);
    return undefined;
  }
}

/** Runs `work`, and adds to its problems what the caller knows: the subject, and a place where they have none. */
export function inContext<T>(context: { place?: Place; within?: string; labels?: Labels }, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const [first, ...rest] = problemsOf(error);
    const add = (found: Problem): Problem => ({
      ...found,
      place: found.place ?? context.place,
      within: context.within === undefined ? found.within : [context.within, ...(found.within ?? [])],
      ...(context.labels && { labels: new Map([...context.labels, ...(found.labels ?? [])]) }),
    });
    throw new Refusal([add(first), ...rest.map(add)]);
  }
}
