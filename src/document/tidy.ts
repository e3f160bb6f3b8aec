/** A whole file in a Markdown code block, as it is copied from a chat or a forum. */
const FENCED = /^(\n*)```\w*[ \t]*(\n.*\n)```\s*$/s;

/** Spaces, with the kinds that web pages and word processors put in. */
const SPACES = /[ \u00a0\u2007\u202f\u3000]+/g;

/** A space that YAML needs: an indent, a line's end, or one beside a colon, a dash, a comma, a bracket or a comment. */
function isStructural(before = "\n", after = "\n"): boolean {
  return "\n:-,{[".includes(before) || "\n#}]".includes(after);
}

/**
 * Mends what editors and web pages do to a file. Lines and columns stay as they were, and so does a no-break space
 * within a sentence.
 */
export function tidyYaml(written: string): string {
  const text = written
    .replace(/^\uFEFF+/, "")
    .replace(/\r\n?/g, "\n")
    .replace(FENCED, "$1$2");
  if (!/[\u00a0\u2007\u202f\u3000]/.test(text)) return text;
  return text.replace(SPACES, (spaces, at: number) =>
    isStructural(text[at - 1], text[at + spaces.length]) ? " ".repeat(spaces.length) : spaces,
  );
}
