import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeInBrowser, expectAccessible, expectNoOverflow, PHONE } from "./support/browser.js";
import { damage, expectHp, expectText, fromMenu, playExample, press, saved } from "./support/fight.js";
import { describeAtHome, type Home, invite, Meddler, type Phone, takeSeat } from "./support/table.js";

const FROZEN = JSON.parse(readFileSync("test/fixtures/live-table-1.json", "utf8"));

async function startMaster(home: Home, options = {}) {
  const master = await home.device(options);
  await master.goto(home.url);
  await playExample(master, "THAC0 with the endless table");
  await press(master, "Start the fight");
  return master;
}

const expectAino = ({ page }: Phone, hp: string) =>
  expectText(page.locator(".player-row", { hasText: "Aino" }).locator(".player-hp"), hp);
const expectConnection = ({ page }: Phone, text: string | RegExp) => expectText(page.locator(".connection"), text);

describeAtHome("the live table's seats", (startHome) => {
  test("are asked for, given, followed into the next fight, and taken away", async () => {
    const home = await startHome();
    const master = await startMaster(home, PHONE);
    expect(await master.evaluate(() => isSecureContext)).toBe(false);
    const link = await invite(master);
    const [player, polish, television] = [
      await home.phone(link),
      await home.phone(link, { locale: "pl", colorScheme: "dark" }),
      await home.phone(link, { viewport: { width: 1920, height: 1080 } }),
    ];
    await player.page.getByLabel("Your name").waitFor();
    await expectAccessible(player.page);
    await takeSeat(master, player, "<b>Kaisa</b>", "Aino");
    await takeSeat(master, polish, "Jan", "Tuuli");
    await press(television.page, "Aino has a player");
    await press(television.page, "Ask to play");
    await expectText(master.locator(".table-bar"), "takes a character from <b>Kaisa</b>");
    await expectAccessible(master);
    await press(master, "Refuse");
    await expectText(television.page.locator(".toast"), "didn't give you");
    await press(television.page, "Only watch");

    await damage(master, "Aino", 5);
    await expectText(polish.page.locator("h1"), "Runda 1");
    await expectText(polish.page.locator(".player-latest"), "Aino otrzymuje obrażenia: 5.");
    await expectText(player.page.locator(".player-sheet h3"), /^Aino$/);
    expect(await television.page.locator(".player-sheet").count()).toBe(0);
    for (const { page } of [polish, television]) await Promise.all([expectAccessible(page), expectNoOverflow(page)]);
    await press(polish.page, "Język i motyw");
    await polish.page.getByLabel("Suomi").check();
    await expectText(polish.page.locator(".player-latest"), "Aino saa 5 vauriota.");

    await fromMenu(master, "New fight with the party");
    await damage(master, "Aino", 1);
    await expectAino(player, "18/24");
    await expectText(player.page.locator(".player-sheet h3"), /^Aino$/);

    await press(master, "Invite");
    await expectText(master.locator(".seats"), /<b>Kaisa<\/b>Aino.*JanTuuli.*Guest 3watches/);
    await Promise.all([expectAccessible(master), expectNoOverflow(master)]);
    await press(master, "Remove <b>Kaisa</b>");
    await expectConnection(player, "removed you");
    await player.page.reload();
    await expectConnection(player, "withdrawn");
    await television.page.reload();
    await expectAino(television, "18/24");
    await press(master, "Close the table");
    await press(master, "Yes, close it");
    await expectConnection(television, "closed the table");
    await television.page.goto(link.slice(0, -5));
    await expectConnection(television, "not a whole invitation");
  });

  test("outlast sleep, lost Wi-Fi, reloads and a restart of the server, while the game master plays on", async () => {
    const home = await startHome();
    const master = await startMaster(home);
    const network = new Meddler();
    const phone = await home.phone(await invite(master), {}, async (page) => {
      await page.clock.install();
      await network.attach(page);
    });
    await takeSeat(master, phone, "Kaisa", "Aino");

    network.isDead = true;
    await damage(master, "Aino", 1);
    await phone.page.clock.setSystemTime(Date.now() + 60_000);
    await phone.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expectAino(phone, "23/24");

    network.isDead = true;
    await damage(master, "Aino", 1);
    await phone.page.clock.fastForward(15_000);
    await expectAino(phone, "22/24");

    home.relay.stop();
    await expectConnection(phone, "Out of date.");
    await expectText(master.locator(".table-bar"), "Play on");
    await expectAccessible(phone.page);
    await damage(master, "Aino", 1);
    await expectHp(master, "Aino", "21/24");
    await home.relay.restart();
    await expectAino(phone, "21/24");
    await expectConnection(phone, /^$/);

    await Promise.all([master.reload(), phone.page.reload()]);
    await damage(master, "Aino", 1);
    await expectAino(phone, "20/24");
    await expectText(phone.page.locator(".player-sheet h3"), "Aino");
    await phone.page.close();
    await expectText(master.locator(".table-bar"), "Kaisa is away");
  });

  test("open as version 1 stored them, and pass between the game master's tabs", async () => {
    const home = await startHome();
    const storing = (name: string) => ({
      storageState: {
        cookies: [],
        origins: [{ origin: new URL(home.url).origin, localStorage: [{ name, value: FROZEN[name] }] }],
      },
    });
    const master = await startMaster(home, storing("tohit.table"));
    const phone = await home.phone(home.url + FROZEN.link, storing("tohit.tickets"));
    await expectText(phone.page.locator(".player-sheet h3"), "Aino");

    const second = await master.context().newPage();
    await second.goto(master.url());
    await expectText(master.locator(".table-bar"), "Another tab is running");
    await damage(master, "Aino", 4);
    await saved(master);
    await expectAino(phone, "20/24");
    await second.close();
    await expectConnection(phone, "game master isn't connected");
    await press(master, "Run it here");
    await expectConnection(phone, /^$/);
  });
});

describeInBrowser("Invite on a static site", (app) => {
  test("says what it needs, and leaves nothing behind", async () => {
    const page = await app.open();
    await page.routeWebSocket(/\/table$/, (socket) => socket.close());
    await page.reload();
    await playExample(page, "THAC0 with the endless table");
    await press(page, "Invite");
    await expectText(page.getByRole("dialog"), /static site.*tohit serve --lan/s);
    await expectAccessible(page);
    await press(page, "Back to the fight");
    await expectText(page.locator(".table-bar"), /^$/);
    expect(await page.evaluate(() => localStorage.getItem("tohit.table"))).toBeNull();
  });
});
