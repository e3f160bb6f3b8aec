import { expect, test } from "vitest";
import { describeInBrowser, expectAccessible, expectNoOverflow, LAPTOP, PHONE, STORING } from "./support/browser.js";
import { damage, expectText, playExample, press, saved } from "./support/fight.js";
import { answered, choose, csvOf, expectFigures, field, part, rowsOf, select } from "./support/odds.js";
import { draftSaved, goOffline, importRules, smallRules, typeAfter } from "./support/rules.js";

const THAC0 = "THAC0 with the endless table";

describeInBrowser("the Odds screen", (app) => {
  /** Aino, a fighter of level 4 with +1, hits armour class 6 on 10 or more. Half of her 1d8+1 fell 6 hit points. */
  async function openBarrow(options) {
    const page = await app.open("#/odds", options);
    if (options?.isMobile) await choose(page, "Stats");
    await select(page, "Rules", THAC0);
    await expectFigures(page, "55%", "3.03", "27.5%");
    return page;
  }

  /** Each hits on half of its attacks, and one hit fells. */
  async function openCoinToss() {
    const page = await openBarrow();
    await press(page, "Blank");
    for (const role of ["Attacker", "Target"]) {
      await select(part(page, role), "Class", "Normal man");
      await field(part(page, role), "Hit points").fill("1");
    }
    await expectFigures(page, "50%", "1.75", "50%");
    return page;
  }

  test("gives the odds of one attempt or of the whole action, and says which", async () => {
    const page = await openBarrow();
    await select(page, "Rules", "d20 adventure");
    await press(page, "Blank");
    await part(page, "Attacker").locator("summary").first().click();
    await field(part(page, "Attacker"), "Attacks").fill("2");
    await field(part(page, "Attacker"), "Damage").fill("5");
    await expectFigures(page, "55%", "2.75", "0%");
    await expectText(page.locator(".odds-details"), "one attempt: the first of 2");
    await choose(page, "The whole action");
    await expectFigures(page, "79.8%", "5.5", "30.3%");
    await expectText(page.locator(".odds-details"), "up to 2 attempts at this target");
  });

  test("follows a stat, a situation and a swap, and names what mattered", async () => {
    const page = await openBarrow();
    const sentence = page.locator(".odds-sentence");
    await expectText(sentence, /^Aino \(.*Level 4.*\) attacks Orc 1 \(Hit points 6, Armour class 6\): 55% to hit/);
    await page.getByRole("checkbox", { name: "From behind" }).check();
    await expectText(sentence, "Armour class 6, Shield 1) [From behind]: 70% to hit");
    await field(part(page, "Target"), "Hit points").fill("10");
    await expectFigures(page, "70%", "3.85", "0%");
    await press(part(page, "Target"), "Undo the changes to these stats");
    await select(page, "In hand", "Longbow");
    await expectText(sentence, "65% to hit, mean damage 2.28, 10.8% to fell.");
    await press(page, "Swap");
    await expectText(sentence, /^Orc 1 .* attacks Aino/);
  });

  test("shows a wrong value's problem in place of the last answer", async () => {
    const page = await openBarrow();
    await field(part(page, "Attacker"), "Level").fill("99");
    await expectText(part(page, "Answer"), /Aino › Level: .*36/);
    await expectFigures(page, "–", "–", "–");
    expect(await page.getByRole("img", { name: "Damage: chart" }).count()).toBe(0);
    await expectAccessible(page);
  });

  test("gives the damage chart's table and CSV", async () => {
    const page = await openBarrow();
    await part(page, "Damage").getByText("Table", { exact: true }).click();
    await expect
      .poll(async () => (await rowsOf(part(page, "Damage"))).slice(0, 3))
      .toEqual([
        ["0", "45%", "100%", "45%"],
        ["1", "0%", "55%", "45%"],
        ["2", "6.88%", "55%", "51.88%"],
      ]);
    const csv = await csvOf(page, "Damage");
    expect([csv[0], csv.at(-1)]).toEqual([
      ["Damage", "Exactly", "At least", "At most"],
      ["9", "0.06875", "0.06875", "1"],
    ]);
    await choose(page, "At least");
    await expectText(page.locator(".chart-figure"), /^100%\n55%\n55%\n48.1%/);
    await expectAccessible(page);
  });

  test("keeps a pinned result beside the new one, and both across a reload", async () => {
    const page = await openBarrow();
    await press(page, "Pin");
    await field(page, "Modifier").fill("-2");
    await page.reload();
    await expectFigures(page, "45%", "2.48", "22.5%");
    expect(await rowsOf(part(page, "Outcomes"))).toEqual([
      ["Hit", "45%", "55%"],
      ["Miss", "55%", "45%"],
    ]);
    await press(page, "Remove the pinned result");
    await expect.poll(() => page.locator(".odds-pinned").count()).toBe(0);
  });

  test("answers without a network", async () => {
    const page = await openBarrow(STORING);
    await goOffline(page);
    await field(page, "Modifier").fill("1");
    await expectFigures(page, "60%", "3.3", "30%");
  });

  test("keeps each tab's own question", async () => {
    const page = await openBarrow();
    const other = await page.context().newPage();
    await other.goto(`${app.url}#/odds`);
    await field(other, "Modifier").fill("1");
    await expectText(other.locator(".odds-sentence"), "60% to hit");
    await page.reload();
    await expectFigures(page, "55%", "3.03", "27.5%");
  });

  test("starts anew, and says so, when the stored question can't be read", async () => {
    const page = await app.open("#/odds");
    await page.evaluate(() => sessionStorage.setItem("tohit.odds", "{"));
    await page.reload();
    await page.getByText("The last question could not be read").waitFor();
    await page.locator(".odds-sentence").waitFor();
  });

  test("solves the duel", async () => {
    const page = await openCoinToss();
    await choose(page, "Duel");
    await expectFigures(page, "66.7%", "33.3%", "1.33");
    await expectText(part(page, "How it ends"), "in percentage points: 33.3");
    const [, , second] = await csvOf(page, "Rounds");
    expect(second.map(Number)).toEqual([2, expect.closeTo(3 / 16, 12), expect.closeTo(15 / 16, 12)]);
    await select(page, "Who plays best", "Both");
    await expectText(
      part(page, "Both play best."),
      /66\.7%.*already the best play.*Never worth taking.*Parry, Disarm/s,
    );
  });

  test("maps two stats, and sets one attacker against all", async () => {
    const page = await openBarrow();
    await choose(page, "Heat map");
    await expectText(page.locator("td[aria-current]"), /^55%$/);
    await field(page, "Row values").fill("1, 4");
    await field(page, "Column values").fill("4..6:2");
    await expect
      .poll(() => rowsOf(part(page, "Chance to hit")))
      .toEqual([
        ["1", "35%", "45%"],
        ["4", "45%", "55%"],
      ]);
    expect((await csvOf(page, "Chance to hit")).at(-1)).toEqual(["4", "0.45", "0.55"]);
    await field(page, "Row values").fill("1..");
    await expectText(page.getByRole("alert"), '"1.." is not a range');
    await choose(page, "Against all");
    expect((await csvOf(page, "Aino against all")).at(-1).slice(0, 4)).toEqual(["Ogre", "0.5", "2.75", "0"]);
  });

  test("marks what is sampled, and never calls it certain", async () => {
    const page = await openCoinToss();
    await choose(page, "Party");
    await page.getByText("All the figures").click();
    const [, ...wins] = await csvOf(page, "Wins");
    expect(wins.reduce((sum, [, share]) => sum + Number(share), 0)).toBeCloseTo(1);
    await field(part(page, "Attacker"), "Hit points").fill("1000");
    await expectText(part(page, "Answer"), /always seen \(over 99\.9\d%\).*never seen/);
    await page.getByText("Combatants (2)").click();
    await press(page, "Duplicate: Target");
    await expect
      .poll(async () => (await rowsOf(part(page, "Falls"))).map(([name]) => name))
      .toEqual(["Attacker", "Target", "Target 2"]);
    await expectAccessible(page);
  });

  test("fades an old answer during long work, which shows its progress and can be cancelled", async () => {
    const page = await openBarrow();
    await choose(page, "Party");
    await part(page, "How it goes").waitFor();
    await select(page, "Fights", "10,000,000");
    await page.locator("progress[value]").waitFor();
    expect(await page.locator(".is-stale").filter({ hasText: "≈" }).count()).toBe(2);
    await press(page, "Cancel");
    await page.getByText("Cancelled, so there is no answer.").waitFor();
    await expectFigures(page, "–", "–");
    await press(page, "Try again");
    await page.locator("progress[value]").waitFor();
    await select(page, "Fights", "1,000");
    await expectText(part(page, "How it goes"), "Fights simulated: 1,000.");
  });

  test("compares plain dice", async () => {
    const page = await app.open("#/odds");
    await choose(page, "Dice");
    await field(page, "Dice 1").fill("2d6 >= 8");
    await page.getByText("To compare the total, write (2d6)>=8").waitFor();
    await field(page, "Dice 1").fill("(2d6)>=8");
    await page.getByText("chance 41.7%").waitFor();
    await field(page, "Dice 1").fill("2d6");
    await field(page, "Dice 2").fill("1d");
    await page.getByText("Mean 7, from 2 to 12").waitFor();
    await page.getByText("A die needs its number of sides").waitFor();
    await field(page, "Dice 2").fill("100d2-100");
    await page.getByText("Mean 50, from 0 to 100").waitFor();
    await page.getByText("Table", { exact: true }).click();
    await expect
      .poll(async () => (await rowsOf(part(page, "Total")))[7])
      .toEqual(["7", "16.67%", "58.33%", "58.33%", "<0.01%", ">99.99%", "<0.01%"]);
  });

  test("takes the combatants of the open fight, as they are now", async () => {
    const page = await app.open();
    await playExample(page, THAC0);
    await damage(page, "Orc 1", 4);
    await saved(page);
    await page.getByRole("link", { name: "Odds" }).click();
    await press(page, "Current fight");
    await select(page, "Attacker", "Aino");
    await select(page, "Target", "Orc 1");
    await expectFigures(page, "55%", "3.03", "55%");
  });

  test("follows the edits to a rulebook of the user's own, and says when it has an error", async () => {
    const page = await app.open("#/rules/all");
    await importRules(page, smallRules(1));
    const editor = page.url();
    await page.goto(`${app.url}#/odds`);
    await select(page, "Rules", "Small rules");
    await expectFigures(page, "100%", "1", "0%");
    await page.goto(editor);
    await typeAfter(page, "when: die", "6");
    await page.locator(".cm-line", { hasText: ">= 16" }).waitFor();
    await draftSaved(page);
    await page.goto(`${app.url}#/odds`);
    await expectFigures(page, "25%", "0.25", "0%");
    await page.goto(editor);
    await typeAfter(page, "when: die", " +");
    await page.locator(".cm-line", { hasText: ">= 16 +" }).waitFor();
    await draftSaved(page);
    await page.goto(`${app.url}#/odds`);
    await expectText(part(page, "Answer"), "This rulebook now has an error");
    await press(page, "Open the editor");
    await page.waitForURL(editor);
  });

  test("keeps the answer in sight on a phone, and the field where it is", async () => {
    const page = await openBarrow(PHONE);
    const modifier = field(page, "Modifier");
    await modifier.fill("1");
    await expectText(part(page, "Answer"), "60%");
    const place = await modifier.boundingBox();
    const { y, height } = await part(page, "Answer").boundingBox();
    expect([y > 0, y + height < place.y]).toEqual([true, true]);
    await field(part(page, "Target"), "Damage").fill("1d");
    await expectFigures(page, "–", "–", "–");
    expect((await part(page, "Answer").boundingBox()).height).toBe(height);
    await expectAccessible(page);
    await expectNoOverflow(page);
  });

  test.each([
    ["a phone in the light", { ...PHONE, colorScheme: "light" }],
    ["a laptop in the dark", { ...LAPTOP, colorScheme: "dark" }],
  ])("has every view accessible on %s", async (_, options) => {
    const page = await app.open("#/odds", options);
    await press(page, "Pin");
    for (const view of ["Attack", "Duel", "Heat map", "Against all", "Party", "Dice"]) {
      await choose(page, view);
      await answered(page);
      expect(await page.getByRole("button", { name: "download as CSV" }).count()).toBeGreaterThan(0);
      await expectAccessible(page);
      await expectNoOverflow(page);
    }
  });
});
