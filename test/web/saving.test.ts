import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { parseFight } from "../../src/journal/file.js";
import { LANGUAGES } from "../../src/report/language.js";
import { describeInBrowser, expectAccessible, STORING } from "./support/browser.js";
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

const SYSTEM = "The d12 matrix";

async function listedFights(page: Page, count: number): Promise<void> {
  await page.getByRole("link", { name: "All fights" }).click();
  await expect.poll(() => page.locator(".saved-fights li").count()).toBe(count);
}

async function isStoredForOffline(page: Page): Promise<void> {
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

describeInBrowser("saving", (app) => {
  test("a return visit reopens the fight, with what can be undone and redone", async () => {
    const page = await app.open();
    await playExample(page, SYSTEM);
    for (const amount of [1, 2, 4]) await damage(page, "Orc 1", amount);
    for (const key of "zz") await page.keyboard.press(key);
    await saved(page);
    await page.goto(app.url);
    await expectHp(page, "Orc 1", "7/8");
    await press(page, "Redo");
    await expectHp(page, "Orc 1", "5/8");
    await damage(page, "Orc 2", 1);
    await saved(page);
    await page.reload();
    await expectHp(page, "Orc 2", "7/8");
    await expectHp(page, "Orc 1", "5/8");
    expect(await page.getByRole("button", { name: "Redo" }).isDisabled()).toBe(true);
  });

  test("the app reloads offline, in every language", async () => {
    const page = await app.open("", STORING);
    await playExample(page, SYSTEM);
    await damage(page, "Orc 1", 3);
    await saved(page);
    await isStoredForOffline(page);
    await page.context().setOffline(true);
    const titles = new Set();
    await page.reload();
    await press(page, "Language and theme");
    for (const { name, locale } of Object.values(LANGUAGES)) {
      await page.getByRole("radio", { name }).click();
      await page.locator(`html[lang=${locale}]`).waitFor();
      await expectHp(page, "Orc 1", "5/8");
      titles.add(await page.locator(".rules-title").textContent());
    }
    expect(titles.size).toBe(6);
  });

  test("a new version waits, and the fight goes on", async () => {
    const page = await app.open("", STORING);
    await playExample(page, SYSTEM);
    await isStoredForOffline(page);
    await press(page, "Thrown or shot");
    app.release();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await press(page, "Language and theme");
    await expectText(page.getByRole("dialog"), "A newer version is ready");
    await press(page, "Close");
    expect(await page.getByRole("button", { name: "Thrown or shot" }).getAttribute("aria-pressed")).toBe("true");
  });

  test("two tabs follow each other", async () => {
    const first = await app.open();
    await playExample(first, SYSTEM);
    const second = await first.context().newPage();
    await second.goto(app.url);
    await damage(second, "Orc 1", 1);
    await expectHp(first, "Orc 1", "7/8");
    await damage(first, "Orc 1", 2);
    await expectHp(second, "Orc 1", "5/8");
    await listedFights(first, 1);
  });

  test("a tab that missed the other's change goes on with a copy", async () => {
    const first = await app.open();
    await playExample(first, SYSTEM);
    const deaf = await first.context().newPage();
    await deaf.addInitScript(() => Object.assign(BroadcastChannel.prototype, { addEventListener() {} }));
    await deaf.goto(app.url);
    await saved(deaf);
    await damage(first, "Orc 1", 1);
    await saved(first);
    await damage(deaf, "Orc 2", 2);
    await expectText(deaf.locator(".save-notices"), "goes on with a copy");
    await saved(deaf);
    for (const [page, one, two] of [
      [first, "7/8", "8/8"],
      [deaf, "8/8", "6/8"],
    ] as const) {
      await page.reload();
      await expectHp(page, "Orc 1", one);
      await expectHp(page, "Orc 2", two);
    }
    await listedFights(first, 2);
    await expectText(first.locator(".saved-fights strong"), /^Orcs at the ford \(2\) copy\s+Orcs at the ford\s*$/);
  });

  test("a copy that can't be saved doesn't say that nothing was lost", async () => {
    const first = await app.open();
    await playExample(first, SYSTEM);
    const deaf = await first.context().newPage();
    await deaf.addInitScript(() => {
      Object.assign(BroadcastChannel.prototype, { addEventListener() {} });
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await deaf.goto(app.url);
    await saved(deaf);
    await damage(first, "Orc 1", 1);
    await saved(first);
    await damage(deaf, "Orc 2", 2);
    await expectText(deaf.locator(".save-notices"), "Not saved");
    expect(await deaf.locator(".save-notices").textContent()).not.toMatch("Nothing was lost");
  });

  test("a fight that another tab has deleted says so, and can be saved again", async () => {
    const first = await app.open();
    await playExample(first, SYSTEM);
    await damage(first, "Orc 1", 1);
    await saved(first);
    const second = await first.context().newPage();
    await second.goto(`${app.url}#/fights`);
    await press(second, "Delete: Orcs at the ford");
    await expectText(first.locator(".save-state"), "Not saved");
    await expectText(first.getByRole("alert"), "deleted in another tab");
    await first.evaluate(() => {
      const state = document.querySelector(".save-state") as HTMLElement;
      const note = () => document.body.setAttribute("data-seen", `${document.body.dataset.seen} ${state.textContent}`);
      new MutationObserver(note).observe(state, { attributes: true });
    });
    await press(first, "Save it again");
    await saved(first);
    expect(await first.locator("body").getAttribute("data-seen")).toMatch(/Saving Saved$/);
    await first.reload();
    await expectHp(first, "Orc 1", "7/8");
  });

  test("an open form writes back nothing that another tab has changed", async () => {
    const first = await app.open();
    await playExample(first, SYSTEM);
    const second = await first.context().newPage();
    await second.goto(app.url);
    for (const page of [first, second]) for (const name of ["Details: Orc 1", "Edit"]) await press(page, name);
    await second.getByLabel("Name").fill("Lurker");
    await second.getByLabel("Hidden from the players").check();
    await press(second, "Save");
    await expectHp(first, "Lurker", "8/8");
    await first.getByLabel("Hit points", { exact: true }).fill("5");
    await press(first, "Save");
    await expectHp(second, "Lurker", "5/8");
    await expectText(rowOf(second, "Lurker"), /hidden/i);
  });

  test("without a clipboard or a service worker, as over plain HTTP, it copies and promises nothing offline", async () => {
    const page = await app.open("", STORING);
    const plain = await page.context().newPage();
    await plain.addInitScript(() => {
      for (const name of ["clipboard", "serviceWorker"]) Reflect.deleteProperty(Navigator.prototype, name);
    });
    await plain.goto(app.url);
    await expectText(plain.locator(".welcome"), /this device\.\s*$/);
    await playExample(plain, SYSTEM);
    await fromMenu(plain, "Share");
    await plain.getByRole("dialog").getByRole("button", { name: "Copy" }).click();
    await expectText(plain.getByRole("status"), "Copied.");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(`${app.url}#/link/`);
    await plain.keyboard.press("Escape");
    await press(plain, "Language and theme");
    await expectText(plain.getByRole("dialog"), "needs an HTTPS address");
  });

  test("a full store says so, offers the file, and catches up once there is room", async () => {
    const page = await app.open();
    const tools = await page.context().newCDPSession(page);
    const { origin } = new URL(app.url);
    await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await press(page.locator(".system", { hasText: SYSTEM }), "Play the example");
    await expectText(page.getByRole("alert"), "Not saved");
    await damage(page, "Orc 1", 3);
    await expectAccessible(page);
    const { text } = await downloaded(page, () => press(page, "Download"));
    expect(parseFight(text).events).toHaveLength(2);
    await listedFights(page, 1);
    await page.getByRole("link", { name: "Not saved" }).click();
    await tools.send("Storage.overrideQuotaForOrigin", { origin });
    await press(page, "Try again");
    await saved(page);
    await page.reload();
    await expectHp(page, "Orc 1", "5/8");
  });

  test("a browser without a store still plays", async () => {
    const page = await app.open();
    await page.addInitScript(() => {
      for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { value: undefined });
    });
    await page.reload();
    await press(page.locator(".system", { hasText: SYSTEM }), "Play the example");
    await damage(page, "Orc 1", 3);
    await expectHp(page, "Orc 1", "5/8");
    await expectText(page.getByRole("alert"), "Not saved");
  });

  test("an exported fight goes on in a clean profile with the same dice, and replaces nothing", async () => {
    const page = await app.open();
    await playExample(page, "Armour tiers");
    for (const key of "rn") await page.keyboard.press(key);
    const file = await downloaded(page, () => fromMenu(page, "Export the fight"));
    expect(file.name).toBe("the-gate-of-the-mages-tower.json");
    const clean = await app.open();
    await importFiles(clean, file);
    for (const each of [page, clean]) await press(each, "Roll");
    await expectText(clean.locator(".result"), (await page.locator(".result").textContent()) ?? "?");
    await listedFights(clean, 1);
    await importFiles(clean, file);
    await saved(clean);
    await listedFights(clean, 2);
    await expectText(clean.locator(".saved-fights strong"), /tower \(2\) imported\s+The gate.*tower imported/);
    const listed = await downloaded(clean, () => clean.getByRole("button", { name: "Export:" }).first().click());
    expect(JSON.parse(listed.text)).toEqual(JSON.parse(file.text));
    await clean.getByRole("button", { name: "Delete:" }).first().click();
    await expect.poll(() => clean.locator(".saved-fights li").count()).toBe(1);
  });

  test("an exported encounter, and the party in its next fight, keep their wounds", async () => {
    const page = await app.open();
    await playExample(page, SYSTEM);
    await damage(page, "Maëlis", 3);
    await damage(page, "Galaherne", 14);
    await damage(page, "Orc 1", 8);
    const clean = await app.open();
    await importFiles(clean, await downloaded(page, () => fromMenu(page, "Export as an encounter")));
    await fromMenu(page, "New fight with the party");
    await expect.poll(() => page.locator(".fighter").count()).toBe(3);
    await expectHp(page, "Galaherne", "0/14");
    for (const each of [page, clean]) await expectHp(each, "Maëlis", "8/11");
  });

  test("an encounter is imported together with its rulebook", async () => {
    const page = await app.open();
    const encounter = { name: "a.yaml", text: "format: 1\nrules: ./house.yaml\ncombatants: [{ name: Ada }]" };
    await importFiles(page, encounter);
    await expectText(page.getByRole("alert"), /a.yaml:2:8: .*"house.yaml". Choose both files/);
    await press(page, "Close");
    const rules = "format: 1\nid: house\nextends: d12-matrix\nstats: { hp: { default: 33 } }";
    await importFiles(page, encounter, { name: "house.yaml", text: rules });
    await expectHp(page, "Ada", "33/33");
  });

  test.each([
    ['{"kind":"tohit-fight","format":1,"seed":', "damaged"],
    ['{"kind":"tohit-fight","format":99}', "99"],
    ["Dear diary", "neither a saved fight nor an encounter"],
  ])("the file %s is refused", async (text, message) => {
    const page = await app.open();
    await importFiles(page, { name: "file.json", text });
    await expectText(page.getByRole("alert"), message);
  });

  test("a store of version 1 is still read", async () => {
    const page = await app.open();
    const store = JSON.parse(readFileSync("test/fixtures/browser-store-1.json", "utf8"));
    await page.evaluate(({ fights, journals }) => {
      indexedDB.deleteDatabase("tohit");
      const opening = indexedDB.open("tohit", 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("rulebooks", { keyPath: "id" });
        const summaries = opening.result.createObjectStore("fights", { keyPath: "id" });
        const pieces = opening.result.createObjectStore("journals");
        for (const fight of fights) summaries.put(fight);
        for (const [key, piece] of journals) pieces.put(piece, key);
      };
      return new Promise((resolve) => Object.assign(opening, { onsuccess: () => resolve(opening.result.close()) }));
    }, store);
    await page.goto(app.url);
    await page.getByRole("link", { name: "Orcs at the ford" }).click();
    await expectHp(page, "Orc 1", "4/8");
    await press(page, "Redo");
    await expectText(page.locator(".attacker"), "Maëlis");
  });
});
