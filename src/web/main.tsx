import "./styles/index.css";
import { render } from "preact";
import { App } from "./shell/app.js";
import { workOffline } from "./shell/offline.js";
import { followTheme } from "./shell/theme.js";
import { preferredLanguage, speak } from "./shell/voice.js";

followTheme();
speak(preferredLanguage()).then(() => {
  render(<App />, document.body);
  workOffline();
});
