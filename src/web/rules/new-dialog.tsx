import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BUILT_IN } from "../../rulebook/built-in.js";
import { builtInRulebook } from "../../rulebook/load.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { SelectField } from "../form/labelled.js";
import { t, wordingOf } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Segmented } from "../ui/choice.js";
import { Dialog } from "../ui/dialog.js";
import { beginCopy, beginFromStarter, beginHouseRule } from "./new-rulebook.js";
import { workingRulebooks } from "./own-rulebooks.js";

type Way = "starter" | "house" | "copy";

interface Original {
  readonly id: string;
  readonly title: string;
  readonly rulebook: Rulebook;
}

function originals(): Original[] {
  const builtIn = [...BUILT_IN.keys()].map((id) => builtInRulebook(id));
  return [
    ...builtIn.map((rulebook) => ({ id: rulebook.id, title: wordingOf(rulebook).title, rulebook })),
    ...workingRulebooks.value,
  ];
}

function begin(way: Way, { id, title, rulebook }: Original): void {
  if (way === "starter") beginFromStarter();
  else if (way === "house") beginHouseRule(rulebook, BUILT_IN.has(id) ? id : title);
  else beginCopy({ title, text: rulebook.source.text });
}

export function NewDialog({ onClose }: { onClose: () => void }): VNode {
  const all = originals();
  const [way, setWay] = useState<Way>("starter");
  const [id, setId] = useState(all[0]?.id ?? "");
  const actions = (
    <>
      <Button onClick={onClose}>{t("web-cancel")}</Button>
      <Button type="submit" look="primary">
        {t("web-rules-create")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t("web-rules-new")}
      onClose={onClose}
      onSubmit={() => begin(way, all.find((each) => each.id === id) ?? (all[0] as Original))}
      actions={actions}
    >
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
          options={all.map(({ id: value, title }) => ({ value, label: title }))}
          onChange={setId}
        />
      )}
    </Dialog>
  );
}
