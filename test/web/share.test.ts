import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packLink } from "../../src/encounter/link-code.js";
import { describeInBrowser, expectAccessible, expectNoOverflow, PHONE } from "./support/browser.js";
import { damage, expectHp, expectText, fromMenu, playExample, press, rowOf, saved } from "./support/fight.js";
import { choose, expectFigures, field, part, select } from "./support/odds.js";

const LINKS = JSON.parse(readFileSync("test/fixtures/links-1.json", "utf8"));

describeInBrowser("a share link", (app) => {
  /** From the open dialog, by way of the clipboard. */
  async function copiedRoute(page) {
    await press(page, "Copy the link");
    await page.getByText("Copied.").waitFor();
    const url = await page.evaluate(() => navigator.clipboard.readText());
    expect(url.startsWith(`${app.url}#/link/`)).toBe(true);
    return url.slice(app.url.length);
  }

  async function fightCount(page) {
    await page.goto(`${app.url}#/fights`);
    await page.locator(".saved-fights").waitFor();
    return page.locator(".saved-fights > li").count();
  }

  test("carries a fight's combatants to a clean profile, and starts them once", async () => {
    const page = await app.open("", PHONE);
    await playExample(page, "The d12 matrix");
    await damage(page, "Orc 2", 3);
    await fromMenu(page, "Share");
    await field(page, "Link").waitFor();
    await expectAccessible(page);
    await expectNoOverflow(page);
    const guest = await app.open(await copiedRoute(page));
    await expectHp(guest, "Orc 2", "5/8");
    await saved(guest);
    await guest.reload();
    await expectHp(guest, "Orc 2", "5/8");
    await guest.goBack();
    expect(guest.url()).toBe(`${app.url}#/fights`);
    expect(await fightCount(guest)).toBe(1);
  });

  test("never replaces the open fight, and brings its own rules", async () => {
    const page = await app.open();
    await playExample(page, "The d12 matrix");
    await page.goto(`${app.url}#/link/${LINKS.encounterWithRules}`);
    await rowOf(page, "Heads").waitFor();
    await saved(page);
    expect(await fightCount(page)).toBe(2);
  });

  test("carries a question to a clean profile, with a name as mere text", async () => {
    const name = '<img src="x" onerror="alert(1)">';
    const page = await app.open(`#/link/${LINKS.odds}`);
    await expectFigures(page, "75%", "0.75", "0%");
    await part(page, "Attacker").getByText("More stats").click();
    await field(page, "Name").fill(name);
    await field(part(page, "Attacker"), "Luck").fill("-1");
    await select(page, "Target", "Tails 2");
    await press(page, "Share");
    const guest = await app.open(await copiedRoute(page));
    await expectText(guest.locator(".odds-sentence"), `${name} (Luck −1) attacks Tails 2: 25% to hit`);
    await expectText(guest.locator(".odds-pin"), "Pinned: Maëlis");
    expect(guest.url()).toBe(`${app.url}#/odds`);
    await guest.reload();
    await expectFigures(guest, "25%", "0.25", "0%");
  });

  test("warns of hidden combatants, and can leave them out", async () => {
    const page = await app.open(`#/link/${LINKS.encounterWithRules}`);
    await fromMenu(page, "Share");
    await expectText(page.getByRole("dialog"), "will see hidden combatants: Tails 1, Tails 2.");
    await page.getByRole("checkbox", { name: "Leave out the hidden combatants" }).check();
    const guest = await app.open(await copiedRoute(page));
    await rowOf(guest, "Heads").waitFor();
    expect(await guest.getByText("Tails").count()).toBe(0);
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: "Odds" }).click();
    await part(page, "Answer").waitFor();
    await press(page, "Share");
    await expectText(page.getByRole("dialog"), /will see hidden combatants: Tails \d, Tails \d\./);
  });

  test("about dice leaves the combatants as they were", async () => {
    const page = await app.open(`#/link/${LINKS.odds}`);
    await expectFigures(page, "75%", "0.75", "0%");
    await page.goto("about:blank");
    await page.goto(`${app.url}#/link/${LINKS.dice}`);
    await page.getByText("Mean 6.5, from 1 to 12").waitFor();
    await choose(page, "Combat");
    await expectFigures(page, "75%", "0.75", "0%");
  });

  test("offers a rulebook, and keeps it once", async () => {
    const page = await app.open(`#/link/${LINKS.rulebook}`, PHONE);
    await page.getByRole("heading", { name: "Coin toss" }).waitFor();
    await expectAccessible(page);
    await press(page, "Add to my rulebooks");
    await page.waitForURL(/#\/rules\/own-/);
    const first = page.url();
    await page.goto(`${app.url}#/link/${LINKS.rulebook}`);
    await press(page, "Add to my rulebooks");
    await page.waitForURL(first);
  });

  test("that can't be opened says why", async () => {
    const page = await app.open("#/link", PHONE);
    for (const [code, message] of [
      [LINKS.encounter.slice(0, 150), "This link has lost its end."],
      [LINKS.encounter.replace(".", ".A"), "This link has been altered"],
      [LINKS.encounter.replace("1.", "2."), "This link was made by a newer tohit"],
      [`1.${"A".repeat(600_000)}`, "This link is too long to open."],
      [packLink({ kind: "encounter", rules: "thaco", content: {} }), 'There is no rulebook called "thaco"'],
    ]) {
      await page.goto(`${app.url}#/link/${code}`);
      await expectText(page.getByRole("alert"), message);
    }
    await expectAccessible(page);
    await expectNoOverflow(page);
  });
});
