import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { compiled, newDraft, ownRulebooks, saveRulebook } from "../rules/own-rulebooks.js";
import { titleOfImport } from "../rules/titles.js";
import { linkTo, navigate } from "../shell/route.js";
import { t, wordingOf } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { download, fileNameOf } from "../ui/transfer.js";

/** A rulebook from a link. It is kept only if the user says so, and only once. */
export function SharedRulebook({ text }: { text: string }): VNode {
  const [saving, setSaving] = useState<"begun" | "failed">();
  const { rulebook } = compiled({ id: "shared", text });
  const wording = rulebook && wordingOf(rulebook);
  const title = wording?.title ?? t("web-share-rulebook");
  const about = wording?.phrase("about");
  const known = ownRulebooks.value.find((own) => own.text === text);
  const add = async (): Promise<void> => {
    setSaving("begun");
    const draft = known ?? newDraft(titleOfImport(title), text);
    const isKept = known !== undefined || (await saveRulebook(draft)).status === "saved";
    if (isKept) navigate(linkTo("rules", draft.id), { replace: true });
    else setSaving("failed");
  };
  return (
    <div class="page stack">
      {wording && <p class="eyebrow">{t("web-share-rulebook")}</p>}
      <h1>{title}</h1>
      {about && <p>{about}</p>}
      {!rulebook && <Notice tone="warning">{t("web-share-rulebook-draft")}</Notice>}
      <p class="muted">{t("web-share-rulebook-about")}</p>
      {saving === "failed" && <Notice tone="danger">{t("web-share-rulebook-not-saved")}</Notice>}
      <div class="row">
        <Button look="primary" icon="plus" disabled={saving === "begun"} onClick={add}>
          {t("web-share-rulebook-add")}
        </Button>
        <Button icon="download" onClick={() => download(fileNameOf(title, "yaml"), text)}>
          {t("web-share-rulebook-download")}
        </Button>
      </div>
    </div>
  );
}
