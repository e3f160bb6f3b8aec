import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { expectText, press } from "./fight.js";

/** A d20 that must reach `needed`, and then takes 1 hit point. */
export function smallRules(needed = 11, title = "Small rules"): string {
  return `title: ${title}
stats:
  skill: 0
actions:
  attack:
    rolls:
      die: 1d20
    outcomes:
      hit:
        when: die + attacker.skill >= ${needed}
        effects: target.hp -= 1
      miss:
examples:
  - name: Half of all attacks hit
    hits: 1/2
`;
}

export async function chooseFile(page: Page, button: string, name: string, content: string | Buffer): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

export function codeOf(page: Page): Locator {
  return page.getByRole("textbox", { name: "The rulebook's text" });
}

export function expectVerdict(page: Page, text: string): Promise<void> {
  return expectText(page.locator(".editor-bar").getByRole("status"), text);
}

export function draftSaved(page: Page): Promise<void> {
  return page.locator("[data-saving=saved]").waitFor();
}

/** From the list of rulebooks to the editor. */
export async function importRules(page: Page, text: string): Promise<void> {
  await chooseFile(page, "Import a file", "rules.yaml", text);
  await draftSaved(page);
}

export async function typeAfter(page: Page, line: string, keys: string): Promise<void> {
  await page.locator(".cm-line", { hasText: line }).click();
  await page.keyboard.press("End");
  await page.keyboard.type(keys);
}

export async function fromRulebookMenu(page: Page, name: string): Promise<void> {
  await press(page, "More for this rulebook");
  await press(page.locator(".menu"), name);
}

/** For a page that was opened with `STORING`. */
export async function goOffline(page: Page): Promise<void> {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state).toBe("activated");
  await page.context().setOffline(true);
  await page.reload();
}
