import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { linkTo } from "../shell/route.js";
import { t, wordingOf } from "../shell/voice.js";
import { eraseCampaign, setCampaignDeleted, storedCampaigns } from "../storage/campaigns.js";
import type { StoredCampaign } from "../storage/database.js";
import { Bin } from "../ui/bin.js";
import { Button, IconButton } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { SafetyNotice } from "./backup/safety.js";
import { NewCampaignDialog } from "./campaign-dialogs.js";
import { opened, tapStore } from "./campaigns.js";

export function binCampaign(id: string, title: string): Promise<void> {
  return tapStore(() => setCampaignDeleted(id, true), t("web-binned", { title }));
}

function CampaignRow({ record }: { record: StoredCampaign }): VNode {
  const { title } = record.campaign;
  const open = opened(record).value;
  const facts = open && [
    wordingOf(open.rulebook).title,
    t("web-campaign-party-count", { count: open.campaign.party.length }),
    t("web-campaign-bestiary-count", { count: open.campaign.bestiary.length }),
  ];
  return (
    <li>
      <a href={linkTo("campaign", record.id)}>
        <strong>{title}</strong>
        <span>{facts?.join(" · ") ?? t("web-campaign-unreadable")}</span>
      </a>
      <IconButton
        icon="trash"
        label={t("web-delete-of", { name: title })}
        onClick={() => binCampaign(record.id, title)}
      />
    </li>
  );
}

export function CampaignList({ notice }: { notice?: ComponentChildren }): VNode {
  const [isFounding, setFounding] = useState(false);
  const records = storedCampaigns.value ?? [];
  const kept = records.filter(({ isDeleted }) => !isDeleted);
  const binned = records
    .filter(({ isDeleted }) => isDeleted)
    .map(({ id, campaign, savedAt }) => ({
      key: id,
      title: campaign.title,
      deletedAt: savedAt,
      restore: () => tapStore(() => setCampaignDeleted(id, false)),
      erase: () => tapStore(() => eraseCampaign(id)),
    }));
  return (
    <div class="page stack campaign">
      {notice}
      <h1>{t("web-campaigns")}</h1>
      <p class="muted">{t("web-campaign-about")}</p>
      <div class="row">
        <Button look="primary" icon="plus" onClick={() => setFounding(true)}>
          {t("web-campaign-new")}
        </Button>
        <a class="button" href={linkTo("backup")}>
          <Icon name="download" />
          {t("web-backup-title")}
        </a>
      </div>
      {kept.length > 0 && (
        <>
          <div class="card fight-list">
            <ul class="saved-fights">
              {kept.map((record) => (
                <CampaignRow key={record.id} record={record} />
              ))}
            </ul>
          </div>
          <SafetyNotice />
        </>
      )}
      <Bin things={binned} />
      {isFounding && <NewCampaignDialog onClose={() => setFounding(false)} />}
    </div>
  );
}
