import { expect, test } from "vitest";
import { attack } from "../api/attack.js";

const lines = (request) =>
  attack(request)
    .explanation.split("\n")
    .map((line) => line.trim());

test("each modifier that mattered is named, and the others are left out", () => {
  const request = {
    rules: "thac0",
    attacker: { name: "Aino", thac0: 15, tired: true, damage: "1d4-2" },
    target: { name: "Orc", hp: 1, ac: 4, shield: 1 },
    situation: { fromBehind: true, modifier: 3 },
    rolls: { hit: [9], damage: [1] },
  };
  expect(lines(request)).toEqual([
    "Aino hits Orc for 1 damage. Orc falls.",
    "Needs 10 or more: THAC0 15 − Armour class 4 − Shield lost from behind 1",
    "The d20 itself must show 7 or more",
    "Roll to hit: 9 (1d20, typed)",
    "Total 12: Roll to hit 9 + Modifier 3 + 2 (From behind) − 2 (Tired, Aino)",
    "This roll hits armour class 3 or worse",
    "Damage: −1 (1d4−2, typed: 1)",
    "Orc: Hit points 1 → 0 (Damage −1, raised to 1)",
  ]);
});

const BARE = `
stats: { hitBonus: 2, dodge: 12 }
actions:
  attack:
    rolls: { swing: 2d20kh1, wound: 1d6! }
    outcomes:
      solid-hit: { when: swing + attacker.hitBonus >= target.dodge, effects: target.hp -= wound * 2 }
      miss: {}
`;

test("a rulebook with no words of its own still explains itself", () => {
  expect(lines({ rules: BARE, rolls: { swing: [3, 11], wound: [6, 1] } })).toEqual([
    "Attacker attacks Target: Solid hit. Target takes 14 damage. Target falls.",
    "The 2d20kh1 itself must show 10 or more",
    "Swing: 11 (2d20kh1, typed: [3], 11)",
    "Wound: 7 (1d6!, typed: 6!, 1)",
    "13 (Swing 11 + Hit bonus 2) is more than Dodge 12",
    "Target: HP 10 → −4 (Wound 7 × 2)",
  ]);
});

test("dice are marked as rolled or typed, and written as the language writes them", () => {
  const request = { rules: BARE, attacker: { hitBonus: 20 }, rolls: { swing: [3, 11] }, seed: "1" };
  expect(lines(request).slice(1, 3)).toEqual([expect.stringContaining("typed"), expect.stringContaining("rolled")]);
  expect(["pl", "fi", "ru"].map((lang) => /2\S20kh1/.exec(lines({ ...request, lang })[1])[0])).toEqual([
    "2k20kh1",
    "2n20kh1",
    "2к20kh1",
  ]);
});

test("a placeholder takes the plural of the sentence's own language", () => {
  const rules = `
language: pl
stats: { n: 0 }
actions: { attack: { outcomes: { hit: { effects: target.hp -= attacker.n, say: "{lost} {lost | rana | rany | ran}" } } } }`;
  expect([1, 2, 5].map((n) => lines({ rules, attacker: { n }, lang: "en" })[0])).toEqual(["1 rana", "2 rany", "5 ran"]);
});

test("braces in a name are not a placeholder", () => {
  expect(
    lines({
      rules: "d12-matrix",
      attacker: { name: "{target}", attack: 1 },
      target: { name: "{ $x }", attack: 1 },
      rolls: { hit: [12] },
    })[0],
  ).toBe("{target} misses { $x }.");
});

test("Fudge dice may be typed as their signs", () => {
  const rules = "actions: { attack: { rolls: { r: 4dF }, outcomes: { hit: { effects: target.hp -= r } } } }";
  expect(attack({ rules, rolls: { r: ["+", "+", "−", "+"] } }).lost.target).toBe(2);
});

test("an error writes dice as the language does", () => {
  expect(() => attack({ rules: BARE, rolls: { swing: [21, 1] }, lang: "pl" })).toThrow("k20");
});

test("a rounded number is put down to what it was made from, not to what chose that", () => {
  const request = { rules: "thac0-dungeon", action: "sleep", attacker: { sleeps: 1 }, rolls: { power: [1, 2] } };
  expect(lines({ ...request, target: { name: "Tuuli", class: "halfling", level: 4 } })).toContain(
    "Hit dice needed 4 (Level 4, Tuuli)",
  );
  expect(lines({ ...request, target: { hitDice: 2, undead: true } })).toContainEqual(expect.stringContaining("undead"));
});

test("a headline tells of a condition that hung on a save, and doesn't repeat its own sentence", () => {
  const rules = "thac0-dungeon";
  const ghoul = { name: "Ghoul", hitDice: 2, paralyses: true };
  const claw = (save) =>
    lines({
      rules,
      attacker: ghoul,
      target: { name: "Aino", class: "fighter" },
      rolls: { hit: [17], damage: [3], save },
    });
  expect(claw([13])[0]).toBe("Ghoul hits Aino for 3 damage. Aino gains a condition: Paralysed.");
  expect(claw([14])[0]).toBe("Ghoul hits Aino for 3 damage.");
  const sleep = { rules, action: "sleep", attacker: { sleeps: 1 }, target: ghoul, rolls: { power: [4, 4] } };
  expect(lines(sleep)[0]).toBe("Ghoul falls asleep.");
});
