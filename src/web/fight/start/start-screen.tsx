import type { ComponentChildren, VNode } from "preact";
import { offlineState } from "../../shell/offline.js";
import { t } from "../../shell/voice.js";
import { FightList, useFights } from "./fight-list.js";
import { Systems } from "./systems.js";

/** The saved fights, or a welcome if there are none, and the ways to start one. */
export function StartScreen({ notice }: { notice?: ComponentChildren }): VNode | null {
  const [fights, refresh] = useFights();
  if (!fights) return null;
  return (
    <div class="page start">
      {notice}
      {fights.length > 0 ? (
        <div class="stack">
          <h1>{t("web-your-fights")}</h1>
          <FightList fights={fights} onChange={refresh} />
        </div>
      ) : (
        <div class="welcome">
          <h1>{t("web-welcome")}</h1>
          <p>
            {t("web-welcome-about")} {offlineState.value !== "unavailable" && t("web-welcome-offline")}
          </p>
        </div>
      )}
      <Systems />
    </div>
  );
}
