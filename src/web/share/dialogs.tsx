// The share dialogs of other screens. The code that packs a link is downloaded only when one is opened.
import { lazy } from "../shell/lazy.js";

export const ShareEncounterDialog = lazy(async () => (await import("./share-dialog.js")).EncounterDialog);
export const ShareRulebookDialog = lazy(async () => (await import("./share-dialog.js")).RulebookDialog);
