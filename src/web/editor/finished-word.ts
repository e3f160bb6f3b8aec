import { parseYesNo } from "../../document/literals.js";

/**
 * Whether the word that ends at `end` is meant as it stands, so that Enter after it should start a new line and not
 * make it `suggested`. It is if it is a yes or a no, a name that could be suggested, or used elsewhere in the text.
 */
export function isFinishedWord(text: string, end: number, suggested: string, known: readonly string[]): boolean {
  const [word = ""] = /[\p{L}\p{M}\p{N}_]*$/u.exec(text.slice(text.lastIndexOf("\n", end - 1) + 1, end)) ?? [];
  if (word === "") return false;
  if (!suggested.toLowerCase().startsWith(word.toLowerCase()) || known.includes(word)) return true;
  const elsewhere = `${text.slice(0, end - word.length)} ${text.slice(end)}`.replace(/(^|\s)#.*/g, "");
  return parseYesNo(word) !== undefined || elsewhere.split(/[^\p{L}\p{M}\p{N}_]+/u).includes(word);
}
