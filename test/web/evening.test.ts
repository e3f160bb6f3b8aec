import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { describeInBrowser, PHONE } from "./support/browser.js";
import { foundCampaign } from "./support/campaign.js";
import { expectHp, expectText, fromMenu, importFiles, press, rollReal, saved } from "./support/fight.js";
import { choose, field, part, select } from "./support/odds.js";
import { describeAtHome, invite, takeSeat } from "./support/table.js";

async function start(page: Page, rules: string, ...combatants: object[]): Promise<void> {
  await importFiles(page, { name: "evening.json", text: JSON.stringify({ format: 2, rules, combatants }) });
  await saved(page);
}

const TOGETHER = `format: 2
stats: { damage: 1d6 }
actions:
  attack:
    together: true
    rolls: { blow: "highest(one in attackers, one.damage)" }
    effects: target.hp -= blow`;

describeInBrowser("a game master's evening", (app) => {
  test("those who attack together give up their turns, and one who is left out keeps hers", async () => {
    const page = await app.open("");
    const heroes = ["Ann", "Bo", "Cy"].map((name) => ({ name, side: "heroes" }));
    await start(page, TOGETHER, ...heroes, { name: "Orc", side: "foes", hp: 20 });
    await press(page, "Together: Cy");
    await press(page, "Real dice");
    await rollReal(page, 2, 5);
    await expectHp(page, "Orc", "15/20");
    await press(page, "Next turn");
    await expectText(page.locator(".matchup"), /^Cy/);
  });

  test("a poison is given a DC of its own, the party rests, and the odds say what they average", async () => {
    const page = await app.open("");
    const ann = { name: "Ann", side: "heroes", hp: "5/20", dc: 15, initiative: 50 };
    await start(page, "d20-adventure", ann, { name: "Orc", side: "foes", hp: "3/9" });
    await press(page, "Condition");
    await press(page.getByRole("dialog"), "Poisoned");
    const dc = page.getByRole("textbox", { name: "DC", exact: true });
    expect(await dc.getAttribute("placeholder")).toBe("15");
    await dc.fill("18");
    await page.keyboard.press("Enter");
    await press(page, "Details: Orc");
    await expectText(page.getByRole("dialog"), "DC: 18");
    await page.keyboard.press("Escape");
    await fromMenu(page, "Rest");
    await press(page.getByRole("dialog"), "Rest");
    await expectHp(page, "Ann", "20/20");
    await expectHp(page, "Orc", "3/9");

    await page.getByRole("link", { name: "Odds" }).click();
    await field(part(page, "Attacker"), "Hit points").fill("2d8+2");
    for (const view of ["Attack", "Duel", "Heat map", "Against all"]) {
      await choose(page, view);
      await expectText(page.locator(".odds-details"), /the average of what they would roll, such as hit points: Ann\./);
    }
    await page.setViewportSize({ width: 340, height: 740 });
    await choose(page, "Stats");
    const lines = await page.getByText("Disadvantage", { exact: true }).evaluate((label) => {
      const word = new Range();
      word.selectNodeContents(label);
      return word.getClientRects().length;
    });
    expect(lines).toBe(1);
  });

  test("a new hero has the spells that a rest would give, and a warning goes once it is heeded", async () => {
    const page = await app.open("#/campaign");
    await foundCampaign(page, "Barrow", "thac0-dungeon");
    const dialog = page.getByRole("dialog");
    await page.getByRole("link", { name: "Party" }).click();
    await press(page, "New hero");
    await dialog.getByRole("textbox", { name: "Name", exact: true }).fill("Mira");
    await press(dialog, "Save");
    await expectText(dialog.getByRole("alert"), /lack it: Mira/);
    await select(dialog, "Class", "Magic-user");
    await expect.poll(() => dialog.getByRole("button", { name: "Leave it empty" }).count()).toBe(0);
    await dialog.getByText("When rested").click();
    await field(dialog, "Sleep spells").fill("2");
    await press(dialog, "Save");
    await expectText(page.getByRole("listitem").filter({ hasText: "Mira" }), /Sleep spells 2\/2/);
  });

  test("a page of rules has no formula in sight", async () => {
    for (const id of ["thac0-dungeon", "d20-adventure"]) {
      const page = await app.open(`#/rules/${id}`, PHONE);
      await page.getByText("Fireball, in some cases").waitFor();
      expect(await page.locator("main").innerText()).not.toMatch(/\b(self|attacker|target|enemy)\.[a-z]/);
    }
  });
});

describeAtHome("the last blow from a phone", (startHome) => {
  test("is told for every target, and the next round's initiative doesn't hide the end", async () => {
    const home = await startHome();
    const master = await home.device();
    await master.goto(home.url);
    const rules = "format: 2\nextends: thac0-dungeon\nturns: { initiative: 1d6 + 100 * self.sleeps + 50 * self.level }";
    const mage = { name: "Mage", side: "heroes", class: "magic-user", level: 5, sleeps: 1 };
    await start(master, rules, mage, { name: "Rat", side: "foes", count: 2, hitDice: 1 });
    const phone = await home.phone(await invite(master));
    await takeSeat(master, phone, "Eve", "Mage");
    await press(master, "Start the fight");
    await choose(phone.page, "Sleep (1)");
    await press(phone.page, "Sleep");
    await expectText(phone.page.locator(".player-latest"), /Rat 2 falls asleep.*Rat 1 falls asleep/);
    await press(phone.page, "End turn");
    await phone.page.getByRole("heading", { name: "Initiative: heroes" }).waitFor();
    await expectText(master.locator(".ending"), "The fight is over");
    expect(await master.locator(".table-bar").innerText()).not.toContain("Waiting");
    await press(master, "Play on");
    await master.getByText("Initiative is wanted for: heroes").waitFor();
  });
});
