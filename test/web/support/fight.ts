import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

export function press(page: Page | Locator, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Two taps on one spot. They carry their own times, so a busy machine can't draw them apart. */
export async function doubleTap(control: Locator, pointer: "touch" | "mouse"): Promise<void> {
  await control.click({ trial: true });
  const { x, y, width, height } = (await control.boundingBox()) ?? expect.unreachable();
  const spot = { x: x + width / 2, y: y + height / 2 };
  const page = control.page();
  const tools = await page.context().newCDPSession(page);
  // Long enough for the tap before these to be one of its own.
  await page.waitForTimeout(500);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const timestamp = start + (clickCount - 1) * 0.15;
    if (pointer === "touch") {
      await tools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [spot], timestamp });
      await tools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.04 });
    } else {
      for (const type of ["mousePressed", "mouseReleased"] as const)
        await tools.send("Input.dispatchMouseEvent", { type, ...spot, button: "left", clickCount, timestamp });
    }
    await page.waitForTimeout(150);
  }
}

export async function fromMenu(page: Page, name: string): Promise<void> {
  await press(page, "Fight menu");
  await press(page.locator(".menu"), name);
}

export async function playExample(page: Page, system: string, button = "Play the example"): Promise<void> {
  await press(page.locator(".system", { hasText: system }).first(), button);
  await saved(page);
}

export function saved(page: Page): Promise<void> {
  return page.locator(".save-state[data-state=saved]").waitFor();
}

export function rowOf(page: Page, name: string): Locator {
  return page.locator(".fighter").filter({ has: page.getByText(name, { exact: true }) });
}

/** Waits until some text reads as expected. */
export function expectText(locator: Locator, text: string | RegExp): Promise<void> {
  return expect.poll(async () => (await locator.allTextContents()).join("\n")).toMatch(text);
}

export function expectHp(page: Page, name: string, hp: string): Promise<void> {
  return expectText(rowOf(page, name).locator(".hp"), new RegExp(`^${hp}$`));
}

export async function damage(page: Page, name: string, amount: number): Promise<void> {
  await rowOf(page, name).locator(".fighter-hp").click();
  await page.keyboard.type(`${amount}\n`);
}

/** Types real dice, as many as are asked for, into whatever has the focus. */
export async function rollReal(page: Page, ...answers: (number | string)[]): Promise<void> {
  await page.getByRole("button", { name: /^(Roll|Draw)$/ }).click();
  for (const answer of answers) await page.keyboard.type(`${answer}\n`);
}

export async function downloaded(page: Page, cause: () => Promise<void>): Promise<{ name: string; text: string }> {
  const [download] = await Promise.all([page.waitForEvent("download"), cause()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

export async function importFiles(page: Page, ...files: { name: string; text: string }[]): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import a file")]);
  await chooser.setFiles(files.map(({ name, text }) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })));
}
