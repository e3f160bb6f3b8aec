import { resolve } from "node:path";
import type { Command } from "commander";
import { ENCODINGS } from "../../document/decode.js";
import { fitsInFile } from "../../document/yaml.js";
import { formatOf, printEncounter } from "../../encounter/write-encounter.js";
import { LIMITS } from "../../problem/limits.js";
import { Refusal, refuse } from "../../problem/problem.js";
import { allSynonyms } from "../../report/embedded.js";
import { readRoster } from "../../roster/read-roster.js";
import { openRulebook, printWarning, readBytes, rulesPath } from "../files.js";
import { describe, type OutputOptions } from "../options.js";
import { print, safeJson, terminalVoice } from "../terminal.js";

interface Options extends OutputOptions {
  readonly rules: string;
  readonly encoding?: string;
  readonly sheet?: string;
  readonly side?: string;
}

async function run(file: string, options: Options): Promise<void> {
  const { rules, encoding, sheet, side } = options;
  const voice = terminalVoice(options.lang);
  const rulebook = openRulebook(rules);
  const source = { content: readBytes(file, LIMITS.rosterBytes), file, encoding, sheet, language: voice.language };
  const { encounter, entries, errors, warnings } = await readRoster(source, { rulebook, side, synonyms: allSynonyms });
  for (const found of warnings) printWarning(voice, found);
  const [first, ...rest] = errors;
  if (first) throw new Refusal([first, ...rest]);
  // An encounter finds its rules from its own folder, and there is no knowing where this one will be saved.
  const path = rulesPath(rules);
  const data = {
    format: formatOf(encounter?.combatants ?? []),
    rules: path ? resolve(path) : rulebook.id,
    combatants: [...entries],
  };
  const text = options.json ? safeJson(JSON.stringify(data, undefined, 2)) : printEncounter(data).slice(0, -1);
  if (!fitsInFile(`${text}\n`, data)) refuse("import-too-large");
  print(text);
}

export function define(command: Command): void {
  describe(
    command,
    "print a spreadsheet of combatants as an encounter",
    "tohit import roster.xlsx --rules thac0 > encounter.yaml",
  )
    .argument("<roster>", "a CSV, TSV or xlsx file")
    .requiredOption("--rules <rules>", "a built-in id, or a rulebook's file")
    .option("--side <name>", "the side of those who name none (default: each is a side of its own)")
    .option("--sheet <name>", "a workbook's sheet, by name or number (default: the one with the most known headings)")
    .option("--encoding <name>", `a text file's encoding, such as ${ENCODINGS.at(-1)} (default: told from the file)`)
    .action(run);
}
