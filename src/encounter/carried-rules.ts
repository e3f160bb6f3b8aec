import { asScalar, textIn } from "../document/read.js";
import type { Tree } from "../document/tree.js";
import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import { BUILT_IN } from "../rulebook/built-in.js";
import { builtInRulebook, loadRulebook } from "../rulebook/load.js";
import type { Rulebook, RulebookSource } from "../rulebook/rulebook.js";

/** Rules that need no file: a built-in id, or a rulebook's text followed by those of the files that it extends. */
export type CarriedRules = string | readonly string[];

/** Enough for a question and the one pinned beside it. */
const MOST_REMEMBERED = 4;
const remembered = new Map<string, Rulebook>();

function textsOf({ text, base }: RulebookSource): string[] {
  const isBaseKnown = !base || [...BUILT_IN.values()].some((builtIn) => builtIn.text === base.text);
  return isBaseKnown ? [text] : [text, ...textsOf(base)];
}

/** A rulebook's text and those of all that it extends, so that no later release can change what they mean. */
export function sourceTexts({ text, base }: RulebookSource): string[] {
  return [text, ...(base ? sourceTexts(base) : [])];
}

export function carriedRules({ id, source }: Rulebook): CarriedRules {
  return BUILT_IN.get(id)?.text === source.text ? id : textsOf(source);
}

export function readCarriedRules(tree: Tree): CarriedRules {
  if (tree.kind !== "list") return textIn(tree);
  if (tree.items.length > LIMITS.extendsChain) refuse("extends-too-deep", { limit: LIMITS.extendsChain });
  return tree.items.map((item) => asScalar(item).text);
}

function sourceOf([text = "", ...bases]: readonly string[]): RulebookSource {
  return { text, file: "rules", base: bases.length > 0 ? sourceOf(bases) : undefined };
}

/** The same object for the same rules, while they are in use. */
export function rulebookFrom(rules: CarriedRules): Rulebook {
  if (typeof rules === "string") return builtInRulebook(rules);
  const key = JSON.stringify(rules);
  const rulebook = remembered.get(key) ?? loadRulebook(sourceOf(rules));
  remembered.delete(key);
  remembered.set(key, rulebook);
  for (const old of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(old);
  return rulebook;
}
