// Every view carries the latest of the log, so an event is worded once and not again at each later one.
import type { Entry, FightEvent, Journal } from "../../../api/tracker.js";
import { entryText } from "../../../report/entries.js";
import { forPlayers, type LogItem, logItems } from "../../../report/log.js";
import type { Wording } from "../../../report/wording.js";
import type { LogLine } from "../../../table/view.js";

/** What the players may read of an event, the newest first, and the same as JSON. */
interface Told {
  readonly items: readonly LogItem[];
  readonly json: string;
}

/** It depends on who is hidden now, so it holds for one moment of a fight. */
const toldByMoment = new WeakMap<Journal, Map<number, Told>>();
/** By language. It holds for as long as the same may be told. */
const linesByEvent = new WeakMap<FightEvent, Map<string, { json: string; wording: Wording; lines: LogLine[] }>>();

function toldOf(fight: Journal, position: number): Told {
  const known = toldByMoment.get(fight) ?? new Map<number, Told>();
  toldByMoment.set(fight, known);
  let told = known.get(position);
  if (!told) {
    const items = forPlayers(fight, logItems(fight.events.slice(position, position + 1)), position)
      .filter(({ entry, round }) => entry.kind !== "turn" && entry.kind !== "round" && round > 0)
      .reverse();
    told = { items, json: JSON.stringify(items) };
    known.set(position, told);
  }
  return told;
}

function lookOf({ rulebook }: Wording, entry: Entry): LogLine["look"] {
  if (entry.kind !== "attempt") return "aside";
  const { action, outcome } = entry.trace;
  return rulebook.actions.get(action)?.outcomes.find(({ name }) => name === outcome)?.isHit ? "hit" : "action";
}

function linesOf(wording: Wording, event: FightEvent, { items, json }: Told): LogLine[] {
  const { language } = wording.voice;
  const byLanguage = linesByEvent.get(event);
  const known = byLanguage?.get(language);
  if (known?.json === json && known.wording.rulebook === wording.rulebook) return known.lines;
  const lines = items.map(({ entry, round }) => {
    const { headline, reasons } = entryText(wording, entry);
    return { round, headline, reasons: [...reasons], look: lookOf(wording, entry) };
  });
  linesByEvent.set(event, new Map(byLanguage).set(language, { json, wording, lines }));
  return lines;
}

/** At least `count` lines, if the log has that many. */
export function latestLog(wording: Wording, fight: Journal, count: number): LogLine[] {
  const lines: LogLine[] = [];
  for (let position = fight.events.length - 1; position >= 0 && lines.length < count; position--)
    lines.push(...linesOf(wording, fight.events[position] as FightEvent, toldOf(fight, position)));
  return lines;
}

/** How many lines the last event has of which the players may read anything. */
export function latestLineCount(fight: Journal): number {
  const position = fight.events.findLastIndex((_, at) => toldOf(fight, at).items.length > 0);
  return position < 0 ? 0 : toldOf(fight, position).items.length;
}
