import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { refusable } from "../../../api/question/forecasts.js";
import { type Reckoning, reckoningOf } from "../../../api/tracker.js";
import { readUnder } from "../../../campaign/campaign.js";
import { changesFrom, withCarried } from "../../../campaign/carry.js";
import { countedNames } from "../../../campaign/title.js";
import { toPlain } from "../../../formula/value.js";
import { FATES } from "../../../rulebook/rulebook.js";
import type { Session } from "../../fight/session.js";
import { linkTo, navigate } from "../../shell/route.js";
import { t, wordingOf } from "../../shell/voice.js";
import { Notice, Problems } from "../../ui/notice.js";
import { useCampaignChoice } from "../campaign-choice.js";
import { useHeroChanges } from "../creatures/hero-changes.js";
import { FATE_LABELS } from "../creatures/hero-text.js";
import { StoreDialog } from "../store-dialog.js";
import { WithCampaigns } from "../with-campaigns.js";

function Toll({ reckoning: { fates, rewards, party } }: { reckoning: Reckoning }): VNode {
  const wording = wordingOf(party.rulebook);
  const rows = [
    ...FATES.map((fate) => [
      t(FATE_LABELS[fate]),
      countedNames(fates.flatMap((each) => (each.fate === fate ? [each.fighter] : []))).join(", "),
    ]),
    ...rewards
      .filter(({ sum }) => sum !== 0)
      .map(({ field, sum }) => [wording.label(field.key), wording.value(toPlain(sum), field)]),
  ].filter(([, text]) => text);
  if (rows.length === 0) return <p>{t("web-campaign-nobody-fell")}</p>;
  return (
    <dl class="tally">
      {rows.map(([label, text]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

function EndForm({ session: { saved, close }, reckoning }: { session: Session; reckoning: Reckoning }): VNode {
  const { party } = reckoning;
  const fightId = saved.id.value;
  const { campaign, control, change } = useCampaignChoice(party, saved.campaign);
  const { value: changes = [], problems = [] } = refusable(() => changesFrom(campaign, party));
  // An ally of one fight is no hero yet.
  const isAllNew = changes.every(({ before }) => !before);
  const { chosen, list } = useHeroChanges(
    readUnder(campaign, []),
    changes,
    ({ before }) => isAllNew || before !== undefined,
  );
  const carry = async (): Promise<void> => {
    const leavers = party.combatants.filter((_, at) => !changes[at] || chosen.includes(changes[at]));
    const id = await change((before) => withCarried(before, fightId, { ...party, combatants: leavers }));
    navigate(linkTo("campaign", id, "party"));
  };
  return (
    <StoreDialog title={t("web-end-fight")} label={t("web-campaign-carry")} run={carry} onClose={close}>
      <Toll reckoning={reckoning} />
      <h3>{t("web-campaign-party")}</h3>
      {control}
      {campaign.carried.includes(fightId) && <Notice tone="warning">{t("web-campaign-carried-before")}</Notice>}
      <Problems problems={problems} />
      {list}
      <p class="muted small">{t("web-campaign-carry-about")}</p>
    </StoreDialog>
  );
}

/** Who fell or fled, what that is worth, and the party on its way back to the campaign. */
export function EndDialog({ session }: { session: Session }): VNode {
  const reckoning = useMemo(() => reckoningOf(session.fight), [session.fight]);
  return (
    <WithCampaigns>
      <EndForm session={session} reckoning={reckoning} />
    </WithCampaigns>
  );
}
