import { expect, test } from "vitest";
import { describeInBrowser, expectAccessible, expectNoOverflow, PHONE } from "./support/browser.js";
import { damage, expectText, playExample, press, saved } from "./support/fight.js";
import { answered, choose, csvOf, field, part, rowsOf, select } from "./support/odds.js";

const THAC0 = "THAC0 with the endless table";

describeInBrowser("the Odds screen, as its question changes", (app) => {
  async function openWith(rules) {
    const page = await app.open("#/odds");
    await select(page, "Rules", rules);
    await answered(page);
    return page;
  }

  test("keeps a pin as it was, under its own names", async () => {
    const page = await openWith(THAC0);
    await press(page, "Blank");
    // Each hits on half of its attacks, and one hit fells: the first to strike wins two times in three.
    for (const role of ["Attacker", "Target"]) {
      await select(part(page, role), "Class", "Normal man");
      await field(part(page, role), "Hit points").fill("1");
    }
    await choose(page, "Duel");
    await press(page, "Pin");
    await press(page, "Swap");
    await expect
      .poll(() => rowsOf(part(page, "How it ends")))
      .toEqual([
        ["Target wins", "66.7%", "33.3%"],
        ["Attacker wins", "33.3%", "66.7%"],
      ]);
    const title = `Pinned: Attacker against Target · ${THAC0}`;
    await expectText(part(page, "Answer"), title);
    expect((await csvOf(page, "How it ends"))[0][2].trim()).toBe(title);

    await press(page, "Pin");
    await press(page, "Example");
    await choose(page, "Party");
    await press(page, "Pin");
    await answered(page);
    const figures = () => page.locator("dd.odds-pinned").allTextContents();
    const pinned = await figures();
    expect(pinned[0]).toContain("≈");
    await select(page, "Choice of target", "At random");
    await press(page, "Sample again");
    await answered(page);
    expect(await figures()).toEqual(pinned);
    await expectAccessible(page);
  });

  test("pins a duel whose first attack can't be made", async () => {
    const page = await app.open("#/odds");
    await page.getByRole("combobox", { name: "Rules" }).selectOption("fortune-cards");
    await part(page, "Attacker").getByText("More stats").click();
    await field(part(page, "Attacker"), "Shots spent").fill("99");
    await expectText(part(page, "Answer"), "must first reload");
    await choose(page, "Duel");
    await press(page, "Pin");
    await expectText(page.locator("dd.odds-pinned").first(), "%");
  });

  test("steps a derived stat from its value, and loses no edit in the list of rules", async () => {
    const page = await app.open("#/odds");
    const rules = page.getByRole("combobox", { name: "Rules" });
    await rules.selectOption("attack-defence");
    const attacker = part(page, "Attacker");
    if (!(await field(attacker, "Attack").isVisible())) await attacker.getByText("More stats").click();
    await field(attacker, "Attack").press("ArrowUp");
    expect(await field(attacker, "Attack").inputValue()).toBe("16");
    await field(attacker, "Hit points").fill("77");
    for (const id of ["thac0", "d12-matrix", "attack-defence"]) await rules.selectOption(id);
    expect(await field(attacker, "Hit points").inputValue()).toBe("77");
    await press(page, "Blank");
    await press(page, "Bring back the previous rules and combatants");
    expect(await field(attacker, "Hit points").inputValue()).toBe("77");
  });

  test("steps hit dice without losing their bonus", async () => {
    const page = await openWith(THAC0);
    await part(page, "Target").getByText("More stats").click();
    const hitDice = field(part(page, "Target"), "Hit dice");
    await hitDice.fill("3+1");
    await hitDice.press("ArrowUp");
    expect(await hitDice.inputValue()).toBe("4+1");
  });

  test("swaps the axes of a map when one is given what the other holds", async () => {
    const page = await openWith(THAC0);
    await choose(page, "Heat map");
    await answered(page);
    const [rows, columns] = ["Rows", "Columns"].map((name) => page.getByRole("combobox", { name, exact: true }));
    const before = [await rows.inputValue(), await columns.inputValue()];
    await rows.selectOption(before[1]);
    await answered(page);
    expect([await columns.inputValue(), await rows.inputValue()]).toEqual(before);
    await expectText(page.locator("td[aria-current]"), /^55%$/);
  });

  test("says that the fight has moved on, and then marks the fallen", async () => {
    const page = await app.open("", PHONE);
    await playExample(page, THAC0);
    await page.getByRole("link", { name: "Odds" }).click();
    await choose(page, "Party");
    await expectText(part(page, "Answer"), "Side: heroes");
    expect(await part(page, "Answer").getByRole("status").textContent()).toBe("");
    await page.goBack();
    await damage(page, "Orc 1", 9);
    await saved(page);
    await page.getByRole("link", { name: "Odds" }).click();
    await expectText(part(page, "Answer"), "The fight has changed");
    await answered(page);
    await expectAccessible(page);
    await expectNoOverflow(page);
    await press(page, "Update");
    await page.getByText("Combatants (8)").click();
    await expectText(page.locator(".odds-cast"), "Orc 1 (down)");
    expect(await part(page, "Answer").getByRole("status").textContent()).toBe("");
  });
});
