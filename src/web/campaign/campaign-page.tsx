import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { erasing, restoring } from "../../campaign/bin.js";
import { type Binned, type CreatureList, pilesOf, readUnder } from "../../campaign/campaign.js";
import { ENCOUNTER_FORMAT } from "../../encounter/encounter.js";
import { encounterData, printEncounter } from "../../encounter/write-encounter.js";
import { orToast } from "../fight/session.js";
import { linkTo, navigate } from "../shell/route.js";
import { t, wordingOf } from "../shell/voice.js";
import { Bin } from "../ui/bin.js";
import { Icon } from "../ui/icon.js";
import { Menu, type MenuItem } from "../ui/menu.js";
import { download, fileNameOf } from "../ui/transfer.js";
import { SafetyNotice } from "./backup/safety.js";
import { SettingsDialog } from "./campaign-dialogs.js";
import { binCampaign } from "./campaign-list.js";
import { type OpenCampaign, tapChange } from "./campaigns.js";
import { BestiarySection } from "./creatures/bestiary-section.js";
import { PartySection } from "./creatures/party-section.js";
import { EncountersSection, meetingTitle } from "./encounters-section.js";

const SECTIONS = [
  { name: "encounters", label: "web-campaign-encounters", Section: EncountersSection },
  { name: "party", label: "web-campaign-party", Section: PartySection },
  { name: "bestiary", label: "web-campaign-bestiary", Section: BestiarySection },
] as const;

/** As an encounter file, which the command takes for a party or a bestiary. */
function downloadList({ campaign }: OpenCampaign, list: CreatureList): void {
  const side = list === "party" ? campaign.sides.party : campaign.sides.foes;
  const combatants = campaign[list].map(({ name, ...rest }) => ({ name, side, ...rest }));
  const title = `${campaign.title}: ${t(list === "party" ? "web-campaign-party" : "web-campaign-bestiary")}`;
  const data = {
    ...encounterData({ ...readUnder(campaign, []), piles: list === "party" ? pilesOf(campaign) : undefined }),
    format: ENCOUNTER_FORMAT,
    combatants,
  };
  download(fileNameOf(title, "yaml"), printEncounter(data));
}

function CampaignMenu({ open }: { open: OpenCampaign }): VNode {
  const [isSetting, setSetting] = useState(false);
  const discard = (): void => {
    binCampaign(open.id, open.campaign.title);
    navigate(linkTo("campaigns"));
  };
  const groups: MenuItem[][] = [
    [{ icon: "sliders", label: t("web-campaign-settings"), run: () => setSetting(true) }],
    [
      { icon: "download", label: t("web-backup-title"), run: () => navigate(linkTo("backup")) },
      { icon: "people", label: t("web-campaign-export-party"), run: () => orToast(() => downloadList(open, "party")) },
      {
        icon: "book",
        label: t("web-campaign-export-bestiary"),
        run: () => orToast(() => downloadList(open, "bestiary")),
      },
    ],
    [{ icon: "trash", label: t("web-rules-delete"), run: discard }],
  ];
  return (
    <>
      <Menu label={t("web-campaign-menu")} groups={groups} />
      {isSetting && <SettingsDialog open={open} onClose={() => setSetting(false)} />}
    </>
  );
}

function CampaignBin({ open, from }: { open: OpenCampaign; from: Binned["from"] }): VNode {
  const things = open.campaign.bin
    .filter((binned) => binned.from === from)
    .map((binned) => ({
      key: String(binned.id),
      title: binned.from === "encounters" ? meetingTitle(binned.encounter) : binned.creature.name,
      deletedAt: binned.deletedAt,
      restore: () => tapChange(open, (campaign) => restoring(campaign, binned.id)),
      erase: () => tapChange(open, (campaign) => erasing(campaign, [binned.id])),
    }));
  return <Bin key={from} things={things} />;
}

export function CampaignPage({ open, section }: { open: OpenCampaign; section: string }): VNode {
  const shown = SECTIONS.find(({ name }) => name === section) ?? SECTIONS[0];
  return (
    <div class="page stack campaign">
      <div class="campaign-head">
        <a class="button quiet icon-only" href={linkTo("campaigns")} aria-label={t("web-campaigns")}>
          <Icon name="left" />
        </a>
        <div>
          <h1>{open.campaign.title}</h1>
          <p class="muted small">{wordingOf(open.rulebook).title}</p>
        </div>
        <CampaignMenu open={open} />
      </div>
      <nav class="campaign-sections" aria-label={t("web-campaign-one")}>
        {SECTIONS.map(({ name, label }) => (
          <a
            key={name}
            href={linkTo("campaign", open.id, name)}
            aria-current={name === shown.name ? "page" : undefined}
          >
            {t(label)}
          </a>
        ))}
      </nav>
      <shown.Section open={open} />
      <CampaignBin open={open} from={shown.name} />
      <SafetyNotice />
    </div>
  );
}
