import type { VNode } from "preact";
import { LANGUAGES, type Language } from "../../report/language.js";
import { remember } from "../storage/preferences.js";
import { Segmented } from "../ui/choice.js";
import { toast } from "../ui/toast.js";
import { ALL_LANGUAGES } from "./packs.js";
import { theme } from "./theme.js";
import { t, voice } from "./voice.js";

/** The choice of language and theme. `speak` loads the words that the page needs. */
export function Appearance({ speak }: { speak: (language: Language) => Promise<void> }): VNode {
  const switchLanguage = (language: Language): void => {
    speak(language).then(
      () => remember("language", language),
      () => toast(t("web-load-failed"), { tone: "danger" }),
    );
  };
  return (
    <>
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
    </>
  );
}
