// What the menus of the list, the reference and the editor can do with a rulebook.
import { withDefaults } from "../../rulebook/given.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { startEncounter } from "../fight/open-fights.js";
import { orToast } from "../fight/session.js";
import { linkTo, navigate } from "../shell/route.js";
import { t } from "../shell/voice.js";
import type { MenuItem } from "../ui/menu.js";
import { toast } from "../ui/toast.js";
import { download, fileNameOf } from "../ui/transfer.js";
import { exampleEncounter } from "./lineage.js";
import { beginCopy } from "./new-rulebook.js";
import { openDraft } from "./open-draft.js";
import { type RulebookDraft, shelfFor } from "./own-rulebooks.js";
import { sharedText } from "./sharing.js";
import { travelling } from "./shelf.js";

export const LIST_LINK = linkTo("rules", "all");

type Titled = Pick<RulebookDraft, "title" | "text"> & { readonly id?: string };

export function downloadRulebook({ id, title, text }: Titled): void {
  download(fileNameOf(title, "yaml"), travelling(text, shelfFor(id)));
}

export function startEmptyFight(rulebook: Rulebook): void {
  orToast(() => startEncounter({ rulebook, rulings: withDefaults(rulebook.rulings, new Map()), combatants: [] }));
}

export function exampleItems(rulebook: Rulebook): MenuItem[] {
  const example = exampleEncounter(rulebook);
  if (!example) return [];
  return [{ icon: "swords", label: t("web-rules-try-example"), run: () => orToast(() => startEncounter(example)) }];
}

export function fileItems(book: Titled): MenuItem[] {
  return [
    { icon: "copy", label: t("web-rules-copy"), run: () => beginCopy(book) },
    { icon: "download", label: t("web-rules-export"), run: () => downloadRulebook(book) },
    {
      icon: "link",
      label: t("web-rules-share"),
      run: () => (sharedText.value = travelling(book.text, shelfFor(book.id))),
    },
  ];
}

export function deleteItem(record: RulebookDraft): MenuItem {
  const run = (): void => {
    openDraft(record).change({ isDeleted: true });
    navigate(LIST_LINK);
    toast(t("web-binned", { title: record.title }));
  };
  return { icon: "trash", label: t("web-rules-delete"), run };
}
