import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { type FightCommand, perform, startFight, turnStatus, waitingFor } from "../../../api/tracker.js";
import { treeOf } from "../../../document/tree.js";
import { readEncounter } from "../../../encounter/read-encounter.js";
import { Voice } from "../../../report/voice.js";
import { isOffered, type SeatAnswer } from "../../../table/question.js";
import { loadPack } from "../../shell/packs.js";
import { diceOnPhones, seated } from "../seated.js";
import { gameOf } from "./game.js";

const english = new Voice(await loadPack("en"));

/** A fight at a table where each hero has a seat. Those who come first in `order` act first. */
function tableOf(encounter: object, order: string[] = []) {
  let fight = startFight(readEncounter(treeOf(encounter)), "marsh");
  const holder = { current: () => fight, change: (changed) => (fight = changed) };
  const game = () => gameOf("", holder, () => english);
  seated.value = [...game().characters.values()];
  const reader = (name: string) => ({ plays: [name], language: "en", logLength: 40 });
  const master = (command: FightCommand) => {
    fight = perform(fight, command, { diceOf: diceOnPhones(fight, command) });
  };
  for (const who of order.toReversed()) master({ do: "move", who, position: 1 });
  if (order.length > 0) master({ do: "begin", ask: true });
  const view = (name: string) => game().viewFor(reader(name));
  const answer = (name: string, given: SeatAnswer) => {
    expect(isOffered(view(name).question, given)).toBe(true);
    return game().answer(reader(name), given);
  };
  return { fight: holder.current, master, view, answer };
}

const act = (action: string, targets: string[], hasRealDice = false) => ({
  do: "act",
  action,
  targets,
  situation: {},
  hasRealDice,
});
const type = (text: string) => ({ do: "type", text });
const hpOf = (view, name: string) => view.rows.find((row) => row.name === name).hp.now;

const adventure = (troll = {}, ...more: object[]) => ({
  rules: "d20-adventure",
  combatants: [
    { name: "Tamsin", side: "heroes", hero: true, hp: 27, ac: 12, attacks: 2, damage: "2d10", shields: 1 },
    { name: "Odile", side: "heroes", hero: true, hp: 30, heals: 1 },
    { name: "Troll", side: "foes", hp: 84, ac: 15, attackBonus: 7, damage: "1d6", ...troll },
    ...more,
  ],
});

describe("a player", () => {
  test("gives initiative once, while the foes are not yet shown", () => {
    const { view, answer, master } = tableOf(adventure());
    expect(
      view("Tamsin")
        .rows.map(({ name }) => name)
        .sort(),
    ).toEqual(["Odile", "Tamsin"]);
    expect(answer("Tamsin", type("high"))).toMatch(/high/);
    expect(answer("Tamsin", type("21"))).toMatch(/21/);
    answer("Tamsin", type("20"));
    answer("Odile", { do: "roll" });
    expect([view("Tamsin").question, view("Odile").question]).toEqual([undefined, undefined]);
    master({ do: "begin", ask: true });
    expect(view("Tamsin").question).toMatchObject({ kind: "turn", who: "Tamsin" });
  });

  test("gives the side's initiative in each round, where the rules roll it so", () => {
    const combatants = [
      { name: "Aino", side: "heroes", hp: 24, class: "fighter", level: 4, ac: 3 },
      { name: "Orc", side: "foes", hp: 6, class: "monster", hitDice: 1, ac: 6 },
    ];
    const { view, answer, master } = tableOf({ rules: "thac0", combatants });
    answer("Aino", type("6"));
    master({ do: "begin", ask: true });
    for (const _ of combatants) master({ do: "next", ask: true });
    expect(view("Aino").question.prompt).toBe("Initiative: heroes");
    answer("Aino", type("1"));
    expect(view("Aino")).toMatchObject({
      round: 2,
      log: expect.arrayContaining([
        expect.objectContaining({ round: 2, headline: expect.stringContaining("heroes (1)") }),
      ]),
    });
  });

  const dungeon = (...others: object[]) => ({
    rules: "thac0-dungeon",
    combatants: [
      { name: "Aino", side: "heroes", class: "fighter" },
      { name: "Väinö", side: "heroes", class: "magic-user", level: 9, fireballs: 2 },
      ...others,
    ],
  });

  test("gives the side's initiative although its first member has no phone", () => {
    const { view, answer, master, fight } = tableOf(dungeon({ name: "Orc", side: "foes", hitDice: 1 }));
    seated.value = ["Väinö"];
    master({ do: "begin", ask: true });
    for (let turn = 0; turn < 3; turn++) master({ do: "next", ask: true });
    expect(view("Väinö").question.prompt).toBe("Initiative: heroes");
    answer("Väinö", type("4"));
    expect(Object.values(fight().state.fighters).map(({ initiative }) => initiative)).toEqual([
      4,
      4,
      expect.any(Number),
    ]);
  });

  test("is shown whom a spell for all will take, may spare some, and isn't told of a win that may be none", () => {
    const rats = { name: "Rat", side: "foes", count: 2, hitDice: 1, hp: 1 };
    const { view, answer } = tableOf(dungeon(rats, { name: "Troll", side: "foes", hitDice: 6, hidden: true }), [
      "Väinö",
    ]);
    const fireball = view("Väinö").question.actions.find(({ value }) => value === "fireball");
    expect(fireball).toMatchObject({ stock: "2", usualTargets: ["Rat 1", "Rat 2"] });
    answer("Väinö", act("fireball", ["Rat 2"]));
    const standing = view("Väinö").rows.filter(({ isStanding }) => isStanding);
    expect(standing.map(({ name }) => name).sort()).toEqual(["Aino", "Rat 1", "Väinö"]);

    const other = tableOf(dungeon(rats, { name: "Troll", side: "foes", hitDice: 6, hidden: true }), ["Väinö"]);
    other.answer("Väinö", act("fireball", fireball.usualTargets));
    expect(other.view("Aino").headline).toBe("No foe stands in sight. Turn: Väinö");
  });

  test("types real dice, is asked for a new target, and is offered only what is left of the turn", () => {
    const { view, answer } = tableOf(adventure({ hp: 5 }, { name: "Rat", side: "foes" }), ["Tamsin"]);
    expect(view("Odile").question).toBeUndefined();
    answer("Tamsin", act("attack", ["Troll"], true));
    expect(answer("Tamsin", type("21"))).toMatch(/21/);
    for (const text of ["15", "2 3"]) answer("Tamsin", type(text));
    expect(view("Tamsin").question.options.map(({ label }) => label)).toEqual(["Rat", "Nobody"]);
    answer("Tamsin", { do: "pick", values: [""] });
    expect(view("Tamsin").question).toMatchObject({ kind: "turn", actions: [] });
  });

  test("is asked for a reaction and a save on another's turn, knowing the die and not the total", () => {
    const { view, answer, master } = tableOf(adventure({ rider: "poison", dc: 17 }), ["Troll"]);
    master({
      do: "act",
      targets: ["Tamsin"],
      rolls: [
        ["hit", [11]],
        ["damage", [4]],
      ],
      ask: true,
    });
    expect(view("Odile")).toMatchObject({ headline: "Waiting for Tamsin", question: undefined });
    const { prompt, notes } = view("Tamsin").question;
    expect([prompt, notes.join()]).toEqual(["Tamsin: Shield?", expect.stringContaining("11")]);
    expect(notes.join()).not.toMatch(/18|7/);
    answer("Tamsin", { do: "pick", values: ["false"] });
    expect(view("Tamsin").question.faces).toHaveLength(20);
    answer("Tamsin", type("16"));
    expect(hpOf(view("Odile"), "Tamsin")).toBe("23");
    expect(view("Odile").rows.find(({ name }) => name === "Tamsin").badges).toMatchObject([{ text: "Poisoned" }]);
  });

  test("is not waited for once the table is gone", () => {
    const { fight, master } = tableOf(adventure({ rider: "poison" }), ["Troll"]);
    seated.value = [];
    master({ do: "act", targets: ["Odile"], rolls: [["hit", [19]]], ask: true });
    expect(waitingFor(fight())).toBeUndefined();
  });
});

describe("a whole fight", () => {
  const firstAnswer = (question) => {
    if (question.kind === "roll") return { do: "roll" };
    if (question.kind !== "turn") return { do: "pick", values: [(question.options ?? question.cards)[0].value] };
    const [action] = question.actions;
    return action ? act(action.value, action.targets.slice(0, Math.min(1, action.mostTargets))) : { do: "next" };
  };

  test.each(readdirSync("examples").filter((name) => name.endsWith(".yaml")))(
    "of %s is played from the phones, and the rules take whatever they are offered first",
    (file) => {
      const { fight, view, answer, master } = tableOf(parse(readFileSync(`examples/${file}`, "utf8")));
      const heroes = seated.value;
      let answers = 0;
      master({ do: "begin", ask: true });
      for (let step = 0; step < 40 && !turnStatus(fight()).isDecided; step++) {
        const hero = heroes.find((name) => view(name).question);
        if (hero) expect(answer(hero, firstAnswer(view(hero).question)), `answer ${++answers}`).toBeUndefined();
        else master(waitingFor(fight()) ? { do: "answer", usual: true } : { do: "auto", until: "players", ask: true });
      }
      expect(answers).toBeGreaterThan(1);
    },
  );
});

describe("secrets", () => {
  test("two fights that differ only in them look the same at every step", () => {
    const lurker = { name: "Lurker", side: "foes", hidden: true, notes: "In the rafters" };
    const [one, other] = [adventure(), adventure({ hp: 90, ac: 14, attackBonus: 8, notes: "Hates fire" }, lurker)].map(
      (encounter) => {
        const { view, answer, master } = tableOf(encounter, ["Tamsin", "Troll", "Odile"]);
        const steps = [
          () => answer("Tamsin", act("attack", ["Troll"], true)),
          ...["18", "5 5", "2"].map((text) => () => answer("Tamsin", type(text))),
          () => answer("Tamsin", { do: "next" }),
          () => master({ do: "note", text: "The bridge is trapped", secret: true }),
          () => master({ do: "act", targets: ["Tamsin"], rolls: [["hit", [6]]], ask: true }),
          () => answer("Tamsin", { do: "pick", values: ["true"] }),
        ];
        return steps.map((step) => [step(), view("Tamsin"), view("Odile")]);
      },
    );
    expect(other).toEqual(one);
  });

  test("a save against a condition doesn't tell the number of the monster that caused it", () => {
    const { view, answer, master } = tableOf(adventure({ rider: "poison", dc: 97 }), ["Troll", "Odile"]);
    master({ do: "act", targets: ["Odile"], rolls: [["hit", [11]]] });
    master({ do: "next" });
    answer("Odile", { do: "next" });
    answer("Odile", type("13"));
    const { log, sheets } = view("Odile");
    expect(log[0].reasons.join()).toContain("13");
    expect(JSON.stringify([log, sheets])).not.toContain("97");
  });

  test("one who is hidden later leaves the log that was already shown", () => {
    const { view, master } = tableOf(adventure(), ["Troll"]);
    master({ do: "act", targets: ["Odile"] });
    expect(JSON.stringify(view("Odile"))).toContain("Troll");
    master({ do: "edit", who: "Troll", hidden: true });
    expect(JSON.stringify(view("Odile"))).not.toContain("Troll");
  });

  test("a hidden attacker has no name, even to the one who must react", () => {
    const { view, master } = tableOf(adventure({ hidden: true }), ["Troll"]);
    master({ do: "act", targets: ["Tamsin"], rolls: [["hit", [11]]], ask: true });
    expect(view("Tamsin").question.kind).toBe("choice");
    expect(JSON.stringify(view("Tamsin"))).not.toContain("Troll");
  });

  test("a defender picks cards without seeing the attacker's, or anyone's hand but their own", () => {
    const combatants = [
      { name: "Leonor", side: "heroes", weapon: "sabre" },
      { name: "Amaral", side: "heroes", weapon: "sabre" },
      { name: "Baron", side: "foes", weapon: "sabre" },
    ];
    const { view, answer } = tableOf({ rules: "fortune-cards", rulings: { hands: true }, combatants }, ["Leonor"]);
    const [hers, his] = ["Leonor", "Amaral"].map((name) => view(name).sheets[0].hand);
    answer("Leonor", act("attack", ["Amaral"]));
    expect(view("Leonor").question.cards).toEqual(hers);
    answer("Leonor", { do: "pick", values: [hers[0].value] });
    expect(view("Amaral").question.cards).toEqual(his);
    for (const { label } of hers) expect(JSON.stringify(view("Amaral"))).not.toContain(label.replace("\ufe0e", ""));
  });
});
