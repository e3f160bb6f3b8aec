import type { Command } from "commander";
import { checkText } from "../../api/check.js";
import { BUILT_IN } from "../../rulebook/built-in.js";
import { baseBeside, filesBeside, readText, refuseOtherKind } from "../files.js";
import { describe, type OutputOptions } from "../options.js";
import { printAside, printResult, terminalVoice } from "../terminal.js";

function run(file: string, options: OutputOptions): void {
  const voice = terminalVoice(options.lang);
  const source = BUILT_IN.get(file) ?? readText(file);
  const answer = checkText(voice, source, filesBeside(file), baseBeside);
  if (!answer.ok && !options.json) refuseOtherKind(source, ["rulebook", "encounter"]);
  const { ok, kind, errors, warnings, examples } = answer;
  for (const { message } of errors) printAside(message);
  for (const { message } of warnings) printAside(voice.text("cli-warning", { message }));
  const verdict = ok
    ? voice.text("cli-check-sound", { file, kind, examples: examples.length })
    : voice.text("cli-check-errors", { file, count: errors.length });
  if (ok || options.json)
    printResult(
      options,
      () => answer,
      () => verdict,
    );
  else printAside(verdict);
  if (!ok) process.exitCode = 2;
}

export function define(command: Command): void {
  describe(command, "check a rulebook or an encounter, and run the rulebook's examples", "tohit check my-rules.yaml")
    .argument("<file>", "a rulebook or an encounter; or a built-in id")
    .action(run);
}
