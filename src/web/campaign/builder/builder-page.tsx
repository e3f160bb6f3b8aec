import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { reinforced, reinforcedEncounter } from "../../../api/campaign.js";
import { balancedGroups } from "../../../api/question/balancing.js";
import { lineupIn } from "../../../api/question/cast.js";
import { refusable } from "../../../api/question/forecasts.js";
import { encounterWith, hasHpChoice, type Meeting } from "../../../campaign/campaign.js";
import { withEncounter } from "../../../campaign/prepared.js";
import { titleAfter } from "../../../campaign/title.js";
import type { Encounter } from "../../../encounter/encounter.js";
import { fightTitle } from "../../fight/export.js";
import type { SavedFight } from "../../fight/saved-fight.js";
import { orToast } from "../../fight/session.js";
import { TextField } from "../../form/labelled.js";
import { Balancing } from "../../odds/balance/balancing.js";
import { askAbout, openQuestion } from "../../odds/question/sources.js";
import { change as changeQuestion } from "../../odds/question/store.js";
import { BackLink } from "../../rules/back-link.js";
import { useOpenFight } from "../../rules/use-open-fight.js";
import { linkTo, navigate } from "../../shell/route.js";
import { t } from "../../shell/voice.js";
import { changeCampaign } from "../../storage/campaigns.js";
import { Button } from "../../ui/button.js";
import { Switch } from "../../ui/choice.js";
import { Notice, Problems } from "../../ui/notice.js";
import { toast } from "../../ui/toast.js";
import { type OpenCampaign, tapStore } from "../campaigns.js";
import { meetingTitle, startMeeting } from "../encounters-section.js";
import { Chances } from "./chances.js";
import { draftAt } from "./drafts.js";
import { GroupList } from "./group-list.js";
import { Picker } from "./picker.js";

const NOBODY: Meeting = { title: "", groups: [], rollsHp: true };

interface BuilderProps {
  readonly open: OpenCampaign;
  /** Of the prepared encounter that it changes. */
  readonly encounterId?: number;
  /** The running fight that it adds to. */
  readonly into?: SavedFight;
}

interface PartProps extends BuilderProps {
  readonly meeting: Meeting;
  /** Absent while a creature can't be read. */
  readonly encounter: Encounter | undefined;
  /** Forgets the draft, once it has been used. */
  readonly onDone: () => void;
}

async function showOdds(encounter: Encounter, ownRules: string | undefined): Promise<void> {
  await openQuestion();
  askAbout({ lineup: lineupIn(encounter), ownRules });
  changeQuestion({ subject: "combat", view: "party" });
  navigate(linkTo("odds"));
}

function Ways({ open, encounterId, meeting, encounter, onDone }: PartProps): VNode {
  const save = async (): Promise<void> => {
    await changeCampaign(open.id, (campaign) => withEncounter(campaign, meeting, encounterId));
    navigate(linkTo("campaign", open.id));
    onDone();
  };
  const start = (): void => {
    startMeeting(open, meeting);
    onDone();
  };
  const count = encounter?.combatants.length ?? 0;
  return (
    <>
      <Button
        look="quiet"
        icon="chart"
        disabled={count < 2}
        onClick={() => encounter && showOdds(encounter, open.campaign.ownRules)}
      >
        {t("web-tab-odds")}
      </Button>
      <Button disabled={meeting.groups.length === 0} onClick={() => tapStore(save)}>
        {t("web-save")}
      </Button>
      <Button look="primary" icon="swords" disabled={count === 0} onClick={() => orToast(start)}>
        {t("web-campaign-start")}
      </Button>
    </>
  );
}

function Reinforce({ open, into, meeting, encounter, onDone }: PartProps & { into: SavedFight }): VNode {
  const count = meeting.groups.reduce((sum, group) => sum + group.count, 0);
  const add = (): void => {
    into.change(reinforced(into.fight.peek(), open.campaign, meeting));
    navigate(linkTo("fight", into.id.peek()));
    toast(t("web-roster-added", { count }));
    onDone();
  };
  return (
    <Button look="primary" icon="plus" disabled={!encounter || count === 0} onClick={() => orToast(add)}>
      {t("web-roster-add")}
    </Button>
  );
}

function PreparedChoice({ open, onChoose }: { open: OpenCampaign; onChoose: (meeting: Meeting) => void }): VNode {
  return (
    <fieldset>
      <legend class="field-label">{t("web-campaign-prepared")}</legend>
      <div class="row">
        {open.campaign.encounters.map((prepared) => (
          <Button key={prepared.id} isSmall onClick={() => onChoose(prepared)}>
            {meetingTitle(prepared)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

function Builder(props: BuilderProps): VNode {
  const { open, encounterId, into } = props;
  const { campaign } = open;
  const draft = draftAt(open.id, encounterId, into?.id.value);
  const prepared = campaign.encounters.find(({ id }) => id === encounterId);
  const meeting = draft.value ?? prepared ?? NOBODY;
  const { title, groups, rollsHp } = meeting;
  const set = (changes: Partial<Meeting>): void => {
    draft.value = { ...meeting, ...changes };
  };
  const fight = into?.fight.value;
  const { value: encounter, problems = [] } = useMemo(
    () => refusable(() => (fight ? reinforcedEncounter(fight, campaign, meeting) : encounterWith(campaign, meeting))),
    [fight, campaign, groups, rollsHp],
  );
  const parts = { ...props, meeting, encounter, onDone: () => (draft.value = undefined) };
  const heading = prepared ? meetingTitle(prepared) : t("web-campaign-new-encounter");
  return (
    <div class="page campaign builder">
      <div class="builder-head">
        <BackLink href={into ? linkTo("fight", into.id.value) : linkTo("campaign", open.id)}>
          {fight ? fightTitle(fight.state) : campaign.title}
        </BackLink>
        <h1>{into ? t("web-campaign-reinforcements") : heading}</h1>
      </div>
      <Picker open={open} groups={groups} onChange={(changed) => set({ groups: changed })} />
      <section class="card stack builder-meeting" aria-label={t("web-campaign-met")}>
        <GroupList groups={groups} partySide={campaign.sides.party} onChange={(changed) => set({ groups: changed })} />
        {into && groups.length === 0 && campaign.encounters.length > 0 && <PreparedChoice open={open} onChoose={set} />}
        <Problems problems={problems} />
        {hasHpChoice(campaign, groups) && (
          <Switch isOn={rollsHp} onChange={(isOn) => set({ rollsHp: isOn })}>
            {t("web-campaign-rolls-hp")}
          </Switch>
        )}
        {!into && encounter && groups.length > 0 && (
          <Balancing
            encounter={encounter}
            only={groups.map(({ name }) => name)}
            onUse={(entry, tried) => set({ groups: balancedGroups(campaign, groups, entry, tried) })}
          />
        )}
        {!into && groups.length > 0 && (
          <TextField
            label={t("web-title")}
            placeholder={titleAfter(groups)}
            value={title}
            onChange={(text) => set({ title: text })}
          />
        )}
      </section>
      <div class="card builder-foot">
        {encounter && <Chances encounter={encounter} />}
        <div class="row">{into ? <Reinforce {...parts} into={into} /> : <Ways {...parts} />}</div>
      </div>
    </div>
  );
}

function ReinforcementsPage({ open, fightId }: { open: OpenCampaign; fightId: string }): VNode | null {
  const saved = useOpenFight(fightId);
  if (saved === "reading") return null;
  if (saved !== "none") return <Builder open={open} into={saved} />;
  return (
    <div class="page">
      <Notice tone="warning">{t("web-fight-missing")}</Notice>
    </div>
  );
}

export function BuilderPage({ fightId, ...props }: Omit<BuilderProps, "into"> & { fightId?: string }): VNode {
  return fightId ? <ReinforcementsPage open={props.open} fightId={fightId} /> : <Builder {...props} />;
}
