import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Lineup } from "../../api/question/lineup.js";
import { tunedEncounter } from "../../api/question/tuned.js";
import { creatureNamed, type Meeting } from "../../campaign/campaign.js";
import { recognised, withTuned } from "../../campaign/prepared.js";
import { titleAfter } from "../../campaign/title.js";
import type { Encounter } from "../../encounter/encounter.js";
import { startEncounter } from "../fight/open-fights.js";
import { orToast } from "../fight/session.js";
import { TextField } from "../form/labelled.js";
import { t } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { toast } from "../ui/toast.js";
import { areKindred, useCampaignChoice } from "./campaign-choice.js";
import { type OpenCampaign, openCampaigns } from "./campaigns.js";
import { StoreDialog } from "./store-dialog.js";
import { WithCampaigns } from "./with-campaigns.js";

function SaveDialog({ encounter, onClose }: { encounter: Encounter; onClose: () => void }): VNode {
  const { campaign, control, change } = useCampaignChoice(encounter);
  const [title, setTitle] = useState("");
  const { groups } = withTuned(campaign, recognised(campaign, encounter)).encounters.at(-1) as Meeting;
  const save = async (): Promise<void> => {
    await change((before) => withTuned(before, { ...recognised(before, encounter), title }));
    toast(t("web-campaign-kept", { title: campaign.title }));
  };
  return (
    <StoreDialog title={t("web-campaign-save-tuned")} label={t("web-save")} run={save} onClose={onClose}>
      {control}
      <TextField label={t("web-title")} placeholder={titleAfter(groups)} value={title} onChange={setTitle} />
      <p class="muted small">{t("web-campaign-tuned-note", { names: titleAfter(groups) || "–" })}</p>
    </StoreDialog>
  );
}

/** The latest campaign of such rules that has one of these combatants in its party. */
function campaignOf({ rulebook, combatants }: Encounter): OpenCampaign | undefined {
  return openCampaigns.value?.find(
    (open) =>
      areKindred(open.rulebook, rulebook) && combatants.some(({ name }) => creatureNamed(open.campaign.party, name)),
  );
}

/** For the Odds screen: its combatants as a fight, or as a prepared encounter. */
export function TunedCard({ lineup }: { lineup: Lineup }): VNode {
  const [saving, setSaving] = useState<Encounter>();
  const start = (): void => {
    const encounter = tunedEncounter(lineup);
    const open = campaignOf(encounter);
    startEncounter(open ? recognised(open.campaign, encounter) : encounter, open?.id);
  };
  return (
    <WithCampaigns>
      <div class="row">
        <Button icon="swords" onClick={() => orToast(start)}>
          {t("web-campaign-start-tuned")}
        </Button>
        <Button icon="people" onClick={() => orToast(() => setSaving(tunedEncounter(lineup)))}>
          {t("web-campaign-save-tuned")}
        </Button>
      </div>
      {saving && <SaveDialog encounter={saving} onClose={() => setSaving(undefined)} />}
    </WithCampaigns>
  );
}
