import type { VNode } from "preact";
import { t } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Icon, type IconName } from "../ui/icon.js";
import { Notice } from "../ui/notice.js";
import { downloadFight } from "./export.js";
import type { SavedFight, Saving } from "./saved-fight.js";

interface Look {
  readonly icon: IconName;
  readonly label: string;
  /** Where the fight is at risk: why, and the label of the button that saves it. */
  readonly risk?: { readonly advice: string; readonly remedy: string };
}

const LOOKS: Readonly<Record<Saving, Look>> = {
  saved: { icon: "check", label: "web-saved" },
  saving: { icon: "more", label: "web-saving" },
  failed: {
    icon: "warning",
    label: "web-not-saved",
    risk: { advice: "web-not-saved-advice", remedy: "web-try-again" },
  },
  deleted: { icon: "warning", label: "web-not-saved", risk: { advice: "web-fight-deleted", remedy: "web-save-again" } },
};

export function SaveState({ saved }: { saved: SavedFight }): VNode {
  const state = saved.saving.value;
  return (
    <span class="save-state" data-state={state}>
      <Icon name={LOOKS[state].icon} />
      {t(LOOKS[state].label)}
    </span>
  );
}

/** One at a time: "Nothing was lost" is not said of a fight that is at risk. */
function SaveNotice({ saved }: { saved: SavedFight }): VNode | null {
  const { risk } = LOOKS[saved.saving.value];
  if (risk) {
    const rescue = (
      <>
        <Button isSmall icon="download" onClick={() => downloadFight(saved.fight.value)}>
          {t("web-download")}
        </Button>
        <Button isSmall onClick={() => saved.save()}>
          {t(risk.remedy)}
        </Button>
      </>
    );
    return (
      <Notice tone="danger" actions={rescue}>
        {t(risk.advice)}
      </Notice>
    );
  }
  if (!saved.hasForked.value) return null;
  const dismiss = (
    <Button isSmall onClick={() => (saved.hasForked.value = false)}>
      {t("web-close")}
    </Button>
  );
  return (
    <Notice tone="warning" actions={dismiss}>
      {t("web-forked")}
    </Notice>
  );
}

export function SaveNotices({ saved }: { saved: SavedFight }): VNode {
  return (
    <div class="save-notices" aria-live="polite">
      <SaveNotice saved={saved} />
    </div>
  );
}
