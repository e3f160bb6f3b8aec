import { resolve } from "node:path";
import type { Command } from "commander";
import { ENCODINGS } from "../../document/decode.js";
import { fitsInFile } from "../../document/yaml.js";
import { formatOf, printEncounter } from "../../encounter/write-encounter.js";
import { LIMITS } from "../../problem/limits.js";
import { problem, Refusal, refuse } from "../../problem/problem.js";
import { allSynonyms } from "../../report/embedded.js";
import { findingsOf, type Roster, readRoster } from "../../roster/read-roster.js";
import { openRulebook, printWarning, readBytes, rulesPath } from "../files.js";
import { collect, describe, type OutputOptions, splitAssignment } from "../options.js";
import { print, safeJson, terminalVoice } from "../terminal.js";

interface Options extends OutputOptions {
  readonly rules: string;
  readonly encoding?: string;
  readonly sheet?: string;
  readonly side?: string;
  readonly column?: readonly string[];
  readonly skipBadRows?: boolean;
  readonly rollHp?: boolean;
}

async function run(file: string, options: Options): Promise<void> {
  const { rules, encoding, sheet, side, column = [] } = options;
  const voice = terminalVoice(options.lang);
  const rulebook = openRulebook(rules);
  const source = { content: readBytes(file, LIMITS.rosterBytes), file, encoding, sheet, language: voice.language };
  const choices = {
    meanings: new Map(column.map(splitAssignment)),
    skipsBadRows: options.skipBadRows,
    rollsHp: options.rollHp,
  };
  // An encounter finds its rules from its own folder, and there is no knowing where this one will be saved.
  const path = rulesPath(rules);
  const read = async (dropsExtras: boolean): Promise<{ roster: Roster; text?: string }> => {
    const roster = await readRoster(source, { rulebook, side, synonyms: allSynonyms, ...choices, dropsExtras });
    const format = formatOf(roster.encounter?.combatants ?? []);
    const data = { format, rules: path ? resolve(path) : rulebook.id, combatants: [...roster.entries] };
    const text = options.json ? safeJson(JSON.stringify(data, undefined, 2)) : printEncounter(data).slice(0, -1);
    return { roster, text: fitsInFile(`${text}\n`, data) ? text : undefined };
  };
  const whole = await read(false);
  const { roster, text } = whole.text === undefined ? await read(true) : whole;
  const {
    errors: [first, ...rest],
    warnings,
  } = findingsOf(roster, choices);
  for (const found of warnings) printWarning(voice, found);
  const canSkip = !options.skipBadRows && roster.rowErrors.length > 0;
  if (first) throw new Refusal([first, ...rest, ...(canSkip ? [problem("can-skip-rows")] : [])]);
  if (text === undefined) refuse("import-too-large");
  if (whole.text === undefined) printWarning(voice, problem("extras-dropped"));
  print(text);
}

export function define(command: Command): void {
  describe(
    command,
    "print a spreadsheet of combatants as an encounter",
    "tohit import roster.xlsx --rules thac0 > encounter.yaml",
  )
    .argument("<roster>", "a CSV, TSV, Markdown, xlsx or JSON file")
    .requiredOption("--rules <rules>", "a built-in id, or a rulebook's file")
    .option("--side <name>", "the side of those who name none (default: each is a side of its own)")
    .option("--column <heading=stat>", "what a column holds: a stat, a key such as name or notes, or nothing", collect)
    .option("--skip-bad-rows", "import the other rows, and warn of those with errors")
    .option("--roll-hp", "of hit points such as 45 (6d10+12), keep only the dice, to be rolled for each copy")
    .option("--sheet <name>", "a workbook's sheet, by name or number (default: the one with the most known headings)")
    .option("--encoding <name>", `a text file's encoding, such as ${ENCODINGS.at(-1)} (default: told from the file)`)
    .action(run);
}
