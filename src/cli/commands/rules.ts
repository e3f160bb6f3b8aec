import type { Command } from "commander";
import { rulesAnswer } from "../../api/rules.js";
import { rulesPage } from "../../api/rules-page.js";
import { refuse } from "../../problem/problem.js";
import { allSynonyms } from "../../report/embedded.js";
import { referenceText, rulebookListText } from "../../report/reference-text.js";
import type { Voice } from "../../report/voice.js";
import { Wording } from "../../report/wording.js";
import { BUILT_IN, SYSTEMS } from "../../rulebook/built-in.js";
import { FieldReader } from "../../rulebook/given.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { openRulebook } from "../files.js";
import { assignmentsOf, collect, describe, type OutputOptions } from "../options.js";
import { printResult, terminalVoice } from "../terminal.js";

type Options = OutputOptions & { readonly source?: boolean; readonly set?: readonly string[] };

function list(voice: Voice, options: Options): void {
  if (options.source) refuse("source-needs-rules", { known: [...BUILT_IN.keys()].join(", ") });
  const answer = rulesAnswer(voice);
  const systems = answer.rulebooks.filter(({ id }) => SYSTEMS.has(id));
  const samples = answer.rulebooks.filter(({ id }) => !SYSTEMS.has(id));
  printResult(
    options,
    () => answer,
    () => rulebookListText(voice, systems, samples),
  );
}

function pageText(voice: Voice, rulebook: Rulebook, options: Options): string {
  const rulings = new FieldReader(rulebook, allSynonyms).settings("rulings", assignmentsOf(options.set));
  const page = rulesPage(new Wording(voice, rulebook), rulings);
  return referenceText(voice, page.reference, page);
}

function describeOne(voice: Voice, name: string, options: Options): void {
  const rulebook = openRulebook(name);
  const { text } = rulebook.source;
  printResult(
    options,
    () => (options.source ? { text } : rulesAnswer(voice, rulebook)),
    () => (options.source ? text.replace(/\r\n?/g, "\n").trimEnd() : pageText(voice, rulebook, options)),
  );
}

function run(name: string | undefined, options: Options): void {
  const voice = terminalVoice(options.lang);
  if (name === undefined) list(voice, options);
  else describeOne(voice, name, options);
}

export function define(command: Command): void {
  describe(
    command,
    "list the built-in rulebooks, or describe one",
    "tohit rules",
    "tohit rules thac0",
    "tohit rules thac0 --source > my-rules.yaml",
  )
    .argument("[rules]", "a built-in id, or a rulebook file")
    .option("--set <ruling=value>", "a ruling to work the tables and the example out under", collect)
    .option("--source", "print the rulebook's own text, to start a copy from")
    .action(run);
}
