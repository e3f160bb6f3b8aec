// The campaign's dialogs that a fight opens. They are downloaded when they are first opened.
import { lazy } from "../../shell/lazy.js";

export const KeepDialog = lazy(async () => (await import("./keep-dialog.js")).KeepDialog);
export const Reinforcements = lazy(async () => (await import("./reinforcements.js")).Reinforcements);
