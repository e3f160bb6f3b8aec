import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../shell/voice.js";
import type { StoredRulebook } from "../storage/database.js";
import { Button, IconButton } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Disclosure } from "../ui/disclosure.js";
import { toast } from "../ui/toast.js";
import { RestoreButton } from "./draft-notices.js";
import { forgetDraft } from "./open-draft.js";
import { eraseRulebook, storedRulebooks } from "./own-rulebooks.js";

/** What was deleted this recently is in sight without being unfolded. */
const RECENT = 60_000;

function EraseDialog({ record: { id, title }, onClose }: { record: StoredRulebook; onClose: () => void }): VNode {
  const erase = (): void => {
    onClose();
    eraseRulebook(id).then(
      () => forgetDraft(id),
      () => toast(t("web-rules-erase-failed"), { tone: "danger" }),
    );
  };
  const actions = (
    <>
      <Button autofocus onClick={onClose}>
        {t("web-cancel")}
      </Button>
      <Button look="danger" icon="trash" onClick={erase}>
        {t("web-rules-erase")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("web-rules-erase")} onClose={onClose} actions={actions}>
      <p>{t("web-rules-erase-about", { title })}</p>
    </Dialog>
  );
}

export function Bin(): VNode | null {
  const [doomed, setDoomed] = useState<StoredRulebook>();
  const deleted = storedRulebooks.value?.filter(({ isDeleted }) => isDeleted) ?? [];
  if (deleted.length === 0) return null;
  const isRecent = deleted.some(({ savedAt }) => Date.now() - savedAt < RECENT);
  return (
    <Disclosure summary={t("web-rules-bin", { count: deleted.length })} isOpen={isRecent}>
      <ul class="rulebook-bin">
        {deleted.map((record) => (
          <li key={record.id}>
            <span>{record.title}</span>
            <RestoreButton record={record} />
            <IconButton isSmall icon="trash" label={t("web-rules-erase")} onClick={() => setDoomed(record)} />
          </li>
        ))}
      </ul>
      {doomed && <EraseDialog record={doomed} onClose={() => setDoomed(undefined)} />}
    </Disclosure>
  );
}
