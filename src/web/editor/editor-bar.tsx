import type { VNode } from "preact";
import { loadRulebook } from "../../rulebook/load.js";
import { orToast } from "../fight/session.js";
import { deleteItem, fileItems, LIST_LINK, startEmptyFight } from "../rules/commands.js";
import type { OpenDraft } from "../rules/open-draft.js";
import { shelfFor } from "../rules/own-rulebooks.js";
import { findOn } from "../rules/shelf.js";
import { linkTo, navigate } from "../shell/route.js";
import { t } from "../shell/voice.js";
import { IconButton } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { Menu, type MenuItem } from "../ui/menu.js";
import { Summary } from "./findings.js";
import type { Review } from "./review.js";

interface BarProps {
  readonly draft: OpenDraft;
  readonly review: Review;
  readonly onUndo: () => void;
  readonly onRedo: () => void;
}

export function EditorBar({ draft, review, onUndo, onRedo }: BarProps): VNode {
  const record = draft.record.value;
  const using: MenuItem[] = [
    { icon: "book", label: t("web-editor-read"), run: () => navigate(linkTo("rules", record.id)) },
    {
      icon: "swords",
      label: t("web-rules-start"),
      run: () => orToast(() => startEmptyFight(loadRulebook({ text: record.text }, findOn(shelfFor(record.id))))),
    },
  ];
  const state = draft.saving.value;
  const saving = state === "erased" ? "failed" : state === "saved" && record.isDeleted ? "binned" : state;
  const isSound = review.verdict?.errors.length === 0;
  return (
    <div class="editor-bar">
      <a class="button quiet icon-only" href={LIST_LINK} aria-label={t("web-rules-all")} title={t("web-rules-all")}>
        <Icon name="left" />
      </a>
      <div class="editor-title">
        <h1>{record.title}</h1>
        <Summary review={review} />
        <span class="muted" data-saving={saving}>
          {t("web-editor-saving", { state: saving })}
        </span>
      </div>
      <IconButton isSmall icon="undo" label={t("web-editor-undo")} onClick={onUndo} />
      <IconButton isSmall icon="redo" label={t("web-editor-redo")} onClick={onRedo} />
      <Menu
        label={t("web-rules-menu")}
        groups={[...(isSound ? [using] : []), fileItems(record), [deleteItem(record)]]}
      />
    </div>
  );
}
