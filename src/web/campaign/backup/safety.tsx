// Whether what the browser holds is safe: its own promise, and the user's last backup.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { linkTo } from "../../shell/route.js";
import { t, voice } from "../../shell/voice.js";
import { recall, remember } from "../../storage/preferences.js";
import { Notice } from "../../ui/notice.js";

/** Safari clears a site that has not been visited for this long. */
const WEEK = 7 * 24 * 60 * 60 * 1000;

/** `undefined` until the browser has answered. Over plain HTTP it can't be asked, and promises nothing. */
export const isKept = signal<boolean | undefined>(undefined, {
  watched: () => void learn(navigator.storage?.persisted?.()),
});

export async function learn(answer: Promise<boolean> | undefined): Promise<boolean> {
  isKept.value = (await answer?.catch(() => false)) ?? false;
  return isKept.value;
}

const lastBackup = signal(Number(recall("backup")) || undefined);

export function noteBackup(savedAt: number): void {
  lastBackup.value = Math.max(savedAt, lastBackup.peek() ?? 0);
  remember("backup", String(lastBackup.peek()));
}

export function dateText(time: number): string {
  return new Date(time).toLocaleString(voice.value.locale, { dateStyle: "medium", timeStyle: "short" });
}

export function lastBackupText(): string {
  const time = lastBackup.value;
  return time === undefined ? t("web-backup-never") : t("web-backup-last", { when: dateText(time) });
}

export function SafetyNotice(): VNode | null {
  if (isKept.value === undefined) return null;
  const isRecent = Date.now() - (lastBackup.value ?? 0) < WEEK;
  const link = (
    <a class="button is-small" href={linkTo("backup")}>
      {t("web-backup-title")}
    </a>
  );
  return (
    <Notice tone={isKept.value || isRecent ? "info" : "warning"} actions={link}>
      {lastBackupText()} {!isKept.value && t("web-backup-unpromised")}
    </Notice>
  );
}
