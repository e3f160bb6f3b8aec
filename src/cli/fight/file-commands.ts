import { existsSync } from "node:fs";
import type { Command } from "commander";
import {
  type Journal,
  printFight,
  reckoningOf,
  redo,
  rested,
  startFight,
  survivorsOf,
  undo,
} from "../../api/tracker.js";
import { readOneOf } from "../../document/read.js";
import { scalar } from "../../document/tree.js";
import type { Encounter } from "../../encounter/encounter.js";
import { encounterData, printEncounter } from "../../encounter/write-encounter.js";
import { refuse } from "../../problem/problem.js";
import { printLog } from "../../report/log.js";
import { LOG_FORMATS } from "../../report/markup.js";
import { openEncounter } from "../files.js";
import { type OutputOptions, withSeed } from "../options.js";
import { replaceFile } from "../replace-file.js";
import { printResult, terminalVoice } from "../terminal.js";
import { changeFight, fightCommand, openFight, tell, wordingOf } from "./saved.js";

async function start(file: string, encounter: string, options: OutputOptions & { seed?: string }): Promise<void> {
  terminalVoice(options.lang);
  const { fight } = await replaceFile(file, () => {
    if (existsSync(file)) refuse("fight-exists", { file });
    const started = startFight(openEncounter(encounter), options.seed);
    return { fight: started, text: printFight(started) };
  });
  tell(fight, [], options, { withStatus: true, heading: "cli-seed" });
}

function roundOf({ state }: Journal, text: string): number {
  if (text === "current") return state.round;
  return /^\d+$/.test(text) ? Number(text) : refuse("no-such-round", { round: text, last: state.round });
}

function log(file: string, options: OutputOptions & { round?: string; format: string; players?: boolean }): void {
  const fight = openFight(file);
  const format = readOneOf(scalar(options.format), LOG_FORMATS);
  const round = options.round === undefined ? undefined : roundOf(fight, options.round);
  const text = printLog(wordingOf(fight, options), fight, { format, round, players: options.players });
  printResult(
    options,
    () => ({ format, log: text }),
    () => text,
  );
}

function printNext(encounter: Encounter, options: OutputOptions): void {
  const data = encounterData(encounter);
  printResult(
    options,
    () => data,
    () => printEncounter(data).trimEnd(),
  );
}

function heroes(file: string, options: OutputOptions & { rest?: boolean; seed?: string }): void {
  const left = reckoningOf(openFight(file)).party;
  printNext(options.rest ? rested(left, options.seed) : left, options);
}

export function defineOpening(fight: Command): void {
  withSeed(fightCommand(fight, "start", "start a fight from an encounter, and save it", "thac0"))
    .argument("<encounter>", "an encounter file, or the name of a bundled example")
    .action(start);
  fightCommand(fight, "show", "the order of turns, with hit points and conditions", "")
    .alias("status")
    .action((file: string, options: OutputOptions) => tell(openFight(file), [], options, { withStatus: true }));
}

export function defineHistory(fight: Command): void {
  fightCommand(fight, "undo", "take the last command back", "").action(async (file: string, options: OutputOptions) => {
    const [before, after] = await changeFight(file, options, undo);
    tell(after, before.events.slice(-1), options, { withStatus: true, heading: "cli-undone" });
  });
  fightCommand(fight, "redo", "bring back what was undone", "").action(async (file: string, options: OutputOptions) => {
    const [, after] = await changeFight(file, options, redo);
    tell(after, after.events.slice(-1), options, { withStatus: true, heading: "cli-redone" });
  });
  fightCommand(
    fight,
    "log",
    "print a round or the whole log, for chat or a forum",
    "--round 2 --format markdown --players",
  )
    .option("--round <number>", 'one round only, or "current"')
    .option("--format <name>", LOG_FORMATS.join(", "), "text")
    .option("--players", "leave out hidden combatants and the game master's numbers")
    .action(log);
  fightCommand(
    fight,
    "survivors",
    "print those who stand, with their wounds, as the next encounter",
    "> next.yaml",
  ).action((file: string, options: OutputOptions) => printNext(survivorsOf(openFight(file)), options));
  withSeed(
    fightCommand(fight, "heroes", "print the players' side as it leaves the fight, the fallen too", "> party.yaml"),
  )
    .option("--rest", "after a rest, by what the rules say")
    .action(heroes);
}
