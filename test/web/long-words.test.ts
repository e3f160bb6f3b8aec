import { expect, test } from "vitest";
import { describeInBrowser, expectNoOverflow, PHONE } from "./support/browser.js";

describeInBrowser("the Fight screen on a phone", (app) => {
  test.each(["fi", "ru"])("has room for the words of %s", async (locale) => {
    const page = await app.open("", { ...PHONE, locale });
    await expectNoOverflow(page);
    await page.locator(".system .primary").last().click();
    await page.locator(".main-buttons .roll").click();
    await page.locator(".headline").waitFor();
    await expectNoOverflow(page);
    const spilling = await page
      .locator(".masthead a, .main-buttons .button, .fighter")
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent));
    expect(spilling).toEqual([]);
    for (const key of "medc+?") {
      await page.keyboard.press(key);
      await page.getByRole("dialog").waitFor();
      await expectNoOverflow(page);
      await page.keyboard.press("Escape");
    }
  });
});
