import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { FightView, LogLine, RowView, SheetView } from "../../table/view.js";
import { t } from "../shell/voice.js";
import { Button, classes } from "../ui/button.js";
import { Segmented } from "../ui/choice.js";
import { Disclosure } from "../ui/disclosure.js";

const SIDE_COLOURS = 6;
/** More of the latest lines would push the order off a phone. */
const MOST_LATEST = 4;
const TELEVISION = "(width >= 48rem)";

function OrderRow({ row: { name, side, sideNumber, isCurrent, isStanding, badges, hp } }: { row: RowView }): VNode {
  const look = classes("player-row", `is-side-${sideNumber % SIDE_COLOURS}`, !isStanding && "is-down");
  return (
    <li class={look} aria-current={isCurrent}>
      <span class="player-row-text">
        <strong>{name}</strong> <span class="visually-hidden">({side})</span>
        {badges.map(({ text, tone }, position) => (
          <span key={position} class={`badge ${tone}`}>
            {text}
          </span>
        ))}
      </span>
      {hp && (
        <>
          <span class="player-hp">
            <strong>{hp.now}</strong>/{hp.full}
          </span>
          <span class="player-hp-bar" style={{ "--share": hp.share }} />
        </>
      )}
    </li>
  );
}

function LogEntry({ line: { headline, reasons, look } }: { line: LogLine }): VNode {
  return (
    <li class={`player-entry is-${look}`}>
      {reasons.length === 0 ? (
        <p>{headline}</p>
      ) : (
        <Disclosure summary={<span>{headline}</span>}>
          <ul class="player-reasons">
            {reasons.map((reason, position) => (
              <li key={position}>{reason}</li>
            ))}
          </ul>
        </Disclosure>
      )}
    </li>
  );
}

function Log({ fight: { log, hasEarlierLog }, onEarlier }: PanelsProps): VNode {
  return (
    <>
      {log.length === 0 && <p class="muted small">{t("player-log-empty")}</p>}
      {[...new Set(log.map(({ round }) => round))].map((round) => {
        const lines = log.filter((line) => line.round === round);
        return (
          <div key={round}>
            <h3>{t("player-round", { round })}</h3>
            <ol class="player-entries">
              {/* Counted from the oldest, so that an entry stays unfolded as new ones come. */}
              {lines.map((line, position) => (
                <LogEntry key={lines.length - position} line={line} />
              ))}
            </ol>
          </div>
        );
      })}
      {hasEarlierLog && (
        <Button isSmall look="quiet" onClick={onEarlier}>
          {t("player-log-earlier")}
        </Button>
      )}
    </>
  );
}

function Sheet({ sheet: { name, stats } }: { sheet: SheetView }): VNode {
  return (
    <div class="card player-sheet">
      <h3>{name}</h3>
      <dl>
        {stats.map(({ label, value }, position) => (
          <div key={position}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Hand({ sheet: { name, hand } }: { sheet: SheetView }): VNode {
  return (
    <section class="player-hand" aria-label={t("player-hand", { name })}>
      <h2 class="eyebrow">{t("player-hand", { name })}</h2>
      <ul class="row">
        {hand.map(({ label, isRed }, position) => (
          <li key={position} class={classes("player-card", isRed && "is-red")}>
            {label}
          </li>
        ))}
      </ul>
    </section>
  );
}

interface PanelsProps {
  readonly fight: FightView;
  readonly onEarlier: () => void;
}

/** A phone shows one at a time, and a wider screen all of them. */
export function FightPanels({ fight, onEarlier }: PanelsProps): VNode {
  const [chosen, choose] = useState("order");
  const current = fight.rows.find(({ isCurrent }) => isCurrent)?.name;
  // Nobody scrolls a television.
  useEffect(() => {
    if (fight.sheets.length === 0 && matchMedia(TELEVISION).matches)
      document.querySelector(".player-row[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [current]);
  const order = (
    <ol class="player-rows">
      {fight.rows.map((row) => (
        <OrderRow key={row.name} row={row} />
      ))}
    </ol>
  );
  const sheets = fight.sheets.map((sheet) => <Sheet key={sheet.name} sheet={sheet} />);
  const panels = [
    { value: "order", label: t("player-order"), content: order },
    { value: "log", label: t("player-log"), content: <Log fight={fight} onEarlier={onEarlier} /> },
    ...(sheets.length > 0 ? [{ value: "sheet", label: t("player-sheet"), content: sheets }] : []),
  ];
  const shown = panels.some(({ value }) => value === chosen) ? chosen : "order";
  const latest = fight.log.slice(0, Math.min(fight.latestLines ?? 1, MOST_LATEST));
  const held = fight.question?.kind === "cards" ? [] : fight.sheets.filter(({ hand }) => hand.length > 0);
  return (
    <>
      {held.map((sheet) => (
        <Hand key={sheet.name} sheet={sheet} />
      ))}
      <div class="player-tabs">
        <ol class="player-latest" aria-live="polite">
          {latest.map((line, position) => (
            <LogEntry key={`${position} ${line.headline}`} line={line} />
          ))}
        </ol>
        <Segmented label={t("player-panels")} isLabelHidden value={shown} options={panels} onChange={choose} />
      </div>
      <div class="player-panels">
        {panels.map(({ value, label, content }) => (
          <section key={value} class={classes(value === shown && "is-shown")} aria-labelledby={`${value}-title`}>
            <h2 id={`${value}-title`} class="eyebrow">
              {label}
            </h2>
            {content}
          </section>
        ))}
      </div>
    </>
  );
}
