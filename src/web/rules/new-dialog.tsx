import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BUILT_IN } from "../../rulebook/built-in.js";
import { builtInRulebook } from "../../rulebook/load.js";
import { SelectField } from "../form/labelled.js";
import { t, wordingOf } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Segmented } from "../ui/choice.js";
import { Dialog } from "../ui/dialog.js";
import { beginCopy, beginFromStarter, beginHouseRule } from "./new-rulebook.js";

type Way = "starter" | "house" | "copy";

function titleOf(id: string): string {
  return wordingOf(builtInRulebook(id)).title;
}

function begin(way: Way, id: string): void {
  if (way === "starter") beginFromStarter();
  else if (way === "house") beginHouseRule(id);
  else beginCopy({ title: titleOf(id), text: builtInRulebook(id).source.text });
}

export function NewDialog({ onClose }: { onClose: () => void }): VNode {
  const ids = [...BUILT_IN.keys()];
  const [way, setWay] = useState<Way>("starter");
  const [id, setId] = useState(ids[0] ?? "");
  const actions = (
    <>
      <Button onClick={onClose}>{t("web-cancel")}</Button>
      <Button type="submit" look="primary">
        {t("web-rules-create")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("web-rules-new")} onClose={onClose} onSubmit={() => begin(way, id)} actions={actions}>
      <div class="rulebook-ways">
        <Segmented<Way>
          label={t("web-rules-way")}
          look="tiles"
          value={way}
          options={[
            { value: "starter", label: t("web-rules-way-starter"), icon: "plus" },
            { value: "house", label: t("web-rules-way-house"), icon: "sliders" },
            { value: "copy", label: t("web-rules-way-copy"), icon: "copy" },
          ]}
          onChange={setWay}
        />
      </div>
      <p class="muted small" aria-live="polite">
        {t("web-rules-way-about", { way })}
      </p>
      {way !== "starter" && (
        <SelectField
          label={t("web-rules-based-on")}
          value={id}
          options={ids.map((value) => ({ value, label: titleOf(value) }))}
          onChange={setId}
        />
      )}
    </Dialog>
  );
}
