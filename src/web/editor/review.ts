import { type ExampleResult, runExamples } from "../../api/examples.js";
import { type Place, type Problem, problemsOf } from "../../problem/problem.js";
import type { LanguagePack } from "../../report/language.js";
import { Voice } from "../../report/voice.js";
import { loadRulebook } from "../../rulebook/load.js";
import type { Rulebook, RulebookSource } from "../../rulebook/rulebook.js";
import { findOn, type RulebookShelf } from "../rules/shelf.js";
import { type EditorTrial, firstTrial, type TrialOdds, weighTrial } from "./trial.js";

export interface ReviewRequest {
  readonly text: string;
  /** The rulebooks that it could extend. */
  readonly shelf: RulebookShelf;
  /** The version to compare with. Without it, or if it has errors, the text is compared with itself. */
  readonly earlier?: string;
  /** Its odds and examples stand in for the text's while that has errors. */
  readonly lastSound?: string;
  /** A house rule is compared with the rulebook that it extends instead. */
  readonly prefersBase: boolean;
  readonly trial?: EditorTrial;
  /** The user's language, and English for its gaps. */
  readonly packs: readonly [LanguagePack, LanguagePack];
}

interface Verdict {
  readonly text: string;
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

export interface Comparison {
  /** The text that `after` is of. */
  readonly text: string;
  /** That text, with all that it extends. */
  readonly source: RulebookSource;
  readonly hasBase: boolean;
  readonly trial: EditorTrial;
  readonly before: TrialOdds;
  readonly after: TrialOdds;
}

interface Examples {
  readonly text: string;
  readonly results: readonly (ExampleResult & { readonly place?: Place })[];
}

export interface Review {
  readonly verdict?: Verdict;
  readonly comparison?: Comparison;
  readonly examples?: Examples;
}

function tryLoading(source: RulebookSource, shelf: RulebookShelf): { rulebook?: Rulebook; errors: readonly Problem[] } {
  try {
    return { rulebook: loadRulebook(source, findOn(shelf)), errors: [] };
  } catch (error) {
    return { errors: problemsOf(error) };
  }
}

function compare(voice: Voice, rulebook: Rulebook, request: ReviewRequest): Comparison {
  const { text } = rulebook.source;
  const { earlier = text, prefersBase, trial = firstTrial(voice, rulebook) } = request;
  const { base } = rulebook.source;
  const other = base && prefersBase ? base : { text: earlier };
  const old = other.text === text ? undefined : tryLoading(other, request.shelf).rulebook;
  const after = weighTrial(voice, rulebook, trial);
  return {
    text,
    source: rulebook.source,
    hasBase: base !== undefined,
    trial,
    after,
    before: old ? weighTrial(voice, old, trial) : after,
  };
}

/** Gives each part as soon as it is known, the quickest first. */
export function* review(request: ReviewRequest): Generator<Review> {
  const { text, shelf, packs } = request;
  const voice = new Voice(...packs);
  const { rulebook, errors } = tryLoading({ text }, shelf);
  yield { verdict: { text, errors, warnings: rulebook?.warnings ?? [] } };
  const weighed = rulebook ?? tryLoading({ text: request.lastSound ?? "" }, shelf).rulebook;
  if (!weighed) return;
  yield { comparison: compare(voice, weighed, request) };
  const results = runExamples(voice, weighed).map((each, at) => ({ ...each, place: weighed.examples[at]?.place }));
  yield { examples: { text: weighed.source.text, results } };
}
