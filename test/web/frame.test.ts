import { expect, test } from "vitest";
import { describeInBrowser, expectAccessible, expectNoOverflow, PHONE } from "./support/browser.js";

describeInBrowser("the frame", (app) => {
  test("leads to each screen", async () => {
    const page = await app.open();
    for (const name of ["Odds", "Rules", "Fight"]) {
      await page.getByRole("navigation", { name: "Screens" }).getByRole("link", { name }).click();
      await expect.poll(() => page.title()).toBe(`${name} · tohit`);
      await page.getByRole("heading", { level: 1 }).waitFor();
    }
  });

  test("keeps the chosen theme and language", async () => {
    const page = await app.open("", PHONE);
    const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    const light = await background();
    await page.getByRole("button", { name: "Language and theme" }).click();
    await page.getByRole("radio", { name: "Dark" }).check();
    await expectAccessible(page);
    await expectNoOverflow(page);
    await page.getByRole("radio", { name: "Suomi" }).click();
    await page.locator("html[lang=fi]").waitFor();
    await page.reload();
    await page.locator("html[lang=fi]").waitFor();
    expect(await background()).not.toBe(light);
  });

  test("follows the browser's language", async () => {
    const page = await app.open("", { locale: "pt-PT" });
    expect(await page.locator("html").getAttribute("lang")).toBe("pt-BR");
  });

  test("says so when a link leads nowhere", async () => {
    const page = await app.open("#/%E0%A4/__proto__");
    expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe("There is no such page");
  });
});
