import type { VNode } from "preact";
import { encounterWith, type Meeting, type PreparedEncounter } from "../../campaign/campaign.js";
import { withoutEncounter } from "../../campaign/prepared.js";
import { titleAfter } from "../../campaign/title.js";
import { startEncounter } from "../fight/open-fights.js";
import { orToast } from "../fight/session.js";
import { FightBin, FightList, useFights } from "../fight/start/fight-list.js";
import { linkTo } from "../shell/route.js";
import { t } from "../shell/voice.js";
import { Button, IconButton } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { type OpenCampaign, tapChange } from "./campaigns.js";

export function meetingTitle({ title, groups }: Meeting): string {
  return title.trim() || titleAfter(groups) || t("web-campaign-nobody");
}

/** Throws the refusal of a creature that can't be read. */
export function startMeeting({ id, campaign }: OpenCampaign, meeting: Meeting): void {
  startEncounter(encounterWith(campaign, meeting), id);
}

function EncounterRow({ open, encounter }: { open: OpenCampaign; encounter: PreparedEncounter }): VNode {
  const name = meetingTitle(encounter);
  const count = encounter.groups.reduce((sum, group) => sum + group.count, 0);
  const discard = (): void =>
    tapChange(
      open,
      (campaign) => withoutEncounter(campaign, encounter.id, Date.now()),
      t("web-binned", { title: name }),
    );
  return (
    <li>
      <a href={linkTo("campaign", open.id, "encounter", String(encounter.id))}>
        <strong>{name}</strong>
        <span>{encounter.title.trim() ? titleAfter(encounter.groups) : t("web-combatant-count", { count })}</span>
      </a>
      <Button
        isSmall
        aria-label={t("web-campaign-start-of", { name })}
        onClick={() => orToast(() => startMeeting(open, encounter))}
      >
        {t("web-campaign-start")}
      </Button>
      <IconButton icon="trash" label={t("web-delete-of", { name })} onClick={discard} />
    </li>
  );
}

export function EncountersSection({ open }: { open: OpenCampaign }): VNode {
  const { encounters } = open.campaign;
  const [all = [], refresh] = useFights();
  const own = all.filter(({ campaign }) => campaign === open.id);
  const fights = own.filter(({ isDeleted }) => !isDeleted);
  return (
    <>
      <div class="row">
        <a class="button primary" href={linkTo("campaign", open.id, "encounter")}>
          <Icon name="plus" />
          {t("web-campaign-new-encounter")}
        </a>
      </div>
      {encounters.length === 0 && fights.length === 0 && <p class="muted">{t("web-campaign-no-encounters")}</p>}
      {encounters.length > 0 && (
        <section class="campaign-part">
          <h2 class="eyebrow">{t("web-campaign-prepared")}</h2>
          <div class="card fight-list">
            <ul class="saved-fights">
              {encounters.map((encounter) => (
                <EncounterRow key={encounter.id} open={open} encounter={encounter} />
              ))}
            </ul>
          </div>
        </section>
      )}
      {fights.length > 0 && (
        <section class="campaign-part">
          <h2 class="eyebrow">{t("web-campaign-fights")}</h2>
          <FightList fights={fights} onChange={refresh} />
        </section>
      )}
      <FightBin fights={own.filter(({ isDeleted }) => isDeleted)} onChange={refresh} />
    </>
  );
}
