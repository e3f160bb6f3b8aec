import type { VNode } from "preact";
import { t } from "../shell/voice.js";
import { Bin } from "../ui/bin.js";
import { toast } from "../ui/toast.js";
import { forgetDraft, openDraft } from "./open-draft.js";
import { eraseRulebook, storedRulebooks } from "./own-rulebooks.js";

function erase(id: string): void {
  eraseRulebook(id).then(
    () => forgetDraft(id),
    () => toast(t("web-rules-erase-failed"), { tone: "danger" }),
  );
}

export function RulebookBin(): VNode {
  const deleted = storedRulebooks.value?.filter(({ isDeleted }) => isDeleted) ?? [];
  const things = deleted.map((record) => ({
    key: record.id,
    title: record.title,
    deletedAt: record.savedAt,
    restore: () => openDraft(record).change({ isDeleted: false }),
    erase: () => erase(record.id),
  }));
  return <Bin things={things} note={t("web-rules-erase-about")} />;
}
