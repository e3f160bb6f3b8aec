import "../campaign.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../../problem/problem.js";
import { BackLink } from "../../rules/back-link.js";
import { linkTo } from "../../shell/route.js";
import { t } from "../../shell/voice.js";
import { makeBackup, readHoldings } from "../../storage/backup.js";
import { type Holdings, printBackup } from "../../storage/backup-file.js";
import { Button } from "../../ui/button.js";
import { Notice, Problems } from "../../ui/notice.js";
import { toast } from "../../ui/toast.js";
import { download, pickFile } from "../../ui/transfer.js";
import { problemsWith, tapStore } from "../campaigns.js";
import { chooseBackup, chosenBackup } from "./chosen-backup.js";
import { RestoreDialog } from "./restore-dialog.js";
import { isKept, lastBackupText, learn, noteBackup } from "./safety.js";

async function downloadBackup(): Promise<void> {
  const backup = await makeBackup();
  download(`tohit-backup-${new Date(backup.savedAt).toISOString().slice(0, 10)}.json`, printBackup(backup));
  noteBackup(backup.savedAt);
}

async function askAgain(): Promise<void> {
  if (!(await learn(navigator.storage?.persist?.()))) toast(t("web-backup-declined"));
}

function Keeping(): VNode | null {
  if (isKept.value === undefined) return null;
  if (isKept.value) return <Notice>{t("web-backup-promised")}</Notice>;
  const ask = (
    <Button isSmall onClick={askAgain}>
      {t("web-backup-ask")}
    </Button>
  );
  return (
    <Notice tone="warning" actions={ask}>
      {t("web-backup-unpromised")} {t("web-backup-safari")}
    </Notice>
  );
}

function Restoring(): VNode {
  const backup = chosenBackup.value;
  const [here, setHere] = useState<Holdings>();
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  useEffect(() => {
    setHere(undefined);
    if (backup) problemsWith(async () => setHere(await readHoldings())).then(setProblems);
  }, [backup]);
  const choose = async (): Promise<void> => {
    const file = await pickFile();
    if (file) setProblems(await problemsWith(() => chooseBackup(file)));
  };
  return (
    <section class="card stack">
      <h2>{t("web-backup-restore")}</h2>
      <p>{t("web-backup-restore-about")}</p>
      <Problems problems={problems} />
      <div class="row">
        <Button icon="upload" onClick={choose}>
          {t("web-backup-choose")}
        </Button>
      </div>
      {backup && here && <RestoreDialog backup={backup} here={here} onClose={() => (chosenBackup.value = undefined)} />}
    </section>
  );
}

export function BackupScreen(): VNode {
  return (
    <div class="page stack campaign">
      <div>
        <BackLink href={linkTo("campaign")}>{t("web-tab-campaign")}</BackLink>
        <h1>{t("web-backup-title")}</h1>
      </div>
      <Keeping />
      <section class="card stack">
        <h2>{t("web-backup-make")}</h2>
        <p>{t("web-backup-about")}</p>
        <div class="row">
          <Button look="primary" icon="download" onClick={() => tapStore(downloadBackup)}>
            {t("web-backup-download")}
          </Button>
          <span class="muted small" role="status">
            {lastBackupText()}
          </span>
        </div>
      </section>
      <Restoring />
    </div>
  );
}
