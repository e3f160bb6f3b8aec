// A campaign in Chromium: how soon a key is answered in the search of a large bestiary.
import assert from "node:assert/strict";
import { cpuClock, untilDrawn, withWebApp } from "./support/browser.js";
import { median } from "./support/measure.js";
import { figure, printTable, verdict } from "./support/table.js";

const CREATURES = 5000;
const MOST_MILLISECONDS = 100;
const KINDS = ["goblin", "hobgoblin", "ogre", "troll", "wolf", "wight", "żmij", "loup-garou", "drake", "spider"];
const SORTS = ["Cave", "Frost", "Marsh", "Elder", "Lesser", "Ash", "Night", "Iron", "Pale", "Wild"];
const QUERIES = ["hobgoblin", "frost tr", "zmij 4", "e", "no such thing"];

function bestiary() {
  const rows = Array.from({ length: CREATURES }, (_, at) => {
    const name = `${SORTS[at % 10]} ${KINDS[Math.floor(at / 10) % 10]} ${Math.floor(at / 100) + 1}`;
    const dice = 1 + (at % 12);
    return `${name},${dice}d8,monster,${dice},${at % 10},1d8,Lives in the ${SORTS[at % 7]} hills and hunts by night.`;
  });
  const text = ["Name,HP,Class,Hit dice,AC,Damage,Notes", ...rows].join("\n");
  return { name: "bestiary.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
}

async function stock(page) {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await press("New campaign");
  await page.getByRole("combobox").selectOption("thac0");
  await press("Create");
  await page.getByRole("link", { name: "Bestiary" }).click();
  await page.getByRole("link", { name: "Import" }).click();
  const choosing = page.waitForEvent("filechooser");
  await press("Choose a file");
  await (await choosing).setFiles(bestiary());
  await press("Add to the bestiary");
}

/** Each query is typed a letter at a time, and then taken back the same way. */
async function keys(page, screen) {
  const found = page.locator(".creatures-foot p");
  assert.equal(await found.textContent(), "Found: 5,000");
  const cpu = await cpuClock(page);
  const [clocks, cpus] = [[], []];
  for (const query of QUERIES) {
    const typed = [...query].map((_, at) => query.slice(0, at + 1));
    for (const text of [...typed, ...typed.toReversed().slice(1), ""]) {
      const before = await cpu();
      clocks.push(await untilDrawn(page, "input[type=search]", text));
      cpus.push((await cpu()) - before);
      if (text === "hobgoblin") assert.equal(await found.textContent(), "Found: 500");
    }
  }
  const slowest = Math.max(...clocks);
  return {
    Screen: screen,
    Keys: clocks.length,
    "Median, ms": figure(median(clocks)),
    "Slowest, ms": figure(slowest),
    Target: verdict(slowest, MOST_MILLISECONDS),
    "Most CPU, ms": figure(Math.max(...cpus)),
  };
}

await withWebApp(async (browser, address) => {
  const page = await browser.newPage({ locale: "en", serviceWorkers: "block", viewport: { width: 360, height: 740 } });
  await page.goto(`${address}#/campaign`);
  await stock(page);
  const rows = [await keys(page, "Bestiary")];
  await page.getByRole("link", { name: "Encounters" }).click();
  await page.getByRole("link", { name: "New encounter" }).click();
  rows.push(await keys(page, "New encounter"));
  printTable(`From a key to its frame, searching ${CREATURES} creatures`, rows);
});
