import "./campaign.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { lazy } from "../shell/lazy.js";
import { route } from "../shell/route.js";
import { t } from "../shell/voice.js";
import { storedCampaigns } from "../storage/campaigns.js";
import { recall, remember } from "../storage/preferences.js";
import { Notice, Problems } from "../ui/notice.js";
import { BuilderPage } from "./builder/builder-page.js";
import { CampaignList } from "./campaign-list.js";
import { CampaignPage } from "./campaign-page.js";
import { type OpenCampaign, openCampaigns, opened, useOwnRules } from "./campaigns.js";

const ImportPage = lazy(async () => (await import("./creatures/import-page.js")).ImportPage);

function Opened({ open }: { open: OpenCampaign }): VNode {
  const { path, query } = route.value;
  const [, section = "", detail = ""] = path;
  const fight = query.get("fight") ?? undefined;
  useOwnRules(open);
  useEffect(() => remember("campaign", open.id), [open.id]);
  if (detail === "import" && (section === "party" || section === "bestiary"))
    return <ImportPage open={open} list={section} />;
  return section === "encounter" ? (
    <BuilderPage key={`${detail} ${fight}`} open={open} encounterId={Number(detail) || undefined} fightId={fight} />
  ) : (
    <CampaignPage open={open} section={section} />
  );
}

/**
 * `#/campaigns` lists them all. `#/campaign` is the last one used, and `#/campaign/ID` may go on with `/party` or
 * `/bestiary`, and then `/import`; or with `/encounter`, and then the id of a prepared one or `?fight=ID`.
 */
export function CampaignScreen(): VNode | null {
  const [records, usable] = [storedCampaigns.value, openCampaigns.value];
  const { screen, path } = route.value;
  if (!records || !usable) return null;
  if (screen === "campaigns") return <CampaignList />;
  const wanted = path[0] || undefined;
  const open = usable.find(({ id }) => id === (wanted ?? recall("campaign"))) ?? (wanted ? undefined : usable[0]);
  if (open) return <Opened key={open.id} open={open} />;
  const record = records.find(({ id }) => id === wanted);
  const problems = record && opened(record).problems;
  const missing = wanted && !record && <Notice tone="warning">{t("web-campaign-missing")}</Notice>;
  return <CampaignList notice={problems ? <Problems problems={problems} /> : missing} />;
}
