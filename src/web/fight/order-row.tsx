import type { VNode } from "preact";
import type { OrderRow } from "../../report/order.js";
import { t } from "../shell/voice.js";
import { classes } from "../ui/button.js";
import { Icon } from "../ui/icon.js";

const SIDE_COLOURS = 6;

export function rowClass({ sideNumber, isCurrent, isStanding, fate, conditions }: OrderRow): string {
  return classes(
    "fighter",
    `side-${(sideNumber % SIDE_COLOURS) + 1}`,
    isCurrent && "is-current",
    !isStanding && "is-down",
    // One who is asleep or dying may yet get up.
    !isStanding && (fate !== "down" || !conditions.some(({ isFate }) => isFate)) && "is-out",
  );
}

/** "Orc 2" is O2, as on its token. */
function monogram(name: string): string {
  return `${[...name][0]}${/ (\d{1,2})$/.exec(name)?.[1] ?? ""}`;
}

function Badges({ row }: { row: OrderRow }): VNode {
  return (
    <>
      {!row.isStanding && !row.conditions.some(({ isFate }) => isFate) && (
        <span class="badge harm">{t("status-fallen")}</span>
      )}
      {row.isHidden && (
        <span class="badge">
          <Icon name="hidden" />
          {t("status-hidden")}
        </span>
      )}
      {row.sheet?.state.map((text) => (
        <span key={text} class="badge">
          {text}
        </span>
      ))}
      {row.conditions.map(({ name, label, isFate, endsInRound: round }) => (
        <span key={name} class={classes("badge", isFate ? "harm" : "brass")}>
          {round === undefined ? label : t("web-condition-until", { condition: label, round })}
        </span>
      ))}
    </>
  );
}

function MainStats({ stats }: { stats: NonNullable<OrderRow["sheet"]>["mainStats"] }): VNode {
  return (
    <span class="fighter-stats" title={stats.map((stat) => t("line-word", stat)).join(", ")}>
      {stats.map(({ label, value }) => (
        <span key={label}>
          <span class="stat-label">{label}</span> <b>{value}</b>{" "}
        </span>
      ))}
    </span>
  );
}

/** What the game master's list and the players' have in common. */
export function RowSummary({
  row,
  isTarget,
  hasStats,
}: {
  row: OrderRow;
  isTarget?: boolean;
  hasStats?: boolean;
}): VNode {
  const { sheet } = row;
  return (
    <>
      <span class="fighter-mark" aria-hidden="true">
        {isTarget ? <Icon name="target" /> : (sheet?.initiative ?? monogram(row.name))}
      </span>
      <span class="fighter-text">
        <span class="fighter-line">
          <span class="fighter-name">{row.name}</span> <span class="visually-hidden">({row.side})</span>
          {sheet?.wields && <span class="fighter-weapon">{sheet.wields}</span>} <Badges row={row} />
        </span>
        {hasStats && sheet && sheet.mainStats.length > 0 && row.isStanding && <MainStats stats={sheet.mainStats} />}
        {sheet && <span class="hp-bar" style={{ "--share": sheet.share }} />}
      </span>
    </>
  );
}

export function HitPoints({ hp, fullHp }: { hp: string; fullHp: string }): VNode {
  return (
    <span class="hp">
      <strong>{hp}</strong>/{fullHp}
    </span>
  );
}
