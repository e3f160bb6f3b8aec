import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { describeInBrowser, expectAccessible, expectNoOverflow, PHONE, STORING } from "./support/browser.js";
import { downloaded, expectHp, expectText, fromMenu, playExample, press } from "./support/fight.js";
import { chooseFile, goOffline, importRules, smallRules } from "./support/rules.js";

const ROUTE = "#/roster?rules=thac0";
const fixture = (name: string) => readFileSync(`test/fixtures/rosters/${name}`);

function paste(page: Page, text: string): Promise<void> {
  return page.getByLabel("Or paste the cells").fill(text);
}

function expectPreview(page: Page, text: string | RegExp): Promise<void> {
  return expectText(page.locator(".roster-preview"), text);
}

describeInBrowser("a roster", (app) => {
  test("is previewed with its mistakes located, and then starts a fight", async () => {
    const page = await app.open(ROUTE, PHONE);
    await expectAccessible(page);
    await paste(page, "Name\tHit points\tklass\n<b>Orc</b>\tsix\tmonster");
    await expectText(page.getByRole("alert"), /B2.*"six" is not a number/);
    await expectText(page.locator("mark"), /^six$/);
    await expectPreview(page, /C1: The column "klass".*Did you mean "class"/);
    expect(await page.getByRole("button", { name: "Start the fight" }).isDisabled()).toBe(true);
    await expectAccessible(page);
    await expectNoOverflow(page);
    await paste(page, "Name\tHit points\tclass\n<b>Orc</b>\t6\tmonster");
    await press(page, "Start the fight");
    await expectHp(page, "<b>Orc</b>", "6/6");
  });

  test("has its columns named, its cells mended and its rows picked in the preview", async () => {
    const page = await app.open(ROUTE, PHONE);
    const rats = Array.from({ length: 40 }, (_, at) => `Rat ${at + 1},2,19,1-3,Small`);
    const odd = ["Orc,5,19,By weapon,Medium", "Gnoll,9,18,By weapon,Large", "Ghost,20,11,Fear,Medium"];
    await paste(page, ["Name,Vitality,THACO,Dmg,Size", ...rats, ...odd].join("\n"));
    await expectText(page.getByRole("alert"), /Mend 3 errors/);
    await press(page, "Change D42: By weapon");
    await page.getByRole("dialog").getByLabel("Dmg").fill("1d8");
    await page.getByText("Change all the cells of this column that say the same (2)").click();
    await press(page, "Save");
    await page.getByText("Go on without the rows that have errors (1)").click();
    await page.getByLabel("Find by name").fill("rat");
    await press(page, "Untick all");
    await page.getByLabel("Import row 3", { exact: true }).check();
    await expectPreview(
      page,
      /Rat 2 has no value for "Hit points", and gets the rulebook's default: 10.*2 more \(Orc, Gnoll/,
    );
    await expectAccessible(page);
    await expectNoOverflow(page);
    await page.getByText("Columns", { exact: true }).click();
    await page.getByLabel("B · Vitality").selectOption("hp");
    await page.getByText("Result", { exact: true }).click();
    await expectPreview(page, /3 combatants.*Rat 2.*1d3.*Orc.*1d8.*Gnoll.*1d8.*Size: Large/);
    await press(page, "Start the fight");
    await expectHp(page, "Gnoll", "9/9");
  });

  test("comes from any sheet of a workbook, without a network", async () => {
    const page = await app.open("#/fights", { ...STORING, colorScheme: "dark" });
    await goOffline(page);
    await page.getByRole("link", { name: "From a spreadsheet" }).click();
    await page.getByLabel("Rulebook").selectOption("thac0");
    await chooseFile(page, "Choose a file", "campaign.xlsx", fixture("campaign.xlsx"));
    await expectPreview(page, /7 combatants.*Małgorzata & <co>/);
    expect(await page.getByLabel("Sheet").inputValue()).toBe("Barrow");
    await expectAccessible(page);
    await page.getByLabel("Sheet").selectOption("Wolves");
    await expectPreview(page, /2 combatants.*Susi/);
  });

  test("is dropped, and read in another encoding on request", async () => {
    const page = await app.open(ROUTE);
    // "Орк" in windows-1251, and "Îðê" in windows-1252.
    const bytes = [...Buffer.from("name;side\n"), 0xce, 0xf0, 0xea, ...Buffer.from(";foes\n")];
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], "orcs.csv"));
      return transfer;
    }, bytes);
    await page.locator(".roster-drop").dispatchEvent("drop", { dataTransfer });
    await expectPreview(page, "Орк");
    await page.getByText("Read as windows-1251. If letters look wrong, choose").waitFor();
    await page.getByLabel("Encoding").selectOption("windows-1252");
    await expectPreview(page, "Îðê");
  });

  test("joins the open fight as one step, after a reload too", async () => {
    const page = await app.open();
    await playExample(page, "THAC0");
    await fromMenu(page, "Add from a spreadsheet");
    await page.reload();
    await page.getByLabel("Side", { exact: true }).fill("foes");
    await paste(page, "name,count,hp,class\nWolf,2,7,monster");
    await press(page, "Add to the fight");
    await expectHp(page, "Wolf 2", "7/7");
    await expectHp(page, "Ogre", "26/26");
    await press(page, "Undo");
    await page.locator(".fighter", { hasText: "Wolf" }).first().waitFor({ state: "detached" });
  });

  test("is exported as it was imported", async () => {
    const page = await app.open(ROUTE);
    const written = "Name,Side,Count,Hit points,Class\nVäinö,heroes,,9,cleric\n'=1+1,foes,3,5,monster\n";
    await chooseFile(page, "Choose a file", "Ford.csv", written);
    await press(page, "Start the fight");
    const exported = await downloaded(page, () => fromMenu(page, "Export the roster as CSV"));
    expect(exported.name).toBe("ford.csv");
    expect(exported.text.replaceAll('"', "")).toBe(`\ufeff${written}`);
  });

  test("is pasted anywhere on the page, under an own rulebook", async () => {
    const page = await app.open("#/rules/all");
    await importRules(page, smallRules());
    await page.goto(`${app.url}#/roster`);
    await page.getByLabel("Rulebook").selectOption({ label: "Small rules" });
    await page.evaluate(() => navigator.clipboard.writeText("name\tside\tskill\thp\nMira\ta\t3\t4\nRat\tb\t0\t1"));
    await page.getByRole("heading", { name: "Preview" }).click();
    await page.keyboard.press("ControlOrMeta+v");
    await press(page, "Start the fight");
    await expectHp(page, "Mira", "4/4");
  });
});
