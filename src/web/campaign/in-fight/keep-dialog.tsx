import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { encounterNow } from "../../../api/tracker.js";
import { type CreatureList, creatureNamed } from "../../../campaign/campaign.js";
import { kindAfter, withCreatures } from "../../../campaign/creatures.js";
import { rulebookFrom } from "../../../encounter/carried-rules.js";
import { findNamed } from "../../../encounter/encounter.js";
import { combatantData } from "../../../encounter/write-encounter.js";
import type { Session } from "../../fight/session.js";
import { t } from "../../shell/voice.js";
import { Segmented } from "../../ui/choice.js";
import { Notice } from "../../ui/notice.js";
import { toast } from "../../ui/toast.js";
import { useCampaignChoice } from "../campaign-choice.js";
import { CreatureForm } from "../creatures/creature-form.js";
import { type Description, describedBy, descriptionOf, heroDescription } from "../creatures/description.js";
import { StoreDialog } from "../store-dialog.js";
import { WithCampaigns } from "../with-campaigns.js";

interface KeepProps {
  readonly session: Session;
  readonly name: string;
}

function KeepForm({ session, name }: KeepProps): VNode {
  const [encounter] = useState(() => encounterNow(session.fight));
  const { rulebook } = encounter;
  const combatant = findNamed(encounter.combatants, name);
  const { campaign, control, change } = useCampaignChoice(encounter, session.saved.campaign);
  const [list, setList] = useState<CreatureList>(combatant.side === encounter.party ? "party" : "bestiary");
  const [typed, setTyped] = useState<Record<CreatureList, Description>>(() => ({
    party: heroDescription(rulebook, combatantData(combatant)),
    bestiary: descriptionOf(combatantData(kindAfter(rulebook, combatant))),
  }));
  const description = typed[list];
  const namesake = creatureNamed(campaign[list], description.name);
  const save = async (): Promise<void> => {
    await change((before) =>
      withCreatures(before, list, [describedBy(before, description)], { onClash: "replace", now: Date.now() }),
    );
    toast(t("web-campaign-kept", { title: campaign.title }));
  };
  return (
    <StoreDialog title={t("web-keep-creature")} label={t("web-save")} run={save} onClose={session.close} isWide>
      {control}
      <Segmented<CreatureList>
        label={t("web-campaign-list")}
        value={list}
        options={[
          { value: "bestiary", label: t("web-campaign-bestiary") },
          { value: "party", label: t("web-campaign-party") },
        ]}
        onChange={setList}
      />
      {namesake && <Notice tone="warning">{t("web-campaign-replaces", { name: namesake.name })}</Notice>}
      <CreatureForm
        {...{ list, description }}
        rulebook={rulebookFrom(campaign.rules)}
        onChange={(changed) => setTyped({ ...typed, [list]: changed })}
      />
    </StoreDialog>
  );
}

/** Saves a combatant of a fight to a bestiary, or to a party. */
export function KeepDialog(props: KeepProps): VNode {
  return (
    <WithCampaigns>
      <KeepForm {...props} />
    </WithCampaigns>
  );
}
