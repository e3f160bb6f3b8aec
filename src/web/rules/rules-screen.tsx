import type { VNode } from "preact";
import { t } from "../shell/voice.js";

export function RulesScreen(): VNode {
  return (
    <div class="page">
      <h1>{t("web-tab-rules")}</h1>
    </div>
  );
}
