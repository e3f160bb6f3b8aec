import { CommanderError } from "commander";
import { TohitError } from "../api/error.js";
import { type Problem, problem, Refusal } from "../problem/problem.js";
import { problemText } from "../report/problems.js";
import type { Voice } from "../report/voice.js";
import { printAside, terminalVoice } from "./terminal.js";

const BAD_INPUT = 2;
const FAULT = 1;

/** The options may be what failed to parse, so `--lang` is looked for by hand. */
export function commandLineVoice(commandLine: readonly string[]): Voice {
  try {
    return terminalVoice(/(?:^| )--lang[ =](\S+)/.exec(commandLine.join(" "))?.[1]);
  } catch {
    return terminalVoice(undefined);
  }
}

/** Commander words its errors in English. This takes the names out of one, for the catalogue. */
function usageProblem({ code, message }: CommanderError): Problem {
  const name = /'([^']*)'/.exec(message)?.[1] ?? "";
  const suggestion = /Did you mean (?:one of )?([^,?]+)/.exec(message)?.[1];
  return problem(
    "usage",
    { kind: code.replace("commander.", ""), name, detail: message.replace(/^error: /, "") },
    { suggestion },
  );
}

/** Says what went wrong, without a stack trace, and sets the exit status. */
export function reportFailure(error: unknown, commandLine: readonly string[]): void {
  const isHelp = error instanceof CommanderError && /help|version/.test(error.code);
  const isBadInput = error instanceof CommanderError || error instanceof Refusal || error instanceof TohitError;
  process.exitCode = isHelp && error.exitCode === 0 ? 0 : isBadInput ? BAD_INPUT : FAULT;
  if (isHelp) return;
  const voice = commandLineVoice(commandLine);
  if (error instanceof TohitError) printAside(error.message);
  else if (error instanceof Refusal) for (const found of error.problems) printAside(problemText(voice, found));
  else if (error instanceof CommanderError) printAside(problemText(voice, usageProblem(error)));
  else printAside(problemText(voice, problem("internal", { detail: String(error) })));
}
