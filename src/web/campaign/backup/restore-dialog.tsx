import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { catchUp } from "../../fight/open-fights.js";
import { announceRulebooks } from "../../rules/own-rulebooks.js";
import { linkTo, navigate } from "../../shell/route.js";
import { t } from "../../shell/voice.js";
import { restoreBackup } from "../../storage/backup.js";
import type { Backup, Holdings } from "../../storage/backup-file.js";
import { takePreferences, wouldChange } from "../../storage/preferences.js";
import {
  arrivalsOf,
  type Held,
  type Restorable,
  SHELVES,
  type Shelf,
  type WhichToKeep,
} from "../../storage/restoring.js";
import { Segmented, Switch } from "../../ui/choice.js";
import { toast } from "../../ui/toast.js";
import { StoreDialog } from "../store-dialog.js";
import { dateText, noteBackup } from "./safety.js";

const SHELF_LABELS: Readonly<Record<Shelf, string>> = {
  campaigns: "web-campaigns",
  fights: "web-campaign-fights",
  rulebooks: "web-backup-rulebooks",
};

function titleOf(record: Held): string {
  return ("journal" in record || "text" in record ? record.title : record.campaign.title) ?? t("web-untitled");
}

function Tally({ arrivals }: { arrivals: readonly Restorable[] }): VNode {
  const count = (shelf: Shelf, standing: Restorable["standing"]): number =>
    arrivals.filter((each) => each.shelf === shelf && each.standing === standing).length;
  return (
    <dl class="tally">
      {SHELVES.map((shelf) => (
        <div key={shelf}>
          <dt>{t(SHELF_LABELS[shelf])}</dt>
          <dd>
            {t("web-backup-tally", {
              fresh: count(shelf, "new"),
              same: count(shelf, "same"),
              differs: count(shelf, "differs"),
            })}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Difference(props: {
  arrival: Restorable;
  choice: WhichToKeep;
  onChange: (choice: WhichToKeep) => void;
}): VNode {
  const { theirs, mine = theirs } = props.arrival;
  return (
    <div>
      <Segmented<WhichToKeep>
        label={titleOf(mine)}
        value={props.choice}
        options={[
          { value: "both", label: t("web-clash-both") },
          { value: "mine", label: t("web-clash-keep") },
          { value: "backup", label: t("web-clash-replace") },
        ]}
        onChange={props.onChange}
      />
      <p class="field-note">
        {t("web-backup-dates", { mine: dateText(mine.savedAt), theirs: dateText(theirs.savedAt) })}
      </p>
    </div>
  );
}

export function RestoreDialog({
  backup,
  here,
  onClose,
}: {
  backup: Backup;
  here: Holdings;
  onClose: () => void;
}): VNode {
  const [arrivals] = useState(() => arrivalsOf(here, backup));
  const [choices, setChoices] = useState<ReadonlyMap<string, WhichToKeep>>(new Map());
  const hasOtherSettings = wouldChange(backup.preferences);
  const [takesSettings, setTakesSettings] = useState(SHELVES.every((shelf) => here[shelf].length === 0));
  const choiceFor = ({ theirs }: Restorable): WhichToKeep => choices.get(theirs.id) ?? "both";
  const differing = arrivals.filter(({ standing }) => standing === "differs");
  const restore = async (): Promise<void> => {
    await restoreBackup(backup, choiceFor);
    catchUp();
    await announceRulebooks();
    noteBackup(backup.savedAt);
    navigate(linkTo(backup.campaigns.length > 0 ? "campaigns" : "fights"));
    toast(t("web-backup-restored"));
    if (!takesSettings || !hasOtherSettings) return;
    takePreferences(backup.preferences);
    // They are read only when the app starts.
    location.reload();
  };
  return (
    <StoreDialog title={t("web-backup-restore")} label={t("web-bin-restore")} run={restore} onClose={onClose}>
      <p>{t("web-backup-made", { when: dateText(backup.savedAt) })}</p>
      <Tally arrivals={arrivals} />
      {differing.length > 0 && <p class="small">{t("web-backup-differences")}</p>}
      {differing.map((arrival) => (
        <Difference
          key={arrival.theirs.id}
          arrival={arrival}
          choice={choiceFor(arrival)}
          onChange={(choice) => setChoices(new Map(choices).set(arrival.theirs.id, choice))}
        />
      ))}
      {hasOtherSettings && (
        <Switch isOn={takesSettings} onChange={setTakesSettings}>
          {t("web-backup-settings")}
        </Switch>
      )}
    </StoreDialog>
  );
}
