import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { describeInBrowser, expectAccessible, expectNoOverflow, LAPTOP, PHONE } from "./support/browser.js";
import {
  damage,
  doubleTap,
  expectHp,
  expectText,
  fromMenu,
  importFiles,
  playExample,
  press,
  rollReal,
  rowOf,
} from "./support/fight.js";

const headline = (page: Page) => page.locator(".headline");
const dialog = (page: Page) => page.getByRole("dialog");

/** One attack in each system, worked out by hand. Each kills or wounds the likely target of the first hero. */
const TYPED = [
  // The shield wins its check, so 6 × 10 meets a block of 1 × (3 + 3).
  {
    system: "Armour tiers",
    attacker: "Ratibor",
    target: "Guard 1",
    dice: ["10 10 10 10 10 10", 20, "1 1", 1],
    hp: "26/80",
  },
  // A plain hit of 4 + 2.
  { system: "Attack and Defence", attacker: "Dobrawa", target: "Brigand 1", dice: [6, 4], hp: "5/11" },
  // 5 + 1, less armour 2.
  { system: "The d12 matrix", attacker: "Galaherne", target: "Orc 1", dice: [3, 5], hp: "4/8" },
  // 8 + 13 is twice 4 + 2: a pepperbox's decisive wound is 5.
  { system: "Fortune cards", attacker: "Leonor", target: "Henchman 1", dice: ["KC", "2C"], hp: "0/5" },
  // 12 + 1 against 17 − 6, for 3 + 1.
  { system: "THAC0", attacker: "Aino", target: "Orc 1", dice: [12, 3], hp: "2/6" },
];

describeInBrowser("a fight", (app) => {
  test.each(TYPED)("in $system is played with rolled dice, and undone whole", async ({ system }) => {
    const page = await app.open();
    await playExample(page, system);
    const order = page.locator(".fighters");
    const before = await order.textContent();
    for (let turn = 0; turn < 5; turn++) for (const key of "rn") await page.keyboard.press(key);
    await expect.poll(() => page.locator(".log-entry.is-attempt").count()).toBeGreaterThanOrEqual(4);
    await expectAccessible(page);
    for (let event = 0; event < 10; event++) await page.keyboard.press("Control+z");
    await expect.poll(() => order.textContent()).toBe(before);
    expect(await page.locator(".log-entry.is-attempt").count()).toBe(0);
  });

  test.each(TYPED)("in $system is played with real dice", async ({ system, attacker, target, dice, hp }) => {
    const page = await app.open();
    await playExample(page, system);
    await press(page, `Details: ${attacker}`);
    await press(page, "Act now");
    await page.getByRole("button", { name: /^Real (dice|cards)$/ }).click();
    await rollReal(page, ...dice);
    await expectHp(page, target, hp);
    await expectText(page.locator(".result"), "typed");
  });

  test("explains the first attack in three taps, all in sight on a phone", async () => {
    const page = await app.open("", PHONE);
    await playExample(page, "The d12 matrix");
    await press(page, "Roll");
    await press(page, "Why");
    await expectText(page.locator(".result .reasons"), "Needs 3 or less");
    for (const part of [headline(page), page.locator(".main-buttons")]) {
      const box = await part.boundingBox();
      expect(box && box.y > 0 && box.y + box.height <= PHONE.viewport.height).toBe(true);
    }
  });

  test("shows what the roll needs as the target and the situation change", async () => {
    const page = await app.open();
    await playExample(page, "The d12 matrix");
    await expectText(page.locator(".chances"), /To hit25%.*Needs 3 or less/);
    await press(page, "Next turn");
    await rowOf(page, "Orc chieftain").locator(".fighter-main").click();
    // Attack 9 against 8 is 4, and Maëlis adds 1, and 1 more for throwing.
    await expectText(page.locator(".action-preview"), /Maëlis.*Orc chieftain.*41.7%.*Needs 5 or less/);
    await press(page, "Thrown or shot");
    await expectText(page.locator(".chances"), /50%.*Needs 6 or less/);
    await press(page, "Next turn");
    expect(await page.getByRole("button", { name: "Thrown or shot" }).getAttribute("aria-pressed")).toBe("false");
  });

  test("asks only for the die that is needed, refuses a wrong one, and amends with the same dice", async () => {
    const page = await app.open("", PHONE);
    await playExample(page, "The d12 matrix");
    await press(page, "Real dice");
    await rollReal(page, 13);
    await expectText(dialog(page).locator(".field-error"), "13");
    await press(dialog(page), "4");
    await expectText(headline(page), "misses");
    await press(page, "Amend");
    await page.getByLabel("Modifier", { exact: true }).fill("1");
    await press(dialog(page), "Amend");
    await press(dialog(page), "6");
    await expectHp(page, "Orc 1", "3/8");
    await press(page, "Amend");
    await page.getByLabel("Outcome").selectOption({ label: "Miss" });
    await press(dialog(page), "Amend");
    await expectHp(page, "Orc 1", "8/8");
    await press(page, "Repeat the last action");
    await page.keyboard.type("4 \n3\n");
    await expectHp(page, "Orc 1", "6/8");
  });

  test("fires a burst, and reloads an empty gun", async () => {
    const page = await app.open();
    const text = `{ format: 1, rules: fortune-cards, combatants: [
      { name: Gunner, side: a, weapon: reciprocator, perception: great, shotsSpent: 4 },
      { name: Thug, side: b, count: 3, hp: 20 } ] }`;
    await importFiles(page, { name: "burst.yaml", text });
    await rowOf(page, "Thug 3").locator(".fighter-main").click();
    await expectText(page.locator(".target"), /^Thug 1, Thug 3$/);
    for (const name of ["Thug 1", "Thug 2"]) await rowOf(page, name).locator(".fighter-main").click();
    for (const name of ["Real cards", "Draw"]) await press(page, name);
    await page.keyboard.type("K of clubs\n");
    await expectText(dialog(page), "Target 1 of 2: Thug 3");
    await page.keyboard.type("2C\nKC\n");
    await expectText(dialog(page), "Target 2 of 2: Thug 2");
    expect(await dialog(page).getByRole("button", { name: "K♣" }).isDisabled()).toBe(true);
    await dialog(page).getByRole("button", { name: "2♣" }).click();
    for (const name of ["Thug 2", "Thug 3"]) await expectHp(page, name, "14/20");
    await expectText(rowOf(page, "Gunner"), "Shots spent: 6");
    await press(page, "Reload");
    await expectText(headline(page), "Gunner reloads.");
  });

  test("keeps weapons apart, takes back real dice, and repeats nothing on the fallen", async () => {
    const page = await app.open();
    const text = `{ format: 1, rules: d12-matrix, combatants: [
      { name: Hero, side: a, attack: 12, damage: 2d4+2 }, { name: Orc, side: b, count: 2, hp: 5, attack: 1 } ] }`;
    await importFiles(page, { name: "arms.yaml", text });
    const addWeapon = async (name: string): Promise<void> => {
      for (const button of ["Details: Hero", "Add a weapon"]) await press(page, button);
      await page.keyboard.type(name);
      await page.getByLabel("Damage", { exact: true }).fill("1d6");
      await press(page, "Save");
    };
    await addWeapon("Longbow");
    await addWeapon("longbow");
    await expectText(dialog(page).getByRole("alert"), "Longbow");
    for (const button of ["Cancel", "Details: Hero", "Edit: 2d4+2"]) await press(page, button);
    await page.getByLabel("Name").fill("Sword");
    await press(page, "Save");
    await expectText(page.locator(".choices"), "SwordLongbow");
    await expectText(rowOf(page, "Hero"), /Sword.*2d4\+2/);

    await press(page, "Real dice");
    await rollReal(page, 1, 1);
    await press(dialog(page), "Back");
    await page.keyboard.type("4 4\n");
    await expectHp(page, "Orc 1", "[-−]5/5");
    await press(page, "Repeat the last action");
    await expectText(page.locator(".toast"), "Orc 1 is down already");
    await press(page, "Undo");
    await rollReal(page, 1);
    await page.keyboard.press("Escape");
    await press(page, "Redo");
    await expectHp(page, "Orc 1", "[-−]5/5");
  });

  test("is built from nothing: twenty at once, a copy, an edit, a weapon and a condition", async () => {
    const page = await app.open();
    await playExample(page, "The d12 matrix", "Empty fight");
    for (const [name, count, side] of [
      ["Hero", "1", "heroes"],
      ["Goblin", "20", "foes"],
    ] as const) {
      await press(page, "Add");
      await page.keyboard.type(name);
      await press(dialog(page), side);
      await page.getByLabel("How many", { exact: true }).fill(count);
      await page.getByLabel("Attack", { exact: true }).fill("13");
      await expectText(dialog(page).locator(".field-error"), "12");
      await press(page, "Attack: roll 1d12");
      await press(dialog(page), "Add");
    }
    await press(page, "Duplicate: Goblin 1");
    await expectHp(page, "Goblin 21", "10/10");

    await press(page, "Details: Hero");
    await press(page, "Edit");
    await page.getByLabel("Hit points", { exact: true }).fill("7");
    await press(page, "Save");
    await expectHp(page, "Hero", "7/10");

    await press(page, "Details: Hero");
    await press(page, "Add a weapon");
    await page.keyboard.type("Axe");
    await page.getByLabel("Bonus to hit", { exact: true }).fill("12");
    await press(page, "Save");
    await expectText(page.locator(".chances"), "To hit100%");

    await press(page, "Condition");
    await page.keyboard.type("Dazed");
    await page.getByLabel("Rounds", { exact: true }).fill("1");
    await press(page, "Apply");
    await expectText(rowOf(page, "Goblin 1"), "Dazed · to round 2");
    await press(page, "Details: Goblin 1");
    await press(page, "Remove the condition: Dazed");
    await expect.poll(() => rowOf(page, "Goblin 1").locator(".badge").count()).toBe(0);
  });

  test("keeps the last side, and asks for a stat that an attack needs", async () => {
    const page = await app.open();
    await playExample(page, "THAC0", "Empty fight");
    const add = async (name: string): Promise<void> => {
      await press(page, "Add");
      await page.keyboard.type(`${name}\n`);
      await expectText(dialog(page).getByRole("alert"), new RegExp(`${name}.*class`, "i"));
    };
    await add("Aino");
    await page.getByLabel("Class", { exact: true }).selectOption({ index: 1 });
    await press(dialog(page), "Add");
    await add("Bodo");
    await page.getByText("More stats").click();
    await page.getByLabel("THAC0", { exact: true }).fill("17");
    await press(dialog(page), "Add");
    await add("Captive");
    await press(page, "Leave it empty");
    await expectText(page.locator(".fighter-line .visually-hidden"), /^\(heroes\)(\n\(heroes\)){2}$/);
    await press(page, "Details: Aino");
    await press(page, "Edit");
    await page.getByLabel("Class", { exact: true }).selectOption("");
    await press(page, "Save");
    await expectText(dialog(page).getByRole("alert"), /Aino.*class/i);
  });

  test("keeps Redo and Roll under the thumb on a small phone, and goes back to the list", async () => {
    const page = await app.open("", { ...PHONE, viewport: { width: 320, height: 480 } });
    await playExample(page, "Armour tiers");
    await press(page, "Roll");
    await press(page, "Why");
    await page.locator(".result .reasons").waitFor();
    const roll = await page.locator(".main-buttons .roll").boundingBox();
    expect((roll?.y ?? Infinity) + (roll?.height ?? 0)).toBeLessThanOrEqual(480);
    const result = (await headline(page).textContent()) ?? "?";
    await press(page, "Undo");
    expect(await page.getByRole("button", { name: "Repeat the last action" }).count()).toBe(0);
    const [toast, redo] = await Promise.all(
      [".toast", ".main-buttons .redo"].map((part) => page.locator(part).boundingBox()),
    );
    expect((toast?.y ?? Infinity) + (toast?.height ?? 0)).toBeLessThan(redo?.y ?? 0);
    await press(page, "Redo");
    await expectText(headline(page), result);
    await page.goBack();
    await page.getByRole("heading", { name: "Your fights" }).waitFor();
  });

  test.each(["touch", "mouse"] as const)("counts a double tap once, by %s", async (pointer) => {
    const page = await app.open("", PHONE);
    const button = (name: string) => page.getByRole("button", { name, exact: true });
    const twice = (name: string) => doubleTap(button(name), pointer);
    await playExample(page, "The d12 matrix");
    await twice("Roll");
    await expect.poll(() => page.locator(".log-entry.is-attempt").count()).toBe(1);
    await twice("Undo");
    await twice("Next turn");
    await expectText(page.locator(".attacker"), "Maëlis");
    await press(page, "Real dice");
    await press(page, "Roll");
    await twice("1");
    await expectText(dialog(page).locator(".field-note"), /^1$/);
    await page.keyboard.press("Escape");
    await twice("Details: Galaherne");
    await twice("Remove");
    await expect.poll(() => page.locator(".fighter").count()).toBe(6);
    expect(await dialog(page).count()).toBe(0);
    await page.keyboard.press("d");
    await twice("Amount: one more");
    expect(await page.getByLabel("Amount", { exact: true }).inputValue()).toBe("3");
  });

  test("takes typed initiative and moves by hand", async () => {
    const page = await app.open();
    await playExample(page, "Fortune cards");
    await fromMenu(page, "Initiative and order");
    await page.getByLabel("Initiative: Mastiff").fill("20");
    await press(page, "Done");
    await expectText(page.locator(".fighter-name"), /^Mastiff\nLeonor\n/);
    await fromMenu(page, "Initiative and order");
    await press(page, "Move down: Mastiff");
    await page.keyboard.press("Enter");
    await expectText(page.locator(".fighter-name"), /^Leonor\nCaptain Amaral\nMastiff\n/);
  });

  test("copies a round, and shows names only as text", async () => {
    const page = await app.open();
    const name = "<img src=x onerror=alert(1)> *x*";
    const combatants = [
      { name: "__proto__", attack: 1 },
      { name, attack: 1 },
    ];
    await importFiles(page, { name: "odd.json", text: JSON.stringify({ format: 1, rules: "d12-matrix", combatants }) });
    await press(page, "Roll");
    await expectText(headline(page), name);
    expect(await page.locator("img").count()).toBe(0);
    await page.getByLabel("Format for copying").selectOption("markdown");
    await press(page, "Copy round 1");
    await expectText(page.getByRole("status"), "Copied.");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^### Round 1\n- .*\\\*x\\\*/);
  });

  test("draws a long log only as it is scrolled to", async () => {
    const page = await app.open();
    await playExample(page, "The d12 matrix");
    await press(page, "Add");
    await page.getByLabel("How many", { exact: true }).fill("200");
    await page.getByLabel("Attack", { exact: true }).fill("1");
    await page.getByLabel("Name").pressSequentially("Rat\n");
    const entries = page.locator(".log-entry");
    await expect.poll(() => entries.count()).toBe(30);
    await entries.last().evaluate((entry) => entry.scrollIntoView());
    await expect.poll(() => entries.count()).toBe(60);
  });

  test("is one stop for Tab in the order, where the arrow keys choose", async () => {
    const page = await app.open();
    await playExample(page, "The d12 matrix");
    expect(await page.locator(".fighter:has([tabindex='0'])").count()).toBe(1);
    await rowOf(page, "Galaherne").locator(".fighter-main").focus();
    for (const key of ["End", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    await expectText(page.locator(".target"), /^Orc 3$/);
    await page.keyboard.press("n");
    await expectText(page.locator(".visually-hidden[aria-live]"), "Turn: Maëlis");
  });

  test("shows the players a live view without the monsters' numbers or the hidden", async () => {
    const page = await app.open();
    await playExample(page, "The d12 matrix");
    const [players] = await Promise.all([page.context().waitForEvent("page"), fromMenu(page, "Players' view")]);
    await expectHp(players, "Galaherne", "14/14");
    await press(page, "Details: Orc chieftain");
    await press(page, "Hide");
    await press(page, "Real dice");
    await rollReal(page, 1, 5);
    await damage(page, "Galaherne", 2);
    await expectHp(players, "Galaherne", "12/14");
    await players.getByText("Galaherne hits Orc 1 for 4 damage.").click();
    await expectText(players.locator(".reasons"), "Roll to hit: 1");
    expect(await players.locator("body").textContent()).not.toMatch(/chieftain|Armour|Attack 3|\/8|8 →/);
    expect(await players.locator(".hp-bar").count()).toBe(3);
    await expectAccessible(players);
  });

  test.each([
    { ...PHONE, colorScheme: "dark" as const },
    { ...LAPTOP, colorScheme: "light" as const },
  ])("is accessible in every dialog, $colorScheme at $viewport.width px", async (options) => {
    const page = await app.open("", options);
    const check = async (): Promise<void> => {
      await expectAccessible(page);
      await expectNoOverflow(page);
      await page.keyboard.press("Escape");
    };
    await page.getByText("More systems").click();
    await check();
    await playExample(page, "Fortune cards");
    await damage(page, "Baron", 9);
    await press(page, "Draw");
    await check();
    for (const key of "medc+?") {
      await page.keyboard.press(key);
      await dialog(page).waitFor();
      await check();
    }
    for (const name of ["Initiative and order", "Rulings", "Add a note", "Title and players' side"]) {
      await fromMenu(page, name);
      await check();
    }
    for (const names of [["Fight menu"], ["Details: Leonor"], ["Real cards", "Repeat the last action"]]) {
      for (const name of names) await press(page, name);
      await check();
    }
    await page.getByRole("link", { name: "All fights" }).click();
    await page.getByRole("heading", { name: "Your fights" }).waitFor();
    await check();
  });
});
