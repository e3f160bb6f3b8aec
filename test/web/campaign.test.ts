import { readFileSync } from "node:fs";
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
  importFiles,
  playExample,
  press,
  rowOf,
  saved,
} from "./support/fight.js";

const PARTY = "Name,HP,Class,Level,AC\nAino,24,fighter,4,3\nIlmari,17,cleric,4,4\n";
const BESTIARY = `Name,HP,Class,Hit dice,AC,Damage,XP
Goblin,3,monster,1-1,6,1d6,5
Hobgoblin,1d8+1,monster,1+1,6,1d8,15
Ogre,19,monster,4+1,5,1d10,125
Troll,30,monster,6+3,4,2d6,650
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
    await foundCampaign(page, "The barrow road", "thac0-dungeon");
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
    await press(page, "Roll");
    await page.locator(".headline").waitFor();
    await press(page, "Undo");
    await damage(page, "Aino", 9);
    await damage(page, "Ilmari", 17);
    await damage(page, "Ogre", 19);

    await fromMenu(page, "After the fight");
    await expectText(page.locator(".tally"), /^DownIlmari, OgreExperience points125$/);
    await expectText(page.locator(".hero-changes"), /Aino Hit points 24 → 15Ilmari Hit points 17 → 0 · \+ Down/);
    await expectAccessible(page);
    await press(page, "Carry the party back");
    await expectText(creatureRow(page, "Ilmari"), /DownHit points 0\/17/);
    await follow(page, "Encounters");
    await follow(page, "New encounter");
    await creatureRow(page, "Troll").getByRole("button").click();
    await press(page, "Start");
    await expectHp(page, "Aino", "15/24");
    await expectHp(page, "Ilmari", "0/17");
    expect(await page.locator(".fighter").count()).toBe(3);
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

  test("takes its party from a quick fight, and a rest brings back its spells", async () => {
    const page = await app.open("", PHONE);
    const hero =
      "{ name: Mira, side: us, hp: 5/9, class: cleric, cures: 0, full: { cures: 2 }, conditions: [asleep, Cursed] }";
    await importFiles(page, {
      name: "crypt.yaml",
      text: `rules: thac0-dungeon\ncombatants: [${hero}, { name: Rat, hitDice: 1 }]`,
    });
    await fromMenu(page, "After the fight");
    await press(page, "Carry the party back");
    // Sleep ends with the fight.
    await expectText(creatureRow(page, "Mira"), /^Mira CursedHit points 5\/9 .* Cure spells 0\/2/);
    await press(page, "Rest");
    await expectText(page.locator(".hero-changes"), "Cure spells 0 → 2");
    await press(page.getByRole("dialog"), "Rest");
    await expectText(creatureRow(page, "Mira"), "Cure spells 2/2");
    await creatureRow(page, "Mira").getByRole("button").click();
    await press(page, "Remove the condition: Cursed");
    await page.getByLabel("Hit points", { exact: true }).fill("12");
    await press(page, "Save");
    await expectText(creatureRow(page, "Mira"), /^Mira Hit points 12 · /);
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

  test("a store of version 2 is still read, and agrees with the backup of format 1 that was made of it", async () => {
    const text = readFileSync("test/fixtures/formats/backup-1.json", "utf8");
    const page = await app.open();
    await page.evaluate((held) => {
      indexedDB.deleteDatabase("tohit");
      const opening = indexedDB.open("tohit", 2);
      opening.onupgradeneeded = () => {
        const pieces = opening.result.createObjectStore("journals");
        for (const name of ["campaigns", "fights", "rulebooks"]) {
          const store = opening.result.createObjectStore(name, { keyPath: "id" });
          for (const { journal = [], ...record } of held[name]) {
            store.put(record);
            for (const [position, piece] of journal.entries()) pieces.put(piece, [record.id, position]);
          }
        }
      };
      return new Promise((resolve) => Object.assign(opening, { onsuccess: () => resolve(opening.result.close()) }));
    }, JSON.parse(text));
    await page.goto(`${app.url}#/backup`);
    await chooseFile(page, "Choose a backup", "backup.json", text);
    await expectText(
      page.locator(".tally"),
      /here: 2 · Different here: 0.*here: 1 · Different here: 0.*here: 1 · Diff/,
    );
    await press(page, "Restore");
    await page.getByRole("link", { name: "The coast road" }).click();
    await page.getByRole("link", { name: "Orcs at the ford" }).click();
    await expectHp(page, "Orc 1", "4/8");
  });
});
