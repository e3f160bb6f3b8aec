import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Campaign } from "../../campaign/campaign.js";
import type { RulesInForce } from "../../encounter/encounter.js";
import { changedSettings } from "../../encounter/write-encounter.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { SelectField, TextField } from "../form/labelled.js";
import { familyOf } from "../odds/question/replacing.js";
import { t } from "../shell/voice.js";
import { addCampaign, changeCampaign } from "../storage/campaigns.js";
import { campaignUnder, openCampaigns } from "./campaigns.js";

export interface CampaignChoice {
  /** As it stands. A new one is not stored until `change` is called. */
  readonly campaign: Campaign;
  readonly control: VNode | null;
  /** Gives the campaign's id. */
  readonly change: (change: (campaign: Campaign) => Campaign) => Promise<string>;
}

/** They are the same rules, in any version, or have a base in common. */
export function areKindred(one: Rulebook, other: Rulebook): boolean {
  return one.id === other.id || familyOf(one.source) === familyOf(other.source);
}

/**
 * The campaign to keep something of an encounter in: the one that `ownId` names, or else the user's choice among
 * those of such rules and a new one. It must not be used until `openCampaigns` has been read.
 */
export function useCampaignChoice({ rulebook, rulings }: RulesInForce, ownId?: string): CampaignChoice {
  const all = openCampaigns.value ?? [];
  const own = all.find(({ id }) => id === ownId);
  const offered = all.filter((each) => areKindred(each.rulebook, rulebook));
  const [chosenId, choose] = useState(offered[0]?.id ?? "");
  const [title, setTitle] = useState("");
  const chosen = own ?? offered.find(({ id }) => id === chosenId);
  const campaign =
    chosen?.campaign ??
    campaignUnder(rulebook, title.trim() || t("web-campaign-untitled"), changedSettings(rulebook.rulings, rulings));
  const options = [
    ...offered.map(({ id, campaign }) => ({ value: id, label: campaign.title })),
    { value: "", label: t("web-campaign-new") },
  ];
  const control = (
    <>
      {offered.length > 0 && (
        <SelectField label={t("web-campaign-one")} value={chosen?.id ?? ""} options={options} onChange={choose} />
      )}
      {!chosen && (
        <TextField
          label={t("web-campaign-new-title")}
          placeholder={t("web-campaign-untitled")}
          value={title}
          onChange={setTitle}
        />
      )}
    </>
  );
  return {
    campaign,
    control: own ? null : control,
    change: async (change) =>
      chosen ? changeCampaign(chosen.id, change).then(() => chosen.id) : addCampaign(change(campaign)),
  };
}
