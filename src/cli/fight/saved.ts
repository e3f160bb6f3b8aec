import type { Command } from "commander";
import { fightStatus } from "../../api/fight-status.js";
import {
  type FightCommand,
  type FightEvent,
  type Journal,
  newsOf,
  parseFight,
  perform,
  printFight,
} from "../../api/tracker.js";
import { decodeText } from "../../document/decode.js";
import { BUNDLED_ENCOUNTERS } from "../../encounter/bundled.js";
import { LIMITS } from "../../problem/limits.js";
import { inContext, refuse } from "../../problem/problem.js";
import { allSynonyms, voiceOf } from "../../report/embedded.js";
import { nameInExample } from "../../report/example-encounter.js";
import { isLanguage, LANGUAGES } from "../../report/language.js";
import { logItems, printItems } from "../../report/log.js";
import { statusText, verdictText } from "../../report/status.js";
import { Wording } from "../../report/wording.js";
import { readAs, readBytes } from "../files.js";
import { describe, type OutputOptions } from "../options.js";
import { replaceFile } from "../replace-file.js";
import { printResult, terminalVoice } from "../terminal.js";

/** A subcommand of `tohit fight`. Each takes the saved fight first. */
export function fightCommand(parent: Command, name: string, description: string, example: string): Command {
  const command = describe(parent.command(name), description, `tohit fight ${name} night.json ${example}`.trimEnd());
  return command.argument("<file>", "the saved fight");
}

export function openFight(file: string): Journal {
  // Guessing at a code page would pass damage on into the next save.
  const text = decodeText(readBytes(file, LIMITS.fightLength), { file, encoding: "utf-8" });
  const fight = readAs("fight", { text, file }, () => inContext({ within: file }, () => parseFight(text)));
  const { id } = fight.firstRulebook;
  // A script goes on naming an example's combatants in English, whatever language the fight was started in.
  const languages = BUNDLED_ENCOUNTERS.has(id) ? Object.keys(LANGUAGES).filter(isLanguage) : [];
  const otherNames = (name: string): string[] =>
    languages.map((language) => nameInExample(voiceOf(language), id, name));
  return { ...fight, synonyms: allSynonyms, otherNames };
}

export function wordingOf(fight: Journal, options: OutputOptions): Wording {
  return new Wording(terminalVoice(options.lang), fight.rulebook);
}

export interface Telling {
  /** The order of turns follows what happened. */
  readonly withStatus?: boolean;
  /** A message id, for a line before it all. */
  readonly heading?: string;
}

/** Prints what some events say, and how the fight then stands. */
export function tell(
  fight: Journal,
  events: readonly FightEvent[],
  options: OutputOptions,
  { withStatus, heading }: Telling,
): void {
  const wording = wordingOf(fight, options);
  const { voice } = wording;
  const items = logItems(events);
  const log = printItems(
    wording,
    withStatus && !heading ? items.filter(({ entry }) => entry.kind !== "turn" && entry.kind !== "round") : items,
  );
  const attempts = items.flatMap(({ entry }) => (entry.kind === "attempt" ? [entry.trace] : []));
  const told = [heading && voice.text(heading, { seed: fight.seed }), log].filter(Boolean).join("\n");
  printResult(
    options,
    () => ({
      log,
      attempts: attempts.map(({ action, outcome, names, lost, values }) => ({
        action,
        outcome,
        ...names,
        lost,
        values,
      })),
      ...fightStatus(fight),
    }),
    () =>
      [told, withStatus || !told ? statusText(wording, fight) : verdictText(voice, fight)].filter(Boolean).join("\n\n"),
  );
}

/** Changes a saved fight. It is read and written under one claim, so two commands at once both take effect. */
export async function changeFight(
  file: string,
  options: OutputOptions,
  change: (fight: Journal) => Journal,
): Promise<[before: Journal, after: Journal]> {
  // A wrong `--lang` must be refused before the fight changes, not after.
  terminalVoice(options.lang);
  const { fights } = await replaceFile(file, () => {
    const before = openFight(file);
    const after = change(before);
    const text = printFight(after);
    if (Buffer.byteLength(text) > LIMITS.fightLength) refuse("file-too-big", { file, limit: LIMITS.fightLength });
    return { fights: [before, after] as [Journal, Journal], text };
  });
  return fights;
}

export async function carryOut(
  file: string,
  options: OutputOptions,
  command: FightCommand | ((fight: Journal) => FightCommand),
  answers: readonly FightCommand[] = [],
): Promise<void> {
  const [before, after] = await changeFight(file, options, (fight) =>
    [typeof command === "function" ? command(fight) : command, ...answers].reduce(
      (now, each) => perform(now, each),
      fight,
    ),
  );
  const withStatus =
    after.state.errand !== undefined ||
    before.state.order !== after.state.order ||
    before.state.round !== after.state.round ||
    before.state.current !== after.state.current;
  tell(after, newsOf(before, after), options, { withStatus });
}
