import type { ComponentChildren, VNode } from "preact";
import { offlineState } from "../../shell/offline.js";
import { t } from "../../shell/voice.js";

export function Welcome({ children }: { children?: ComponentChildren }): VNode {
  return (
    <div class="welcome">
      <h1>{t("web-welcome")}</h1>
      <p>
        {t("web-welcome-about")} {offlineState.value !== "unavailable" && t("web-welcome-offline")}
      </p>
      {children}
    </div>
  );
}
