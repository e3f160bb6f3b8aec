import { type Fighter, rulesOf, turnStatus, viewFor } from "../../../api/tracker.js";
import { toPlain } from "../../../formula/value.js";
import { type OrderRow, orderRows } from "../../../report/order.js";
import { TABLE_LIMITS } from "../../../table/limits.js";
import type { FightView, RowView, SheetView } from "../../../table/view.js";
import { latestLineCount, latestLog } from "./log-lines.js";
import { cardOf, type Sitting } from "./questions.js";

function rowOf({ fight, wording }: Sitting, row: OrderRow): RowView {
  const { name, side, sideNumber, isStanding, conditions, sheet } = row;
  const isPlainlyDown = !isStanding && !conditions.some(({ isFate }) => isFate);
  const badges: RowView["badges"] = [
    ...(isPlainlyDown ? [{ text: wording.voice.text("status-fallen"), tone: "harm" as const }] : []),
    ...conditions.map(({ label, isFate }) => ({ text: label, tone: isFate ? ("harm" as const) : ("brass" as const) })),
  ];
  const hp = sheet && { now: sheet.hp, full: sheet.fullHp, share: Number(sheet.share.toFixed(2)) };
  return { name, side, sideNumber, isCurrent: row.isCurrent && !fight.state.isPreparing, isStanding, badges, hp };
}

/** It is told from the rows alone, so that a fight with only hidden foes left can't be told from one that is won. */
function headlineOf({ fight, wording: { voice }, stop }: Sitting, rows: readonly OrderRow[]): string {
  if (fight.state.isPreparing) return voice.text("table-preparing");
  const asked = rows.find(
    ({ id, sheet, isCurrent }) => sheet && !isCurrent && stop?.kind !== "initiative" && id === stop?.who,
  );
  if (asked) return voice.text("table-waiting", { name: asked.name });
  const current = rows.find(({ isCurrent }) => isCurrent);
  if (current && !current.isStanding && turnStatus(fight).isDying)
    return voice.text("status-dying", { name: current.name });
  const turn = current ? voice.text("log-turn", { name: current.name }) : "";
  const [side, other] = new Set(rows.filter(({ isStanding }) => isStanding).map((row) => row.side));
  if (side === undefined || other !== undefined || rows.every((row) => row.side === side)) return turn;
  const isParty = rows.some((row) => row.side === side && row.sideNumber === 0);
  return isParty ? `${voice.text("table-no-foe")} ${turn}`.trim() : voice.text("status-one-side", { side });
}

function sheetOf({ fight, wording }: Sitting, who: number): SheetView {
  const fighter = fight.state.fighters[who] as Fighter;
  const { values } = rulesOf(fight).sheet(fighter);
  const stats = fight.rulebook.stats.flatMap((field) => {
    const value = values[field.index];
    return value === undefined ? [] : { label: wording.label(field.key), value: wording.value(toPlain(value), field) };
  });
  const weapon =
    fighter.wields === undefined ? [] : [{ label: wording.voice.text("table-wields"), value: fighter.wields }];
  const hand = viewFor(fight, [who]).hands.flatMap(({ deck, cards }) => {
    const all = fight.rulebook.decks.find(({ name }) => name === deck)?.cards;
    return cards.flatMap((held) => all?.find(({ name }) => name === held) ?? []);
  });
  return { name: fighter.name, stats: [...weapon, ...stats], hand: hand.map((card) => cardOf(wording, card)) };
}

export function fightView(sitting: Sitting, logLength: number): Omit<FightView, "question"> {
  const { fight, wording, seat } = sitting;
  // Until the fight begins, the game master may yet hide whoever has been added.
  const rows = orderRows(wording, fight, { players: true }).filter(({ sheet }) => sheet || !fight.state.isPreparing);
  const log = latestLog(wording, fight, logLength + 1);
  return {
    round: fight.state.round,
    headline: headlineOf(sitting, rows),
    rows: rows.slice(0, TABLE_LIMITS.rows).map((row) => rowOf(sitting, row)),
    log: log.slice(0, logLength),
    latestLines: latestLineCount(fight),
    hasEarlierLog: log.length > logLength && logLength < TABLE_LIMITS.logEntries,
    sheets: seat.map((who) => sheetOf(sitting, who)),
  };
}
