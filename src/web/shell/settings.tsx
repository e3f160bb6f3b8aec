import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { LANGUAGES, type Language } from "../../report/language.js";
import { remember } from "../storage/preferences.js";
import { IconButton } from "../ui/button.js";
import { Segmented } from "../ui/choice.js";
import { Dialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { offlineState } from "./offline.js";
import { ALL_LANGUAGES } from "./packs.js";
import { theme } from "./theme.js";
import { speak, t, voice } from "./voice.js";

function switchLanguage(language: Language): void {
  speak(language).then(
    () => remember("language", language),
    () => toast(t("web-load-failed"), { tone: "danger" }),
  );
}

function SettingsDialog({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title={t("web-settings")} onClose={onClose}>
      <Segmented
        label={t("web-language")}
        look="tiles"
        value={voice.value.language}
        options={ALL_LANGUAGES.map((value) => ({ value, label: LANGUAGES[value].name, lang: value }))}
        onChange={switchLanguage}
      />
      <Segmented
        label={t("web-theme")}
        look="tiles"
        value={theme.value}
        options={[
          { value: "system", label: t("web-theme-system"), icon: "screen" },
          { value: "light", label: t("web-theme-light"), icon: "sun" },
          { value: "dark", label: t("web-theme-dark"), icon: "moon" },
        ]}
        onChange={(chosen) => (theme.value = chosen)}
      />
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
