import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { restOf } from "../../../api/campaign.js";
import { refusable } from "../../../api/question/forecasts.js";
import { readUnder } from "../../../campaign/campaign.js";
import { withChanges } from "../../../campaign/carry.js";
import { t } from "../../shell/voice.js";
import { changeCampaign } from "../../storage/campaigns.js";
import { Problems } from "../../ui/notice.js";
import type { OpenCampaign } from "../campaigns.js";
import { StoreDialog } from "../store-dialog.js";
import { useHeroChanges } from "./hero-changes.js";

export function RestDialog({ open: { id, campaign }, onClose }: { open: OpenCampaign; onClose: () => void }): VNode {
  // A rest may roll dice, and what is shown must be what is kept.
  const { value: changes = [], problems = [] } = useMemo(() => refusable(() => restOf(campaign)), [campaign]);
  const { chosen, list } = useHeroChanges(readUnder(campaign, []), changes, () => true);
  const rest = (): Promise<void> => changeCampaign(id, (before) => withChanges(before, chosen));
  return (
    <StoreDialog title={t("web-rest")} label={t("web-rest")} run={rest} onClose={onClose}>
      <p class="muted small">{t("web-campaign-rest-about")}</p>
      <Problems problems={problems} />
      {list}
    </StoreDialog>
  );
}
