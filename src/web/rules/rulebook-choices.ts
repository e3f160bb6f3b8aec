import { BUILT_IN } from "../../rulebook/built-in.js";
import { builtInRulebook } from "../../rulebook/load.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { wordingOf } from "../shell/voice.js";
import { workingRulebooks } from "./own-rulebooks.js";

export interface RulebookChoice {
  /** A built-in id, or that of the user's own record. */
  readonly value: string;
  readonly label: string;
  readonly rulebook: Rulebook;
}

export function rulebookChoices(): RulebookChoice[] {
  const own = workingRulebooks.value.map(({ id, title, rulebook }) => ({ value: id, label: title, rulebook }));
  const builtIn = [...BUILT_IN.keys()].map((value) => {
    const rulebook = builtInRulebook(value);
    return { value, label: wordingOf(rulebook).title, rulebook };
  });
  return [...builtIn, ...own];
}
