// All that the live table knows of the engine.

import { type Fight, type Fighter, listedFighters, rulesOf } from "../../api/tracker.js";
import { toPlain } from "../../formula/value.js";
import { entryText } from "../../report/entries.js";
import { forPlayers, logItems } from "../../report/log.js";
import { type OrderRow, orderRows } from "../../report/order.js";
import type { Voice } from "../../report/voice.js";
import { Wording } from "../../report/wording.js";
import type { Game, Reader } from "../../table/game.js";
import { TABLE_LIMITS } from "../../table/limits.js";
import type { FightView, LogLine, Row, SheetView } from "../../table/view.js";

function rowOf(
  { voice }: Wording,
  { name, side, sideNumber, isCurrent, isStanding, conditions, sheet }: OrderRow,
): Row {
  const badges: Row["badges"] = [
    ...(isStanding ? [] : [{ text: voice.text("status-fallen"), tone: "harm" as const }]),
    ...(sheet?.state ?? []).map((text) => ({ text, tone: "plain" as const })),
    ...conditions.map(({ name: text }) => ({ text, tone: "brass" as const })),
  ];
  const hp = sheet && { now: sheet.hp, full: sheet.fullHp, share: sheet.share };
  return { name, side, sideNumber, isCurrent, isStanding, badges, hp };
}

function latestLog(wording: Wording, fight: Fight, count: number): LogLine[] {
  const { events } = fight;
  const lines: LogLine[] = [];
  for (let event = events.length - 1; event >= 0 && lines.length < count; event--) {
    for (const { entry, round } of forPlayers(fight, logItems(events.slice(event, event + 1)), event).reverse()) {
      if (entry.kind === "turn" || entry.kind === "round" || round === 0) continue;
      const { headline, reasons } = entryText(wording, entry);
      lines.push({ round, headline, reasons: [...reasons], look: entry.kind === "attempt" ? "action" : "aside" });
    }
  }
  return lines;
}

function sheetOf(wording: Wording, fight: Fight, fighter: Fighter): SheetView {
  const { values } = rulesOf(fight).sheet(fighter);
  const stats = fight.rulebook.stats.flatMap((field) => {
    const value = values[field.index];
    return value === undefined ? [] : { label: wording.label(field.key), value: wording.value(toPlain(value), field) };
  });
  return { name: fighter.name, stats };
}

export function gameOf(id: string, fight: Fight, voiceFor: (language: string) => Voice | undefined): Game {
  const party = listedFighters(fight.state).filter(({ side, hidden }) => side === fight.state.party && !hidden);
  const viewFor = ({ plays, language, logLength }: Reader): FightView | undefined => {
    const voice = voiceFor(language);
    if (!voice) return undefined;
    const wording = new Wording(voice, fight.rulebook);
    const rows = orderRows(wording, fight, { players: true });
    const current = rows.find(({ isCurrent }) => isCurrent);
    const log = latestLog(wording, fight, logLength + 1);
    return {
      round: fight.state.round,
      headline: current ? voice.text("log-turn", { name: current.name }) : "",
      rows: rows.slice(0, TABLE_LIMITS.rows).map((row) => rowOf(wording, row)),
      log: log.slice(0, logLength),
      hasEarlierLog: log.length > logLength && logLength < TABLE_LIMITS.logEntries,
      sheets: party.filter(({ name }) => plays.includes(name)).map((fighter) => sheetOf(wording, fight, fighter)),
    };
  };
  return { id, characters: new Map(party.map((fighter) => [fighter.id, fighter.name])), viewFor };
}
