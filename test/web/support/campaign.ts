import type { Locator, Page } from "playwright-core";
import { press } from "./fight.js";

export function follow(page: Page | Locator, name: string): Promise<void> {
  return page.getByRole("link", { name, exact: true }).click();
}

export async function chooseFile(page: Page, button: string, name: string, text: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** From the list of campaigns. `isStocked` begins with the example of these rules. */
export async function foundCampaign(page: Page, title: string, rules: string, isStocked = false): Promise<void> {
  await press(page, "New campaign");
  await page.getByLabel("Title", { exact: true }).fill(title);
  await page.getByRole("dialog").getByRole("combobox").selectOption(rules);
  if (isStocked) await page.getByLabel("Begin with the example").check();
  await press(page, "Create");
  await page.getByRole("heading", { name: title }).waitFor();
}

export async function importInto(page: Page, list: "Party" | "Bestiary", csv: string): Promise<void> {
  await follow(page, list);
  await follow(page, "Import");
  await chooseFile(page, "Choose a file", "sheet.csv", csv);
  await press(page, `Add to the ${list.toLowerCase()}`);
}

export function creatureRow(page: Page, name: string): Locator {
  return page.locator(".creature").filter({ has: page.locator("strong", { hasText: new RegExp(`^${name}\\b`) }) });
}
