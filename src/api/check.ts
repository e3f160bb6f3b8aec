import { type GatherOptions, gatherEncounter } from "../campaign/gather.js";
import { entriesOf } from "../document/read.js";
import { readYaml } from "../document/yaml.js";
import { lackingStats } from "../encounter/lacking-stats.js";
import { foldName } from "../problem/names.js";
import { type Problem, problemsOf } from "../problem/problem.js";
import { allSynonyms } from "../report/embedded.js";
import type { Language } from "../report/language.js";
import type { Voice } from "../report/voice.js";
import type { FindBase } from "../rulebook/bases.js";
import { loadRulebook } from "../rulebook/load.js";
import type { RulebookSource } from "../rulebook/rulebook.js";
import { answering, type Mistake, mistakeOf } from "./error.js";
import { runExamples } from "./examples.js";
import { type Rules, requiredText, sourceOf } from "./request.js";

export interface CheckRequest {
  /** A rulebook or an encounter, as YAML or JSON. */
  readonly text: string;
  /** Its name, for the messages. */
  readonly file?: string;
  /** For a rulebook that extends one of your own: that one. */
  readonly base?: Rules;
  readonly lang?: Language;
}

export interface CheckAnswer {
  readonly ok: boolean;
  readonly kind: "rulebook" | "encounter";
  /** All of them at once, those of failed examples included. */
  readonly errors: readonly Mistake[];
  readonly warnings: readonly Mistake[];
  readonly examples: readonly { readonly name: string; readonly ok: boolean }[];
}

export function checkText(
  voice: Voice,
  { text, file, base }: RulebookSource,
  files?: GatherOptions,
  findBase?: FindBase,
): CheckAnswer {
  const worded = (problems: readonly Problem[]): Mistake[] => problems.map((problem) => mistakeOf(voice, problem));
  let kind: CheckAnswer["kind"] = "rulebook";
  try {
    const tree = readYaml(text, file);
    if (entriesOf(tree).some(({ key }) => ["rules", "combatants"].includes(foldName(key.text)))) kind = "encounter";
    const encounter = kind === "encounter" ? gatherEncounter(tree, { ...files, synonyms: allSynonyms }) : undefined;
    const rulebook = encounter?.rulebook ?? loadRulebook({ text, file, base }, findBase);
    const warnings = worded([...rulebook.warnings, ...(encounter ? lackingStats(encounter) : [])]);
    const results = runExamples(voice, rulebook);
    const errors = worded(results.flatMap(({ problems }) => problems));
    const examples = results.map(({ name, problems }) => ({ name, ok: problems.length === 0 }));
    return { ok: errors.length === 0, kind, errors, warnings, examples };
  } catch (error) {
    return { ok: false, kind, errors: worded(problemsOf(error)), warnings: [], examples: [] };
  }
}

/** Checks a rulebook or an encounter, and runs the rulebook's examples. */
export function check(request: CheckRequest): CheckAnswer {
  return answering(request, (voice) =>
    checkText(voice, sourceOf({ ...request, text: requiredText("text", request.text) })),
  );
}
