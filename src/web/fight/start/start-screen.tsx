import type { ComponentChildren, VNode } from "preact";
import { SafetyNotice } from "../../campaign/backup/safety.js";
import { t } from "../../shell/voice.js";
import { FightBin, FightList, useFights } from "./fight-list.js";
import { Systems } from "./systems.js";
import { Welcome } from "./welcome.js";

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
        <Welcome>{bin}</Welcome>
      )}
      <Systems />
      {fights.length > 0 && <SafetyNotice />}
    </div>
  );
}
