import { describe, expect, test } from "vitest";
import { Fight } from "../../src/api/fight.js";
import { Table } from "../support/table.js";

/** The heroes act before the foes, the caster first. */
function table(foes: object[], heroes: object[] = []): Table {
  const caster = { name: "Caster", class: "magic-user", level: 3, cures: 2, sleeps: 1, missiles: 1, fireballs: 1 };
  const combatants = [
    ...[caster, ...heroes].map((hero) => ({ side: "heroes", hp: 20, ...hero })),
    ...foes.map((foe) => ({ side: "foes", hp: 8, hitDice: 1, ...foe })),
  ];
  return new Table("thac0-dungeon", combatants).inOrder("heroes", "foes");
}

describe("a monster without hit points", () => {
  test.each([
    ["1/2", 1, 4],
    ["1-1", 1, 7],
    ["1", 1, 8],
    ["2+1", 3, 17],
  ])("of %s hit dice rolls from %i to %i", (hitDice, least, most) => {
    const { combatants } = Fight.start(
      { rules: "thac0-dungeon", combatants: [{ name: "Orc", side: "foes", count: 400, hitDice }] },
      { seed: "1" },
    ).status();
    const rolled = combatants.map(({ hp }) => hp);
    expect([Math.min(...rolled), Math.max(...rolled)]).toEqual([least, most]);
    expect(combatants.every(({ hp, fullHp, stats }) => hp === fullHp && stats.class === "monster")).toBe(true);
  });
});

describe("Sleep", () => {
  function sleepers(power: number[], ...foes: (string | object)[]): string {
    const names = foes.map((_, at) => "ABCDEF"[at] as string);
    const fight = table(
      foes.map((foe, at) => ({ name: names[at], ...(typeof foe === "string" ? { hitDice: foe } : foe) })),
    );
    fight.act("sleep", names, { power });
    expect(fight.of("Caster").stats.sleeps).toBe(0);
    return fight.with("asleep").join("");
  }

  test.each<[string, number[], (string | object)[], string]>([
    ["goes from the fewest hit dice up, and wastes the rest", [3, 2], ["3", "1", "2", "1"], "BCD"],
    ["costs at least 1 for each", [1, 1], ["1/2", "1-1", "1/2"], "AC"],
    ["counts whole hit dice, whatever the bonus", [4, 2], ["3+1", "3-1"], "AB"],
    ["takes 2 before 2+1", [2, 1], ["2+1", "2"], "B"],
    ["reaches 4+1 and no further", [8, 8], ["4+2", "4+1", "5-1"], "B"],
    ["counts a character's level", [3, 3], [{ class: "thief", level: 4 }, { class: "elf", level: 5 }, "2"], "AC"],
    ["spends nothing on the undead", [1, 1], [{ undead: true }, "2"], "B"],
  ])("%s", (_, power, foes, expected) => {
    expect(sleepers(power, ...foes)).toBe(expected);
  });

  test("takes turns away until a wound, which any attack gives, or a waking", () => {
    const fight = table([
      { name: "Orc", count: 2, ac: -5 },
      { name: "Ogre", hitDice: 5 },
    ]);
    fight.act("sleep", ["Orc 1", "Orc 2", "Ogre"], { power: [4, 4] });
    expect(fight.of("Orc 1")).toMatchObject({ standing: false, fate: "down" });
    fight.act("attack", ["Orc 1"], { damage: 2 });
    expect([fight.of("Orc 1").hp, fight.with("asleep")]).toEqual([6, ["Orc 2"]]);
    fight.next();
    fight.next();
    expect(fight.current).toBe("Ogre");
    fight.act("wake", ["Orc 2"]);
    expect(fight.with("asleep")).toEqual([]);
  });
});

describe("a ghoul", () => {
  const GHOUL = { name: "Ghoul", hitDice: 2, routine: "1d3/1d3/1d6", paralyses: true, undead: true };
  const FIGHTER = { name: "Fighter", class: "fighter" };

  function paralysed(): Table {
    const fight = table([GHOUL], [FIGHTER]);
    fight.act("attack", ["Fighter"], { hit: 15, damage: 3, save: 13 }, { attacker: "Ghoul", attempts: 1 });
    return fight;
  }

  test("makes each attempt with its own dice at its own target, and needs no roll against the paralysed", () => {
    const fight = table([GHOUL], [FIGHTER]);
    const rolls = [
      ["hit", [15]],
      ["damage", [1]],
      ["save", [14]],
      ["hit", [15]],
      ["damage", [2]],
      ["save", [13]],
      ["damage", [6]],
    ];
    fight.act("attack", ["Caster", "Fighter", "Fighter"], {}, { attacker: "Ghoul", rolls });
    expect([fight.of("Caster").hp, fight.of("Fighter").hp, fight.with("paralysed")]).toEqual([19, 12, ["Fighter"]]);
  });

  test("paralyses a sleeper whom it wakes", () => {
    const fight = table([GHOUL], [{ ...FIGHTER, conditions: "asleep" }]);
    fight.act("attack", ["Fighter"], { damage: 1, save: 1 }, { attacker: "Ghoul", attempts: 1 });
    expect(fight.conditions("Fighter")).toEqual(["paralysed"]);
  });

  test.each([
    [{}, 17, []],
    [{ lift: false }, 20, ["paralysed"]],
  ])("is undone by a cure that heals or frees, not both: %j", (choices, hp, conditions) => {
    const fight = paralysed();
    expect(fight.fight.suggest()).toMatchObject({ action: "cure", targets: ["Fighter"] });
    fight.act("cure", ["Fighter"], "lift" in choices ? { healing: 6 } : {}, { choices });
    expect([fight.of("Fighter").hp, fight.conditions("Fighter")]).toEqual([hp, conditions]);
  });

  test("leaves nobody paralysed once the fight is over", () => {
    const [, fighter] = Fight.start(paralysed().fight.survivors())
      .status()
      .combatants.filter(({ side }) => side === "heroes");
    expect(fighter).toMatchObject({ hp: 17, standing: true });
  });

  test("kills for good: a cure does nothing at 0, and the tactic tries none", () => {
    const fight = paralysed();
    fight.damage(17, "Fighter");
    expect(fight.fight.suggest()).toMatchObject({ action: "missile" });
    fight.act("cure", ["Fighter"]);
    expect(fight.of("Fighter").hp).toBe(0);
  });
});

test("a troll regenerates as its turn starts, up to full, while it has hit points", () => {
  const fight = table([{ name: "Troll", hp: 30, regeneration: 3 }, { name: "Orc" }]);
  const afterRound = (wound: number): number => {
    fight.damage(wound, "Troll");
    do fight.next();
    while (fight.current !== "Caster");
    return fight.of("Troll").hp;
  };
  expect([2, 10, 23].map(afterRound)).toEqual([30, 23, 0]);
});

describe("morale", () => {
  const orcs = (more: object[] = []) =>
    table([{ name: "Orc", count: 5, morale: 7 }, { name: "Chief", morale: 9 }, ...more]);
  const checks = (fight: Table): number => fight.fight.log().split("Morale roll").length - 1;
  const isChecked = (fight: Table, ...fallen: string[]): boolean => {
    if (fallen.length > 0) fight.damage(8, ...fallen);
    const before = checks(fight);
    fight.do({ do: "next", ask: "all" });
    const isAsked = fight.fight.status().question?.name === "nerve";
    if (isAsked) fight.do({ do: "answer", rolls: [["nerve", [1, 1]]] });
    if (fight.fight.status().question) fight.do({ do: "answer", initiative: { heroes: 2, foes: 1 } });
    expect(checks(fight) > before).toBe(isAsked);
    return isAsked;
  };

  test("is checked as the turn ends in which the first fell, and that in which half had", () => {
    const fight = orcs();
    const turns = [[], ["Orc 5"], [], ["Orc 4"], ["Orc 3"], ["Orc 2"]];
    expect(turns.map((fallen) => isChecked(fight, ...fallen))).toEqual([false, true, false, false, true, false]);
  });

  test("is checked once if both come in one turn", () => {
    const fight = orcs();
    expect([isChecked(fight, "Orc 1", "Orc 2", "Orc 3"), isChecked(fight)]).toEqual([true, false]);
  });

  test.each([
    [[3, 4], []],
    [
      [4, 5],
      ["Orc 2", "Orc 3", "Orc 4", "Orc 5"],
    ],
    [
      [6, 6],
      ["Orc 2", "Orc 3", "Orc 4", "Orc 5", "Chief"],
    ],
  ])("is one roll, and %j routs those whose morale is lower", (nerve, fled) => {
    const fight = orcs([{ name: "Zombie" }]);
    fight.damage(8, "Orc 1");
    fight.next({ nerve });
    expect(fight.with("fled")).toEqual(fled);
    for (const name of fled)
      expect(() => fight.act("attack", [name])).toThrow(expect.objectContaining({ code: "not-a-target" }));
  });

  test("counts sleepers, but not those who were out before the fight began", () => {
    const fight = orcs([{ name: "Corpse", hp: "0/8", count: 6 }]);
    expect(isChecked(fight)).toBe(false);
    fight.do({ do: "condition", who: ["Orc 5"], name: "asleep" });
    expect([isChecked(fight), isChecked(fight, "Orc 4")]).toEqual([true, false]);
  });

  test("is not rolled by a side on which everyone has 12", () => {
    expect(isChecked(table([{ name: "Zombie", count: 2 }]), "Zombie 1")).toBe(false);
  });

  test("starts afresh in the next fight", () => {
    const first = orcs();
    isChecked(first, "Orc 3", "Orc 4", "Orc 5");
    const second = new Table("thac0-dungeon", first.fight.survivors().combatants).inOrder("heroes", "foes");
    expect(isChecked(second, "Orc 2")).toBe(true);
  });

  test("can be called for at any time, and overruled", () => {
    const fight = table([{ name: "Orc", morale: 7 }]);
    fight.act("morale", [], { nerve: [4, 4] }, { attacker: "Orc" });
    expect(fight.with("fled")).toEqual(["Orc"]);
    fight.do({ do: "amend", outcome: "holds" });
    expect(fight.with("fled")).toEqual([]);
  });
});

test("one who falls asleep in a simultaneous moment still acts in it", () => {
  const fight = table([{ name: "Orc" }, { name: "Ogre", hitDice: 5 }]);
  fight.do({ do: "initiative", typed: { heroes: 3, foes: 3 } });
  fight.act("sleep", ["Orc"], { power: [1, 1] });
  fight.next();
  expect([fight.current, fight.with("asleep")]).toEqual(["Orc", ["Orc"]]);
});

test.each([
  [
    "a cure for the most wounded",
    [{ name: "Orc" }],
    [
      { name: "A", hp: "4/8" },
      { name: "B", hp: "6/20" },
    ],
    "cure",
    ["B"],
  ],
  ["Sleep on two", [{ name: "Orc", count: 2 }], [], "sleep", ["Orc 1", "Orc 2"]],
  [
    "a fireball on six of seven",
    [{ name: "Z", count: 7, undead: true }],
    [],
    "fireball",
    [1, 2, 3, 4, 5, 6].map((n) => `Z ${n}`),
  ],
  ["a missile at one of two", [{ name: "Z", count: 2, undead: true }], [], "missile", ["Z 1"]],
])("the tactic casts %s", (_, foes, heroes, action, targets) => {
  expect(table(foes, heroes).fight.suggest()).toMatchObject({ action, targets });
});
