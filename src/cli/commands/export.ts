import type { Command } from "commander";
import { readLanguage } from "../../api/error.js";
import { rosterCsv, rosterTable } from "../../report/roster.js";
import { openEncounter } from "../files.js";
import { describe, type OutputOptions } from "../options.js";
import { printResult } from "../terminal.js";

function run(name: string, options: OutputOptions & { readonly bom?: boolean }): void {
  if (options.lang !== undefined) readLanguage(options.lang);
  const encounter = openEncounter(name);
  printResult(
    options,
    () => rosterTable(encounter),
    () => (options.bom ? "\uFEFF" : "") + rosterCsv(encounter),
  );
}

export function define(command: Command): void {
  describe(command, "print the combatants of an encounter as CSV", "tohit export thac0 --bom > roster.csv")
    .argument("<encounter>", "a file, or the name of a bundled example")
    .option("--bom", "start with a byte-order mark, which Excel needs to read accents")
    .action(run);
}
