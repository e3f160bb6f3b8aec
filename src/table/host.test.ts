import { describe, expect, test, vi } from "vitest";
import type { Game } from "./game.js";
import { Host } from "./host.js";
import { TABLE_LIMITS } from "./limits.js";
import { newSeating } from "./seating.js";
import { newSecret } from "./secret.js";

const TURN = {
  kind: "turn",
  who: "Aino",
  weapons: ["Sword"],
  actions: [{ value: "attack", targets: ["Orc", "Ogre"], mostTargets: 1 }],
  situation: [{ name: "fromBehind" }],
};
const ACT = { do: "act", action: "attack", targets: ["Orc"], situation: { fromBehind: true }, hasRealDice: false };
const word = (text: string) => ({ type: "word", word: text });

/** A fight whose view says who it was made for. */
function gameOf(names: string[], { id = "first", round = 1, entry = "" } = {}): Game {
  return {
    id,
    characters: new Map(names.entries()),
    viewFor: ({ plays, language, logLength }) => ({
      round,
      headline: language,
      rows: [],
      log: Array(logLength).fill({ round, headline: entry, reasons: [], look: "aside" }),
      hasEarlierLog: true,
      sheets: plays.map((name) => ({ name, stats: [], hand: [] })),
      question: plays.includes("Aino") ? TURN : undefined,
    }),
    isCurrent: () => true,
    answer: vi.fn(),
  };
}

function openTable(game = gameOf(["Aino", "Tuuli"]), seating = newSeating()) {
  const sent = [];
  const host = new Host(seating, { send: (message) => sent.push(message), changed() {} });
  host.show(game);
  let guests = 0;
  const arrive = ({ key = newSecret(), invitation = host.seating.invitation } = {}) => {
    const guest = ++guests;
    host.hear({ type: "arrived", guest, key, invitation, language: "en" });
    const heard = () => sent.filter((each) => each.guest === guest).map((each) => each.message ?? each.reason);
    const say = (message) => host.hear({ type: "said", guest, message });
    return {
      key,
      heard,
      say,
      view: () => heard().findLast(({ view }) => view).view,
      viewId: () => heard().findLast(({ view }) => view).id,
      answer(answer, to = this.viewId()) {
        say({ type: "answer", to, answer });
      },
      askFor: (...characters) => say({ type: "ask-for", name: "Kaisa", characters }),
      leave: () => host.hear({ type: "left", guest }),
    };
  };
  return { host, arrive };
}

describe("seats", () => {
  test("without the invitation a guest is told nothing, and can ask for nothing", () => {
    const { host, arrive } = openTable();
    const guest = arrive({ invitation: newSecret() });
    guest.askFor("Aino");
    expect([guest.heard(), host.seating.seats]).toEqual([["not-invited"], []]);
  });

  test("a character is had by the game master's leave, by one seat at a time, and given up freely", () => {
    const { host, arrive } = openTable();
    const [first, second] = [arrive(), arrive()];
    first.askFor("Aino", "Dragon", "Tuuli");
    expect(first.view()).toMatchObject({ plays: [], asksFor: ["Aino", "Tuuli"], fight: { sheets: [] } });
    host.give(first.key, ["Aino", "Tuuli"]);
    expect(second.view().characters[0]).toEqual({ name: "Aino", isTaken: true });
    host.give(second.key, ["Aino"]);
    expect([first.view().plays, second.view().plays]).toEqual([["Tuuli"], ["Aino"]]);
    second.askFor("Aino", "Tuuli");
    host.turnDown(second.key);
    expect(second.view()).toMatchObject({ plays: ["Aino"], asksFor: [] });
    first.askFor();
    expect(first.view().plays).toEqual([]);
  });

  test("a seat outlasts a new invitation and a new host, but not its removal", () => {
    const before = openTable();
    const { invitation } = before.host.seating;
    const [kept, removed] = [before.arrive(), before.arrive()];
    before.host.give(kept.key, ["Aino"]);
    before.host.remove(removed.key);
    expect(removed.heard().at(-1)).toBe("removed");
    const { arrive } = openTable(undefined, before.host.seating);
    expect(arrive({ key: kept.key, invitation }).view().plays).toEqual(["Aino"]);
    expect(arrive({ key: removed.key, invitation }).heard()).toEqual(["not-invited"]);
    expect(arrive({ invitation }).heard()).toEqual(["not-invited"]);
  });

  test("a character follows a new name within a fight, and its name into the next", () => {
    const { host, arrive } = openTable();
    const guest = arrive();
    host.give(guest.key, ["Aino"]);
    host.show(gameOf(["Aino the Bold", "Tuuli"]));
    expect(guest.view().plays).toEqual(["Aino the Bold"]);
    host.show(gameOf(["Tuuli", "Aino the Bold"], { id: "second" }));
    expect(guest.view().plays).toEqual(["Aino the Bold"]);
  });

  test("at a full table, a watcher who has left makes room, and a player who has left doesn't", () => {
    const { host, arrive } = openTable();
    const [player, watcher] = Array.from({ length: TABLE_LIMITS.seats }, () => arrive());
    host.give(player.key, ["Aino"]);
    player.leave();
    expect(arrive().heard()).toEqual(["table-full"]);
    watcher.leave();
    expect(arrive().view().plays).toEqual([]);
    expect(arrive({ key: player.key }).view().plays).toEqual(["Aino"]);
  });
});

describe("views", () => {
  test("a change that the players can't see sends nothing", () => {
    const { host, arrive } = openTable();
    const guest = arrive();
    host.show(gameOf(["Aino", "Tuuli"]));
    expect(guest.heard()).toHaveLength(1);
  });

  test("the log grows on request up to its limit, and shrinks to fit a message", () => {
    const { host, arrive } = openTable();
    const guest = arrive();
    for (let page = 0; page < 20; page++) guest.say({ type: "earlier-log" });
    expect(guest.view().fight.log).toHaveLength(TABLE_LIMITS.logEntries);
    host.show(gameOf([], { round: 2, entry: "語".repeat(5000) }));
    expect(guest.view().fight.round).toBe(2);
    expect(Buffer.byteLength(JSON.stringify(guest.heard().at(-1)))).toBeLessThan(TABLE_LIMITS.hostMessage);
  });
});

describe("answers", () => {
  function onAinosTurn() {
    const game = gameOf(["Aino", "Tuuli"]);
    const { host, arrive } = openTable(game);
    const aino = arrive();
    host.give(aino.key, ["Aino"]);
    return { game, host, arrive, aino };
  }

  test("one that arrives twice is carried out once, and dropped with a word", () => {
    const { game, aino } = onAinosTurn();
    aino.answer(ACT);
    aino.answer(ACT);
    expect(game.answer).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ plays: ["Aino"] }), ACT);
    expect(aino.heard().at(-1)).toEqual(word("too-late"));
  });

  test("one from before an undo is dropped, though the question is the same again", () => {
    const { game, host, aino } = onAinosTurn();
    const before = aino.viewId();
    host.show(gameOf(["Aino", "Tuuli"], { round: 2 }));
    host.show(game);
    aino.answer(ACT, before);
    expect([aino.heard().at(-1), game.answer.mock.calls]).toEqual([word("too-late"), []]);
  });

  test("one can't be given for another's question, nor to a fight that has just changed", () => {
    const { game, host, arrive, aino } = onAinosTurn();
    const tuuli = arrive();
    host.give(tuuli.key, ["Tuuli"]);
    tuuli.answer(ACT);
    tuuli.answer(ACT, aino.viewId());
    game.isCurrent = () => false;
    aino.answer(ACT);
    expect(game.answer).not.toHaveBeenCalled();
  });

  test.each([
    { ...ACT, targets: ["Hidden assassin"] },
    { ...ACT, targets: ["Orc", "Ogre"] },
    { ...ACT, action: "fireball" },
    { ...ACT, situation: { hp: "99" } },
    { do: "wield", weapon: "Wand" },
    { do: "type", text: "20" },
  ])("%j was not on offer", (answer) => {
    const { game, aino } = onAinosTurn();
    aino.answer(answer);
    expect([aino.heard().at(-1), game.answer.mock.calls]).toEqual([word("not-offered"), []]);
  });

  test("one that the rules refuse leaves the question open", () => {
    const { game, aino } = onAinosTurn();
    game.answer.mockReturnValueOnce("Out of range.");
    aino.answer(ACT);
    expect(aino.heard().at(-1)).toEqual({ type: "problem", text: "Out of range." });
    aino.answer(ACT);
    expect(game.answer).toHaveBeenCalledTimes(2);
  });

  test("an action that needs approval waits, even over a reload, and is then carried out once", () => {
    const { game, host, aino } = onAinosTurn();
    host.requireApproval(true);
    aino.answer(ACT);
    aino.answer({ do: "next" });
    expect([aino.view().isHeld, game.answer.mock.calls]).toEqual([true, []]);
    const reloaded = openTable(game, JSON.parse(JSON.stringify(host.seating))).host;
    reloaded.approve(aino.key);
    reloaded.approve(aino.key);
    expect(game.answer).toHaveBeenCalledExactlyOnceWith(expect.anything(), ACT);
  });

  test.each([
    ["refused", ({ host, aino }) => host.disapprove(aino.key), word("not-approved")],
    ["taken back", ({ aino }) => aino.say({ type: "take-back" }), { type: "view" }],
    [
      "overtaken",
      ({ host, game }) => host.show({ ...gameOf(["Aino"], { round: 2 }), answer: game.answer }),
      word("too-late"),
    ],
    ["another's", ({ host, arrive }) => host.give(arrive().key, ["Aino"]), word("too-late")],
  ])("an action that is %s while it waits can't be approved", (_, happen, last) => {
    const table = onAinosTurn();
    const { game, host, aino } = table;
    host.requireApproval(true);
    aino.answer(ACT);
    happen(table);
    host.approve(aino.key);
    expect([aino.view().isHeld, aino.heard().at(-1), game.answer.mock.calls]).toMatchObject([false, last, []]);
  });
});
