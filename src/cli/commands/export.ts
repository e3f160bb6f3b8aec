import type { Command } from "commander";
import { rosterCsv, rosterTable } from "../../report/roster.js";
import { openEncounter } from "../files.js";
import { describe, type OutputOptions } from "../options.js";
import { labelsCsv, printResult, terminalVoice } from "../terminal.js";

function run(name: string, options: OutputOptions & { readonly bom?: boolean }): void {
  const voice = terminalVoice(options.lang);
  const encounter = openEncounter(name);
  printResult(
    options,
    () => rosterTable(encounter),
    () => (options.bom ? "\uFEFF" : "") + rosterCsv(encounter, labelsCsv(voice) ? voice : undefined),
  );
}

export function define(command: Command): void {
  describe(command, "print the combatants of an encounter as CSV", "tohit export thac0 --bom > roster.csv")
    .argument("<encounter>", "a file, or the name of a bundled example")
    .option("--bom", "start with a byte-order mark, which Excel needs to read accents")
    .action(run);
}
