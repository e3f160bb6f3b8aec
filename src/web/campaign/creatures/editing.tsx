import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type CreatureList, readUnder } from "../../../campaign/campaign.js";
import { withCreature, withoutCreature } from "../../../campaign/creatures.js";
import { lackingStats } from "../../../encounter/lacking-stats.js";
import type { CombatantData } from "../../../encounter/write-encounter.js";
import { type Problem, unlessRefused } from "../../../problem/problem.js";
import { linkTo } from "../../shell/route.js";
import { t } from "../../shell/voice.js";
import { changeCampaign } from "../../storage/campaigns.js";
import { Button } from "../../ui/button.js";
import { Icon } from "../../ui/icon.js";
import { toast } from "../../ui/toast.js";
import type { OpenCampaign } from "../campaigns.js";
import { StoreDialog } from "../store-dialog.js";
import { CreatureForm } from "./creature-form.js";
import { describedBy, descriptionOf, heroDescription } from "./description.js";

interface DialogProps {
  readonly open: OpenCampaign;
  readonly list: CreatureList;
  /** Absent for a new one. */
  readonly creature?: CombatantData;
  readonly onClose: () => void;
}

function CreatureDialog({ open: { id, campaign, rulebook }, list, creature, onClose }: DialogProps): VNode {
  const [description, describe] = useState(() =>
    list === "party" && creature ? heroDescription(rulebook, creature) : descriptionOf(creature ?? { name: "" }),
  );
  const save = (): Promise<void> =>
    changeCampaign(id, (before) => withCreature(before, list, describedBy(before, description), creature?.name));
  // What can't be read at all is refused by saving.
  const lacks = (): Problem[] =>
    unlessRefused(() => lackingStats(readUnder(campaign, [describedBy(campaign, description)]))) ?? [];
  const discard = async (name: string): Promise<void> => {
    await changeCampaign(id, (before) => withoutCreature(before, list, name, Date.now()));
    toast(t("web-binned", { title: name }));
  };
  return (
    <StoreDialog
      title={creature?.name ?? t(list === "party" ? "web-campaign-new-hero" : "web-campaign-new-creature")}
      label={t("web-save")}
      run={save}
      lacks={lacks}
      other={creature && { label: t("web-rules-delete"), run: () => discard(creature.name) }}
      onClose={onClose}
      isWide
    >
      <CreatureForm {...{ rulebook, list, description }} onChange={describe} />
    </StoreDialog>
  );
}

interface Editing {
  /** The ways to add to the list. */
  readonly buttons: VNode;
  readonly dialog: VNode | undefined;
  readonly edit: (creature: CombatantData) => void;
}

export function useCreatureEditing(open: OpenCampaign, list: CreatureList): Editing {
  const [edited, setEdited] = useState<{ creature?: CombatantData }>();
  const buttons = (
    <>
      <Button look="primary" icon="plus" onClick={() => setEdited({})}>
        {t(list === "party" ? "web-campaign-new-hero" : "web-campaign-new-creature")}
      </Button>
      <a class="button" href={linkTo("campaign", open.id, list, "import")}>
        <Icon name="upload" />
        {t("web-campaign-import")}
      </a>
    </>
  );
  const dialog = edited && <CreatureDialog open={open} list={list} {...edited} onClose={() => setEdited(undefined)} />;
  return { buttons, dialog, edit: (creature) => setEdited({ creature }) };
}
