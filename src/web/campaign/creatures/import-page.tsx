import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type CreatureList, readUnder } from "../../../campaign/campaign.js";
import { clashesIn, type OnClash, withCreatures } from "../../../campaign/creatures.js";
import { creaturesInFile } from "../../../campaign/gather.js";
import { decodeText } from "../../../document/decode.js";
import { readYaml } from "../../../document/yaml.js";
import { type CombatantData, combatantData } from "../../../encounter/write-encounter.js";
import { listNames } from "../../../problem/names.js";
import type { Problem } from "../../../problem/problem.js";
import type { Roster } from "../../../roster/read-roster.js";
import { FieldReader } from "../../../rulebook/given.js";
import { RosterForm } from "../../roster/roster-screen.js";
import { loadSynonyms } from "../../shell/packs.js";
import { linkTo, navigate } from "../../shell/route.js";
import { t, voice } from "../../shell/voice.js";
import { changeCampaign } from "../../storage/campaigns.js";
import { Button } from "../../ui/button.js";
import { Segmented } from "../../ui/choice.js";
import { Problems } from "../../ui/notice.js";
import { toast } from "../../ui/toast.js";
import { pickFile } from "../../ui/transfer.js";
import { type OpenCampaign, problemsWith, tapStore } from "../campaigns.js";
import { StoreDialog } from "../store-dialog.js";

interface ImportProps {
  readonly open: OpenCampaign;
  readonly list: CreatureList;
}

async function admit(
  { open, list }: ImportProps,
  newcomers: readonly CombatantData[],
  onClash: OnClash,
): Promise<void> {
  let count = 0;
  await changeCampaign(open.id, (before) => {
    const after = withCreatures(before, list, newcomers, { onClash, now: Date.now() });
    count = after[list].length - before[list].length + after.bin.length - before.bin.length;
    return after;
  });
  navigate(linkTo("campaign", open.id, list));
  toast(t("web-campaign-imported", { count }));
}

function ClashDialog(props: ImportProps & { newcomers: readonly CombatantData[]; onClose: () => void }): VNode {
  const { open, list, newcomers, onClose } = props;
  const [onClash, choose] = useState<OnClash>("both");
  const names = clashesIn(open.campaign[list], newcomers).map(({ name }) => name);
  return (
    <StoreDialog
      title={t("web-campaign-clashes")}
      label={t("web-add")}
      run={() => admit(props, newcomers, onClash)}
      onClose={onClose}
    >
      <p class="quoted">{listNames(names)}</p>
      <Segmented<OnClash>
        label={t("web-campaign-clashes-about", { count: names.length })}
        value={onClash}
        options={[
          { value: "both", label: t("web-clash-both") },
          { value: "skip", label: t("web-clash-keep") },
          { value: "replace", label: t("web-clash-replace") },
        ]}
        onChange={choose}
      />
    </StoreDialog>
  );
}

/** A spreadsheet or an encounter file, into the party or the bestiary. */
export function ImportPage(props: ImportProps): VNode {
  const { open, list } = props;
  const { campaign } = open;
  const [clashing, setClashing] = useState<readonly CombatantData[]>();
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const { rulebook, rulings } = useMemo(() => readUnder(campaign, []), [campaign]);
  const take = (newcomers: readonly CombatantData[]): void => {
    if (clashesIn(campaign[list], newcomers).length > 0) setClashing(newcomers);
    else tapStore(() => admit(props, newcomers, "both"));
  };
  // A count makes several members of a party, but still one creature of a bestiary.
  const takeRoster = ({ entries, encounter }: Roster): void =>
    take(list === "party" && encounter ? encounter.combatants.map(combatantData) : entries);
  const takeFile = async (file: File): Promise<void> => {
    const text = decodeText(new Uint8Array(await file.arrayBuffer()), {
      file: file.name,
      language: voice.peek().language,
    });
    const reader = new FieldReader(rulebook, await loadSynonyms());
    take(creaturesInFile(readYaml(text, file.name), reader, rulings, list));
  };
  const chooseFile = async (): Promise<void> => {
    const file = await pickFile(".yaml,.yml,.json");
    if (file) setProblems(await problemsWith(() => takeFile(file)));
  };
  const otherWays = (
    <>
      <Button look="quiet" class="link" isSmall onClick={chooseFile}>
        {t("web-campaign-import-encounter")}
      </Button>
      <Problems problems={problems} isPlaced />
    </>
  );
  const label = t(list === "party" ? "web-campaign-add-party" : "web-campaign-add-bestiary");
  const side = list === "party" ? campaign.sides.party : campaign.sides.foes;
  const back = linkTo("campaign", open.id, list);
  return (
    <>
      <RosterForm
        isForOpen={false}
        target={{ rulebook, rulings, title: campaign.title, back, side, label, otherWays, take: takeRoster }}
      />
      {clashing && <ClashDialog {...props} newcomers={clashing} onClose={() => setClashing(undefined)} />}
    </>
  );
}
