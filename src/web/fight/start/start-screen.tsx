import type { ComponentChildren, VNode } from "preact";
import { lazy } from "../../shell/lazy.js";
import { offlineState } from "../../shell/offline.js";
import { t } from "../../shell/voice.js";
import { FightBin, FightList, useFights } from "./fight-list.js";
import { Systems } from "./systems.js";

const SafetyNotice = lazy(async () => (await import("../../campaign/backup/safety.js")).SafetyNotice);

/** The saved fights, or a welcome if there are none, and the ways to start one. */
export function StartScreen({ notice }: { notice?: ComponentChildren }): VNode | null {
  const [all, refresh] = useFights();
  if (!all) return null;
  const fights = all.filter(({ isDeleted }) => !isDeleted);
  const bin = <FightBin fights={all.filter(({ isDeleted }) => isDeleted)} onChange={refresh} />;
  return (
    <div class="page start">
      {notice}
      {fights.length > 0 ? (
        <div class="stack">
          <h1>{t("web-your-fights")}</h1>
          <FightList fights={fights} onChange={refresh} />
          {bin}
        </div>
      ) : (
        <div class="welcome">
          <h1>{t("web-welcome")}</h1>
          <p>
            {t("web-welcome-about")} {offlineState.value !== "unavailable" && t("web-welcome-offline")}
          </p>
          {bin}
        </div>
      )}
      <Systems />
      {fights.length > 0 && <SafetyNotice />}
    </div>
  );
}
