import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { type FightCommand, parseFight, perform, printFight, startFight } from "../../src/api/tracker.js";
import { treeOf } from "../../src/document/tree.js";
import { readEncounter } from "../../src/encounter/read-encounter.js";
import { expectAccessible, expectNoOverflow } from "./support/browser.js";
import { downloaded, expectHp, expectText, fromMenu, importFiles, press, saved } from "./support/fight.js";
import { describeAtHome, type Home, invite, Meddler, type Phone, takeSeat } from "./support/table.js";

/** Each is something that no phone may ever receive. */
const SECRETS = {
  seed: "quagmire",
  title: "Ambush",
  lurker: "Lurker",
  note: "trapdoor",
  hp: 7391,
  bonus: 4177,
  dc: 5209,
};

const ADVENTURE = {
  title: SECRETS.title,
  rules: "d20-adventure",
  combatants: [
    { name: "Brannoch", side: "heroes", hero: true, hp: 44, attackBonus: 7, damage: "1d8+4", smites: 1 },
    {
      name: "Troll",
      side: "foes",
      hp: SECRETS.hp,
      attackBonus: SECRETS.bonus,
      dc: SECRETS.dc,
      damage: 3,
      rider: "poison",
    },
    { name: "Tamsin", side: "heroes", hero: true, hp: 27, shields: 1, fireballs: 1 },
    { name: "Odile", side: "heroes", hero: true, hp: 38, heals: 1 },
    { name: SECRETS.lurker, side: "foes", hidden: true, notes: SECRETS.note },
  ],
};

const CARDS = {
  rules: "fortune-cards",
  rulings: { hands: true },
  combatants: [
    { name: "Leonor", side: "heroes", hp: 50, weapons: { Hatpin: { weapon: "hatpin" }, Sabre: { weapon: "sabre" } } },
    { name: "Baron", side: "foes", hp: 50, weapon: "sabre" },
    { name: "Amaral", side: "heroes", hp: 50, weapon: "sabre" },
  ],
};

/** The game master's page, with a fight whose turns go as its combatants are listed. */
async function startMaster(home: Home, encounter: { combatants: { name: string }[] }, ...more: FightCommand[]) {
  const moves = encounter.combatants.map(({ name }, at) => ({ do: "move", who: name, position: at + 1 }));
  const start = startFight(readEncounter(treeOf(encounter)), SECRETS.seed);
  const fight = [...moves, ...more].reduce((before, command) => perform(before, command), start);
  const master = await home.device();
  await master.goto(home.url);
  await importFiles(master, { name: "fight.json", text: printFight(fight) });
  await saved(master);
  return master;
}

async function fightOf(master: Page) {
  return parseFight((await downloaded(master, () => fromMenu(master, "Export the fight"))).text);
}

const question = ({ page }: Phone) => page.locator(".player-question");
const expectAsked = (phone: Phone, text: string | RegExp) => expectText(question(phone).locator("h2"), text);
const expectWord = ({ page }: Phone, text: string) => expectText(page.locator(".toast"), text);
const expectLatest = ({ page }: Phone, text: string | RegExp) => expectText(page.locator(".player-latest"), text);

/** By its name, such as KH, or by its face. */
function isIn(text: string, card: string) {
  const face = card.replace(/[CDHS]$/, (suit) => "♣♦♥♠"["CDHS".indexOf(suit)]);
  return text.includes(`"${card}"`) || (face !== card && text.includes(face));
}

async function expectFit({ page }: Phone) {
  await expectAccessible(page);
  await expectNoOverflow(page);
}

describeAtHome("players at the live table", (startHome) => {
  test("play d20-adventure with a reaction, a save and real dice, and are sent no secret", async () => {
    const home = await startHome();
    const master = await startMaster(
      home,
      ADVENTURE,
      { do: "begin" },
      { do: "note", text: SECRETS.note, secret: true },
    );
    const link = await invite(master);
    const phones = [
      await home.phone(link),
      await home.phone(link, { colorScheme: "dark" }),
      await home.phone(link, { locale: "fr" }),
    ];
    const [brannoch, tamsin, odile] = phones;
    await takeSeat(master, brannoch, "Bea", "Brannoch");
    await takeSeat(master, tamsin, "Tom", "Tamsin");
    await takeSeat(master, odile, "Océane", "Odile");

    await expectText(master.locator(".table-bar"), "Waiting for Bea");
    expect(await question(tamsin).count()).toBe(0);
    await expectFit(brannoch);
    await brannoch.page.getByLabel("I roll real dice").check();
    await press(brannoch.page, "Attack");
    await brannoch.page.getByRole("textbox").fill("21");
    await press(brannoch.page, "Enter");
    await expectText(question(brannoch).getByRole("alert"), "21");
    await expectFit(brannoch);
    await press(brannoch.page, "15");
    await press(brannoch.page, "no");
    await press(brannoch.page, "6");
    await expectHp(master, "Troll", `7,381/7,391`);
    await press(brannoch.page, "End turn");

    await expectText(tamsin.page.locator("header"), "Turn: Troll");
    await master.locator(".fighter-main", { hasText: "Tamsin" }).click();
    await master.keyboard.press("r");
    await expectAsked(tamsin, "Tamsin: Shield?");
    await expectText(odile.page.locator("header"), "On attend Tamsin");
    await expectFit(tamsin);
    await saved(master);
    await master.reload();
    await expectText(master.locator(".table-bar"), "Waiting for Tom");
    await press(tamsin.page, "yes");
    await expectAsked(tamsin, "Roll to save");
    await press(tamsin.page, "Roll for me");
    await expectHp(master, "Tamsin", "24/27");
    await master.keyboard.press("n");

    await tamsin.page.getByRole("radio", { name: "Fireball" }).check();
    await press(tamsin.page, "Troll");
    await press(tamsin.page, "Fireball");
    await expectLatest(tamsin, "Troll");
    await press(tamsin.page, "End turn");
    await expectAsked(tamsin, "Save against poison");
    await press(tamsin.page, "20");

    await question(odile).getByRole("radio").nth(1).check();
    await press(odile.page, "Tamsin");
    await question(odile).locator(".primary").click();
    await expectHp(master, "Tamsin", "27/27");
    await master.keyboard.press("Control+z");
    await expectText(tamsin.page.locator(".player-row", { hasText: "Tamsin" }), "24/27");

    const frames = phones
      .flatMap((phone) => phone.frames)
      .join("\n")
      .replace(/"id":"[\w-]+"/g, "");
    // Numbers are worded with separators, and a total would be near the bonus that it holds.
    const received = frames.replace(/(?<=\d)[,\s](?=\d{3})/g, "");
    expect(received).toContain("Tamsin: Shield?");
    expect([...new Set(received.match(/[^"]*\b[457]\d{3}\b[^"]*/g))]).toEqual([]);
    expect(Object.values(SECRETS).filter((secret) => received.includes(String(secret)))).toEqual([]);
  });

  test("play fortune-cards from hands that nobody else is sent", async () => {
    const home = await startHome();
    const master = await startMaster(home, CARDS);
    const link = await invite(master);
    const [leonor, amaral, watcher] = [await home.phone(link), await home.phone(link), await home.phone(link)];
    await takeSeat(master, leonor, "Lia", "Leonor");
    await takeSeat(master, amaral, "Abel", "Amaral");
    await press(watcher.page, "Only watch");
    await expectText(watcher.page.locator(".player-row strong:first-child"), /^Leonor\n50\nAmaral\n50$/);
    await press(master, "Start the fight");

    await leonor.page.getByRole("radio", { name: "Sabre" }).click();
    await expectLatest(watcher, "Sabre");
    await expectFit(leonor);
    await press(leonor.page, "Attack");
    const cards = question(leonor).locator(".player-card");
    await cards.nth(0).click();
    await cards.nth(2).click();
    const played = await question(leonor).locator("[aria-pressed=true]").allTextContents();
    await expectFit(leonor);
    await press(leonor.page, "Play cards (2)");
    await press(master, "Play 1 card");
    await leonor.page.locator(".player-latest summary").click();
    for (const card of played) await expectLatest(leonor, card.replace("\ufe0e", ""));
    await expect.poll(() => leonor.page.locator(".player-hand .player-card").count()).toBe(4);
    await press(leonor.page, "End turn");

    await expectText(amaral.page.locator("header"), "Turn: Baron");
    await master.locator(".fighter-main", { hasText: "Amaral" }).click();
    await master.keyboard.press("r");
    await press(master, "Play 1 card");
    await press(amaral.page, "Play no card");
    await expectLatest(watcher, /Baron.*Amaral/);

    const { state } = await fightOf(master);
    const hands = Object.entries(state.piles[0][1].hands);
    expect(hands).toHaveLength(3);
    for (const [phone, own] of [
      [leonor, "1"],
      [amaral, "3"],
      [watcher, undefined],
    ] as const) {
      const received = phone.frames.join("\n");
      for (const [holder, held] of hands)
        for (const card of held) expect(isIn(received, card), `${card} of ${holder}`).toBe(holder === own);
    }
  });

  test("act once, whatever the network or a second tab does, and may be made to wait", async () => {
    const home = await startHome();
    const master = await startMaster(home, ADVENTURE, { do: "begin" });
    const network = new Meddler();
    const phone = await home.phone(await invite(master), {}, network.attach);
    await takeSeat(master, phone, "Bea", "Brannoch");
    const second = await master.context().newPage();
    await second.goto(master.url());
    await expectText(second.locator(".table-bar"), "Waiting for Bea");

    await press(phone.page, "End turn");
    await expectText(phone.page.locator("header"), "Turn: Troll");
    const answer = network.sent.at(-1);
    network.deliver(answer);
    await expectWord(phone, "dropped");
    await second.keyboard.press("Control+z");
    await expectAsked(phone, "Your turn");
    await expectWord(phone, /^$/);
    network.deliver(answer);
    await expectWord(phone, "dropped");
    await expectAsked(phone, "Your turn");

    network.isHolding = true;
    await press(phone.page, "End turn");
    await expect.poll(() => phone.page.getByRole("button", { name: "Attack" }).isDisabled()).toBe(true);
    network.isHolding = false;
    await phone.page.evaluate(() => dispatchEvent(new Event("online")));
    await expectWord(phone, "didn't arrive");

    await press(second, "Invite");
    await second.getByLabel("wait for my approval").check();
    await press(second, "Back to the fight");
    await phone.page.getByText("Situation").click();
    await phone.page.getByLabel("Advantage", { exact: true }).check();
    await press(phone.page, "Attack");
    await expectText(second.locator(".table-bar"), "Bea wants to act: Attack → Troll (Advantage: yes)");
    await expectFit(phone);
    await press(second, "Refuse");
    await expectWord(phone, "didn't allow");
    await phone.page.getByLabel("I roll real dice").check();
    await press(phone.page, "Attack");
    await second.getByRole("button", { name: "Allow" }).waitFor();
    await second.reload();
    await press(second, "Allow");
    await expectAsked(phone, "Roll to hit");
    await press(second, "Real dice");
    await second.keyboard.type("1\n1\n");
    await expectLatest(phone, "Brannoch misses");
    const { events } = await fightOf(second);
    expect(events.filter(({ by }) => by).map(({ command }) => command.do)).toEqual(["act"]);
    await expectText(master.locator(".log"), "Brannoch misses");
  });
});
