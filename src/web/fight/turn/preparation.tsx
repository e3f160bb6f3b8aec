import type { VNode } from "preact";
import { t } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";
import type { Session } from "../session.js";

/** Until a fight starts, setting it up uses nobody's turn and tells the players nothing. */
export function Preparation({ session }: { session: Session }): VNode | null {
  if (!session.plan.value) return null;
  return (
    <div class="preparation">
      <p>
        <strong>{t("web-preparing")}</strong> <span class="muted">{t("web-preparing-note")}</span>
      </p>
      <Button isSmall icon="swords" onClick={() => session.tap({ do: "begin" })}>
        {t("web-begin")}
      </Button>
    </div>
  );
}
