import { describe, expect, test } from "vitest";
import { Fight } from "../../src/api/fight.js";
import { Table } from "../support/table.js";

/** Hero, Cleric, Orc and Goblin act in that order. */
function table(stats: Record<string, object> = {}): Table {
  const sides = { Hero: "heroes", Cleric: "heroes", Orc: "foes", Goblin: "foes" };
  const combatants = Object.entries(sides).map(([name, side]) => ({
    name,
    side,
    hp: 20,
    hero: side === "heroes",
    ...stats[name],
  }));
  return new Table("d20-adventure", combatants).inOrder(...Object.keys(sides));
}

/** Passes turns until this combatant's comes. */
function passTo(fight: Table, name: string): void {
  for (let turns = 0; turns < 4 && fight.current !== name; turns++) fight.next();
  expect(fight.current).toBe(name);
}

describe("death saves", () => {
  /** The hero drops, and then makes one save a round. */
  function dying(...saves: number[]): Table {
    const fight = table({ Cleric: { heals: 1 } });
    fight.next();
    fight.damage(25, "Hero");
    for (const deathSave of saves) {
      passTo(fight, "Goblin");
      fight.next({ deathSave });
    }
    return fight;
  }
  const counts = (fight: Table) => [fight.of("Hero").stats.successes, fight.of("Hero").stats.failures];

  test.each([
    [[], 0, 0, "dying"],
    [[10], 1, 0, "dying"],
    [[19], 1, 0, "dying"],
    [[9], 0, 1, "dying"],
    [[2], 0, 1, "dying"],
    [[1], 0, 2, "dying"],
    [[10, 5, 10, 5, 10], 3, 2, "stable"],
    [[5, 10, 5, 5], 1, 3, "dead"],
    [[1, 1], 0, 3, "dead"],
  ])("%j are %i made and %i failed, and leave a hero %s", (saves, made, failed, state) => {
    const fight = dying(...saves);
    expect([counts(fight), fight.conditions("Hero"), fight.of("Hero").hp]).toEqual([[made, failed], [state], 0]);
    expect([fight.current, fight.of("Hero").fate]).toEqual(["Cleric", state === "dead" ? "dead" : "down"]);
  });

  test("a 20 gives 1 hit point and the turn, and clears both counts", () => {
    const fight = dying(10, 5, 20);
    expect([fight.current, fight.of("Hero").hp, counts(fight)]).toEqual(["Hero", 1, [0, 0]]);
    expect(fight.fight.status().left).toEqual({ action: 1, bonus: 1 });
  });

  test("the stable roll no more, until damage counts as a failure and ends being stable", () => {
    const fight = dying(10, 10, 10);
    passTo(fight, "Goblin");
    expect(fight.next()).not.toContain("Death save");
    fight.act("attack", ["Hero"], { hit: 15, damage: 1 }, { attacker: "Orc" });
    expect([counts(fight), fight.conditions("Hero")]).toEqual([[0, 1], ["dying"]]);
  });

  test("healing raises the dying and clears their counts, but not the dead", () => {
    const fight = dying(10, 5);
    fight.act("heal", ["Hero"], { healing: 2 });
    expect([fight.of("Hero").hp, fight.of("Hero").standing, counts(fight)]).toEqual([5, true, [0, 0]]);
    expect(() => dying(1, 5).act("heal", ["Hero"])).toThrow(expect.objectContaining({ code: "not-a-target" }));
  });

  test("anyone else is dead at 0", () => {
    const fight = table();
    fight.damage(20, "Orc");
    expect(fight.of("Orc").fate).toBe("dead");
  });
});

describe("conditions", () => {
  /** The hero hits the orc for 1, and the orc fails its save. */
  function inflicted(rider: string, stats: Record<string, object> = {}): Table {
    const fight = table({ ...stats, Hero: { rider, dc: 15, ...stats.Hero } });
    fight.act("attack", ["Orc"], { hit: 15, damage: 1, resist: 1 });
    return fight;
  }

  test("poison ends by a save at the end of its bearer's turn, against the DC that inflicted it", () => {
    const fight = inflicted("poison", { Orc: { save: 2 } });
    fight.do({ do: "edit", who: "Hero", stats: { dc: 5 } });
    passTo(fight, "Orc");
    expect(fight.act("attack", ["Hero"], { hit: [20, 3] })).toContain("misses");
    fight.next({ recover: 12 });
    expect(fight.with("poisoned")).toEqual(["Orc"]);
    passTo(fight, "Orc");
    fight.next({ recover: 13 });
    expect(fight.with("poisoned")).toEqual([]);
  });

  test.each([false, true])("a stun takes a turn, and ends with the inflicter's next one (fallen: %s)", (isFallen) => {
    const fight = inflicted("stun", { Hero: { hero: false } });
    fight.next();
    if (isFallen) fight.damage(20, "Hero");
    fight.next();
    expect([fight.current, fight.with("stunned")]).toEqual(["Goblin", ["Orc"]]);
    fight.next();
    if (!isFallen) expect([fight.current, fight.with("stunned")]).toEqual(["Hero", ["Orc"]]);
    passTo(fight, "Cleric");
    expect(fight.with("stunned")).toEqual([]);
  });

  test("the stunned cast no shield, are attacked with advantage, and still regenerate", () => {
    const fight = inflicted("stun", { Orc: { regeneration: 3 } });
    fight.do({ do: "edit", who: "Orc", stats: { shields: 1 } });
    fight.next();
    fight.act("attack", ["Orc"], { hit: [2, 10], damage: 4 });
    fight.next();
    expect(fight.of("Orc")).toMatchObject({ hp: 18, stats: { shields: 1 } });
  });

  test("fire burns at the start of two turns, halved by resistance, and stops regeneration meanwhile", () => {
    const fight = inflicted("burn", { Orc: { regeneration: 9, fireResistant: true } });
    const seen = [3, 4, undefined].map((burn) => {
      passTo(fight, "Cleric");
      fight.next(burn ? { burn } : {});
      const { hp } = fight.of("Orc");
      fight.next();
      return [hp, fight.conditions("Orc")];
    });
    expect(seen).toEqual([
      [18, ["burning"]],
      [16, []],
      [20, []],
    ]);
  });

  test("catching fire again starts the time again", () => {
    const fight = inflicted("burn");
    passTo(fight, "Goblin");
    passTo(fight, "Hero");
    fight.act("attack", ["Orc"], { hit: 15, damage: 1, resist: 1 });
    passTo(fight, "Goblin");
    expect(fight.with("burning")).toEqual(["Orc"]);
  });

  test("one who burns to 0 loses the turn, and every condition", () => {
    const fight = inflicted("burn", { Orc: { hp: 3, conditions: ["poisoned", "shielded"], ac: 5 } });
    fight.next();
    fight.next({ burn: 2 });
    expect([fight.current, fight.conditions("Orc")]).toEqual(["Goblin", ["dead"]]);
  });

  test("a shield holds for later attempts, is cast once, and ends as its bearer's turn starts", () => {
    const fight = table({ Orc: { shields: 2 } });
    fight.act("attack", ["Orc"], { hit: 14 });
    fight.next();
    expect(fight.act("attack", ["Orc"], { hit: 14 })).toContain("misses");
    expect(fight.of("Orc")).toMatchObject({ hp: 20, stats: { shields: 1 }, conditions: [{ name: "shielded" }] });
    fight.next();
    expect(fight.conditions("Orc")).toEqual([]);
  });
});

describe("a turn", () => {
  test("asks the target about its shield and then the attacker about its smite, and reopens there", () => {
    const fight = table({ Hero: { smites: 1 }, Orc: { shields: 1 } });
    fight.act("attack", ["Orc"], { hit: 16 }, { ask: true });
    expect(fight.fight.status().question).toMatchObject({ name: "shield", who: ["Orc"] });
    fight.do({ do: "answer", choices: { shield: true } });
    expect(Fight.open(fight.fight.save()).status().question).toMatchObject({ name: "smite", who: ["Hero"] });
  });

  test("a fireball is paid and rolled once, and each target saves for itself", () => {
    const fight = table({ Hero: { fireballs: 2, blast: "2d6" }, Goblin: { fireResistant: true } });
    const rolls = [
      ["blast", [6, 5]],
      ["dodge", [12]],
      ["dodge", [13]],
      ["dodge", [13]],
    ] as const;
    fight.act("fireball", ["Cleric", "Orc", "Goblin"], {}, { rolls });
    expect(["Cleric", "Orc", "Goblin"].map((name) => fight.of(name).hp)).toEqual([9, 15, 18]);
    expect([fight.of("Hero").stats.fireballs, fight.with("burning")]).toEqual([1, []]);
  });

  test("the tactic heals the dying before the wounded, and then throws a fireball at two", () => {
    const fight = table({ Hero: { hp: "1/20", heals: 2, fireballs: 1 }, Cleric: { hp: "0/20" } });
    expect(fight.fight.suggest()).toMatchObject({ action: "heal", targets: ["Cleric"] });
    fight.act("heal", ["Cleric"]);
    expect(fight.fight.suggest()).toMatchObject({ action: "fireball", targets: ["Orc", "Goblin"] });
  });
});

test("triggers that never end are refused at their line, and the fight stays as it was", () => {
  const rules = "format: 2\nextends: d20-adventure\ntriggers:\n  echo: { on: hurt, effects: self.hp -= 1 }\n";
  const fight = new Table(rules, [{ name: "Hero" }, { name: "Orc" }]);
  const before = fight.fight.save();
  expect(() => fight.damage(1, "Orc")).toThrow(expect.objectContaining({ code: "endless-triggers" }));
  expect(() => fight.damage(1, "Orc")).toThrow(/^rules:4:3/);
  expect(fight.fight.save()).toBe(before);
});
