import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import encounterSchema from "../../../schema/encounter.schema.json?raw";
import rulebookSchema from "../../../schema/rulebook.schema.json?raw";
import { refuse } from "../../problem/problem.js";
import { STARTER } from "../../rulebook/starter.js";
import { refuseFile } from "../files.js";
import { describe, type OutputOptions } from "../options.js";
import { printResult, terminalVoice } from "../terminal.js";

const SCHEMAS = { rulebook: rulebookSchema, encounter: encounterSchema } as const;

function create(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
  } catch (error) {
    refuseFile(path, error);
  }
}

/** Writes a starter file, and the schema that its first line points an editor to. Gives the paths of what is new. */
function start(folder: string, kind: keyof typeof STARTER): string[] {
  const { file, text } = STARTER[kind];
  const schema = `schema/${kind}.schema.json`;
  const [path, schemaPath] = [join(folder, file), join(folder, schema)];
  create(path, `# yaml-language-server: $schema=${schema}\n${text}`);
  if (existsSync(schemaPath)) return [path];
  create(schemaPath, SCHEMAS[kind]);
  return [path, schemaPath];
}

function asArgument(path: string): string {
  return /^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? path : `"${path}"`;
}

function run(folder: string, options: OutputOptions): void {
  const voice = terminalVoice(options.lang);
  const [rulebook, encounter] = [join(folder, STARTER.rulebook.file), join(folder, STARTER.encounter.file)];
  const taken = [rulebook, encounter].find((path) => existsSync(path));
  if (taken !== undefined) refuse("init-would-overwrite", { file: taken });
  const files = [...start(folder, "rulebook"), ...start(folder, "encounter")];
  const commands = [
    `check ${asArgument(rulebook)}`,
    `attack ${asArgument(encounter)} Mira Bandit`,
    `odds ${asArgument(encounter)} Mira Bandit`,
    `simulate ${asArgument(encounter)}`,
  ];
  printResult(
    options,
    () => ({ rulebook, encounter, files }),
    () => [voice.text("init-done", { rulebook, encounter }), ...commands.map((each) => `  tohit ${each}`)].join("\n"),
  );
}

export function define(command: Command): void {
  describe(command, "start a rulebook and an encounter of your own", "tohit init my-game")
    .argument("[folder]", "where to write them; nothing is overwritten", ".")
    .action(run);
}
