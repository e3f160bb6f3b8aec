import { describe, expect, test } from "vitest";
import { refusalsOf } from "../../test/support/rules.js";
import { treeOf } from "../document/tree.js";
import { readEncounter } from "../encounter/read-encounter.js";
import { encounterData } from "../encounter/write-encounter.js";
import { currentFighter, fightersInOrder, findFighter, listedFighters, rulesOf } from "./fight.js";
import { parseFight, printFight } from "./file.js";
import { perform, startFight, undo, waitingFor } from "./journal.js";
import { survivorsOf } from "./reckoning.js";
import { repeatCommand, tacticCommand } from "./suggest.js";

const start = (rules, combatants, rulings = {}, seed = "test") =>
  startFight(readEncounter(treeOf({ rules, rulings, combatants })), seed);
const performAll = (fight, ...commands) => commands.reduce((now, command) => perform(now, command), fight);
const NEXT = { do: "next" };
const turn = (fight) => `${fight.state.round}:${currentFighter(fight.state)?.name}`;
const stat = (fight, name, field) =>
  rulesOf(fight).sheet(findFighter(fight.state, name)).values[
    fight.rulebook.stats.findIndex((each) => each.name === field)
  ];
const conditions = (fight, name) => findFighter(fight.state, name).conditions.map((condition) => condition.name);
const kill = (...who) => ({ do: "damage", who, amount: 99 });

function nextTurns(fight, count) {
  let now = fight;
  return Array.from({ length: count }, () => {
    now = perform(now, NEXT);
    return turn(now);
  });
}

const listed = (rulings) =>
  start(
    "d12-matrix",
    [..."ABCD"].map((name, at) => ({ name, side: at % 2 ? "foes" : "heroes", attack: 4, hp: 8 })),
    rulings,
  );

describe("turns", () => {
  test("follow the list, round after round", () => {
    expect([turn(listed()), ...nextTurns(listed(), 4)]).toEqual(["1:A", "1:B", "1:C", "1:D", "2:A"]);
  });

  test("follow a stat, with ties as listed", () => {
    const fight = start("fortune-cards", [{ name: "A" }, { name: "B", perception: "great" }, { name: "C" }]);
    expect([turn(fight), ...nextTurns(fight, 3)]).toEqual(["1:B", "1:A", "1:C", "2:B"]);
  });

  test.each([
    ["falls before its turn", kill("C"), ["1:D", "2:A", "2:B"]],
    ["falls after its turn", kill("A"), ["1:C", "1:D", "2:B"]],
    ["leaves before its turn", { do: "remove", who: ["C"] }, ["1:D", "2:A", "2:B"]],
    ["leaves after its turn", { do: "remove", who: ["A"] }, ["1:C", "1:D", "2:B"]],
    ["is moved up before its turn", { do: "move", who: "D", position: 1 }, ["1:D", "1:C", "2:D"]],
    ["is moved down after its turn", { do: "move", who: "A", position: 4 }, ["1:C", "1:D", "2:B"]],
    ["joins", { do: "add", combatants: [{ name: "E" }] }, ["1:C", "1:D", "1:E"]],
  ])("are neither skipped nor repeated when someone %s", (_, command, expected) => {
    expect(nextTurns(performAll(listed(), NEXT, command), 3)).toEqual(expected);
  });

  test("pass on when the one whose turn it is leaves", () => {
    expect(turn(performAll(listed(), NEXT, { do: "remove", who: ["B", "C"] }))).toBe("1:D");
    expect(turn(performAll(listed(), NEXT, NEXT, NEXT, { do: "remove", who: ["D"] }))).toBe("2:A");
  });

  test("that are simultaneous let one who has just fallen strike back, once", () => {
    const fight = performAll(listed({ simultaneous: true }), kill("B"), NEXT);
    expect([turn(fight), ...nextTurns(fight, 4)]).toEqual(["1:B", "1:C", "1:D", "2:A", "2:C"]);
    expect(
      stat(
        perform(fight, {
          do: "act",
          targets: ["A"],
          rolls: [
            ["hit", [1]],
            ["damage", [3]],
          ],
        }),
        "A",
        "hp",
      ),
    ).toBe(5);
  });

  test("that are taken one by one end for whoever falls in its own", () => {
    const refusals = refusalsOf(() => performAll(listed(), kill("A"), { do: "act", targets: ["B"] }));
    expect(refusals[0].code).toBe("attacker-down");
  });

  test("go on when someone gets up after all have fallen", () => {
    const over = performAll(listed(), kill(..."ABCD"), NEXT);
    expect(turn(over)).toBe("1:undefined");
    expect(turn(perform(over, { do: "heal", who: ["C"], amount: 99 }))).toBe("2:C");
  });

  const sides = () =>
    start(
      "thac0",
      [..."ABCD"].map((name, at) => ({ name, side: at % 2 ? "foes" : "heroes", thac0: 19 })),
    );

  test("by side keep a typed initiative in later rounds, and tied sides act together", () => {
    const fight = perform(sides(), { do: "initiative", typed: { A: 2, B: 5 } });
    expect([turn(fight), ...nextTurns(fight, 5)]).toEqual(["1:B", "1:D", "1:A", "1:C", "2:B", "2:D"]);
    expect(nextTurns(perform(fight, kill("A")), 2)).toEqual(["1:D", "1:C"]);
    const tied = performAll(sides(), { do: "initiative", typed: { A: 3, B: 3 } }, kill("B"));
    expect([turn(tied), ...nextTurns(tied, 3)]).toEqual(["1:A", "1:C", "1:B", "1:D"]);
  });

  test("by side are rolled anew each round", () => {
    expect(
      new Set(
        nextTurns(sides(), 120)
          .filter((_, at) => at % 4 === 3)
          .map((each) => each.at(-1)),
      ),
    ).toEqual(new Set("AB"));
  });

  test("begin with the first who is added to an empty fight", () => {
    expect(turn(perform(start("d12-matrix", []), { do: "add", combatants: [{ name: "Orc", count: 2 }] }))).toBe(
      "1:Orc 1",
    );
  });
});

describe("conditions", () => {
  const stun = (options) => ({ do: "condition", who: ["D"], name: "Stunned", rounds: 1, ...options });
  const endsAt = (fight) => (conditions(fight, "D").length === 0 ? turn(fight) : endsAt(perform(fight, NEXT)));

  test.each([
    ["at the start of the setter's next turn", [stun()], "2:B"],
    ["after two rounds", [stun({ rounds: 2 })], "3:B"],
    ["at the end of the setter's next turn", [stun({ at: "end" })], "2:C"],
    ["at the end of the bearer's coming turn", [stun({ turnOf: "D", at: "end" })], "2:A"],
    ["at the start of the turn of one who has acted", [stun({ turnOf: "A" })], "2:A"],
    ["when the place of a fallen setter goes by", [stun(), kill("B")], "2:C"],
    ["when the place of a setter who left goes by", [stun(), { do: "remove", who: ["B"] }], "2:C"],
  ])("end %s", (_, commands, expected) => {
    expect(endsAt(performAll(listed(), NEXT, ...commands))).toBe(expected);
  });

  test.each([{ turnOf: "A" }, { at: "end" }])("that end by %j need a duration", (end) => {
    expect(refusalsOf(() => perform(listed(), stun({ rounds: undefined, ...end })))[0].text).toContain("rounds");
  });

  test("without a duration last until they are lifted", () => {
    const fight = performAll(listed(), stun({ rounds: undefined }), ...new Array(9).fill(NEXT));
    expect(conditions(fight, "D")).toEqual(["Stunned"]);
    expect(conditions(perform(fight, { do: "lift", who: ["D"], name: "stunned" }), "D")).toEqual([]);
  });
});

describe("actions", () => {
  const armed = () =>
    start("fortune-cards", [
      { name: "Gunner", side: "a", weapons: { Gun: { weapon: "gatling" }, Small: { weapon: "derringer" } } },
      { name: "Friend", side: "a", hp: 20 },
      { name: "Far", side: "a", hp: 20 },
      { name: "Foe", side: "b", count: 4, hp: 30 },
    ]);
  const cards = (...names) => names.map((name, at) => [["attackCard", "defenceCard", "fumbleCard"][at], [name]]);
  const shoot = (targets, rolls, more) => ({ do: "act", attacker: "Gunner", targets, rolls, ...more });
  const DECISIVE = cards("KC", "2H");

  test("a burst spends a shot a target, and ends when the gun jams", () => {
    const fight = perform(armed(), shoot(["Foe 1", "Foe 2", "Foe 3"], [...DECISIVE, ...cards("2H", "KC", "5D")]));
    expect(["Foe 1", "Foe 2", "Foe 3"].map((name) => stat(fight, name, "hp"))).toEqual([20, 30, 30]);
    expect([stat(fight, "Gunner", "shotsSpent"), stat(fight, "Gunner", "broken")]).toEqual([2, true]);
    expect(fight.events.at(-1).entries.map(({ kind }) => kind)).toEqual(["attempt", "attempt", "cut-short"]);
  });

  test("a burst takes at most three different targets", () => {
    expect(refusalsOf(() => perform(armed(), shoot(["Foe 1", "Foe 2", "Foe 3", "Foe 4"])))[0].code).toBe(
      "too-many-targets",
    );
    expect(refusalsOf(() => perform(armed(), shoot(["Foe 1", "Foe 1"])))[0].code).toBe("repeated-target");
  });

  test("each weapon keeps its own shots, and an empty one must be reloaded", () => {
    const wield = (weapon) => ({ do: "wield", who: "Gunner", weapon });
    const empty = performAll(armed(), wield("Small"), shoot(["Foe 1"], DECISIVE), shoot(["Foe 1"], DECISIVE));
    expect(refusalsOf(() => perform(empty, shoot(["Foe 1"])))[0].text).toBe("Gunner must first reload.");
    expect(tacticCommand(empty).action).toBe("reload");
    expect(stat(perform(empty, wield("Gun")), "Gunner", "shotsSpent")).toBe(0);
    expect(stat(performAll(empty, wield("Gun"), wield("Small")), "Gunner", "shotsSpent")).toBe(2);
    expect(stat(perform(empty, { do: "act", action: "reload" }), "Gunner", "shotsSpent")).toBe(0);
  });

  test("a new weapon is whole, whatever became of the one that had no name", () => {
    const arm = (Sabre) => ({ do: "edit", who: "A", weapons: { Sabre } });
    const fight = perform(
      start("fortune-cards", [{ name: "A", weapon: "pistol", broken: true }]),
      arm({ weapon: "sabre" }),
    );
    expect([stat(fight, "A", "broken"), stat(perform(fight, arm(null)), "A", "broken")]).toEqual([false, true]);
  });

  test("a weapon is replaced whatever the case of its name, and renamed by taking it away", () => {
    const names = (weapons) =>
      findFighter(perform(armed(), { do: "edit", who: "Gunner", weapons }).state, "Gunner").weapons.map(
        ({ name }) => name,
      );
    expect(names({ gun: { weapon: "musket" } })).toEqual(["Gun", "Small"]);
    expect(names({ gun: { weapon: "musket" }, Gun: null })).toEqual(["Small", "gun"]);
  });

  test("a hand that an amendment fills up is not called typed", () => {
    const fight = performAll(armed(), shoot(["Foe 1"], DECISIVE), { do: "amend", situation: { attackCards: 2 } });
    expect(fight.events.at(-1).entries[0].trace.lines.filter(({ kind }) => kind === "cards")).toMatchObject([
      { cards: ["KC", expect.any(String)], origin: "rolled" },
      { cards: ["2H"], origin: "typed" },
    ]);
  });

  test.each([
    ["the closest in the list", {}, [], [5, 12, 20]],
    ["the next one who stands", {}, [kill("Friend")], [5, -79, 12]],
    ["the one that the game master names", { ally: "Far" }, [], [5, 20, 12]],
    ["nobody, if the game master says so", { ally: null }, [], [-3, 20, 20]],
  ])("the nearest ally is %s", (_, choice, before, expected) => {
    const fight = performAll(armed(), ...before, shoot(["Foe 1"], cards("2H", "KC", "5H"), choice));
    expect(["Gunner", "Friend", "Far"].map((name) => stat(fight, name, "hp"))).toEqual(expected);
  });

  test("real dice are asked for one at a time, and only when needed", () => {
    const asked = (faces) => {
      const armed = perform(listed(), { do: "edit", who: "A", stats: { damage: "2d6" } });
      let fight = perform(armed, { do: "act", targets: ["B"], ask: "all" });
      const names = faces.map((face) => {
        const { name } = waitingFor(fight).paused.wanted.slot;
        fight = perform(fight, { do: "answer", rolls: [[name, [face]]] });
        return name;
      });
      return [...names, waitingFor(fight)];
    };
    expect(asked([12])).toEqual(["hit", undefined]);
    expect(asked([1, 6, 2])).toEqual(["hit", "damage", "damage", undefined]);
  });

  test("repeating takes the same targets and situation", () => {
    const fight = perform(
      armed(),
      shoot(["Foe 2", "Foe 1"], [...DECISIVE, ...DECISIVE], { situation: { distance: 3 } }),
    );
    expect(repeatCommand(fight)).toMatchObject({
      attacker: "Gunner",
      targets: ["Foe 2", "Foe 1"],
      situation: { distance: 3 },
    });
  });
});

describe("the game master's last word", () => {
  // Attack 4 against 4 needs a 3.
  const strike = (hit, ...more) => ({ do: "act", targets: ["B"], rolls: [["hit", [hit]], ...more] });

  test("a forgotten modifier keeps the dice, and what has happened since", () => {
    const missed = performAll(listed(), strike(4), NEXT, { do: "damage", who: ["B"], amount: 1 });
    const hit = perform(missed, { do: "amend", situation: { modifier: 1 }, rolls: [["damage", [3]]] });
    expect(stat(hit, "B", "hp")).toBe(4);
    const harder = perform(hit, { do: "amend", overrides: { attacker: { woundBonus: 2 } } });
    expect([stat(harder, "B", "hp"), stat(harder, "A", "woundBonus"), turn(harder)]).toEqual([2, 0, "1:B"]);
  });

  test("a modifier is replaced however it is written", () => {
    const missed = perform(listed(), { ...strike(5), situation: { modifier: 1 } });
    const hit = perform(missed, { do: "amend", situation: { Modifier: 2 }, rolls: [["damage", [3]]] });
    expect(stat(hit, "B", "hp")).toBe(5);
  });

  test("an overruling can be taken back, and finds the damage die still there", () => {
    const overruled = performAll(listed(), strike(1, ["damage", [4]]), { do: "amend", outcome: "miss" });
    expect(stat(overruled, "B", "hp")).toBe(8);
    expect(stat(perform(overruled, { do: "amend", outcome: null }), "B", "hp")).toBe(4);
  });

  test("healing stops at full hit points", () => {
    const fight = performAll(
      listed(),
      { do: "damage", who: ["A", "B", "A"], amount: 5 },
      { do: "heal", who: ["A"], amount: 9 },
    );
    expect([stat(fight, "A", "hp"), stat(fight, "B", "hp")]).toEqual([8, 3]);
  });

  test("an edit is checked, and a blank restores the default", () => {
    const fight = start("thac0", [{ name: "A", class: "halfling", ac: 2 }]);
    expect(refusalsOf(() => perform(fight, { do: "edit", who: "A", stats: { level: 9 } }))[0].text).toContain(
      "level 8",
    );
    expect(stat(perform(fight, { do: "edit", who: "A", stats: { ac: null } }), "A", "ac")).toBe(9);
  });

  test("a duplicate is unhurt and numbered", () => {
    const fight = performAll(listed(), kill("B"), { do: "duplicate", who: "B" }, { do: "duplicate", who: "B 2" });
    expect(
      listedFighters(fight.state)
        .map(({ name }) => name)
        .slice(4),
    ).toEqual(["B 2", "B 3"]);
    expect(stat(fight, "B 3", "hp")).toBe(8);
  });

  test("survivors start the next fight with their wounds", () => {
    const data = encounterData(
      survivorsOf(performAll(listed(), kill("B", "D"), { do: "damage", who: ["A"], amount: 3 })),
    );
    const next = startFight(readEncounter(treeOf(data)));
    expect(fightersInOrder(next.state).map(({ name, stats, fullHp }) => [name, stats.hp, fullHp])).toEqual([
      ["A", 5, 8],
      ["C", 8, 8],
    ]);
  });

  test("names that objects know are only names", () => {
    const fight = start("d12-matrix", [
      { name: "__proto__", side: "constructor", attack: 1 },
      { name: "toString", attack: 1 },
    ]);
    const saved = parseFight(
      printFight(performAll(fight, kill("__proto__"), { do: "initiative", typed: JSON.parse('{"__proto__":3}') })),
    );
    expect(findFighter(saved.state, "__proto__")).toMatchObject({
      side: "constructor",
      initiative: 3,
      stats: { hp: -89 },
    });
  });
});

test("after an undo, the same command rolls the same dice", () => {
  const command = { do: "act", targets: ["B"] };
  const once = perform(listed(), command);
  expect(perform(undo(once), command).events).toEqual(once.events);
});
