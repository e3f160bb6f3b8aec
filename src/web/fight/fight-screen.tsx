import type { VNode } from "preact";
import { t } from "../shell/voice.js";

export function FightScreen(): VNode {
  return (
    <div class="page">
      <h1>{t("web-tab-fight")}</h1>
    </div>
  );
}
