import { unknownName } from "../problem/names.js";
import { type Problem, problemsOf, Refusal, refuse } from "../problem/problem.js";
import { voiceOf } from "../report/embedded.js";
import { isLanguage, LANGUAGES, type Language } from "../report/language.js";
import { problemText } from "../report/problems.js";
import type { Voice } from "../report/voice.js";
import { languageOf } from "../rulebook/phrases.js";

/** One thing that is wrong with the input. */
export interface Mistake {
  /** Stable across releases, such as `unknown-stat`. */
  readonly code: string;
  /** The place, the cause and the likely fix, in the language that was asked for. */
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export function mistakeOf(voice: Voice, problem: Problem): Mistake {
  const { file, line, column } = problem.place ?? {};
  return { code: problem.code, message: problemText(voice, problem), ...(problem.place && { file, line, column }) };
}

/** What every function of the library throws for bad input. */
export class TohitError extends Error {
  /** The code of the first mistake. */
  readonly code: string;
  readonly mistakes: readonly Mistake[];

  constructor(mistakes: readonly Mistake[]) {
    super(mistakes.map(({ message }) => message).join("\n"));
    this.name = "TohitError";
    this.code = mistakes[0]?.code ?? "";
    this.mistakes = mistakes;
  }
}

export function readLanguage(code: unknown): Language {
  if (typeof code === "object") refuse("expected-text", {}, { within: ["lang"] });
  const language = languageOf(String(code));
  if (isLanguage(language)) return language;
  throw new Refusal([unknownName("unknown-language", String(code), Object.keys(LANGUAGES))]);
}

/** Does the work of a library function, and words its problems in the caller's language. */
export function speaking<T>(lang: unknown, work: (voice: Voice) => T): T {
  let voice = voiceOf("en");
  try {
    if (lang !== undefined && lang !== null) voice = voiceOf(readLanguage(lang));
    return work(voice);
  } catch (error) {
    throw new TohitError(problemsOf(error).map((problem) => mistakeOf(voice, problem)));
  }
}

/** An argument of a program that TypeScript may not have checked. Call it inside `speaking`. */
function objectIn<T extends object>(given: T, name: string): T {
  return typeof given === "object" && given !== null && !Array.isArray(given)
    ? given
    : refuse("expected-object", { name });
}

/** As `speaking`, in the language of a request or of options, once those are known to be an object. */
export function answering<T>(given: { readonly lang?: Language }, work: (voice: Voice) => T, name = "request"): T {
  return speaking(speaking(undefined, () => objectIn(given, name)).lang, work);
}
