import { describe, expect, test } from "vitest";
import { Fight } from "../../src/api/fight.js";
import { NEXT, nextTurns, one, play, start, turn } from "../support/fight.js";

const hero = { name: "Hero", side: "heroes", hp: 20, thac0: 17 };
const orcs = { name: "Orc", side: "foes", count: 2, hp: 4, thac0: 19 };

describe("before a fight has begun", () => {
  const prepared = () => {
    const fight = start("fortune-cards", []);
    play(
      fight,
      { do: "add", combatants: [{ name: "Stand-in", side: "heroes" }] },
      { do: "remove", who: ["Stand-in"] },
      { do: "add", combatants: [{ name: "Hero", side: "heroes" }] },
      { do: "add", combatants: [{ name: "Goblin", side: "foes", count: 3, perception: "great" }] },
    );
    return fight;
  };

  test("nothing uses up a turn", () => {
    const fight = prepared();
    expect(fight.status().begun).toBe(false);
    expect([turn(fight), ...nextTurns(fight, 4)]).toEqual([
      ...["1:Goblin 1", "1:Goblin 2", "1:Goblin 3"],
      ...["1:Hero", "2:Goblin 1"],
    ]);
  });

  test("nothing reaches the players' log", () => {
    const fight = prepared();
    play(
      fight,
      { do: "condition", who: ["Hero"], name: "Cursed" },
      { do: "lift", who: ["Hero"], name: "Cursed" },
      NEXT,
    );
    expect(fight.log()).toMatch(/Stand-in[\s\S]*Cursed/);
    expect(fight.log({ players: true })).not.toMatch(/Stand-in|Cursed|joins/);
  });

  test("`begin` starts it without passing a turn", () => {
    const fight = prepared();
    fight.perform({ do: "begin" });
    expect(fight.status()).toMatchObject({ begun: true, round: 1, current: "Goblin 1" });
  });
});

test("one whom a correction revives has her turn", () => {
  const fight = start("d12-matrix", [
    { name: "Orc", side: "foes", attack: 4, hp: 8, damage: "1d6" },
    { name: "Hero", side: "heroes", attack: 4, hp: 2 },
    { name: "Friend", side: "heroes", attack: 4, hp: 8 },
  ]);
  const rolls = Object.entries({ hit: [1], damage: [6] });
  play(fight, { do: "act", targets: ["Hero"], rolls }, NEXT);
  expect(turn(fight)).toBe("1:Friend");
  expect(fight.perform({ do: "amend", outcome: "miss" })).toContain("Turn: Hero");
  expect([turn(fight), ...nextTurns(fight, 2)]).toEqual(["1:Hero", "1:Friend", "2:Orc"]);
});

test("a duplicate has an initiative, and a name that nobody has had", () => {
  const fight = start("d12-matrix", [
    { name: "Hero", attack: 4, hp: 8 },
    { name: "Orc", count: 2, attack: 4, hp: 8 },
  ]);
  play(
    fight,
    { do: "initiative", typed: { Hero: 3, "Orc 1": 7, "Orc 2": 5 } },
    NEXT,
    { do: "remove", who: ["Orc 2"] },
    { do: "duplicate", who: "Orc 1" },
  );
  expect(one(fight, "Orc 2")).toBeUndefined();
  expect(one(fight, "Orc 3").initiative).toBe(7);
});

describe("by side", () => {
  const typed = (scores, rules = "thac0") => {
    const fight = start(rules, [hero, orcs]);
    fight.perform({ do: "initiative", typed: scores });
    return fight;
  };

  test("real dice are asked for once for each side, in every round", () => {
    const fight = start("thac0", [hero, orcs]);
    play(fight, { do: "describe", realDice: ["heroes", "foes"] }, NEXT, NEXT);
    for (const [round, initiative, first] of [
      [2, { heroes: 2, foes: 5 }, "Orc 1"],
      [3, { heroes: 6, foes: 1 }, "Hero"],
    ]) {
      fight.perform({ do: "next", ask: true });
      expect(fight.status().question).toEqual({ kind: "initiative", who: ["Hero", "Orc 1"] });
      fight.perform({ do: "answer", initiative });
      expect(turn(fight)).toBe(`${round}:${first}`);
      play(fight, NEXT, NEXT);
    }
  });

  test("members act in any order, each once", () => {
    const fight = typed({ heroes: 1, foes: 6 });
    fight.perform({ do: "turn", who: "Orc 2" });
    expect([turn(fight), ...nextTurns(fight, 3)]).toEqual(["1:Orc 2", "1:Orc 1", "1:Hero", "2:Orc 1"]);
  });

  test("a half breaks a tie", () => {
    expect(turn(typed({ heroes: 15, foes: 15.5 }))).toBe("1:Orc 1");
  });

  test("a rulebook can let the monsters win ties", () => {
    const rules = "format: 2\nid: house\ntitle: House\nextends: thac0\nturns: { ties: others }";
    const fight = typed({ heroes: 3, foes: 3 }, rules);
    expect([turn(fight), ...nextTurns(fight, 2)]).toEqual(["1:Orc 1", "1:Orc 2", "1:Hero"]);
  });

  test("one who falls in a tie is said to act still", () => {
    const fight = typed({ heroes: 3, foes: 3 });
    play(fight, { do: "damage", who: ["Orc 1"], amount: 9 }, NEXT);
    expect(fight.status()).toMatchObject({ current: "Orc 1", dying: true });
  });
});

describe("a name without a number", () => {
  const fight = () => {
    const made = start("thac0", [hero, { ...orcs, count: 3 }]);
    made.perform({ do: "damage", who: ["Orc 1"], amount: 9 });
    return made;
  };

  test("is the first who stands", () => {
    expect(fight().perform({ do: "act", attacker: "Hero", targets: ["Orc"] })).toContain("Orc 2");
    expect(fight().perform({ do: "damage", who: ["Orc"], amount: 1 })).toContain("Orc 2");
  });

  test("and a blow at one who is down says so", () => {
    expect(fight().perform({ do: "act", attacker: "Hero", targets: ["Orc 1"] })).toContain("Orc 1 was down already.");
  });
});

describe("a forecast from a running fight", () => {
  // Each fells the other with one blow, which lands half the time.
  const rules = `format: 2
id: coin
title: Coin
stats: { hp: { default: 1 } }
actions:
  attack:
    rolls: { die: 1d2 }
    outcomes: { hit: { when: die = 2, effects: target.hp -= 1 }, miss: {} }
conditions:
  asleep: { acts: false }`;
  const heroWins = (...commands) => {
    const fight = start(rules, [{ name: "Hero" }, { name: "Foe" }]);
    play(fight, ...commands);
    return Fight.open(fight.save()).forecast({ runs: 6000, seed: "1" }).wins.Hero;
  };

  // Whoever strikes first wins with 1/2 + 1/8 + … = 2/3.
  test.each([
    ["starts with the first", [], 2 / 3],
    ["knows whose turn it is", [NEXT], 1 / 3],
    ["knows that the turn is spent", [{ do: "act", targets: ["Foe"], rolls: [["die", [1]]] }], 1 / 3],
    ["keeps an order set by hand", [{ do: "move", who: "Foe", position: 1 }], 1 / 3],
    ["keeps a typed initiative", [{ do: "initiative", typed: { Hero: 1, Foe: 2 } }], 1 / 3],
    ["counts conditions", [{ do: "condition", who: ["Foe"], name: "asleep" }], 1],
    ["counts their time", [{ do: "condition", who: ["Foe"], name: "asleep", rounds: 1 }], 1 / 2 + 1 / 3],
    ["knows who has left", [{ do: "duplicate", who: "Hero" }, NEXT, { do: "remove", who: ["Hero"] }], 1 / 3],
  ])("%s", (_, commands, chance) => {
    expect(Math.abs(heroWins(...commands) - chance)).toBeLessThan(0.025);
  });
});

test("a misspelt condition is said to be only a reminder", () => {
  const set = (name) => start("d20-adventure", [{ name: "A" }]).perform({ do: "condition", who: ["A"], name });
  expect(set("stuned")).toContain('only a reminder. The condition that the rules know is "Stunned"');
  expect(set("Stunned") + set("Blessed")).not.toContain("reminder");
});
