import { encounterNow, type Journal } from "../../api/tracker.js";
import { rosterCsv } from "../../report/roster.js";
import { fightTitle } from "../fight/export.js";
import { voice } from "../shell/voice.js";
import { download, fileNameOf } from "../ui/transfer.js";

/** Without a byte-order mark, Excel takes UTF-8 for the local code page. */
export function downloadRoster(fight: Journal): void {
  download(fileNameOf(fightTitle(fight.state), "csv"), `\ufeff${rosterCsv(encounterNow(fight), voice.value)}\n`);
}
