// What can be told of a rulebook without compiling it. The web app's first screen needs no more, and so is
// downloaded without the compiler.
import { entriesOf, textIn } from "../document/read.js";
import type { Phrase } from "../problem/problem.js";
import { BUILT_IN, readSource } from "./built-in.js";
import { titleOf } from "./phrases.js";
import type { Rulebook } from "./rulebook.js";

export interface Cover {
  readonly title: Phrase;
  readonly about: Phrase | undefined;
  readonly hasCards: boolean;
}

export function coverOf(rulebook: Rulebook): Cover {
  return { title: titleOf(rulebook), about: rulebook.phrases.get("about"), hasCards: rulebook.decks.length > 0 };
}

const covers = new Map<string, Cover>();

export function builtInCover(id: string): Cover | undefined {
  const source = BUILT_IN.get(id);
  if (!source || covers.has(id)) return covers.get(id);
  const parts = new Map(entriesOf(readSource(source)).map(({ key, value }) => [key.text, value]));
  const phrase = (key: string): Phrase | undefined => {
    const tree = parts.get(key);
    return tree && { book: id, key, text: textIn(tree) };
  };
  covers.set(id, { title: phrase("title") as Phrase, about: phrase("about"), hasCards: parts.has("decks") });
  return covers.get(id);
}

let findCompiled: ((id: string) => Rulebook | undefined) | undefined;

/** The compiler calls it as it loads. Until then, nobody can hold a phrase that is not on a cover. */
export function compileBuiltInsWith(find: (id: string) => Rulebook | undefined): void {
  findCompiled = find;
}

export function builtInPhrase(id: string, key: string): Phrase | undefined {
  return key === "title" || key === "about" ? builtInCover(id)?.[key] : findCompiled?.(id)?.phrases.get(key);
}
