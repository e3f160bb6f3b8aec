import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { carriedRules } from "../../encounter/carried-rules.js";
import { lazy } from "../shell/lazy.js";
import { LiveTable } from "../table/entrance.js";
import { listenForKeys } from "./keys.js";
import { Log } from "./log.js";
import { Order } from "./order.js";
import { Result } from "./result.js";
import { isOver } from "./rolling.js";
import { SaveNotices } from "./save-state.js";
import type { SavedFight } from "./saved-fight.js";
import { Session } from "./session.js";
import { TitleBar } from "./title-bar.js";
import { ActionPanel } from "./turn/action-panel.js";
import { Preparation } from "./turn/preparation.js";

const MendedRules = lazy(async () => (await import("./mended-rules.js")).MendedRules);

/** So that a look at the rules in mid-turn forgets no choice. */
const sessions = new WeakMap<SavedFight, Session>();

function sessionOf(saved: SavedFight): Session {
  const session = sessions.get(saved) ?? new Session(saved);
  sessions.set(saved, session);
  return session;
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
  // A plain effect runs a frame later, and would lose a key that is pressed as the fight appears.
  useLayoutEffect(() => listenForKeys(session), [session]);
  useEffect(() => session.close, [session]);
  return (
    <div class="tracker" data-shown={isLogShown.value ? "log" : "order"}>
      <TitleBar session={session} isLogShown={isLogShown} />
      <div class="tracker-notices">
        <SaveNotices saved={saved} />
        {typeof carriedRules(session.fight.rulebook) !== "string" && <MendedRules session={session} />}
        <LiveTable isOver={isOver(session)} />
      </div>
      <Order session={session} />
      <div class="stage">
        <ActionPanel session={session} />
        {session.fight.state.isPreparing && <Preparation session={session} />}
        <Result session={session} />
      </div>
      <Log session={session} />
      <Announcer session={session} />
      <OpenDialog session={session} />
    </div>
  );
}
