// The share dialogs of other screens. The code that packs a link is downloaded only when one is opened.
import type { Encounter } from "../../encounter/encounter.js";
import { lazy } from "../shell/lazy.js";

const load = () => Promise.all([import("./share-dialog.js"), import("../../encounter/link.js")]);

/** `encounter` is called once, and may refuse. */
export const ShareEncounterDialog = lazy<{ encounter: () => Encounter; onClose: () => void }>(async () => {
  const [{ ShareDialog }, { encounterLink }] = await load();
  return ({ encounter, onClose }) => (
    <ShareDialog kind="encounter" pack={() => encounterLink(encounter())} onClose={onClose} />
  );
});

export const ShareRulebookDialog = lazy<{ text: string; onClose: () => void }>(async () => {
  const [{ ShareDialog }, { rulebookLink }] = await load();
  return ({ text, onClose }) => <ShareDialog kind="rulebook" pack={() => rulebookLink(text)} onClose={onClose} />;
});
