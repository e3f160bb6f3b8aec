import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { odds } from "../../src/api/index.js";
import { describeInBrowser, expectAccessible, expectNoOverflow, PHONE, STORING } from "./support/browser.js";
import { downloaded, expectText, press } from "./support/fight.js";
import {
  codeOf,
  draftSaved,
  expectVerdict,
  fromRulebookMenu,
  goOffline,
  importRules,
  smallRules,
  typeAfter,
} from "./support/rules.js";

/** Before, after and the change. */
function expectOdds(page: Page, row: string, ...cells: string[]): Promise<void> {
  return expectText(page.getByRole("row", { name: row }).getByRole("cell"), cells.join("\n"));
}

async function create(page: Page, way: string): Promise<void> {
  await press(page, "New rulebook");
  await page.getByRole("radio", { name: way }).check();
  await press(page, "Create");
}

/** CodeMirror ignores keys for a moment after it has opened its suggestions. */
async function pressOnceListened(page: Page, key: string): Promise<void> {
  await page.waitForTimeout(150);
  await page.keyboard.press(key);
}

describeInBrowser("the editor", (app) => {
  const editing = async (text: string, options = {}): Promise<Page> => {
    const page = await app.open("#/rules/all", options);
    await importRules(page, text);
    return page;
  };

  test("extends one of the user's own rulebooks, follows it, and carries it in a download", async () => {
    const page = await editing(smallRules());
    await page.getByRole("link", { name: "All rulebooks" }).click();
    await press(page, "New rulebook");
    await page.getByRole("radio", { name: "house rule" }).check();
    await page.getByRole("dialog").getByRole("combobox").selectOption({ label: "Small rules" });
    await press(page, "Create");
    await expectText(page.locator(".cm-line", { hasText: "extends" }), "extends: Small rules");
    await codeOf(page).press("Control+End");
    await page.keyboard.insertText("stats: { skill: 5 }");
    await expect.poll(() => page.getByRole("row", { name: "Hit" }).first().innerText()).toMatch(/50%\s+75%/);
    const { text } = await downloaded(page, () => fromRulebookMenu(page, "Download the file"));
    expect(odds({ rules: text }).hits).toBe("3/4");
  });

  test("starts from the starter or a copy, without a network", async () => {
    const page = await app.open("", STORING);
    await goOffline(page);
    await page.getByRole("link", { name: "Rules", exact: true }).click();
    await create(page, "A small game");
    await expectText(page.locator(".editor-results"), "Examples that hold: 2 of 2.");
    await expectAccessible(page);
    await page.getByRole("link", { name: "All rulebooks" }).click();
    await create(page, "A copy");
    await expectText(page.getByRole("heading", { level: 1 }), "Armour tiers (copy)");
    await expectVerdict(page, "No errors");
  });

  test("shows an edit's odds and examples, for a matchup that can be changed", async () => {
    const page = await editing(smallRules(), { colorScheme: "dark" });
    await expectOdds(page, "Chance to hit", "50%", "50%");
    await typeAfter(page, "when:", " + 2");
    await expectOdds(page, "Chance to hit", "50%", "40%", "−10.0");
    await expectVerdict(page, "1 example fails");
    await expectText(page.locator(".cm-lintRange-error"), /^1\/2$/);
    await page.getByText("Change the matchup").click();
    await page.getByText("More stats").click();
    await page.getByRole("textbox", { name: "Skill" }).fill("5");
    await expectOdds(page, "Mean damage", "0.75", "0.65", "−0.10");
    await expectAccessible(page);
    await press(page, "Compare from here");
    await expectOdds(page, "Chance to hit", "65%", "65%");
    await press(page, "Undo");
    await expectOdds(page, "Chance to hit", "65%", "75%", "+10.0");
  });

  test("marks errors and warnings in place, and keeps a broken draft", async () => {
    const page = await editing(smallRules().replace("    rolls:", "    steps: { idle: 1 }\n    rolls:"), PHONE);
    await expectText(page.locator(".cm-lintRange-warning"), /^idle$/);
    await typeAfter(page, "die: 1d20", " + dye");
    await draftSaved(page);
    await page.reload();
    await expectText(page.locator(".cm-lintRange-error"), /^dye$/);
    await expectAccessible(page);
    await page.getByRole("radio", { name: "Results" }).check();
    await expectAccessible(page);
    await expectNoOverflow(page);
    await page.getByRole("button", { name: /"dye".*line 8/ }).click();
    await codeOf(page).and(page.locator(":focus")).waitFor();
    await page.keyboard.type("0 # ");
    await expectVerdict(page, "1 warning");
  });

  test("completes names in a broken text, and lets the keyboard leave", async () => {
    const page = await editing(`${smallRules()}oops: [`);
    await expectVerdict(page, "1 error");
    await typeAfter(page, "when:", " + target.");
    await expectText(
      page.getByRole("listbox", { name: "Suggestions" }).getByRole("option"),
      /^hpstat\nskillstat\nfullHp\nstands$/,
    );
    await expectAccessible(page);
    await page.getByRole("option", { name: "skill" }).click();
    await page.keyboard.type("\nlab");
    await page.getByRole("option", { name: "label" }).click();
    await page.keyboard.type("Struck");
    await expectText(page.locator(".cm-line"), ">= 11 + target.skill\n        label: Struck\n");
    await page.keyboard.type("\neffects: no");
    await page.getByRole("option", { name: "not", exact: true }).waitFor();
    await pressOnceListened(page, "Enter");
    await page.keyboard.type("when: attack");
    await page.getByRole("option", { name: "attacker combatant" }).waitFor();
    await page.keyboard.type("er.sk");
    await page.getByRole("option", { name: "skill" }).waitFor();
    await pressOnceListened(page, "Enter");
    await expectText(page.locator(".cm-line"), "effects: no\n        when: attacker.skill\n");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    expect(await page.locator(".cm-content:focus").count()).toBe(0);
  });

  test("can be typed over and cut across lines under the content policy", async () => {
    const page = await editing(smallRules());
    await typeAfter(page, "rolls:", "");
    for (const key of ["Shift+ArrowDown", "x", "Delete", "Shift+ArrowUp", "ControlOrMeta+x", "ControlOrMeta+a"])
      await page.keyboard.press(key);
    await page.keyboard.type("title: Anew");
    await page.keyboard.press("ControlOrMeta+/");
    await expectText(page.locator(".cm-line"), /^# title: Anew$/);
  });

  test("indents a table that is pasted from a spreadsheet", async () => {
    const page = await editing(`${smallRules().replace(">= 11", '>= needs["a", "b"]')}tables:\n  needs: |`);
    await page.evaluate(() => navigator.clipboard.writeText("\tb\tc\r\na\t11\t12\r\n"));
    await typeAfter(page, "needs: |", "\n");
    await page.keyboard.press("ControlOrMeta+v");
    await expectOdds(page, "Chance to hit", "50%", "50%");
  });

  test("compares a house rule with its original, whose parts it can take over", async () => {
    const page = await app.open("#/rules/thac0");
    await press(page, "Add house rules");
    await page.getByLabel("Change a part of the original").selectOption("actions › attack › steps › position");
    await page.getByRole("button", { name: "Insert" }).dblclick();
    await codeOf(page).and(page.locator(":focus")).waitFor();
    await page.keyboard.type(" - 2");
    // A fighter of level 4 has a base of 17. With +1 against armour class 6, a 10 hits; now an 8 does.
    await expectOdds(page, "Chance to hit", "55%", "65%", "+10.0");
    await expectAccessible(page);
  });

  test("gives up slow examples for a newer text", async () => {
    const slow = smallRules().replace("1d20", "300d20") + "  - { hits: 1 }\n".repeat(3000);
    const page = await editing(slow);
    await expectVerdict(page, "No errors");
    await expectText(page.locator(".editor-results"), "ExamplesChecking…");
    await typeAfter(page, "when:", " +");
    await expectVerdict(page, "1 error");
  });

  test("follows another tab, and keeps both versions if they cross", async () => {
    const page = await editing(smallRules());
    const other = await page.context().newPage();
    await other.goto(page.url());
    await codeOf(other).waitFor();
    await typeAfter(page, "title:", " one");
    await expectText(codeOf(other), "Small rules one");
    await draftSaved(page);
    // As for a tab that is frozen in the background.
    await page.evaluate(() => Object.assign(BroadcastChannel.prototype, { postMessage: () => undefined }));
    await typeAfter(page, "title:", " two");
    await draftSaved(page);
    // In one piece, since a key that came after the two had crossed would retitle the copy.
    await typeAfter(other, "title:", "");
    await other.keyboard.insertText(" three");
    await expectText(other.getByRole("alert"), "Both versions are kept");
    await draftSaved(other);
    await other.getByRole("link", { name: "All rulebooks" }).click();
    await expectText(other.locator(".rulebook-card h3"), /^Small rules one three \(copy\)\nSmall rules one two\n/);
  });

  test("says when another tab has deleted it, and can save it again", async () => {
    const page = await editing(smallRules(), PHONE);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await fromRulebookMenu(other, "Move to the bin");
    await expectText(page.locator("[data-saving]"), "In the bin");
    await press(other, "Delete for good");
    await press(other.getByRole("dialog"), "Delete for good");
    await expectText(page.locator("[data-saving]"), "Not saved");
    await expectText(page.getByRole("alert"), "deleted for good in another tab");
    await press(page, "Save it again");
    await draftSaved(page);
    await other.getByRole("link", { name: "Small rules" }).waitFor();
  });

  test("gives each copy and import a title of its own", async () => {
    const page = await editing(smallRules());
    const toList = () => page.getByRole("link", { name: "All rulebooks" }).click();
    for (const _ of ["first", "second"]) {
      await toList();
      await importRules(page, smallRules());
      await typeAfter(page, "when:", " + 1");
      await toList();
      await page.getByRole("link", { name: "Small rules", exact: true }).click();
      await fromRulebookMenu(page, "Make a copy");
      await draftSaved(page);
    }
    await toList();
    const marks = ["(copy) 2", "(imported) 2", "(copy)", "(imported)"];
    await expectText(page.locator(".rulebook-card h3"), marks.map((mark) => `Small rules ${mark}\n`).join(""));
  });

  test("says when a write fails, and offers the file", async () => {
    const page = await app.open("#/rules/all");
    const tools = await page.context().newCDPSession(page);
    const { origin } = new URL(app.url);
    await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await create(page, "A small game");
    await typeAfter(page, "title:", " too");
    await expectText(page.getByRole("alert"), '"My rules too" is not saved');
    await expectAccessible(page);
    await page.getByRole("link", { name: "All rulebooks" }).click();
    await page.getByRole("heading", { name: "Rulebooks" }).waitFor();
    expect((await downloaded(page, () => press(page, "Download the file"))).text).toContain("title: My rules too\n");
    await tools.send("Storage.overrideQuotaForOrigin", { origin });
    await press(page, "Try again");
    await page.getByRole("link", { name: "My rules too" }).waitFor();
  });
});
