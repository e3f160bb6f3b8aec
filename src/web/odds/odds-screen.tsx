import type { VNode } from "preact";
import { t } from "../shell/voice.js";

export function OddsScreen(): VNode {
  return (
    <div class="page">
      <h1>{t("web-tab-odds")}</h1>
    </div>
  );
}
