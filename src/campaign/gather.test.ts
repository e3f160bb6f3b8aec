import { expect, test } from "vitest";
import { readYaml } from "../document/yaml.js";
import { countedData } from "../encounter/write-encounter.js";
import { problemsOf } from "../problem/problem.js";
import { gatherEncounter } from "./gather.js";

const FILES: Record<string, string> = {
  "beasts.yaml": `rules: thac0
combatants:
  - { name: Hobgoblin, count: 20, hp: 1d8+1, class: monster, ac: 6 }
  - { name: Ogre, side: Ogre, hp: 19, class: monster, hitDice: 4, hitDiceBonus: 1 }
  - { name: Mule, side: heroes, hp: 9 }
  - { name: Slime, ac: wet }
  - { name: Twin }
  - { name: Twin }`,
  "party.yaml": "- { name: Aino, hp: 15/24 }\n- { name: Tuuli, side: Company, hp: 9 }",
};

function gather(text: string): ReturnType<typeof gatherEncounter> {
  const openFile = (name: string) => (FILES[name] === undefined ? undefined : readYaml(FILES[name], name));
  return gatherEncounter(readYaml(`rules: thac0\n${text}`, "ambush.yaml"), { openFile });
}

test("takes the party whole, and only the creatures that are named", () => {
  const { party, combatants } = gather(`party: party.yaml
bestiary: beasts.yaml
combatants:
  - { name: Hobgoblin, count: 8 }
  - ogre
  - { name: Grukk, creature: Ogre, Hit dice: 6, hp: 30, hidden: yes }
  - Mule
  - { name: Rat, side: foes, hp: 1 }`);
  expect(party).toBe("Company");
  expect(countedData(combatants)).toEqual([
    { name: "Aino", side: "Company", hp: 15, fullHp: 24 },
    { name: "Tuuli", side: "Company", hp: 9 },
    { name: "Hobgoblin", side: "foes", count: 8, hp: "1d8+1", class: "monster", ac: 6 },
    { name: "ogre", side: "foes", hp: 19, class: "monster", hitDice: 4, hitDiceBonus: 1 },
    { name: "Grukk", side: "foes", hp: 30, class: "monster", hitDice: 6, hidden: true },
    { name: "Mule", side: "heroes", hp: 9 },
    { name: "Rat", side: "foes", hp: 1 },
  ]);
});

test.each([
  ["bestiary: beasts.yaml\ncombatants: [{ name: Hobgobiln, count: 8 }]", "unknown-creature", "ambush.yaml", 3],
  ["bestiary: beasts.yaml\ncombatants: [{ creature: Orge, hp: 8 }]", "unknown-creature", "ambush.yaml", 3],
  ["bestiary: beasts.yaml\ncombatants: [Slime]", "expected-number-value", "beasts.yaml", 6],
  ["bestiary: beasts.yaml\ncombatants: [Twin]", "repeated-combatant", "beasts.yaml", 8],
  ["bestiary: beasts.csv", "spreadsheet-not-imported", "ambush.yaml", 2],
  ["party: others.yaml", "file-not-at-hand", "ambush.yaml", 2],
])("%j is refused with %s in %s, line %i", (text, code, file, line) => {
  try {
    gather(text);
  } catch (error) {
    return expect(problemsOf(error)).toMatchObject([{ code, place: { file, line } }]);
  }
  expect.unreachable();
});
