import type { Explanation } from "./explanation.js";

export const LOG_FORMATS = ["text", "markdown", "bbcode"] as const;
export type LogFormat = (typeof LOG_FORMATS)[number];

/** How one format writes a log. Every text is escaped whole, since any of it may hold a user's words. */
export interface Markup {
  heading(text: string): string;
  item(explanation: Explanation): string;
}

/** A line break or a control character in a name could forge a line of the log. */
function oneLine(text: string): string {
  return text.replace(/[\r\n\u2028\u2029]+/g, " ").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** A zero-width space keeps `@everyone` from calling anyone, and a bare address from becoming a link. */
function inert(text: string): string {
  return oneLine(text).replace(/@|:(?=\/\/)|www(?=\.)/gi, "$&\u200b");
}

function escapeMarkdown(text: string): string {
  return inert(text)
    .replace(/[\\`*_[\]<>|~&#$]/g, "\\$&")
    .replace(/^(\s*\d+)([.)])/, "$1\\$2")
    .replace(/^(\s*)([-+=])/, "$1\\$2")
    .trimStart();
}

/** BBCode has no escape that every forum knows, so square brackets become their full-width twins. */
function escapeBbcode(text: string): string {
  return inert(text)
    .replaceAll("[", "［")
    .replaceAll("]", "］")
    .replace(/<(?=[/!a-z])/gi, "＜");
}

export const MARKUPS: Readonly<Record<LogFormat, Markup>> = {
  text: {
    heading: oneLine,
    item: ({ headline, reasons }) => [oneLine(headline), ...reasons.map((reason) => `  ${oneLine(reason)}`)].join("\n"),
  },
  markdown: {
    heading: (text) => `### ${escapeMarkdown(text)}`,
    item: ({ headline, reasons }) =>
      [`- ${escapeMarkdown(headline)}`, ...reasons.map((reason) => `  - ${escapeMarkdown(reason)}`)].join("\n"),
  },
  bbcode: {
    heading: (text) => `[b]${escapeBbcode(text)}[/b]`,
    item: ({ headline, reasons }) =>
      escapeBbcode(headline) +
      (reasons.length > 0
        ? `\n[list]\n${reasons.map((reason) => `[*]${escapeBbcode(reason)}\n`).join("")}[/list]`
        : ""),
  },
};
