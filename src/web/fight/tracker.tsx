import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { ActionPanel } from "./action-panel.js";
import { downloadFight } from "./export.js";
import { listenForKeys } from "./keys.js";
import { Log } from "./log.js";
import { Order } from "./order.js";
import { Result } from "./result.js";
import type { SavedFight } from "./saved-fight.js";
import { Session } from "./session.js";
import { TitleBar } from "./title-bar.js";

/** So that a look at the rules in mid-turn forgets no choice. */
const sessions = new WeakMap<SavedFight, Session>();

function sessionOf(saved: SavedFight): Session {
  const session = sessions.get(saved) ?? new Session(saved);
  sessions.set(saved, session);
  return session;
}

function SaveNotices({ saved }: { saved: SavedFight }): VNode {
  const rescue = (
    <>
      <Button isSmall icon="download" onClick={() => downloadFight(saved.fight.value)}>
        {t("web-download")}
      </Button>
      <Button isSmall onClick={() => saved.save()}>
        {t("web-try-again")}
      </Button>
    </>
  );
  const dismiss = (
    <Button isSmall onClick={() => (saved.hasForked.value = false)}>
      {t("web-close")}
    </Button>
  );
  return (
    <div class="save-notices" aria-live="polite">
      {saved.saving.value === "failed" && (
        <Notice tone="danger" actions={rescue}>
          {t("web-not-saved-advice")}
        </Notice>
      )}
      {saved.hasForked.value && (
        <Notice tone="warning" actions={dismiss}>
          {t("web-forked")}
        </Notice>
      )}
    </div>
  );
}

function Announcer({ session }: { session: Session }): VNode {
  const { key, text } = session.announcement.value;
  return (
    <div class="visually-hidden" aria-live="polite">
      <p key={key}>{text}</p>
    </div>
  );
}

function OpenDialog({ session }: { session: Session }): VNode | null {
  return session.dialog.value ?? null;
}

export function Tracker({ saved }: { saved: SavedFight }): VNode {
  const session = sessionOf(saved);
  // Where there is no room for both, the log takes the place of the order.
  const isLogShown = useSignal(false);
  useEffect(() => listenForKeys(session), [session]);
  useEffect(() => session.close, [session]);
  return (
    <div class="tracker" data-shown={isLogShown.value ? "log" : "order"}>
      <TitleBar session={session} isLogShown={isLogShown} />
      <SaveNotices saved={saved} />
      <Order session={session} />
      <div class="stage">
        <ActionPanel session={session} />
        <Result session={session} />
      </div>
      <Log session={session} />
      <Announcer session={session} />
      <OpenDialog session={session} />
    </div>
  );
}
