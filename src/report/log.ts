import type { Entry } from "../journal/entry.js";
import type { FightEvent, Journal } from "../journal/fight.js";
import { censorOf, preparingEvents } from "../journal/players-log.js";
import { refuse } from "../problem/problem.js";
import { entryText } from "./entries.js";
import { type LogFormat, MARKUPS } from "./markup.js";
import type { Wording } from "./wording.js";

/** An entry with its place in the fight. */
export interface LogItem {
  readonly entry: Entry;
  readonly round: number;
  /** The position of its event, counted from the first one given. */
  readonly event: number;
}

export interface LogOptions {
  readonly format?: LogFormat;
  /** One round only. By default, all of them. */
  readonly round?: number;
  /** Leaves out hidden combatants and every number of the game master's own. */
  readonly players?: boolean;
}

/** The entries of some events, each under its own round: passing the last turn of one also opens the next. */
export function logItems(events: readonly FightEvent[]): LogItem[] {
  return events.flatMap(({ round: opening, entries }, event) => {
    let round = opening;
    return entries.map((entry) => {
      if (entry.kind === "round") round = entry.round;
      return { entry, round, event };
    });
  });
}

/** Some items as the players may read them. `first` is the position in the fight of the event that they count from. */
export function forPlayers(fight: Journal, items: readonly LogItem[], first = 0): LogItem[] {
  const [censor, preparing] = [censorOf(fight), preparingEvents(fight)];
  return items.flatMap((item) => {
    const entry = censor.entry(item.entry, first + item.event < preparing);
    return entry ? [{ ...item, entry }] : [];
  });
}

export function printItems(wording: Wording, items: readonly LogItem[], format: LogFormat = "text"): string {
  const markup = MARKUPS[format];
  const blocks = items.map(({ entry }, position) => {
    const text = entryText(wording, entry);
    return entry.kind === "round" ? (position > 0 ? "\n" : "") + markup.heading(text.headline) : markup.item(text);
  });
  return blocks.join("\n");
}

/** The items of a log that is meant to be read afterwards, where whose turn it was goes without saying. */
function selectItems(fight: Journal, { round, players }: LogOptions): LogItem[] {
  const last = fight.state.round;
  if (round !== undefined && !(Number.isInteger(round) && round >= 1 && round <= last))
    refuse("no-such-round", { round: String(round), last });
  const items = logItems(fight.events).filter(
    (item) => item.entry.kind !== "turn" && (round === undefined || item.round === round),
  );
  return players ? forPlayers(fight, items) : items;
}

export function printLog(wording: Wording, fight: Journal, options: LogOptions = {}): string {
  return printItems(wording, selectItems(fight, options), options.format);
}
