import { LIMITS } from "../../problem/limits.js";
import { BUILT_IN } from "../../rulebook/built-in.js";
import { outlineOf, topText } from "../editor/outline.js";
import { t } from "../shell/voice.js";
import { storedRulebooks } from "./own-rulebooks.js";

/** The title is looked for only this far, since that happens at every key. */
const HEAD = 10_000;

export function titleIn(text: string): string | undefined {
  return topText(outlineOf(text.slice(0, HEAD)).entries, "title")?.slice(0, LIMITS.nameLength);
}

function isTaken(title: string): boolean {
  const isBuiltIn = [...BUILT_IN.values()].some(({ text }) => text.includes(title) && titleIn(text) === title);
  return isBuiltIn || (storedRulebooks.peek() ?? []).some((record) => record.title === title);
}

/** The title, with a number after it if some rulebook has it already. */
export function freeTitle(title: string): string {
  let free = title;
  for (let number = 2; isTaken(free); number++) free = `${title} ${number}`;
  return free;
}

export function titleOfCopy(title: string): string {
  return freeTitle(t("web-rules-copy-title", { title }));
}

/** For lists only: the text of a file or a link stays as it came. */
export function titleOfImport(title: string): string {
  return isTaken(title) ? freeTitle(t("web-rules-import-title", { title })) : title;
}
