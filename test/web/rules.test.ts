import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/rulebook/built-in.js";
import { builtInRulebook } from "../../src/rulebook/load.js";
import { describeInBrowser, expectAccessible, expectNoOverflow, PHONE } from "./support/browser.js";
import { downloaded, expectText, playExample, press, saved } from "./support/fight.js";
import { chooseFile, expectVerdict, fromRulebookMenu, importRules, smallRules, typeAfter } from "./support/rules.js";

describeInBrowser("the rules reference", (app) => {
  test("shows every built-in rulebook on a phone, with all that it assumes", async () => {
    const page = await app.open("#/rules", PHONE);
    await page.locator(".rulebook-card").first().waitFor();
    await expectAccessible(page);
    for (const id of BUILT_IN.keys()) {
      const { phrases, printed, tables, decks } = builtInRulebook(id);
      const name = phrases.get("title")?.text;
      await page.getByRole("link", { name, exact: true }).click();
      await page.getByRole("heading", { level: 1, name }).waitFor();
      const written = [...phrases.values()].filter(({ key }) => key.split(".").includes("assumed"));
      const assumed = await page.locator(".rule-assumed").allTextContents();
      expect(assumed.sort()).toEqual(written.map(({ text }) => `Assumed ${text}`).sort());
      expect(await page.getByRole("table").count()).toBe(printed.length + tables.length + decks.length);
      await expectNoOverflow(page);
      await page.getByRole("link", { name: "All rulebooks" }).click();
    }
  });

  test("opens on the open fight's rulebook, with how an attack goes and then its rulings", async () => {
    const page = await app.open("", { colorScheme: "dark" });
    await playExample(page, "Fortune cards");
    await page.getByRole("link", { name: "Rules", exact: true }).click();
    await page.reload();
    await expectText(page.locator(".chapter").first(), /^How an attack goes.*An example.*K♣/);
    await expectText(page.locator(".chapter").nth(1), /^Agree on these first.*In this fight: Counts 1/);
    await expectAccessible(page);
  });

  test("leads to a section, and prints whole and light", async () => {
    const page = await app.open("#/rules/fortune-cards", {
      colorScheme: "dark",
      viewport: { width: 700, height: 900 },
    });
    await expectAccessible(page);
    await page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: "Tables" }).click();
    await expectText(page.locator("h2:focus"), "Tables");
    await page.emulateMedia({ media: "print" });
    expect(await page.locator("nav:visible, button:visible").count()).toBe(0);
    const isCut = (all: Element[]) =>
      all.some((each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1);
    expect(await page.locator("main, .table").evaluateAll(isCut)).toBe(false);
    expect(await page.locator("html").evaluate((html) => getComputedStyle(html).colorScheme)).toBe("light");
  });

  test("marks what a house rule changes, folds formulas away, and keeps a wide table's headings in sight", async () => {
    const page = await app.open("#/rules/all", PHONE);
    await importRules(page, "extends: thac0\ntitle: Sharp monsters\nformulas: { monsterBase(dice): 19 - ceil(dice) }");
    await expectVerdict(page, "No errors");
    await fromRulebookMenu(page, "Read as a reference");
    const differences = page.locator(".chapter").nth(1);
    await expectText(differences, /^What differs from “THAC0.*all monsters.*A monster's base number/);
    await differences.locator("summary").click();
    await expectText(differences, /Now: 19 - ceil/);
    const [characters, monsters] = [0, 1].map((at) => page.locator(".rule-table > .table").nth(at));
    expect(await characters.locator("mark").count()).toBe(0);
    expect(await monsters.locator("mark").count()).toBeGreaterThan(0);
    await characters.evaluate((table) => table.scrollTo(9999, 9999));
    await characters.scrollIntoViewIfNeeded();
    const frame = await characters.boundingBox();
    const corner = await characters.locator("thead td").boundingBox();
    expect([corner.x - frame.x, corner.y - frame.y].map((gap) => Math.abs(gap) < 3)).toEqual([true, true]);
    expect(await page.locator(".rule-formula").count()).toBe(0);
    await page.locator("[data-chapter=formulas] summary").click();
    await expectText(page.locator("[data-chapter=formulas] details"), /monsterBase\(dice\) changed19 - ceil/);
    await expectNoOverflow(page);
    await expectAccessible(page);

    await page.setViewportSize({ width: 700, height: 900 });
    await page.emulateMedia({ media: "print" });
    const printed = page.locator(".rule-table").first().locator(".table:visible");
    expect(await printed.locator("thead th").count()).toBe(40);
    expect(await printed.evaluateAll((all) => all.some((each) => each.scrollWidth > each.clientWidth + 1))).toBe(false);
  });

  test("shows a rulebook's words as text", async () => {
    const page = await app.open("#/rules/all");
    await importRules(page, smallRules(11, "<img src=x> __proto__"));
    await expectVerdict(page, "No errors");
    await fromRulebookMenu(page, "Read as a reference");
    await expectText(page.locator(".reference h1"), "<img src=x> __proto__");
  });
});

describeInBrowser("own rulebooks", (app) => {
  test("can run a fight, and are offered for fights and odds", async () => {
    const page = await app.open("#/rules/all");
    await importRules(page, smallRules());
    await expectVerdict(page, "No errors");
    await fromRulebookMenu(page, "Start a fight");
    await saved(page);
    await page.getByRole("link", { name: "Rules", exact: true }).click();
    await expectText(page.locator(".reference-head"), /Small rules.*Edit.*Rules of the open fight/);
    const rulesOfRoster = page.getByLabel("Rulebook").locator("option:checked");
    await page.goto(`${app.url}#/roster`);
    await expectText(rulesOfRoster, /^Small rules$/);
    await page.goto(`${app.url}#/rules/all`);
    await page.getByRole("link", { name: "Edit" }).click();
    await typeAfter(page, "when:", " + 1");
    await page.goto(`${app.url}#/roster`);
    await expectText(rulesOfRoster, "Small rules (as in the open fight)");
    await page.goto(`${app.url}#/odds`);
    await page.getByRole("option", { name: "Small rules" }).first().waitFor({ state: "attached" });
    await page.goto(`${app.url}#/fights`);
    await page.locator(".start summary").click();
    await page.locator(".system", { hasText: "Small rules" }).getByRole("button").click();
    await saved(page);
  });

  test("leave as they came, by file and by link", async () => {
    const page = await app.open("#/rules/all");
    const text = `# Säännöt\n${smallRules()}`;
    await chooseFile(page, "Import a file", "rules.yaml", Buffer.from(`\ufeff${text}`, "utf16le"));
    expect(await downloaded(page, () => fromRulebookMenu(page, "Download the file"))).toEqual({
      name: "small-rules.yaml",
      text,
    });
    await fromRulebookMenu(page, "Share as a link");
    const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
    const friend = await app.open(new URL(link).hash);
    await expectText(friend.locator("main"), "Small rules");
  });

  test("come back from the bin, until they are deleted for good", async () => {
    const page = await app.open("#/rules/all", PHONE);
    const card = page.locator(".rulebook-card", { hasText: "Small rules" });
    await importRules(page, smallRules());
    await fromRulebookMenu(page, "Move to the bin");
    await page.locator(".bin").waitFor();
    await page.reload();
    await page.locator(".bin").waitFor();
    expect(await card.count()).toBe(0);
    await press(page, "Restore");
    await card.getByRole("link", { name: "Small rules" }).click();
    await fromRulebookMenu(page, "Move to the bin");
    await press(page, "Delete for good");
    await expectAccessible(page);
    await press(page.getByRole("dialog"), "Delete for good");
    await page.locator(".bin").waitFor({ state: "detached" });
    await page.goBack();
    await expectText(page.locator(".notice"), "This browser has no such rulebook");
  });

  test("are read from a record of format 1", async () => {
    const page = await app.open("#/rules/all");
    const store = (record: object) =>
      new Promise((resolve) => {
        indexedDB.open("tohit").onsuccess = ({ target }) => {
          const writing = (target as IDBOpenDBRequest).result.transaction("rulebooks", "readwrite");
          writing.objectStore("rulebooks").put(record);
          writing.oncomplete = () => resolve(undefined);
        };
      });
    await importRules(page, smallRules());
    await page.evaluate(store, JSON.parse(readFileSync("test/fixtures/stored-rulebook-1.json", "utf8")));
    await page.goto(`${app.url}#/rules/own-kept`);
    await page.reload();
    await expectText(page.locator(".reference h1"), "Kept rules");
    await fromRulebookMenu(page, "Try the example fight");
    await expectText(page.locator(".fighter"), "Ogre");
  });

  test("are not made of a file that is no text", async () => {
    const page = await app.open("#/rules/all");
    await chooseFile(page, "Import a file", "rules.xlsx", readFileSync("test/fixtures/rosters/campaign.xlsx"));
    await expectText(page.getByRole("alert"), /^rules\.xlsx.*zero byte/);
  });
});
