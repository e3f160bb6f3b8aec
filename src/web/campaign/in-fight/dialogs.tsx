// The campaign's dialogs that a fight opens. They are downloaded when they are first opened.
import type { VNode } from "preact";
import type { Session } from "../../fight/session.js";
import { lazy } from "../../shell/lazy.js";
import { t } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";

export const KeepDialog = lazy(async () => (await import("./keep-dialog.js")).KeepDialog);
export const Reinforcements = lazy(async () => (await import("./reinforcements.js")).Reinforcements);
export const EndDialog = lazy(async () => (await import("./end-dialog.js")).EndDialog);

/** For a fight that is over. */
export function AfterFightButton({ session }: { session: Session }): VNode {
  return (
    <Button look="primary" isSmall icon="flag" onClick={() => session.open(<EndDialog session={session} />)}>
      {t("web-end-fight")}
    </Button>
  );
}
