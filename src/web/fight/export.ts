import { encounterNow, type Journal, printFight } from "../../api/tracker.js";
import { tellingTitle } from "../../campaign/title.js";
import { encounterData, printEncounter } from "../../encounter/write-encounter.js";
import { t } from "../shell/voice.js";
import type { StoredFight } from "../storage/database.js";
import { download, fileNameOf } from "../ui/transfer.js";

export function fightTitle(fight: Journal["state"] | StoredFight): string {
  return ("savedAt" in fight ? fight.title : tellingTitle(fight)) ?? t("web-untitled");
}

export function downloadFight(fight: Journal): void {
  download(fileNameOf(fightTitle(fight.state), "json"), printFight(fight));
}

export function downloadEncounter(fight: Journal): void {
  download(fileNameOf(fightTitle(fight.state), "yaml"), printEncounter(encounterData(encounterNow(fight))));
}
