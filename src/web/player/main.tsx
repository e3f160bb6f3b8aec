import "../styles/index.css";
import "./player.css";
import "./question.css";
import { render } from "preact";
import { readInvitation } from "../../table/invitation.js";
import { followTheme } from "../shell/theme.js";
import { preferredLanguage } from "../shell/voice.js";
import { Wordless } from "../shell/wordless.js";
import { ignoreDoubleTaps } from "../ui/double-taps.js";
import { PlayerPage } from "./player-page.js";
import { Visit } from "./visit.js";
import { speakToPlayer } from "./words.js";

followTheme();
ignoreDoubleTaps();
// A second invitation that is opened in the same tab differs only after the `#`.
addEventListener("hashchange", () => location.reload());
const invitation = readInvitation(location.hash);
speakToPlayer(preferredLanguage()).then(
  () => render(<PlayerPage visit={invitation && new Visit(invitation)} />, document.body),
  () => render(<Wordless />, document.body),
);
