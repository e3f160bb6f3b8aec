import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { describeInBrowser, expectAccessible, expectNoOverflow, LAPTOP, PHONE } from "./support/browser.js";
import { follow, foundCampaign } from "./support/campaign.js";
import { expectText, playExample, press } from "./support/fight.js";
import { answered, choose, part, select } from "./support/odds.js";

async function expectSound(page: Page): Promise<void> {
  await answered(page);
  await expectAccessible(page);
  await expectNoOverflow(page);
}

describeInBrowser("advice", (app) => {
  test("follows the fight in the tracker, and the Party view goes on from it", async () => {
    const page = await app.open("", PHONE);
    await playExample(page, "THAC0 with the endless table");
    expect(page.workers()).toEqual([]);
    await page.getByText("Advice for the game master").click();
    await expectText(page.locator(".party-chances"), /^Party wins\d+%Loses anyone/);
    await press(page, "Rank the options");
    await expectText(page.locator(".advice-ranks"), /%Attack → .*usual.*End the turn/);
    await expectSound(page);
    await page.keyboard.press("n");
    await page.getByRole("button", { name: "Rank the options" }).waitFor();

    await follow(page, "Odds");
    await choose(page, "Party");
    await expectText(part(page, "How it goes"), /The party wins about \d fights in 10.*Whom everyone.*as it stands/);
    await page.getByText("One fight like this").click();
    await expectText(page.locator(".odds-story"), /^Round 1/);
    await expectSound(page);
  });

  test("sets the difficulty in the builder and on the Odds screen", async () => {
    const page = await app.open("#/campaign", LAPTOP);
    await foundCampaign(page, "Pines", "thac0", true);
    await page.getByRole("link", { name: /The barrow under the pines/ }).click();
    await page.getByText("Set the difficulty").click();
    await select(page, "Wanted chance", "40%");
    await expectText(page.locator(".balance-answer"), /^Orc × 4: the party wins about 4\d%/);
    await expectSound(page);
    await press(page.locator(".is-nearest"), "Use");
    await expectText(page.locator(".party-chances"), /^Party wins4\d%/);
    await select(page, "Who", "Ogre");
    await select(page, "What to vary", "Hit points");
    await select(page, "Wanted chance", "60%");
    await expectText(page.locator(".balance-answer"), /^Ogre, Hit points \d+: the party wins about (5[89]|6[0-2])%/);
    await press(page.locator(".is-nearest"), "Use");
    await expectText(page.locator(".party-chances"), /^Party wins(5[89]|6[0-2])%/);

    await press(page, "Odds");
    await part(page, "How it goes").waitFor();
    await page.getByText("Set the difficulty").click();
    await select(page, "Wanted chance", "5%");
    await expectText(page.locator(".balance-answer"), /about \d%/);
    await press(page.locator(".is-nearest"), "Use");
    await expectText(part(page, "How it goes"), "about 1 fight in 20");
    await expectSound(page);
  });
});
