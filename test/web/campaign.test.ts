import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { describeInBrowser, expectAccessible, expectNoOverflow, PHONE } from "./support/browser.js";
import { chooseFile, creatureRow, follow, foundCampaign, importInto } from "./support/campaign.js";
import {
  damage,
  downloaded,
  expectHp,
  expectText,
  fromMenu,
  playExample,
  press,
  rowOf,
  saved,
} from "./support/fight.js";

const PARTY = "Name,HP,Class,Level,AC\nAino,24,fighter,4,3\nIlmari,17,cleric,4,4\n";
const BESTIARY = `Name,HP,Class,Hit dice,AC,Damage
Goblin,3,monster,1-1,6,1d6
Hobgoblin,1d8+1,monster,1+1,6,1d8
Ogre,19,monster,4+1,5,1d10
Troll,30,monster,6+3,4,2d6
`;

/** Counts every click from now on. */
async function tapCounter(page: Page): Promise<() => Promise<number>> {
  const taps = await page.evaluateHandle(() => {
    const counted = { count: 0 };
    addEventListener("pointerdown", () => counted.count++, { capture: true });
    return counted;
  });
  return () => taps.evaluate(({ count }) => count);
}

async function backUp(page: Page): Promise<{ name: string; text: string }> {
  await follow(page, "Campaign");
  await follow(page, "Back up or restore");
  return downloaded(page, () => press(page, "Download a backup"));
}

function recordsIn(backup: string): unknown {
  const { campaigns, fights, rulebooks } = JSON.parse(backup);
  return { campaigns, fights, rulebooks };
}

describeInBrowser("a campaign", (app) => {
  test("on a phone: a bestiary, an encounter, two fights, and a backup that restores in a clean profile", async () => {
    const page = await app.open("#/campaign", PHONE);
    await foundCampaign(page, "The barrow road", "thac0");
    await importInto(page, "Party", PARTY);
    await importInto(page, "Bestiary", BESTIARY);
    await expectText(creatureRow(page, "Ogre"), /Hit points 19 · Monster · Hit dice 4\+1 · Armour class 5/);
    await expectText(page.locator(".notice"), /No backup has been made yet.*has not promised/);

    const taps = await tapCounter(page);
    await follow(page, "Encounters");
    await follow(page, "New encounter");
    await page.getByRole("searchbox").pressSequentially("hob");
    await creatureRow(page, "Hobgoblin").getByRole("button").click();
    await page.getByLabel("How many: Hobgoblin", { exact: true }).click();
    await page.keyboard.type("8");
    await page.getByRole("searchbox").click();
    await page.keyboard.type("ogre\n");
    // Two heroes stand no chance against these.
    await expectText(page.locator(".party-chances"), /Party wins<?[01]%/);
    await expectNoOverflow(page);
    await expectAccessible(page);
    await press(page, "Start");
    await saved(page);
    expect(await taps()).toBeLessThanOrEqual(10);
    await expectText(page.locator("h1"), /^Hobgoblin ×8, Ogre$/);
    expect(await page.locator(".fighter").count()).toBe(11);
    const rolled = (await page.locator(".fighter", { hasText: "Hobgoblin" }).locator(".hp").allTextContents()).map(
      (hp) => Number.parseInt(hp, 10),
    );
    expect([Math.min(...rolled) >= 2, Math.max(...rolled) <= 9, new Set(rolled).size > 1]).toEqual([true, true, true]);
    await damage(page, "Aino", 9);
    await saved(page);

    const backup = await backUp(page);
    await expectText(page.getByRole("status"), "Last backup: ");
    const clean = await app.open("", PHONE);
    await chooseFile(clean, "Import a file", backup.name, backup.text);
    await expectText(clean.getByRole("dialog"), /CampaignsNew: 1 · Already here: 0/);
    await expectAccessible(clean);
    await press(clean, "Restore");
    await clean.getByRole("link", { name: "The barrow road" }).click();
    await clean.getByRole("link", { name: "Hobgoblin ×8, Ogre" }).click();
    await expectHp(clean, "Aino", "15/24");
    expect(recordsIn((await backUp(clean)).text)).toEqual(recordsIn(backup.text));
  });

  test("edits reach prepared encounters but no fight, and whatever is deleted or replaced can be had back", async () => {
    const page = await app.open("#/campaign");
    await foundCampaign(page, "Road", "thac0", true);
    const backup = await backUp(page);
    await follow(page.locator("nav"), "Campaign");
    await press(page, "Start: The barrow under the pines");
    await saved(page);

    await follow(page, "Campaign");
    await follow(page, "Bestiary");
    await creatureRow(page, "Ogre").getByRole("button").click();
    const dialog = page.getByRole("dialog");
    expect(await dialog.locator(".field-label").allTextContents()).toSatisfy(
      (labels: string[]) => labels.includes("Hit dice") && !labels.includes("Level"),
    );
    await dialog.getByLabel("Name", { exact: true }).fill("orc");
    await press(dialog, "Save");
    await expectText(dialog.getByRole("alert"), 'The name "Orc" is taken');
    await dialog.getByLabel("Name", { exact: true }).fill("Ettin");
    await dialog.getByLabel("Hit points", { exact: true }).fill("40");
    await press(dialog, "Save");
    await creatureRow(page, "Orc").getByRole("button").click();
    await press(dialog, "Move to the bin");
    await press(page.locator(".bin"), "Restore");
    await creatureRow(page, "Orc").waitFor();

    await follow(page, "Fight");
    await expectHp(page, "Ogre", "26/26");
    await fromMenu(page, "Add from the bestiary");
    await press(page, "The barrow under the pines");
    await press(page, "Add to the fight");
    await expectHp(page, "Ettin", "40/40");
    await expectHp(page, "Orc 6", "6/6");

    await follow(page, "All fights");
    await press(page, "Delete: The barrow under the pines");
    await press(page.locator(".bin"), "Restore");
    await follow(page, "Back up or restore");
    await chooseFile(page, "Choose a backup", backup.name, backup.text);
    await page.getByLabel("Replace", { exact: true }).check();
    await press(dialog, "Restore");
    await expectText(page.locator(".bin"), /^Road/);
    await page.getByRole("link", { name: "Road" }).click();
    await expectText(page.locator(".saved-fights"), /Orc ×3, Ogre[\s\S]*12 combatants/);
  });

  test("begins from a quick fight's combatant, and takes an encounter from the Odds screen", async () => {
    const page = await app.open();
    await playExample(page, "The d12 matrix");
    await damage(page, "Orc 2", 3);
    await press(rowOf(page, "Orc 2"), "Details: Orc 2");
    await press(page, "Save to a campaign");
    await page.getByLabel("Title of the new campaign").fill("Ford");
    await press(page, "Save");
    await page.getByRole("dialog").waitFor({ state: "detached" });

    await follow(page, "Odds");
    await press(page, "Save the encounter");
    await page.getByRole("dialog").getByLabel("Title", { exact: true }).fill("Again");
    await press(page, "Save");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await follow(page, "Campaign");
    await follow(page, "Bestiary");
    await expectText(creatureRow(page, "Orc"), /^Orc Hit points 8 /);
    await follow(page, "Encounters");
    await press(page, "Start: Again");
    await expectHp(page, "Orc 2", "5/8");
    await expectHp(page, "Galaherne", "14/14");
  });
});
