// Runs the fenced blocks of README.md, the pages under docs/ and those in cases/ here.
// Each page has a scratch folder, and its blocks run in order.
// The words after a block's language say what happens to it:
//
//   ```yaml                   A whole rulebook or encounter. It must pass `tohit check` with no warning.
//   ```yaml file=rules.yaml   The same, and it is written to that file. A block in any language can be written so.
//   ```yaml add=rules.yaml    A part, merged into that file by key. Its keys go last, and a list is replaced.
//   ```yaml with=rules.yaml   A part, checked as if it were added. The file stays as it was, and unused names pass.
//   ```console                Each `$ ` line is run by `sh`, and must print the lines under it and exit with 0.
//   ```console fails          The same, but a command may exit with 2. On a yaml block: it must not pass the check.
//   ```… skip                 Nothing happens, as with `sh` and every other language.
//
// A command is `tohit …`, `cat …`, `echo …` or `cd FOLDER`, with any pipes and redirections. Its output is standard
// output and standard error together. Where none is shown, it isn't compared. A line `…` stands for any lines, and
// a `…` within a line for any text. Give `--seed` to whatever rolls. `npm run build:cli` comes first.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { Ajv } from "ajv";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import rulebookSchema from "../../schema/rulebook.schema.json";
import { checkText } from "../../src/api/check.js";
import { baseBeside, filesBeside } from "../../src/cli/files.js";
import { voiceOf } from "../../src/report/embedded.js";
import { type Block, blocksOf, commandsOf, mergeYaml, showsOutput } from "./blocks.js";

const ROOT = resolve(import.meta.dirname, "../..");
const COMMAND = process.env.TOHIT_COMMAND ?? join(ROOT, "dist/cli/main.js");
const PAGES = [
  ...readdirSync(ROOT).filter((name) => name === "README.md"),
  ...readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" }).flatMap((name) =>
    name.endsWith(".md") ? `docs/${name}` : [],
  ),
  ...readdirSync(join(ROOT, "test/docs/cases")).map((name) => `test/docs/cases/${name}`),
];
const fitsSchema = new Ajv({ allowUnionTypes: true }).compile(rulebookSchema);

function checkYaml(text: string, path: string, { marks }: Block): void {
  const { kind, errors, warnings } = checkText(voiceOf("en"), { text }, filesBeside(path), (name) =>
    baseBeside(name, { text, file: path }),
  );
  if (marks.has("fails")) {
    expect(errors).not.toEqual([]);
    return;
  }
  const unexpected = warnings.filter(({ code }) => code !== "unused-name" || !marks.has("with"));
  expect([...errors, ...unexpected].map(({ message }) => message)).toEqual([]);
  if (kind === "rulebook") expect(fitsSchema(parse(text)) ? [] : fitsSchema.errors).toEqual([]);
}

function runFile(block: Block, folder: string): void {
  const { language, marks } = block;
  const whole = marks.get("add") ?? marks.get("with");
  const path = join(folder, whole ?? marks.get("file") ?? "unnamed.yaml");
  const text = whole === undefined ? block.text : mergeYaml(readFileSync(path, "utf8"), block.text);
  if (marks.has("file") || marks.has("add")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  if (language === "yaml") checkYaml(text, path, block);
}

function runCommand(command: string, cwd: string): { status: number | null; output: string } {
  const script = `tohit() { "$NODE" "$TOHIT" "$@"; }\nexec 2>&1\n${command}`;
  const env = { PATH: process.env.PATH, HOME: cwd, LC_ALL: "C", NODE: process.execPath, TOHIT: COMMAND };
  const { status, stdout } = spawnSync("sh", ["-c", script], { cwd, env, encoding: "utf8", timeout: 100_000 });
  return { status, output: stdout };
}

/** Gives the folder that the block ends in. */
function runConsole({ text, marks }: Block, start: string): string {
  let folder = start;
  for (const { command, shown } of commandsOf(text)) {
    expect(command, "other commands belong in an sh block").toMatch(/^(tohit|cat|echo|cd)\b/);
    if (command.startsWith("cd ")) {
      folder = resolve(folder, command.slice(3));
      continue;
    }
    const { status, output } = runCommand(command, folder);
    // Comparing the two texts gives a readable difference.
    if (shown !== "" && !showsOutput(shown, output)) expect(output.trimEnd(), command).toBe(shown);
    expect(marks.has("fails") ? [0, 2] : [0], `${command}\n${output}`).toContain(status);
  }
  return folder;
}

function isRun({ language, marks }: Block): boolean {
  return !marks.has("skip") && (language === "yaml" || language === "console" || marks.has("file"));
}

for (const page of PAGES) {
  const blocks = blocksOf(readFileSync(join(ROOT, page), "utf8")).filter(isRun);
  if (blocks.length === 0) continue;
  describe(page, () => {
    let [scratch, folder] = ["", ""];
    beforeAll(() => {
      scratch = mkdtempSync(join(tmpdir(), "tohit-docs-"));
      folder = scratch;
    });
    afterAll(() => rmSync(scratch, { recursive: true }));
    test.each(blocks)("line $line", (block) => {
      if (block.language === "console") folder = runConsole(block, folder);
      else runFile(block, folder);
    });
  });
}
