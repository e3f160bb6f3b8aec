import { expect, test } from "vitest";
import { BUILT_IN } from "../rulebook/built-in.js";
import { rules } from "./rules.js";

test("without rules, every built-in rulebook is listed", () => {
  expect(rules().rulebooks.map(({ id }) => id)).toEqual([...BUILT_IN.keys()]);
});

test("a rulebook's outline has everything that a request can name", () => {
  const text = `
id: tiny
stats:
  hp: { default: 3, label: Grit }
  level: { range: 1..5, note: Ask. }
situation:
  light: { options: [day, night], default: day }
words: { day: By day }
actions:
  attack:
    rolls: { aim: 1d6 }
    outcomes:
      hit: { when: aim > target.level and light = "day", effects: target.hp -= 1 }
      miss:`;
  const options = [
    { name: "day", label: "By day" },
    { name: "night", label: "night" },
  ];
  expect(rules({ rules: text }).rulebooks).toStrictEqual([
    {
      id: "tiny",
      title: "tiny",
      stats: [
        { name: "hp", label: "Grit", type: "number", default: 3, required: false },
        { name: "level", label: "Level", note: "Ask.", type: "number", required: true, min: 1, max: 5 },
      ],
      state: [],
      situation: [{ name: "light", label: "Light", type: "option", default: "day", required: false, options }],
      rulings: [],
      actions: [
        {
          name: "attack",
          label: "Attack",
          hasTarget: true,
          rolls: [{ name: "aim", label: "Aim", of: "dice" }],
          outcomes: [
            { name: "hit", label: "Hit", hit: true },
            { name: "miss", label: "Miss", hit: false },
          ],
        },
      ],
    },
  ]);
});

test("an unknown id is refused with the nearest", () => {
  expect(() => rules({ rules: "thaco" })).toThrow('Did you mean "thac0"?');
});
