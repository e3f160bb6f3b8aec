import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { canUndo } from "../../api/tracker.js";
import { linkTo } from "../shell/route.js";
import { t, wordingOf } from "../shell/voice.js";
import { InviteButton } from "../table/entrance.js";
import { IconButton } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { RollerDialog } from "./dialogs/roller-dialog.js";
import { fightTitle } from "./export.js";
import { FightMenu } from "./fight-menu.js";
import { SaveState } from "./save-state.js";
import type { Session } from "./session.js";

export function TitleBar({ session, isLogShown }: { session: Session; isLogShown: Signal<boolean> }): VNode {
  const { fight } = session;
  return (
    <div class="title-bar">
      <a class="button quiet icon-only" href={linkTo("fights")} aria-label={t("web-all-fights")}>
        <Icon name="left" />
      </a>
      <div class="title">
        <h1>{fightTitle(fight.state)}</h1>
        <p>
          <strong>{t("log-round", { round: fight.state.round })}</strong>
          <span class="rules-title">{wordingOf(fight.rulebook).title}</span>
          <SaveState saved={session.saved} />
        </p>
      </div>
      <IconButton
        icon="undo"
        class="undo"
        label={t("web-undo")}
        aria-disabled={!canUndo(fight)}
        onClick={session.undo}
      />
      <IconButton
        icon="redo"
        class="redo"
        label={t("web-redo")}
        aria-disabled={fight.undone.length === 0}
        onClick={session.redo}
      />
      <IconButton
        icon="list"
        class="log-toggle"
        label={t("web-log")}
        aria-pressed={isLogShown.value}
        onClick={() => (isLogShown.value = !isLogShown.value)}
      />
      <IconButton
        icon="die"
        class="roller"
        label={t("web-roller-title")}
        onClick={() => session.open(<RollerDialog session={session} />)}
      />
      <InviteButton />
      <FightMenu session={session} />
    </div>
  );
}
