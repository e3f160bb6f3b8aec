import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/report/language.js";
import { describeInBrowser, expectNoOverflow, PHONE } from "./support/browser.js";
import { follow } from "./support/campaign.js";
import { expectText, press } from "./support/fight.js";
import { answered, choose } from "./support/odds.js";

/** The place of THAC0 among the systems. Its example always opens with a single attempt. */
const ONE_ATTACK_A_TURN = 4;

type Words = (id: string) => string;

/** Looks up a language's one-line messages, so that a control is found only if it is translated. */
function wordsOf(language: string): Words {
  const folder = `locales/${language}`;
  const catalogue = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, "utf8"));
  return (id) => new RegExp(`^${id} = (.+)$`, "m").exec(catalogue.join("\n"))?.[1] ?? id;
}

async function expectToFit(page: Page): Promise<void> {
  await expectNoOverflow(page);
  const spilling = await page
    .locator(".masthead nav, .masthead a, .button, .fighter, .odds-figure, .odds-views, .segmented label")
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent));
  expect(spilling).toEqual([]);
}

async function tourFight(page: Page, words: Words): Promise<void> {
  await press(page.locator(".system").nth(ONE_ATTACK_A_TURN), words("web-start-example"));
  await page.locator(".main-buttons .roll").click();
  await page.locator(".headline").waitFor();
  await expectToFit(page);
  const widthOf = (selector: string) => page.locator(selector).evaluate((each) => each.clientWidth);
  expect(await widthOf(".headline")).toBe(await widthOf(".attempts"));
  await page.locator(".real-dice .chip").click();
  for (const key of "rmedcf+?") {
    await page.keyboard.press(key);
    await page.getByRole("dialog").waitFor();
    await expectToFit(page);
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
}

async function tourOdds(page: Page, words: Words): Promise<void> {
  await page.getByRole("link", { name: words("web-tab-odds"), exact: true }).click();
  const views = ["attack", "duel", "map", "rivals", "party"].map((view) => `view-${view}`);
  for (const option of [...views, "pane-question", "subject-dice"]) {
    await choose(page, words(`web-odds-${option}`));
    await answered(page);
    await expectToFit(page);
  }
}

async function tourRules(page: Page, words: Words, url: string): Promise<void> {
  await page.goto(`${url}#/rules/thac0`);
  await page.locator(".reference-contents").waitFor();
  await expectToFit(page);
  await page.getByRole("link", { name: words("web-rules-all") }).click();
  await press(page, words("web-rules-new"));
  await expectToFit(page);
  await press(page, words("web-rules-create"));
  await choose(page, words("web-editor-pane-results"));
  await page.getByText(words("web-editor-damage"), { exact: true }).waitFor();
  await expectToFit(page);
}

async function tourRoster(page: Page, words: Words, url: string): Promise<void> {
  await page.goto(`${url}#/roster`);
  await page.getByLabel(words("web-roster-paste")).fill("name\thp\nOrc\tsix");
  await page.locator("mark").waitFor();
  await expectToFit(page);
}

async function tourCampaign(page: Page, words: Words): Promise<void> {
  const visit = async (link: string, shown: string): Promise<void> => {
    await follow(page, words(link));
    await page.locator(shown).first().waitFor();
    await expectToFit(page);
  };
  await visit("web-tab-campaign", ".campaign");
  await press(page, words("web-campaign-new"));
  await page.getByLabel(words("web-campaign-stock")).check();
  await press(page, words("web-campaign-create"));
  await visit("web-campaign-party", ".creature .switch");
  await visit("web-backup-title", ".back-link");
  await page.goBack();
  await visit("web-campaign-encounters", ".saved-fights");
  await page.locator(".saved-fights a").click();
  await page.locator(".party-chances").waitFor();
  await expectToFit(page);
}

describeInBrowser("the languages", (app) => {
  test("can be switched in mid-fight, and the choice outlasts the browser's", async () => {
    const page = await app.open("", { ...PHONE, locale: "fi-FI" });
    await press(page.locator(".system").nth(ONE_ATTACK_A_TURN), "Pelaa esimerkki");
    await press(page, "Heitä");
    await press(page, "Kieli ja teema");
    await page.getByRole("radio", { name: "Русский" }).click();
    await press(page, "Закрыть");
    await expectText(page.locator(".headline"), /урон/);
    await page.reload();
    await expectText(page.locator(".main-buttons .roll"), "Бросить");
  });

  test("give way to English in a browser that speaks none of them", async () => {
    const page = await app.open("", { locale: "ja-JP" });
    await expectText(page.getByRole("heading", { level: 1 }), "Run the fight.");
  });

  test("give way to English when their file fails to load, and to a plain notice when that fails too", async () => {
    const page = await app.open("", { locale: "fi" });
    const breakWords = (language: string) =>
      page.route(`**/first-words-${language}-*`, (route) =>
        route.fulfill({ contentType: "text/javascript", body: "throw new Error()" }),
      );
    await breakWords("fi");
    await page.reload();
    await expectText(page.getByRole("heading", { level: 1 }), "Run the fight.");
    await expectText(page.getByRole("status"), "Your language could not be loaded");
    await press(page, "Language and theme");
    await page.getByRole("radio", { name: "Suomi" }).click();
    await expectText(page.getByRole("status"), "A part of the app could not be loaded");
    await press(page, "Close");
    await page.getByRole("link", { name: "Rules", exact: true }).click();
    await page.getByRole("heading", { level: 1, name: /Rule/ }).waitFor();
    await breakWords("en");
    await page.reload();
    await expectText(page.getByRole("alert"), "tohit could not be loaded");
  });

  test.each(Object.entries(LANGUAGES))("follow the browser, and fit a phone: %s", async (language, { locale }) => {
    const words = wordsOf(language);
    const page = await app.open("", { ...PHONE, locale });
    await expectText(page.getByRole("heading", { level: 1 }), words("web-welcome"));
    expect(await page.locator("html").getAttribute("lang")).toBe(locale);
    await expectToFit(page);
    await tourFight(page, words);
    await tourOdds(page, words);
    await tourRules(page, words, app.url);
    await tourRoster(page, words, app.url);
    await tourCampaign(page, words);
  });
});
