// How one of the user's rulebooks finds another that it extends. Only texts are read, so either may have mistakes.
import { refuse, unlessRefused } from "../../problem/problem.js";
import { type FindBase, wholeText, withBases } from "../../rulebook/bases.js";
import { BUILT_IN } from "../../rulebook/built-in.js";
import { outlineOf, topText } from "../editor/outline.js";

/** The user's other rulebooks. */
export type RulebookShelf = readonly { readonly title: string; readonly text: string }[];

function topOf(text: string, key: "id" | "extends"): string | undefined {
  return topText(outlineOf(text).entries, key);
}

/** Those of this title, or else of this id. A path, as the command line would follow, stands for its file's name. */
export function shelved(shelf: RulebookShelf, name: string): RulebookShelf {
  const titled = shelf.filter(({ title }) => title === name);
  const id = name.replace(/^.*[/\\]|\.(ya?ml|json)$/g, "");
  return titled.length > 0 ? titled : shelf.filter(({ text }) => topOf(text, "id") === id);
}

export function findOn(shelf: RulebookShelf): FindBase {
  return (name) => {
    const [found, ...others] = shelved(shelf, name);
    if (found && others.length > 0)
      refuse("several-bases", { name, known: [found, ...others].map(({ title }) => title).join(", ") });
    return found && { text: found.text, file: found.title };
  };
}

/** Whether what the text means depends on the shelf. */
export function needsShelf(text: string): boolean {
  const name = topOf(/^extends:.*/im.exec(text)?.[0] ?? "", "extends");
  return name !== undefined && !BUILT_IN.has(name);
}

/** For a file or a link. A draft whose base can't be found goes as it is. */
export function travelling(text: string, shelf: RulebookShelf): string {
  return unlessRefused(() => wholeText(withBases({ text }, findOn(shelf)))) ?? text;
}
