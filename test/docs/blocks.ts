import { isMap, type Pair, parseDocument, type YAMLMap } from "yaml";

/** A fenced block of a Markdown page. */
export interface Block {
  readonly line: number;
  readonly language: string;
  /** The words after the language: `name=value`, or a name alone. */
  readonly marks: ReadonlyMap<string, string>;
  readonly text: string;
}

export function blocksOf(page: string): Block[] {
  return [...page.matchAll(/^( *)(`{3,})(.*)\n([\s\S]*?)^\1\2$/gm)].map((match) => {
    const [, indent = "", , info = "", body = ""] = match;
    const [language = "", ...words] = info.trim().split(/\s+/);
    return {
      line: page.slice(0, match.index).split("\n").length,
      language,
      marks: new Map(words.map((word) => [word.replace(/=.*/, ""), word.replace(/^[^=]*=?/, "")])),
      text: body.replace(new RegExp(`^${indent}`, "gm"), ""),
    };
  });
}

/** The commands of a console block, each with the output shown under it. A backslash continues a command. */
export function commandsOf(text: string): { command: string; shown: string }[] {
  const [before, ...parts] = text.split(/^\$ /m);
  if (before !== "") throw new Error('A console block must start with "$ ".');
  return parts.map((part) => {
    const [command = "", ...shown] = part.split(/(?<!\\)\n/);
    return { command, shown: shown.join("\n").trimEnd() };
  });
}

export function showsOutput(shown: string, output: string): boolean {
  const patternOf = (line: string): string =>
    line.trim() === "…" ? "(?:.*\n)*?" : `${line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll("…", ".*")}\n`;
  return new RegExp(`^${shown.split("\n").map(patternOf).join("")}$`).test(`${output.trimEnd()}\n`);
}

function mergeInto(whole: YAMLMap, part: YAMLMap): void {
  for (const pair of part.items as Pair[]) {
    const at = whole.items.findIndex(({ key }) => String(key) === String(pair.key));
    const old = at < 0 ? undefined : whole.items.splice(at, 1)[0];
    const isSection = isMap(old?.value) && isMap(pair.value);
    if (isSection) mergeInto(old.value as YAMLMap, pair.value as YAMLMap);
    whole.items.push(isSection ? old : pair);
  }
}

export function mergeYaml(whole: string, part: string): string {
  const [document, addition] = [parseDocument(whole), parseDocument(part)];
  const [error] = addition.errors;
  if (error) throw error;
  mergeInto(document.contents as YAMLMap, addition.contents as YAMLMap);
  return document.toString({ lineWidth: 0 });
}
