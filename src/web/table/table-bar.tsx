import "./table.css";
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { t, voice } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { hosting, type OpenTable, openTable } from "./hosting.js";
import { InviteDialog } from "./invite-dialog.js";
import { refusalText } from "./refusal-text.js";
import { Requests, seatName } from "./seats.js";

interface BarProps {
  readonly isDialogOpen: Signal<boolean>;
  /** Phones still offer a turn then, or they would give hidden foes away. Nobody waits for it. */
  readonly isOver: boolean;
}

function Presence({
  table: { host },
  isOver,
  onOpen,
}: {
  table: OpenTable;
  isOver: boolean;
  onOpen: () => void;
}): VNode {
  const { seats } = host.seating;
  const count = seats.filter((seat) => host.isPresent(seat)).length;
  const away = seats.filter((seat) => seat.plays.length > 0 && !host.isPresent(seat));
  const awaited = seats.filter((seat) => !isOver && !seat.held && host.questionOf(seat, voice.value.language));
  return (
    <button type="button" class="table-presence" onClick={onOpen}>
      <span class="badge accent">{t("table-connected", { count })}</span>
      {awaited.map((seat) => (
        <span key={seat.key} class="badge brass">
          {t("table-waiting", { name: seatName(seat) })}
        </span>
      ))}
      {away.map((seat) => (
        <span key={seat.key} class="badge harm">
          {t("table-seat-away", { name: seatName(seat) })}
        </span>
      ))}
    </button>
  );
}

function Standing({ isDialogOpen, isOver }: BarProps): VNode | null {
  const now = hosting.value;
  const open = (): void => {
    isDialogOpen.value = true;
  };
  const button = (label: string, run: () => void): VNode => (
    <Button isSmall onClick={run}>
      {label}
    </Button>
  );
  switch (now.state) {
    case "open":
      return (
        <>
          <Presence table={now} isOver={isOver} onOpen={open} />
          {!isDialogOpen.value && <Requests table={now} />}
        </>
      );
    case "elsewhere":
      return <Notice actions={button(t("table-host-here"), openTable)}>{t("table-elsewhere")}</Notice>;
    case "offline":
      return <Notice tone="warning">{t("table-offline")}</Notice>;
    case "refused":
      return <Notice tone="warning">{refusalText(now.reason)}</Notice>;
    default:
      return null;
  }
}

/** Above the fight: who is there, and what they ask of the game master. */
export function TableBar({ isDialogOpen, isOver }: BarProps): VNode {
  return (
    <>
      <div class="table-bar" aria-live="polite">
        <Standing isDialogOpen={isDialogOpen} isOver={isOver} />
      </div>
      {isDialogOpen.value && <InviteDialog onClose={() => (isDialogOpen.value = false)} />}
    </>
  );
}
