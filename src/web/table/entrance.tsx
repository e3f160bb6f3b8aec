// What the tracker shows of the live table. The rest is downloaded only by those who have one.
import "./entrance.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { lazy } from "../shell/lazy.js";
import { t } from "../shell/voice.js";
import { recall } from "../storage/preferences.js";
import { Button } from "../ui/button.js";

const TableBar = lazy(async () => (await import("./table-bar.js")).TableBar);

const isWanted = signal(Boolean(recall("table")));
const isDialogOpen = signal(false);

export function InviteButton(): VNode {
  const invite = (): void => {
    isWanted.value = isDialogOpen.value = true;
  };
  return (
    <Button look="quiet" icon="people" class="invite" aria-label={t("table-invite")} onClick={invite}>
      <span>{t("table-invite")}</span>
    </Button>
  );
}

export function LiveTable({ isOver }: { isOver: boolean }): VNode | null {
  return isWanted.value ? <TableBar isDialogOpen={isDialogOpen} isOver={isOver} /> : null;
}
