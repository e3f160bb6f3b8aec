import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/report/language.js";
import { describeInBrowser, expectNoOverflow, PHONE } from "./support/browser.js";

describeInBrowser("the Fight screen on a phone", (app) => {
  test("breaks no tab's word at 320 px, in any language", async () => {
    for (const { locale } of Object.values(LANGUAGES)) {
      const page = await app.open("", { ...PHONE, locale, viewport: { width: 320, height: 568 } });
      const cramped = await page.locator(".masthead nav a").evaluateAll((tabs) =>
        tabs.flatMap((tab) => {
          const word = new Range();
          word.selectNode(tab.lastChild as Node);
          const fits = tab.getBoundingClientRect().right <= (tab.parentElement?.getBoundingClientRect().right ?? 0) + 1;
          return word.getClientRects().length === 1 && fits ? [] : [tab.textContent];
        }),
      );
      expect(cramped).toEqual([]);
      await page.close();
    }
  });

  test.each(["fi", "ru"])("has room for the words of %s", async (locale) => {
    const page = await app.open("", { ...PHONE, locale });
    await expectNoOverflow(page);
    await page.locator(".system .primary").last().click();
    await page.locator(".main-buttons .roll").click();
    await page.locator(".headline").first().waitFor();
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
