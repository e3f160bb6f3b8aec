import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { describeInBrowser, expectAccessible, expectNoOverflow, PHONE } from "./support/browser.js";
import { expectHp, expectText, fromMenu, importFiles, press, rollReal, rowOf, saved } from "./support/fight.js";
import { draftSaved, importRules, smallRules } from "./support/rules.js";

const dialog = (page: Page) => page.getByRole("dialog");
const turn = (page: Page) => page.locator(".action");
const tapRow = (page: Page, name: string) => rowOf(page, name).locator(".fighter-main").click();
const answer = (page: Page, text: string) => page.locator(".answers button", { hasText: text }).first().click();

async function start(page: Page, text: string): Promise<void> {
  await importFiles(page, { name: "fight.yaml", text: `format: 1\n${text}` });
  await saved(page);
}

async function type(page: Page, ...lines: (string | number)[]): Promise<void> {
  for (const line of lines) await page.keyboard.type(`${line}\n`);
}

/** Presses whatever the screen puts forward. It is done inside the page, which saves a round trip for each tap. */
async function playToTheEnd(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (let taps = 0; taps < 400 && !document.querySelector(".ending"); taps++) {
      const button =
        document.querySelector(".tactic-buttons > :last-child") ?? document.querySelector(".action .primary");
      (button as HTMLElement).click();
      await new Promise((done) => setTimeout(done));
    }
  });
  await expectText(page.locator(".ending"), /The fight is over.*standing/);
  expect(await page.locator(".roll").count()).toBe(0);
}

async function setInitiative(page: Page, scores: Record<string, number>): Promise<void> {
  await fromMenu(page, "Initiative and order");
  expect(await dialog(page).getByRole("textbox").count()).toBe(Object.keys(scores).length);
  for (const [side, score] of Object.entries(scores)) await page.getByLabel(`Initiative: ${side}`).fill(String(score));
  await press(page, "Done");
}

describeInBrowser("whole turns", (app) => {
  test("of the adventure: a choice that survives a reload, the monsters in one tap, a cure, and the end", async () => {
    const page = await app.open("", PHONE);
    await start(
      page,
      `rules: d20-adventure
combatants:
  - { name: Knight, side: heroes, hero: true, hp: 90, initiative: 90, attackBonus: 7, damage: 1d8+4, attacks: 2, smites: 1, heals: 1 }
  - { name: Troll, side: foes, hp: 30, ac: 15, initiative: 60, damage: 1, attacks: 3, regeneration: 5 }
  - { name: Rat, side: foes, count: 2, hp: 1, initiative: 30, damage: 1 }`,
    );
    await press(page, "Start the fight");
    await fromMenu(page, "Who rolls real dice");
    await dialog(page).getByLabel("heroes").check();
    await press(page, "Save");
    await tapRow(page, "Rat 1");
    await rollReal(page, 10);
    await answer(page, "no");
    await type(page, 1);
    await expectText(turn(page), "Whom does the next attempt go at?");
    await press(turn(page), "Troll");
    await type(page, 10);
    await saved(page);
    await page.reload();
    await expectText(turn(page), /Total: 17.*Knight: Smite\?.*Smites: 1.*yes.*17\.5.*no.*8\.5/);
    await expectAccessible(page);
    await answer(page, "yes");
    await type(page, 2);
    await dialog(page).getByLabel("Type the total instead").check();
    await type(page, 9);
    await expectHp(page, "Troll", "15/30");
    await expectText(rowOf(page, "Rat 1").locator(".badge"), /^Dead$/);
    await expectText(page.locator(".turn-left"), "Action 0Bonus action 1");

    await press(page, "Next turn");
    await expectText(page.locator(".result"), "Troll regenerates 5.");
    await press(page, "Play up to a player");
    await expectText(page.locator(".attacker"), "Knight");
    expect(await page.locator(".result .attempt").count()).toBe(4);
    await page.locator(".result summary").nth(1).click();
    await expectText(page.locator(".result .reasons"), "Roll to hit");
    await expectAccessible(page);
    await expectNoOverflow(page);
    for (const [number, outcome] of ["Miss", "Hit", "Miss", "Miss"].entries()) {
      await page
        .getByRole("button", { name: /^Amend: / })
        .nth(number)
        .click();
      await page.getByLabel("Outcome").selectOption({ label: outcome });
      await press(dialog(page), "Amend");
    }
    await expectHp(page, "Knight", "89/90");
    await page.getByLabel("Heal (1)").check();
    await expectText(turn(page), /Mean healing1.*Takes: Bonus action · Healing spells: 1/);
    await rollReal(page, 4);
    await expectHp(page, "Knight", "90/90");
    await press(page, "Real dice");
    await playToTheEnd(page);
  });

  test("of the dungeon: sides in any order, Sleep on six, conditions, dice for damage, and the end", async () => {
    const page = await app.open("", { viewport: { width: 1366, height: 768 } });
    await start(
      page,
      `rules: thac0-dungeon
combatants:
  - { name: Guard, side: heroes, count: 11, hp: 30, class: fighter, level: 9, damage: 2d8 }
  - { name: Mage, side: heroes, hp: 10, class: magic-user, sleeps: 1 }
  - { name: Goblin, side: foes, count: 6, hp: 3, hitDice: 1, morale: 12 }
  - { name: Ghoul, side: foes, count: 2, hp: 20, hitDice: 2, ac: 6, routine: 1d3/1d3/1d3, undead: true, morale: 12 }`,
    );
    const [last, tools] = await Promise.all(
      [".fighter", ".order-tools"].map((part) => page.locator(part).last().boundingBox()),
    );
    expect((last?.y ?? Infinity) + (last?.height ?? 0)).toBeLessThanOrEqual(tools?.y ?? 0);
    await expectText(rowOf(page, "Ghoul 1").locator(".fighter-stats"), /^Armour class 6 Hit dice 2/);
    await setInitiative(page, { heroes: 6, foes: 1 });
    await page.getByLabel("Turn to…").selectOption("Mage");
    await page.getByLabel("Sleep (1)").check();
    await expectText(page.locator(".action-name"), "Sleep");
    for (let number = 1; number <= 6; number++) await tapRow(page, `Goblin ${number}`);
    await press(page, "Real dice");
    await rollReal(page, "3 3");
    await expect.poll(() => page.locator(".fighter .badge", { hasText: "Asleep" }).count()).toBe(6);
    await press(page, "Next turn");
    await expectText(page.locator(".attacker"), "Guard 1");

    await page.keyboard.press("c");
    await press(dialog(page), "Paralysed");
    await press(page, "Apply");
    await expectText(rowOf(page, "Ghoul 1").locator(".badge"), /^Paralysed$/);
    await rowOf(page, "Guard 1").locator(".fighter-hp").click();
    await page.keyboard.type("7d1");
    for (const name of ["Guard 2", "½ Guard 2", "Deal damage"]) await press(dialog(page), name);
    await expectHp(page, "Guard 1", "23/30");
    await expectHp(page, "Guard 2", "27/30");
    await press(page.locator(".title-bar"), "Roll any dice");
    for (const name of ["d6", "d6", "d8"]) await press(dialog(page), name);
    await page.getByLabel("Hidden from the players").check();
    await press(dialog(page), "Roll");
    await expectText(page.locator(".headline"), /2d6 ?\+ ?1d8.*secret/);
    await expectAccessible(page);

    for (let guard = 0; guard < 11; guard++) await page.keyboard.press("n");
    await expectText(page.locator(".result"), "Goblin 6 is passed over: Asleep.");
    await press(page, "Next turn");
    await expectText(dialog(page), "Initiative, round 2");
    for (const side of ["heroes", "foes"]) await page.getByLabel(`Initiative: ${side}`).fill("3");
    await press(page, "Done");
    await press(page, "Real dice");
    await rowOf(page, "Ghoul 2").locator(".fighter-hp").click();
    await type(page, 99);
    for (let hero = 0; hero < 12; hero++) await page.keyboard.press("n");
    await expectText(turn(page), "Ghoul 2 has fallen, but still acts: the turns are simultaneous.");
    await playToTheEnd(page);
  });

  test("of cards in hand: the odds follow the cards, a distance stays, and the end", async () => {
    const page = await app.open("", { ...PHONE, viewport: { width: 320, height: 640 } });
    await start(
      page,
      `rules: fortune-cards
rulings: { hands: true }
cards: { fortune: { hands: { Ada: [KC, 2H, 3H, 4C] }, shared: [2C, 5H, 6H, 7H] } }
combatants:
  - { name: Ada, side: heroes, perception: great }
  - { name: Thug, side: foes, hp: 3 }`,
    );
    await press(page, "Modifiers");
    expect(await dialog(page).getByText("Attacker's cards").count()).toBe(0);
    await page.getByLabel("Distance (m)", { exact: true }).fill("12");
    await press(page, "Done");
    const card = (face: string) => page.locator(".hand-cards").getByRole("button", { name: face });
    await press(page, "Pick cards");
    await card("4♣").click();
    await expectAccessible(page);
    await expectNoOverflow(page);
    await card("K♣").click();
    await press(page, "Play 1 card");
    // Ada has 4 + 4. The thug has 4 + 2, and with the three hearts 9.
    await expectText(turn(page), /Thug: Defender's card.*To hit100%/);
    for (const face of ["5♥", "6♥", "7♥"]) await card(face).click();
    await expectText(turn(page), "To hit0%");
    await press(page, "Play 4 cards");
    await expectHp(page, "Thug", "3/3");
    await press(page, "Next turn");
    await expectText(page.locator(".choices"), "Distance (m): 12");
    await playToTheEnd(page);
  });

  test("go on under mended rules, and the players' window says when it no longer follows", async () => {
    const page = await app.open("#/rules");
    await importRules(page, smallRules(11));
    const editor = await page.context().newPage();
    await editor.goto(page.url());
    await page.goto(`${app.url}#/fights`);
    const encounter = "{ format: 1, rules: ./small.yaml, combatants: [{ name: A }, { name: B }] }";
    await importFiles(page, { name: "small.yaml", text: smallRules(11) }, { name: "fight.yaml", text: encounter });
    await expectText(page.locator(".chances"), "To hit50%");
    await editor.locator(".cm-line", { hasText: "when: die" }).click();
    for (const key of ["End", "Backspace", "6"]) await editor.keyboard.press(key);
    await draftSaved(editor);
    await press(page, "Go on with the new rules");
    await expectText(page.locator(".chances"), "To hit25%");
    expect(await page.locator(".tracker-notices .notice").count()).toBe(0);

    await editor.close();
    const [players] = await Promise.all([page.context().waitForEvent("page"), fromMenu(page, "Players' view")]);
    await expectText(players.locator(".players-head"), /^Round 1Turn: A$/);
    await page.close();
    await expectText(players.locator(".players-head"), "This view is paused");
  });
});
