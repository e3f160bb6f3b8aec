import { describe, expect, test } from "vitest";
import { Fight } from "../../src/api/fight.js";
import { NEXT, one, play, start, withEffects } from "../support/fight.js";

const PAIR = [{ name: "A" }, { name: "B" }];
const strike = (die, more = {}) => ({ do: "act", attacker: "A", targets: ["B"], rolls: [["die", [die]]], ...more });
const heal = (amount) => ({ do: "heal", who: ["B"], amount });

describe("an amendment plays what followed again", () => {
  test("so healing after a hit that is overruled stops at full", () => {
    const fight = start(withEffects(["target.hp -= die"], "hp: { default: 24 }"), PAIR);
    play(fight, strike(8), heal(8), { do: "amend", outcome: "miss" });
    expect(one(fight, "B")).toMatchObject({ hp: 24, fullHp: 24 });
  });

  test("so one that changes nothing changes nothing", () => {
    const fight = start(withEffects(["target.hp -= die"], "hp: { default: 10, range: 0..10 }"), PAIR);
    play(fight, strike(5), heal(3), { do: "amend" });
    expect(one(fight, "B").hp).toBe(8);
  });

  test("and the log says where that leaves everyone", () => {
    const fight = start(withEffects(["target.hp -= die"]), PAIR);
    play(fight, strike(5), { do: "damage", who: ["B"], amount: 2 });
    expect(fight.perform({ do: "amend", rolls: [["die", [3]]] })).toContain("3 → 5");
    expect(one(fight, "B").hp).toBe(5);
  });
});

describe("a burst", () => {
  const gunfight = () =>
    start("fortune-cards", [
      { name: "Ada", side: "a", weapon: "gatling" },
      { name: "Thug", side: "b", count: 3, hp: 30 },
    ]);
  const cards = (...pairs) => pairs.map(([name, card]) => [name, [card]]);
  const hitPoints = (fight) => [1, 2, 3].map((number) => one(fight, `Thug ${number}`).hp);

  test("can have any of its attempts amended", () => {
    const fight = gunfight();
    const rolls = [1, 2, 3].flatMap(() => cards(["attackCard", "KC"], ["defenceCard", "2C"]));
    fight.perform({ do: "act", targets: ["Thug 1", "Thug 2", "Thug 3"], rolls });
    expect(hitPoints(fight)).toEqual([20, 20, 20]);
    fight.perform({ do: "amend", attempt: 1, outcome: "miss" });
    fight.perform({ do: "amend", attempt: 2, outcome: "partial" });
    expect(hitPoints(fight)).toEqual([30, 22, 20]);
    expect(() => fight.perform({ do: "amend", attempt: 4 })).toThrow("attempts 1 to 3");
  });

  test("can show one card in two attempts, since it went back into the deck", () => {
    const fight = gunfight();
    const rolls = cards(
      ...[
        ["attackCard", "3C"],
        ["defenceCard", "2C"],
      ],
      ...[
        ["attackCard", "2H"],
        ["defenceCard", "KC"],
        ["fumbleCard", "3C"],
      ],
    );
    fight.perform({ do: "act", targets: ["Thug 1", "Thug 2"], rolls });
    expect(one(fight, "Ada").stats.dropped).toBe(true);
  });
});

describe("the log agrees with the state", () => {
  test("on one who is its own target", () => {
    const fight = start(withEffects(["target.hp += 5", "attacker.hp -= 3"]), [
      { name: "A", hp: "3/10" },
      { name: "B" },
    ]);
    expect(fight.perform(strike(5, { targets: ["A"] }))).not.toContain("falls");
    expect(one(fight, "A")).toMatchObject({ hp: 5, standing: true });
  });

  test("on hit points that hold for one attack only", () => {
    const fight = start(withEffects(["target.hp -= die"]), PAIR);
    const told = fight.perform(strike(5, { overrides: { target: { hp: 3 } } }));
    expect(told).toContain("10 → 5");
    expect(told).not.toContain("falls");
    expect(one(fight, "B")).toMatchObject({ hp: 5, standing: true });
  });

  test("on healing that is more than is needed", () => {
    const fight = start(withEffects(["target.hp -= die"]), PAIR);
    fight.perform(strike(4));
    const told = fight.perform(heal(50));
    expect(told).toMatch(/\b4\b/);
    expect(told).not.toContain("50");
  });
});

test("lowering full hit points takes the present ones along", () => {
  const fight = start(withEffects(["target.hp -= die"]), PAIR);
  fight.perform({ do: "edit", who: "B", fullHp: 6 });
  expect(one(fight, "B")).toMatchObject({ hp: 6, fullHp: 6 });
});

test("a derived stat that falls off its table leaves a fight that can be shown and mended", () => {
  const table = "tables:\n  grips:\n    rows: |\n      | | bonus |\n      | 3..5 | 1 |";
  const stats = 'hp: { default: 10 }, might: { default: 3 }, grip: { default: "grips[self.might].bonus" }';
  const fight = start(withEffects(["target.might -= 1"], stats, table), PAIR);
  fight.perform(strike(5));
  expect(one(Fight.open(fight.save()), "B").stats).toEqual({ hp: 10, might: 2 });
  fight.perform({ do: "edit", who: "B", stats: { might: 4 } });
  expect(one(fight, "B").stats.grip).toBe(1);
});

test("one who is taken past a check can be edited, and carried into the next fight", () => {
  const check = "checks:\n  strong: { that: self.might >= 3 }";
  const fight = start(withEffects(["target.might -= 1"], "hp: { default: 10 }, might: { default: 3 }", check), PAIR);
  play(fight, strike(5), { do: "edit", who: "B", stats: { hp: 7 }, notes: "Weak" }, NEXT);
  expect(one(Fight.start(fight.survivors()), "B").stats).toEqual({ hp: 7, might: 2 });
  expect(() => fight.perform({ do: "edit", who: "A", stats: { might: 1 } })).toThrow();
});

describe("weapons", () => {
  const armed = () => {
    const fight = start("thac0", [{ name: "Hero", thac0: 17, damage: "1d8+2" }]);
    fight.perform({ do: "weapon", who: "Hero", name: "Longbow", stats: { damage: "1d6" } });
    return fight;
  };
  const damageWith = (fight, weapon) => {
    fight.perform({ do: "wield", who: "Hero", weapon });
    return one(fight, "Hero").stats.damage;
  };

  test("a second one leaves the first", () => {
    const fight = armed();
    expect(one(fight, "Hero").weapons.map((weapon) => damageWith(fight, weapon))).toEqual(["1d8+2", "1d6"]);
  });

  test("one that is renamed stays in hand", () => {
    const fight = armed();
    damageWith(fight, "Longbow");
    fight.perform({ do: "weapon", who: "Hero", was: "Longbow", name: "Bow" });
    expect(one(fight, "Hero")).toMatchObject({ wields: "Bow", stats: { damage: "1d6" } });
  });

  test("a name that is taken is refused, in any case", () => {
    expect(() => armed().perform({ do: "weapon", who: "Hero", name: "longbow" })).toThrow("already has a weapon");
  });

  test("editing a gun doesn't reload it", () => {
    const weapons = { Gun: { weapon: "pistol" } };
    const fight = start("fortune-cards", [
      { name: "Ada", weapons },
      { name: "Thug", hp: 50 },
    ]);
    play(
      fight,
      { do: "act", targets: ["Thug"] },
      { do: "weapon", who: "Ada", was: "Gun", name: "Gun", stats: { weapon: "pepperbox" } },
    );
    expect(one(fight, "Ada").stats).toMatchObject({ weapon: "pepperbox", shotsSpent: 1 });
  });
});
