import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { downloaded, press } from "./fight.js";

export function choose(page: Page, name: string): Promise<void> {
  return page.getByRole("radio", { name, exact: true }).check();
}

export async function select(within: Page | Locator, name: string, label: string): Promise<void> {
  await within.getByRole("combobox", { name, exact: true }).selectOption({ label });
}

export function part(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true });
}

export function field(within: Page | Locator, name: string): Locator {
  return within.getByRole("textbox", { name, exact: true });
}

/** Waits until no answer is being worked out. */
export function answered(page: Page): Promise<void> {
  return expect.poll(() => page.locator("[aria-busy=true]").count()).toBe(0);
}

/** The figures that stay in sight. */
export function expectFigures(page: Page, ...figures: string[]): Promise<void> {
  return expect.poll(() => page.locator(".odds-figure").allTextContents()).toEqual(figures);
}

export function rowsOf(within: Locator): Promise<string[][]> {
  return within
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent ?? "")));
}

export async function csvOf(page: Page, title: string): Promise<string[][]> {
  const { text } = await downloaded(page, () => press(page, `${title}: download as CSV`));
  return text
    .trim()
    .split("\n")
    .map((line) => line.split(","));
}
