import { type Keyed, readKeys } from "../document/read.js";
import { treeOf } from "../document/tree.js";
import { isRulebookText } from "../encounter/read-encounter.js";
import type { Plain } from "../formula/value.js";
import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import { ProblemList } from "../problem/problem-list.js";
import type { Language } from "../report/language.js";
import { builtInRulebook, loadRulebook } from "../rulebook/load.js";
import type { Rulebook, RulebookSource } from "../rulebook/rulebook.js";

/** Values by name. Numbers, options and dice may be written as people write them: `"1k6"`, `"Magic User"`. */
export type Stats = Readonly<Record<string, Plain | undefined>>;

/**
 * A built-in rulebook's id, or a rulebook's own text. As an object, the text can name its file for errors, and give
 * the `base` that its `extends` stands for.
 */
export type Rules = string | { readonly text: string; readonly file?: string; readonly base?: Rules };

/** Two combatants under some rules. */
export interface Matchup {
  readonly rules: Rules;
  /** Stats, any state such as shots spent, and optionally a `name`. */
  readonly attacker?: Stats;
  readonly target?: Stats;
  readonly rulings?: Stats;
  readonly situation?: Stats;
  readonly lang?: Language;
}

export const MATCHUP_KEYS = ["rules", "attacker", "target", "rulings", "situation", "lang"] as const;

const REMEMBERED_RULEBOOKS = 16;
const compiled = new Map<string, Rulebook>();

/** From a program that TypeScript may not have checked. */
export function sourceOf(rules: Rules, depth = 1): RulebookSource {
  if (typeof rules === "string") return isRulebookText(rules) ? { text: rules } : builtInRulebook(rules).source;
  const { text, file, base } = rules;
  if (typeof text !== "string") refuse("expected-text", {}, { within: ["rules"] });
  if (depth > LIMITS.extendsChain) refuse("extends-too-deep", { limit: LIMITS.extendsChain });
  return { text, file: optionalText("file", file), base: base ? sourceOf(base, depth + 1) : undefined };
}

/** A caller sends the same text again and again, so the last few are kept compiled. */
export function rulebookOf(rules: Rules | undefined): Rulebook {
  if (typeof rules === "string" && !isRulebookText(rules)) return builtInRulebook(rules);
  const source = sourceOf(rules ?? refuse("missing-key", { name: "rules" }));
  const key = JSON.stringify(source);
  const rulebook = compiled.get(key) ?? loadRulebook(source);
  compiled.delete(key);
  compiled.set(key, rulebook);
  for (const oldest of compiled.keys()) if (compiled.size > REMEMBERED_RULEBOOKS) compiled.delete(oldest);
  return rulebook;
}

/** A file's text, from a program that TypeScript may not have checked. */
export function requiredText(name: string, text: unknown): string {
  if (typeof text === "string") return text;
  return text === undefined ? refuse("missing-key", { name }) : refuse("expected-text", {}, { within: [name] });
}

function optionalText(name: string, text: unknown): string | undefined {
  if (text === undefined || text === null) return undefined;
  return typeof text === "object" ? refuse("expected-text", {}, { within: [name] }) : String(text);
}

/** Reads a request as a file would be read, so that a misspelt key is refused, not passed over. */
export function readRequest<Key extends string>(request: object, keys: readonly Key[]): Keyed<Key> {
  const problems = new ProblemList();
  const read = readKeys(treeOf(request), keys, problems);
  problems.throwIfAny();
  return read;
}
