import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pilesOf } from "../../../campaign/campaign.js";
import { withPresence } from "../../../campaign/creatures.js";
import type { Combatant, Encounter } from "../../../encounter/encounter.js";
import { t } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";
import { Switch } from "../../ui/choice.js";
import { type OpenCampaign, tapChange } from "../campaigns.js";
import { CreatureRow } from "./creature-row.js";
import { useCreatureEditing } from "./editing.js";
import { ailmentsOf, heroLine } from "./hero-text.js";
import { RestDialog } from "./rest-dialog.js";

function heroBadges(read: Encounter): VNode[] {
  return ailmentsOf(read, read.combatants[0] as Combatant).map((text) => (
    <span key={text} class="badge harm">
      {text}
    </span>
  ));
}

export function PartySection({ open }: { open: OpenCampaign }): VNode {
  const { party, absent } = open.campaign;
  const { buttons, dialog, edit } = useCreatureEditing(open, "party");
  const [isResting, setResting] = useState(false);
  const piles = pilesOf(open.campaign);
  return (
    <>
      <div class="row">{buttons}</div>
      {party.length > 0 && (
        <div class="card fight-list">
          <ul class="creatures">
            {party.map((hero) => (
              <CreatureRow
                key={hero.name}
                open={open}
                creature={hero}
                onChoose={() => edit(hero)}
                badges={heroBadges}
                describe={(read) => heroLine({ ...read, piles })}
              >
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
      {party.length > 0 && (
        <div class="row">
          <Button icon="moon" onClick={() => setResting(true)}>
            {t("web-rest")}
          </Button>
        </div>
      )}
      <p class="muted small">{t(party.length > 0 ? "web-campaign-present-note" : "web-campaign-no-party")}</p>
      {dialog}
      {isResting && <RestDialog open={open} onClose={() => setResting(false)} />}
    </>
  );
}
