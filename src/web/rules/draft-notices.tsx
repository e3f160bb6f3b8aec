import type { VNode } from "preact";
import { t } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { downloadRulebook } from "./commands.js";
import { heldDraft, type OpenDraft, openDraft } from "./open-draft.js";
import type { RulebookDraft } from "./own-rulebooks.js";

export function UnsavedNotice({ draft }: { draft: OpenDraft }): VNode {
  const record = draft.record.value;
  const isErased = draft.saving.value === "erased";
  const actions = (
    <>
      <Button isSmall icon="download" onClick={() => downloadRulebook(record)}>
        {t("web-rules-export")}
      </Button>
      <Button isSmall onClick={() => (isErased ? draft.change({ isDeleted: false }) : draft.save())}>
        {t(isErased ? "web-save-again" : "web-rules-retry")}
      </Button>
    </>
  );
  return (
    <Notice tone="danger" actions={actions}>
      {t(isErased ? "web-rules-erased" : "web-rules-unsaved", { title: record.title })}
    </Notice>
  );
}

function RestoreButton({ record }: { record: RulebookDraft }): VNode {
  return (
    <Button isSmall icon="undo" onClick={() => openDraft(record).change({ isDeleted: false })}>
      {t("web-bin-restore")}
    </Button>
  );
}

/** Says that a rulebook is in the bin, or no longer even there. */
export function BinNotice({ record }: { record: RulebookDraft }): VNode | null {
  const draft = heldDraft(record.id);
  if (draft?.saving.value === "erased") return <UnsavedNotice draft={draft} />;
  if (!record.isDeleted) return null;
  return (
    <Notice tone="warning" actions={<RestoreButton record={record} />}>
      {t("web-rules-in-bin")}
    </Notice>
  );
}
