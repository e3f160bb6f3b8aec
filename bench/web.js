// The web app in Chromium: the size of the first load, and how soon a tap is answered in a fight of 100.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { parse } from "yaml";
import { cpuClock, untilDrawn, withWebApp } from "./support/browser.js";
import { median } from "./support/measure.js";
import { figure, printTable, verdict } from "./support/table.js";

const MOST_KILOBYTES = 200;
const MOST_MILLISECONDS = 100;
const LANGUAGES = ["en", "pl", "fr", "fi", "ru", "pt"];
const SYSTEMS = ["armour-tiers", "attack-defence", "d12-matrix", "fortune-cards", "thac0"];
const COMBATANTS = 100;
const TURNS = 15;

/** Each is tapped once a turn, in this order. */
const TAPS = {
  Target: ".fighter.side-2:not(.is-down, .is-target, .is-current) .fighter-main",
  Roll: ".main-buttons .roll",
  Undo: ".title-bar .undo",
  "Roll again": ".main-buttons .roll",
  "Next turn": ".main-buttons > :last-child",
};

const fileAt = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Everything that the page fetches, fonts included, before the service worker stores the rest in the background. */
async function firstLoad(browser, address, locale) {
  const page = await browser.newPage({ locale, serviceWorkers: "block" });
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  const loadedBy = async (selector) => {
    await page.locator(selector).first().waitFor();
    await page.evaluate(() => new Promise(requestAnimationFrame).then(() => document.fonts.ready.then(() => {})));
    return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  };
  await page.goto(address);
  const first = await loadedBy(".system");
  await page.locator(".system .primary").first().click();
  await page.locator(TAPS.Roll).click();
  const attack = await loadedBy(".headline");
  await page.close();
  return {
    Language: locale,
    "First load, kB": figure(first),
    Target: verdict(first, MOST_KILOBYTES),
    "Up to the first attack, kB": figure(attack),
  };
}

/** A system's example, with its last combatant copied until there are enough. Nobody falls before the end. */
function crowdOf(system) {
  const encounter = parse(readFileSync(fileAt(`examples/${system}.yaml`), "utf8"));
  const others = encounter.combatants.slice(0, -1).reduce((sum, { count = 1 }) => sum + count, 0);
  for (const combatant of encounter.combatants) combatant.hp = 5000;
  encounter.combatants.at(-1).count = COMBATANTS - others;
  return { name: "crowd.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(encounter)) };
}

async function taps(browser, address, system) {
  const page = await browser.newPage({ locale: "en", serviceWorkers: "block", viewport: { width: 1366, height: 800 } });
  await page.goto(address);
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import a file" }).click();
  await (await choosing).setFiles(crowdOf(system));
  await page.locator(".save-state[data-state=saved]").waitFor();
  assert.equal(await page.locator(".fighter").count(), COMBATANTS);
  const cpu = await cpuClock(page);
  const samples = [];
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [name, selector] of Object.entries(TAPS)) {
      const shown = await page.locator(".tracker").innerHTML();
      const before = await cpu();
      const clock = await untilDrawn(page, selector);
      samples.push({ clock, cpu: (await cpu()) - before });
      assert.notEqual(await page.locator(".tracker").innerHTML(), shown, `${name} changed nothing in ${system}.`);
    }
  }
  await page.close();
  const [clocks, cpus] = ["clock", "cpu"].map((kind) => samples.map((sample) => sample[kind]));
  return {
    System: system,
    "Median, ms": figure(median(clocks)),
    "Slowest, ms": figure(Math.max(...clocks)),
    Target: verdict(Math.max(...clocks), MOST_MILLISECONDS),
    "Median CPU, ms": figure(median(cpus)),
    "Most CPU, ms": figure(Math.max(...cpus)),
  };
}

await withWebApp(async (browser, address) => {
  const [loads, answers] = [[], []];
  for (const language of LANGUAGES) loads.push(await firstLoad(browser, address, language));
  printTable("The web app's first load, gzipped", loads);
  for (const system of SYSTEMS) answers.push(await taps(browser, address, system));
  printTable(
    `From a tap to its frame, with ${COMBATANTS} combatants (${TURNS * Object.keys(TAPS).length} taps)`,
    answers,
  );
});
