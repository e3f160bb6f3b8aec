import type { SplitRow } from "./split-rows.js";

/** The line under the headings of a Markdown table. */
const TABLE_RULE = /^(?=[^|]*\|)(?=[^-]*-)[-:| \t]+$/;
/** The stars of `3+1*` and `2**` open nothing, since they follow a digit. */
const EMPHASIS = /(?<![\p{L}\p{N}\\*_)])(\*{1,3}|_{1,3}|`)(?![\s*_])(.{1,300}?)(?<![\s\\])\1(?![\p{L}\p{N}*_])/gu;

export function isMarkdownTable(text: string): boolean {
  return text.split("\n", 200).some((line) => TABLE_RULE.test(line));
}

/** A cell as its page shows it. */
function shown(cell: string): string {
  return cell
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g, "$1")
    .replace(/(?<!\\)\[([^[\]]*)\]\([^()\s]*(?:\([^()\s]*\))?\)/g, "$1")
    .replace(EMPHASIS, "$2")
    .replace(EMPHASIS, "$2")
    .replace(/<br ?\/?>/gi, "\n")
    .replace(/&nbsp;/g, " ")
    .replace(/&amp;/g, "&")
    .replace(/\\([!-/:-@[-`{-~])/g, "$1");
}

/** Markdown has no quoting, and a row may leave out the pipes at its ends. */
export function* splitMarkdown(text: string): Iterable<SplitRow> {
  const lines = text.split("\n");
  const hasMargin = lines[lines.findIndex((line) => TABLE_RULE.test(line)) - 1]?.trimStart().startsWith("|");
  for (const line of lines) {
    const bare = TABLE_RULE.test(line) ? "" : line.trim().replace(/^\|/, "");
    const cells = bare === "" ? [] : bare.split(/(?<!\\)\|/).map(shown);
    yield { texts: hasMargin ? ["", ...cells] : cells };
  }
}
