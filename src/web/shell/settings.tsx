import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { IconButton } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Appearance } from "./appearance.js";
import { offlineState } from "./offline.js";
import { speak, t } from "./voice.js";

function SettingsDialog({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title={t("web-settings")} onClose={onClose}>
      <Appearance speak={speak} />
      <p class="muted small">
        {t("web-version", { version: import.meta.env.VERSION })} {t("web-offline", { state: offlineState.value })}{" "}
        {t("web-translations")}
      </p>
    </Dialog>
  );
}

export function Settings(): VNode {
  const isOpen = useSignal(false);
  return (
    <>
      <IconButton icon="globe" label={t("web-settings")} onClick={() => (isOpen.value = true)} />
      {isOpen.value && <SettingsDialog onClose={() => (isOpen.value = false)} />}
    </>
  );
}
