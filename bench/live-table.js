// The live table: the size of a player's first load, and one server under many tables.
// One table is played in Chromium, with a seat in each language. The others are scripted, and send the views that the real one has made.
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { WebSocket } from "ws";
import { parse } from "yaml";
import { launchChromium } from "../test/web/support/chromium.js";
import { figure, printTable } from "./support/table.js";

const [TABLES, SEATS, SECONDS] = [200, 6, 60];
const [MOST_KILOBYTES, MOST_MILLISECONDS] = [120, 100];
const LANGUAGES = ["en", "pl", "fr", "fi", "ru", "pt"];
/** Enough to fill the log that each view carries. */
const TURNS_BEFORE = 30;

const verdict = (value, most) => `${most}, ${value <= most ? "met" : "missed"}`;
const percentile = (samples, share) => samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
const secret = () => randomBytes(15).toString("base64url");
const megabytesOf = ({ pid }) => Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024;

/** An example in which nobody falls before the end. */
function endlessFight() {
  const encounter = parse(readFileSync(new URL("../examples/thac0.yaml", import.meta.url), "utf8"));
  for (const combatant of encounter.combatants) combatant.hp = 5000;
  return { name: "endless.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(encounter)) };
}

async function openTable(browser, address) {
  const master = await browser.newPage({ locale: "en", serviceWorkers: "block" });
  await master.goto(address);
  const choosing = master.waitForEvent("filechooser");
  await master.getByRole("button", { name: "Import a file" }).click();
  await (await choosing).setFiles(endlessFight());
  await master.getByRole("button", { name: "Invite" }).click();
  const link = await master.getByLabel("Invitation link").inputValue();
  await master.getByRole("button", { name: "Back to the fight" }).click();
  await master.getByRole("button", { name: "Start the fight" }).click();
  for (let turn = 0; turn < TURNS_BEFORE; turn++) for (const key of "rn") await master.keyboard.press(key);
  return { master, link };
}

/** As they pass over the wire, fonts and headers included. */
async function firstLoad(browser, link, locale) {
  const page = await browser.newPage({ locale });
  const sizes = [];
  page.on("request", (request) => sizes.push(request.sizes()));
  await page.goto(link);
  await page.locator(".player-row").first().waitFor();
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  const bytes = (await Promise.all(sizes)).reduce(
    (sum, size) => sum + size.responseBodySize + size.responseHeadersSize,
    0,
  );
  await page.close();
  return { Language: locale, "First load, kB": figure(bytes / 1000), Target: verdict(bytes / 1000, MOST_KILOBYTES) };
}

async function connect(address, opening, hear) {
  const socket = new WebSocket(`${address.replace("http", "ws")}table`);
  socket.on("message", (data) => hear(JSON.parse(data)));
  await once(socket, "open");
  socket.send(JSON.stringify({ protocol: 1, ...opening }));
  return socket;
}

/** Gives a function that makes one event. It is timed from when it was due, so a stalled sender hides no delay. */
async function scriptedTable(address, view, delays) {
  const guests = [];
  let table;
  const host = await connect(address, { type: "host", key: secret() }, (message) => {
    table ??= message.table;
    if (message.type === "arrived") guests.push(message.guest);
  });
  while (!table) await sleep(1);
  for (let seat = 0; seat < SEATS; seat++)
    await connect(address, { type: "join", table, invitation: secret(), key: secret(), language: "en" }, (message) => {
      if (message.type === "view") delays.push(performance.now() - Number(message.view.fight.headline));
    });
  while (guests.length < SEATS) await sleep(1);
  return (due) => {
    const message = { type: "view", id: secret(), view: { ...view, fight: { ...view.fight, headline: String(due) } } };
    for (const guest of guests) host.send(JSON.stringify({ type: "tell", guest, message }));
  };
}

async function everySecond(start, work) {
  for (let second = 0; second < SECONDS; second++) {
    const due = start + second * 1000;
    await sleep(Math.max(0, due - performance.now()));
    await work(due, second);
  }
}

/** Runs in the phone's page. It gives the time of the frame that first shows a change. */
function watchForChange() {
  globalThis.shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => resolve(Date.now()));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

/** From the game master's key, through the save, the wording and the relay, to the phone's frame. */
async function realEvent(master, phone, key) {
  await phone.evaluate(watchForChange);
  await master.keyboard.press(key);
  return (await phone.evaluate(() => globalThis.shown)) - (await master.evaluate(() => globalThis.pressed));
}

function delayRow(what, delays) {
  return {
    "An event": what,
    Count: delays.length,
    "Median, ms": figure(percentile(delays, 0.5)),
    "95%, ms": figure(percentile(delays, 0.95)),
    Target: verdict(percentile(delays, 0.95), MOST_MILLISECONDS),
  };
}

async function underLoad(browser, server, address, { master, link }) {
  const phone = await browser.newPage({ locale: "en", viewport: { width: 360, height: 740 } });
  const frames = [];
  phone.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(JSON.parse(payload))));
  await phone.goto(link);
  await phone.getByRole("button", { name: "Only watch" }).click();
  await master.evaluate(() => addEventListener("keydown", () => (globalThis.pressed = Date.now()), { capture: true }));
  const [table, invitation] = new URL(link).hash.slice(1).split(".");
  for (const language of LANGUAGES.slice(1, SEATS))
    await connect(address, { type: "join", table, invitation, key: secret(), language }, () => {});
  const { view } = frames.find((frame) => frame.view);
  const [scripted, real, memory, events] = [[], [], [], []];
  for (let count = 0; count < TABLES; count++) events.push(await scriptedTable(address, view, scripted));
  const start = performance.now();
  await Promise.all([
    ...events.map((event, at) => everySecond(start + (at * 1000) / TABLES, event)),
    everySecond(start, async (_, second) => real.push(await realEvent(master, phone, second % 2 ? "n" : "Control+z"))),
    everySecond(
      start,
      (_, second) => second % 10 === 9 && memory.push([`${second + 1} s`, figure(megabytesOf(server))]),
    ),
  ]);
  await sleep(1000);
  if (scripted.length !== TABLES * SEATS * SECONDS) throw new Error(`Only ${scripted.length} views arrived.`);
  const size = figure(JSON.stringify(view).length / 1000);
  printTable(`${TABLES} tables of ${SEATS} seats, each with an event a second, in views of ${size} kB`, [
    delayRow("Read by a scripted seat", scripted),
    delayRow("From a key to a phone's frame, at one more table in Chromium", real),
  ]);
  printTable("The server's memory meanwhile, MB", [Object.fromEntries(memory)]);
}

const browser = await launchChromium();
const command = process.env.TOHIT_CLI ?? fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const server = spawn(process.execPath, [command, "serve", "--port=0", "--json"]);
try {
  const { address } = JSON.parse((await once(server.stdout, "data"))[0]);
  const table = await openTable(browser, address);
  const loads = [];
  for (const language of LANGUAGES) loads.push(await firstLoad(browser, table.link, language));
  printTable("A player's first load", loads);
  await underLoad(browser, server, address, table);
} finally {
  server.kill();
  await browser.close();
}
