import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { ShareRulebookDialog } from "../share/dialogs.js";

/** The text of the rulebook whose link is being offered. */
export const sharedText = signal<string>();

function close(): void {
  sharedText.value = undefined;
}

export function Sharing(): VNode | null {
  useEffect(() => close, []);
  return sharedText.value === undefined ? null : <ShareRulebookDialog text={sharedText.value} onClose={close} />;
}
