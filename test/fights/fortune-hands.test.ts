import { expect, test } from "vitest";
import { Fight } from "../../src/api/fight.js";
import { Table } from "../support/table.js";

const COMBATANTS = [
  { name: "Leonor", side: "heroes", hp: 500, weapon: "sword", perception: "great" },
  { name: "Thug", side: "foes", hp: 500, count: 2 },
];
const HANDS = { hands: { Leonor: ["KC", "3C", "AH", "2D"] }, shared: ["2C", "9S", "4H", "QD"] };

function table(fortune: object = HANDS): Table {
  return new Table("fortune-cards", COMBATANTS, { rulings: { hands: true }, cards: { fortune } });
}

const discards = (fight: Table): string[] => fight.fight.survivors().cards?.fortune?.discards ?? [];

test("each player holds four cards, and everyone else the game master's four", () => {
  const fight = new Table("fortune-cards", COMBATANTS, { rulings: { hands: true } });
  const [own, first, second] = ["Leonor", "Thug 1", "Thug 2"].map((name) => fight.of(name).hand ?? []);
  expect([own.length, first.length, second]).toEqual([4, 4, first]);
  expect(own.filter((card) => first.includes(card) && card !== "JOKER")).toEqual([]);
  expect(new Table("fortune-cards", COMBATANTS).of("Leonor").hand).toBeUndefined();
});

test("played cards add up and are discarded, and both hands are filled again", () => {
  const fight = table();
  // 4 + 13 + 3 against 4 + 1 is decisive.
  fight.act("attack", ["Thug 1"], { attackCard: ["KC", "3C"], defenceCard: "9S" });
  expect([fight.of("Thug 1").hp, discards(fight).toSorted()]).toEqual([494, ["3C", "9S", "KC"]]);
  expect(fight.of("Leonor").hand).toEqual(["AH", "2D", expect.any(String), expect.any(String)]);
  expect(fight.of("Thug 2").hand).toEqual(["2C", "4H", "QD", expect.any(String)]);
});

test("the attacker picks first, and may pick none", () => {
  const fight = table();
  fight.act("attack", ["Thug 1"], {}, { ask: "all" });
  expect(fight.fight.status().question).toMatchObject({ kind: "hand", who: ["Leonor"] });
  fight.do({ do: "answer", rolls: [["attackCard", []]] });
  expect(fight.fight.status().question).toMatchObject({ kind: "hand", who: ["Thug 1"] });
  fight.do({ do: "answer", rolls: [["defenceCard", []]] });
  expect([fight.of("Thug 1").hp, fight.of("Leonor").hand]).toEqual([496, HANDS.hands.Leonor]);
});

test("the program plays its card of greatest worth, and among equals the lowest", () => {
  const fight = table({ ...HANDS, shared: ["9S", "4H", "QD", "5S"] });
  fight.act("attack", ["Thug 1"]);
  expect(discards(fight).toSorted()).toEqual(["4H", "KC"]);
});

test("a card that isn't in the hand is refused, and the fight stays as it was", () => {
  const fight = table();
  const before = fight.fight.save();
  expect(() => fight.act("attack", ["Thug 1"], { attackCard: "2C" })).toThrow(
    expect.objectContaining({ code: "card-not-in-hand" }),
  );
  expect(fight.fight.save()).toBe(before);
});

test("an empty deck is replaced by the discards, and hands last into the next fight", () => {
  const fight = table();
  const sizes = Array.from({ length: 8 }, () => {
    fight.act("attack", ["Thug 1"], {
      attackCard: [...(fight.of("Leonor").hand ?? [])],
      defenceCard: [...(fight.of("Thug 1").hand ?? [])],
    });
    fight.do({ do: "edit", who: "Leonor", stats: { broken: false, dropped: false } });
    return discards(fight).length;
  });
  // 46 cards are left after the deal, and each attack takes 8 or 9 of them.
  expect(Math.min(...sizes.slice(4))).toBeLessThan(sizes[3] as number);
  const next = Fight.start(fight.fight.survivors()).status().combatants;
  expect(next.map(({ hand }) => hand)).toEqual(fight.fight.status().combatants.map(({ hand }) => hand));
});
