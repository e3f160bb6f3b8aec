import { readFlag, readOneOf } from "../document/read.js";
import { type EncounterData, encounterData } from "../encounter/write-encounter.js";
import type { FightCommand } from "../journal/commands.js";
import type { Journal } from "../journal/fight.js";
import { parseFight, printFight } from "../journal/file.js";
import { canUndo, perform, redo, startFight, undo } from "../journal/journal.js";
import { readCommand } from "../journal/read-command.js";
import { tacticCommand } from "../journal/suggest.js";
import { inContext } from "../problem/problem.js";
import { allSynonyms } from "../report/embedded.js";
import type { Language } from "../report/language.js";
import { forPlayers, type LogOptions, logItems, printItems, printLog } from "../report/log.js";
import { LOG_FORMATS } from "../report/markup.js";
import { Wording } from "../report/wording.js";
import { readWholeNumber } from "../rulebook/values.js";
import { encounterOf } from "./encounter.js";
import { answering, speaking } from "./error.js";
import { type FightStatus, fightStatus, type PlayersStatus, playersStatus } from "./fight-status.js";
import { readRequest, requiredText } from "./request.js";
import { seedFrom } from "./seed.js";
import { type ForecastOptions, type SimulateAnswer, simulated } from "./simulate.js";
import { newsOf, survivorsOf } from "./tracker.js";
import { forecastInputOf } from "./under-way.js";

export interface FightOptions {
  /** The language of its log and its errors. */
  readonly lang?: Language;
}

export interface StartOptions extends FightOptions {
  /** The same seed and the same commands give the same fight. */
  readonly seed?: string;
}

export interface ReaderOptions {
  /** Only what the players may know. */
  readonly players?: boolean;
}

function isForPlayers(options: ReaderOptions = {}): boolean {
  return inContext({ within: "players" }, () => readFlag(readRequest(options, ["players"]).players));
}

/** A misspelt `players` must not give away the game master's log. */
function readLogOptions(options: LogOptions = {}): LogOptions {
  const { format, round, players } = readRequest(options, ["format", "round", "players"]);
  return {
    format: format && readOneOf(format, LOG_FORMATS),
    round: round && inContext({ within: "round" }, () => readWholeNumber(round)),
    players: inContext({ within: "players" }, () => readFlag(players)),
  };
}

/** A fight from initiative to the last blow. A command that is refused leaves it as it was. */
export class Fight {
  #journal: Journal;
  readonly #lang: Language | undefined;

  private constructor(journal: Journal, lang: Language | undefined) {
    this.#journal = { ...journal, synonyms: allSynonyms };
    this.#lang = lang;
  }

  /** `encounter` is YAML or JSON text, or data of the same shape. */
  static start(encounter: string | EncounterData, options: StartOptions = {}): Fight {
    return answering(
      options,
      () => new Fight(startFight(encounterOf(encounter), seedFrom(options.seed)), options.lang),
      "options",
    );
  }

  /** Opens what `save`, the command or the web app wrote. */
  static open(text: string, options: FightOptions = {}): Fight {
    return answering(options, () => new Fight(parseFight(requiredText("text", text)), options.lang), "options");
  }

  /** Carries out a command, and tells what happened. For `players`, its names, its errors and its text keep the secrets. */
  perform(command: FightCommand, options?: ReaderOptions): string {
    return this.#speak(({ voice }) => {
      const [before, players] = [this.#journal, isForPlayers(options)];
      const after = perform(before, readCommand(command), { forPlayers: players });
      const items = logItems(newsOf(before, after));
      this.#journal = after;
      return printItems(
        new Wording(voice, after.rulebook),
        players ? forPlayers(after, items, after.events.length - 1) : items,
      );
    });
  }

  /** What the rulebook's tactic would have the current combatant do, if anything. */
  suggest(): FightCommand | undefined {
    return this.#speak(() => tacticCommand(this.#journal));
  }

  /** Takes the last command back. False if there was none. */
  undo(): boolean {
    if (!canUndo(this.#journal)) return false;
    this.#journal = this.#speak(() => undo(this.#journal));
    return true;
  }

  redo(): boolean {
    if (this.#journal.undone.length === 0) return false;
    this.#journal = this.#speak(() => redo(this.#journal));
    return true;
  }

  status(options?: { readonly players?: false }): FightStatus;
  status(options: ReaderOptions): PlayersStatus;
  status(options?: ReaderOptions): FightStatus | PlayersStatus {
    return this.#speak(() => (isForPlayers(options) ? playersStatus : fightStatus)(this.#journal));
  }

  /** As `simulate`, from the fight as it stands: whose turn it is, the order, conditions and all. */
  forecast(options: ForecastOptions = {}): SimulateAnswer {
    return this.#speak(() => {
      const { encounter, underWay } = forecastInputOf(this.#journal);
      return simulated(encounter, options, underWay);
    });
  }

  log(options?: LogOptions): string {
    return this.#speak((wording) => printLog(wording, this.#journal, readLogOptions(options)));
  }

  /** Those who still stand, with their wounds, ready to start the next fight. */
  survivors(): EncounterData {
    return this.#speak(() => encounterData(survivorsOf(this.#journal)));
  }

  save(): string {
    return printFight(this.#journal);
  }

  #speak<T>(work: (wording: Wording) => T): T {
    return speaking(this.#lang, (voice) => work(new Wording(voice, this.#journal.rulebook)));
  }
}
