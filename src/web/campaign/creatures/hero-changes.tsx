import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HeroChange } from "../../../campaign/carry.js";
import type { RulesInForce } from "../../../encounter/encounter.js";
import { t } from "../../shell/voice.js";
import { Switch } from "../../ui/choice.js";
import { ailmentsOf, changeTexts } from "./hero-text.js";
import { hitPointsText } from "./stat-line.js";

function changeLine(rules: RulesInForce, { before, after }: HeroChange): string {
  if (before) return changeTexts(rules, { before, after }).join(" · ") || t("web-campaign-unchanged");
  return [t("web-campaign-joins-party"), hitPointsText(rules, after), ...ailmentsOf(rules, after)].join(" · ");
}

/** What would change for each hero, with a switch to leave one out. `isUsual` says which begin switched on. */
export function useHeroChanges(
  rules: RulesInForce,
  changes: readonly HeroChange[],
  isUsual: (change: HeroChange) => boolean,
): { chosen: HeroChange[]; list: VNode } {
  const [switched, setSwitched] = useState<ReadonlyMap<string, boolean>>(new Map());
  const isChosen = (change: HeroChange): boolean => switched.get(change.after.name) ?? isUsual(change);
  const list = (
    <ul class="hero-changes">
      {changes.map((change) => (
        <li key={change.after.name}>
          <Switch
            isOn={isChosen(change)}
            onChange={(isOn) => setSwitched(new Map(switched).set(change.after.name, isOn))}
          >
            <strong>{change.after.name}</strong> <span class="muted">{changeLine(rules, change)}</span>
          </Switch>
        </li>
      ))}
    </ul>
  );
  return { chosen: changes.filter(isChosen), list };
}
