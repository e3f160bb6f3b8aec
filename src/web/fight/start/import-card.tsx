import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Problem, Refusal } from "../../../problem/problem.js";
import { linkTo } from "../../shell/route.js";
import { t } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { Problems } from "../../ui/notice.js";
import { toast } from "../../ui/toast.js";
import { pickFiles } from "../../ui/transfer.js";

/** The ways to bring a fight in from elsewhere. */
export function ImportCard(): VNode {
  const [problems, setProblems] = useState<readonly Problem[]>();
  const importFiles = async (): Promise<void> => {
    const files = await pickFiles({ multiple: true });
    try {
      const { offerBackupAmong } = await import("../../campaign/backup/chosen-backup.js");
      if (await offerBackupAmong(files)) return;
      const [{ fightsIn }, { addFight }] = await Promise.all([import("./import-file.js"), import("../open-fights.js")]);
      for (const fight of files.length > 0 ? await fightsIn(files) : []) addFight(fight, { origin: "import" });
    } catch (error) {
      if (error instanceof Refusal) setProblems(error.problems);
      else toast(t("web-import-unreadable"), { tone: "danger" });
    }
  };
  return (
    <li class="card system is-import">
      <span class="emblem">
        <Icon name="upload" />
      </span>
      <h3>{t("web-import-title")}</h3>
      <p>{t("web-import-about")}</p>
      <div class="row">
        <Button isSmall onClick={importFiles}>
          {t("web-import")}
        </Button>
        <a class="button is-small" href={linkTo("roster")}>
          {t("web-import-roster")}
        </a>
      </div>
      {problems && (
        <Dialog title={t("web-import-failed")} onClose={() => setProblems(undefined)}>
          <Problems problems={problems} isPlaced />
        </Dialog>
      )}
    </li>
  );
}
