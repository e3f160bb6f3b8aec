import type { VNode } from "preact";
import { Appearance } from "../shell/appearance.js";
import { t } from "../shell/voice.js";
import { Dialog } from "../ui/dialog.js";
import { speakToPlayer } from "./words.js";

export function SettingsDialog({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title={t("web-settings")} onClose={onClose}>
      <Appearance speak={speakToPlayer} />
      <p class="muted small">{t("web-translations")}</p>
    </Dialog>
  );
}
