import "./styles/index.css";
import { render } from "preact";
import { App } from "./shell/app.js";
import { workOffline } from "./shell/offline.js";
import { followTheme } from "./shell/theme.js";
import { preferredLanguage, speak, t } from "./shell/voice.js";
import { Wordless } from "./shell/wordless.js";
import { ignoreDoubleTaps } from "./ui/double-taps.js";
import { toast } from "./ui/toast.js";

async function speakEnglishInstead(): Promise<void> {
  await speak("en");
  toast(t("web-language-failed"), { tone: "danger" });
}

followTheme();
ignoreDoubleTaps();
speak(preferredLanguage())
  .catch(speakEnglishInstead)
  .then(
    () => render(<App />, document.body),
    () => render(<Wordless />, document.body),
  )
  .then(workOffline);
