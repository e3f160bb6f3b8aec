import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { SeatView } from "../../table/view.js";
import { t } from "../shell/voice.js";
import { refusalText } from "../table/refusal-text.js";
import { Button, classes, IconButton } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { Toasts } from "../ui/toast.js";
import { FightPanels } from "./fight-panels.js";
import { QuestionCard } from "./question-card.js";
import { SeatForm } from "./seat-form.js";
import { SettingsDialog } from "./settings-dialog.js";
import type { Visit } from "./visit.js";

function Frame(props: { title: string; headline?: string; tools?: VNode | false; children: ComponentChildren }): VNode {
  const isSettingsOpen = useSignal(false);
  return (
    <>
      <header class="masthead player-head">
        <div aria-live="polite">
          <h1>{props.title}</h1>
          <p>{props.headline}</p>
        </div>
        {props.tools}
        <IconButton icon="globe" label={t("web-settings")} onClick={() => (isSettingsOpen.value = true)} />
      </header>
      <main class="player">{props.children}</main>
      {isSettingsOpen.value && <SettingsDialog onClose={() => (isSettingsOpen.value = false)} />}
      <Toasts />
    </>
  );
}

function Connection({ visit }: { visit: Visit }): VNode {
  const reason = visit.refusal.value;
  return (
    <div class="connection" role="status">
      {visit.state.value === "connecting" && <Notice>{t("table-connecting")}</Notice>}
      {visit.state.value === "lost" && (
        <Notice tone="warning">
          <p>
            {visit.view.value && <strong>{t("player-out-of-date")} </strong>}
            {reason ? refusalText(reason) : t("player-no-line")}
          </p>
        </Notice>
      )}
    </div>
  );
}

/** Where the seat stands, if that needs saying. */
function SeatNotice({ visit, view }: { visit: Visit; view: SeatView }): VNode | null {
  if (view.asksFor.length > 0) {
    const withdraw = (
      <Button isSmall onClick={() => visit.askFor(visit.ticket.value.name, view.plays)}>
        {t("web-cancel")}
      </Button>
    );
    return <Notice actions={withdraw}>{t("player-asked", { characters: view.asksFor.join(", ") })}</Notice>;
  }
  if (!view.fight) return <Notice>{t("player-no-fight")}</Notice>;
  const isLeftOut = view.plays.length > 0 && view.fight.sheets.length === 0;
  return isLeftOut ? <Notice>{t("player-not-in-fight", { characters: view.plays.join(", ") })}</Notice> : null;
}

function AtTable({ visit }: { visit: Visit }): VNode {
  const view = visit.view.value;
  const isChanging = useSignal(false);
  const isLive = visit.state.value === "live";
  const isUndecided = view?.plays.length === 0 && view.asksFor.length === 0 && !visit.ticket.value.isWatching;
  const change = view && !isUndecided && (
    <IconButton
      icon="people"
      label={t("player-change-seat")}
      aria-expanded={isChanging.value}
      onClick={() => (isChanging.value = !isChanging.value)}
    />
  );
  const title = view?.fight ? t("player-round", { round: view.fight.round }) : "tohit";
  return (
    <Frame title={title} headline={view?.fight?.headline} tools={change ?? false}>
      <Connection visit={visit} />
      {view && (
        <div class={classes("player-body", !isLive && "is-stale")}>
          <fieldset class="player-desk" disabled={!isLive}>
            <SeatNotice visit={visit} view={view} />
            {view.fight?.question && <QuestionCard visit={visit} question={view.fight.question} isHeld={view.isHeld} />}
            {(isUndecided || isChanging.value) && (
              <SeatForm visit={visit} view={view} onDone={() => (isChanging.value = false)} />
            )}
          </fieldset>
          {view.fight && <FightPanels fight={view.fight} onEarlier={() => visit.send({ type: "earlier-log" })} />}
        </div>
      )}
    </Frame>
  );
}

/** Without a visit, the link was no invitation. */
export function PlayerPage({ visit }: { visit: Visit | undefined }): VNode {
  if (visit && visit.state.value !== "ended") return <AtTable visit={visit} />;
  const reason = visit?.refusal.value;
  return (
    <Frame title="tohit">
      <div class="connection">
        <Notice tone="danger">{reason ? refusalText(reason) : t("player-bad-link")}</Notice>
      </div>
    </Frame>
  );
}
