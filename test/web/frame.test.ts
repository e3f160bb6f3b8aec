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

  // A check that looked at nothing would pass every screen.
  test("fails the check of accessibility once a fault is planted", async () => {
    const page = await app.open();
    await expectAccessible(page);
    await page.locator("main").evaluate((main) => {
      main.prepend(
        document.createElement("button"),
        Object.assign(document.createElement("p"), { textContent: "Pale" }),
      );
      Object.assign(main.querySelector("p").style, { color: "#eee", background: "#fff" });
    });
    await expect(expectAccessible(page)).rejects.toMatchObject({
      actual: [expect.stringMatching(/^button-name/), expect.stringMatching(/^color-contrast/)],
    });
  });
});
