import type { VNode } from "preact";
import { withPresence } from "../../../campaign/creatures.js";
import { t } from "../../shell/voice.js";
import { Switch } from "../../ui/choice.js";
import { type OpenCampaign, tapChange } from "../campaigns.js";
import { CreatureRow } from "./creature-row.js";
import { useCreatureEditing } from "./editing.js";

export function PartySection({ open }: { open: OpenCampaign }): VNode {
  const { party, absent } = open.campaign;
  const { buttons, dialog, edit } = useCreatureEditing(open, "party");
  return (
    <>
      <div class="row">{buttons}</div>
      {party.length > 0 && (
        <div class="card fight-list">
          <ul class="creatures">
            {party.map((hero) => (
              <CreatureRow key={hero.name} open={open} creature={hero} onChoose={() => edit(hero)}>
                <Switch
                  isOn={!absent.includes(hero.name)}
                  onChange={(isOn) => tapChange(open, (campaign) => withPresence(campaign, hero.name, isOn))}
                >
                  <span class="visually-hidden">{t("web-campaign-present-of", { name: hero.name })}</span>
                </Switch>
              </CreatureRow>
            ))}
          </ul>
        </div>
      )}
      <p class="muted small">{t(party.length > 0 ? "web-campaign-present-note" : "web-campaign-no-party")}</p>
      {dialog}
    </>
  );
}
