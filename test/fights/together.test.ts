import { expect, test } from "vitest";
import { Table } from "../support/table.js";

const RULES = `format: 2
stats: { damage: 1d6, acts: 1 }
actions:
  attack:
    together: true
    rolls:
      blow: highest(one in attackers, one.damage)
    effects: target.hp -= blow
turns:
  allows: { action: self.acts }
tactic:
  - { do: attack, with: { highest: maximum(self.damage) } }
`;

function table(): Table {
  return new Table(RULES, [
    { name: "Mira", side: "heroes", weapons: { Knife: { damage: "1d4" }, Axe: { damage: "1d10" } } },
    { name: "Bran", side: "heroes", damage: "1d8" },
    { name: "Statue", side: "foes", acts: 0 },
    { name: "Ogre", side: "foes", hp: 30 },
  ]);
}

test("those who join in each throw their die, the highest counts, and their turns are spent", () => {
  const fight = table();
  fight.act("attack", ["Ogre"], { blow: [3, 7] }, { with: ["Bran"] });
  fight.next();
  // The statue's turn has no action, and is passed over too.
  expect([fight.of("Ogre").hp, fight.current]).toEqual([23, "Ogre"]);
});

test("the tactic brings its fellows and its best weapon", () => {
  expect(table().fight.suggest()).toMatchObject({ with: ["Bran"], weapon: "Axe" });
});
